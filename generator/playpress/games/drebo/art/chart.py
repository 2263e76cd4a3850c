"""The fairness chart: win rates with their confidence intervals, a column for each run."""

import math
from collections.abc import Sequence

from playpress.drawing.scene import WHITE, Node, Page, Path, Text, place
from playpress.drawing.shapes import circle, line, rectangle
from playpress.drawing.text import fitted
from playpress.games.drebo.art.style import INK, MUTED, RULE, beside, tint
from playpress.games.drebo.saved import DEFAULT_COLORS
from playpress.games.drebo.simulation.results import Fairness, WinRate

_MARGIN = 10.0
_COLUMN = 95.0
_PLOT_LEFT, _PLOT_WIDTH, _RATE_RIGHT = 16.0, 58.0, 86.0
_ROW = 4.6
_LABEL = 2.8
_DOT = DEFAULT_COLORS[0].ink
# The shaded band reaches this many percentage points to either side of an even share.
_BAND = 1


def fairness_chart(*runs: Fairness) -> Page:
    """Win rates by sheet, by seat and, where different bots met, by bot."""
    nodes: list[Node] = []
    bottom = 0.0
    for index, run in enumerate(runs):
        column, height = _column(run)
        nodes.append(place(*column, x=_MARGIN + index * _COLUMN, y=_MARGIN))
        bottom = max(bottom, _MARGIN + height)
    key = f"Lines are 95% confidence intervals. The band is an even share ± {_BAND} point."
    nodes.append(Text(key, _MARGIN, bottom + 2, 2.5, MUTED))
    width, height = len(runs) * _COLUMN + 2 * _MARGIN - 9, bottom + _MARGIN
    return Page(width, height, (Path(rectangle(0, 0, width, height), WHITE), *nodes))


def _column(run: Fairness) -> tuple[list[Node], float]:
    bots = ", ".join(bot.name for bot in run.bots)
    facts = (
        f"{run.games:,} games, {run.players} players, {bots} bots",
        f"{run.turns['mean']:.1f} turns a game; {run.ties:.0%} ties, {run.shared_wins:.0%} shared",
    )
    nodes: list[Node] = [beside(f"{run.side.title()} side", 0, 2, 5)]
    nodes += [Text(fact, 0, 9.4 + 4 * n, _LABEL, MUTED) for n, fact in enumerate(facts)]
    groups = {"sheet": run.sheets, "seat": run.seats}
    if len(run.bots) > 1:
        groups["bot"] = run.bots
    y = 21.0
    for title, rates in groups.items():
        played = [rate for rate in rates if rate.games]
        nodes.append(beside(f"Wins by {title}", 0, y, 3.4))
        nodes.append(place(*_plot(played, 100 / run.players), y=y + 4))
        y += len(played) * _ROW + 15
    return nodes, y - 3


def _plot(rates: Sequence[WinRate], even: float) -> list[Node]:
    low = max(min(even - 3 * _BAND, *(100 * rate.low for rate in rates)), 0)
    high = max(even + 3 * _BAND, *(100 * rate.high for rate in rates))
    step = next(step for step in (1, 2, 5, 10, 20) if high - low <= 7 * step)
    ticks = range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)
    height = len(rates) * _ROW

    def x_of(percent: float) -> float:
        return _PLOT_LEFT + _PLOT_WIDTH * (percent - ticks[0]) / (ticks[-1] - ticks[0])

    def upright(percent: float, color: str, width: float) -> Node:
        return Path(line((x_of(percent), 0), (x_of(percent), height)), stroke=color, width=width)

    band = rectangle(x_of(even - _BAND), 0, x_of(even + _BAND) - x_of(even - _BAND), height)
    nodes: list[Node] = [Path(band, tint(_DOT, 0.13))]
    for tick in ticks:
        label = Text(f"{tick}%", x_of(tick), height + 3.6, 2.4, MUTED, anchor="middle")
        nodes += [upright(tick, RULE, 0.1), label]
    nodes.append(upright(even, INK, 0.25))
    for index, rate in enumerate(rates):
        y = (index + 0.5) * _ROW
        whisker = line((x_of(100 * rate.low), y), (x_of(100 * rate.high), y))
        nodes += [
            fitted(beside(rate.name, 0, y, _LABEL), _PLOT_LEFT - 2),
            Path(whisker, stroke=_DOT, width=0.5, round_caps=True),
            Path(circle(x_of(100 * rate.rate), y, 1), _DOT),
            Text(f"{rate.rate:.1%}", _RATE_RIGHT, y + 1, _LABEL, INK, anchor="end"),
        ]
    return nodes
