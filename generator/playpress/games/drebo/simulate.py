"""Plays a DREBO game with bots, and charts how fair it is."""

from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from playpress.games.drebo.art.chart import fairness_chart
from playpress.games.drebo.check.game import check_game
from playpress.games.drebo.make import load_game, require_playable
from playpress.games.drebo.saved import SIDES, Game, Side
from playpress.games.drebo.simulation.bots import BOTS, Bot
from playpress.games.drebo.simulation.results import Fairness, WinRate, measure
from playpress.jobs.output import OutputFolder
from playpress.model.errors import InputError, counted, listing, suggestion
from playpress.model.options import LARGEST_SEED, Location
from playpress.model.reporter import Reporter
from playpress.publish.pdf import write_pdf
from playpress.publish.png import write_pngs
from playpress.publish.svg import write_svg

__all__ = ["Fairness", "WinRate", "fairness_chart", "require_plot", "simulate", "write_plot"]

_DEFAULT_PLAYERS = 4
_MAX_GAMES = 10_000_000
_PLOT_SUFFIXES = (".pdf", ".svg", ".png")
_PLOT_TITLE = "DREBO fairness"
_PLOT_DPI = 200


def simulate(
    game: Game | Location,
    *,
    side: Side = "beginner",
    games: int = 20_000,
    players: int | None = None,
    bots: Sequence[str] | str = "joker",
    seed: int = 1,
    reporter: Reporter | None = None,
) -> Fairness:
    """Play one side of a game, or of the drebo.json at a path, with sheets and seats drawn by lot.

    `bots` names "random", "greedy" or "joker" players, and is repeated to fill the table.
    """
    if side not in SIDES:
        raise InputError(f"--side: there is no side {side!r}. Choose {listing(SIDES, last='or')}.")
    _require_between("--games", games, 1, _MAX_GAMES)
    _require_between("--seed", seed, 0, LARGEST_SEED)
    if isinstance(game, Game):
        require_playable(check_game(game, "This"))
    else:
        game = load_game(Path(game), Reporter())
    table = _table(bots, players, len(game.sheets))
    hearer = reporter or Reporter()
    stage = f"Playing the {side} side"
    return measure(game, side, table, games, seed, lambda done: hearer.progress(stage, done, games))


def require_plot(path: Path) -> None:
    """Refuse at once, before any game is played, if the chart could not be written."""
    if path.suffix.lower() not in _PLOT_SUFFIXES:
        raise InputError(f"--plot: {path} must end in {listing(_PLOT_SUFFIXES, last='or')}.")
    try:
        taken = OutputFolder(path.parent).is_taken(path.name)
    except OSError as error:
        raise InputError(f"--plot: cannot write {path} ({error.strerror}).") from None
    if taken:
        raise InputError(
            f"--plot: playpress did not write {path}, or it changed since. "
            "Move it away, or choose another name."
        )


def write_plot(runs: Sequence[Fairness], path: Path) -> None:
    """Write the chart in the format that the path ends in."""
    require_plot(path)
    chart = fairness_chart(*runs)
    match path.suffix.lower():
        case ".pdf":
            content = write_pdf([chart], _PLOT_TITLE)
        case ".svg":
            content = write_svg(chart, _PLOT_TITLE).encode()
        case _:
            [content] = write_pngs([chart], _PLOT_DPI)
    OutputFolder(path.parent, "--plot").write([(path.name, content)])


def _table(bots: Sequence[str] | str, players: int | None, sheets: int) -> list[Bot]:
    given = bots.split(",") if isinstance(bots, str) else bots
    names = [str(name).strip().lower() for name in given] or [""]
    for name in names:
        if name not in BOTS:
            raise InputError(
                f"--bots: there is no bot {name!r}.{suggestion(name, BOTS)} "
                f"Choose from {listing(list(BOTS))}, with commas between."
            )
    if players is None:
        players = min(max(_DEFAULT_PLAYERS, len(names)), sheets)
    _require_between("--players", players, 2, sheets, f", as the game has {sheets} sheets")
    if len(names) > players:
        raise InputError(f"--bots: {counted(len(names), 'bot')} do not fit {players} seats.")
    return [BOTS[name] for name in islice(cycle(names), players)]


def _require_between(flag: str, value: int, low: int, high: int, reason: str = "") -> None:
    if type(value) is not int or not low <= value <= high:
        raise InputError(
            f"{flag}: {value!r} cannot be used. Give a number from {low} to {high:,}{reason}."
        )
