"""`playpress simulate`: plays a DREBO game with bots and reports its fairness."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from playpress.games.drebo.saved import SIDES
from playpress.model.errors import InputError, RuleError
from playpress.model.messages import Message

if TYPE_CHECKING:
    from playpress.games.drebo.simulation.results import Fairness, WinRate

_PLOT_SUFFIXES = (".pdf", ".svg", ".png")
_PLOT_TITLE = "DREBO fairness"
_PLOT_DPI = 200


@click.command(context_settings={"show_default": True})
@click.argument("file", metavar="FILE")
@click.option("--games", default=20_000, metavar="N", help="Games on each side of the board.")
@click.option("--players", type=int, metavar="N", help="At each table.  [default: 4]")
@click.option(
    "--bots",
    default="joker",
    metavar="NAMES",
    help="random, greedy or joker. Several, with commas between, play each other.",
)
@click.option(
    "--side", type=click.Choice([*SIDES, "both"], False), default="both", help="Of the board."
)
@click.option("--seed", default=1, metavar="N", help="Another seed plays other games.")
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json"], False),
    default="text",
    help="Of the report.",
)
@click.option("--plot", metavar="FILE", help="Draw the win rates, as .pdf, .svg or .png.")
def simulate(
    file: str,
    games: int,
    players: int | None,
    bots: str,
    side: str,
    seed: int,
    style: str,
    plot: str | None,
) -> None:
    """Play a drebo.json with bots, and report how fair it is.

    Sheets and seats are drawn by lot for each game.
    """
    from playpress.cli.console import Console
    from playpress.games.drebo.make import load_game
    from playpress.games.drebo.simulate import simulate as play

    if plot is not None:
        _require_plot(Path(plot))
    with Console() as console:
        game = load_game(Path(file), console)
        runs = [
            play(game, side=s, games=games, players=players, bots=bots, seed=seed, reporter=console)
            for s in SIDES
            if side in (s, "both")
        ]
    if style == "json":
        report = {"path": file, "runs": list(map(dataclasses.asdict, runs))}
        click.echo(json.dumps(report, indent=1))
    else:
        click.echo("\n\n".join(map(_as_text, runs)))
    if plot is not None:
        _write_plot(runs, Path(plot))
    if unfinished := sum(run.unfinished for run in runs):
        raise RuleError(Message("drebo-unfinished", count=unfinished).at(file))


def _require_plot(path: Path) -> None:
    """Refuse at once, before any game is played, if the chart could not be written."""
    from playpress.jobs.output import OutputFolder

    if path.suffix.lower() not in _PLOT_SUFFIXES:
        raise InputError(Message("drebo-plot-suffix", path=path, suffixes=_PLOT_SUFFIXES))
    OutputFolder(path.parent, "--plot").require_free([path.name])


def _write_plot(runs: Sequence["Fairness"], path: Path) -> None:
    from playpress.games.drebo.art.chart import fairness_chart
    from playpress.jobs.output import OutputFolder
    from playpress.publish import pdf, png, svg

    chart = fairness_chart(*runs)
    match path.suffix.lower():
        case ".pdf":
            content = pdf.write_pdf([chart], _PLOT_TITLE)
        case ".svg":
            content = svg.write_svg(chart, _PLOT_TITLE).encode()
        case _:
            [content] = png.write_pngs([chart], _PLOT_DPI)
    OutputFolder(path.parent, "--plot").write([(path.name, content)])


def _as_text(run: "Fairness") -> str:
    bots = ", ".join(bot.name for bot in run.bots)
    turns, games = run.turns, Message("drebo-games", count=run.games)
    lines = [
        f"{run.side.title()} side: {games} of {run.players} bots ({bots})",
        *_table("Sheet", run.sheets),
        *_table("Seat", run.seats),
        *(_table("Bot", run.bots) if len(run.bots) > 1 else []),
        "",
        f"Turns    {turns['mean']:.1f} on average, from {turns['shortest']} to {turns['longest']}",
        f"Ties     {run.ties:.1%} of games; {run.shared_wins:.1%} end in a shared win",
        f"Jokers   {_uses(run.jokers)}",
        *([f"Effects  {_uses(run.effects)}"] if run.effects else []),
    ]
    return "\n".join(lines)


def _table(title: str, rates: Sequence["WinRate"]) -> list[str]:
    width = max(8, *(len(rate.name) for rate in rates))
    rows = (
        f"{rate.name:<{width}}{rate.rate:7.1%}  {rate.low:6.1%} to {rate.high:6.1%}{rate.games:11,}"
        for rate in rates
    )
    return ["", f"{title:<{width}}{'Wins':>7}{'95% interval':>18}{'Games':>11}", *rows]


def _uses(uses: Mapping[str, float]) -> str:
    return ", ".join(f"{name.replace('_', '-')} {n:.1f}" for name, n in uses.items()) + " a game"
