"""Plays a DREBO game with bots, to see how fair it is."""

from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path

from playpress.games.drebo.make import load_game
from playpress.games.drebo.saved import SIDES, Game, Side
from playpress.games.drebo.simulation.bots import BOTS, Bot
from playpress.games.drebo.simulation.results import Fairness, measure
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.model.options import MAX_SEED, Location
from playpress.model.reporter import QUIET, Reporter

_DEFAULT_PLAYERS = 4
_MAX_GAMES = 10_000_000


def simulate(
    game: Game | Location,
    *,
    side: Side = "beginner",
    games: int = 20_000,
    players: int | None = None,
    bots: Sequence[str] | str = "joker",
    seed: int = 1,
    reporter: Reporter = QUIET,
) -> Fairness:
    """Play one side of a valid game or of a drebo.json. `bots` is repeated to fill the table."""
    if side not in SIDES:
        raise InputError(Message("drebo-no-side", side=side, sides=SIDES))
    _require_between("--games", games, 1, _MAX_GAMES)
    _require_between("--seed", seed, 0, MAX_SEED)
    if not isinstance(game, Game):
        game = load_game(Path(game), reporter)
    if players is None and game.tables:
        players = len(game.tables[0].sheets)
    table = _table(bots, players, len(game.sheets))
    stage = Message("drebo-playing-beginner" if side == "beginner" else "drebo-playing-advanced")
    return measure(game, side, table, games, seed, lambda n: reporter.progress(stage, n, games))


def _table(bots: Sequence[str] | str, players: int | None, sheets: int) -> list[Bot]:
    given = bots.split(",") if isinstance(bots, str) else bots
    names = [str(name).strip().lower() for name in given] or [""]
    for name in names:
        if name not in BOTS:
            hint = did_you_mean(name, BOTS)
            raise InputError(Message("drebo-no-bot", name=name, hint=hint, bots=list(BOTS)))
    if players is None:
        players = min(max(_DEFAULT_PLAYERS, len(names)), sheets)
    _require_between("--players", players, 2, sheets, "drebo-table-size")
    if len(names) > players:
        raise InputError(Message("drebo-too-many-bots", count=len(names), seats=players))
    return [BOTS[name] for name in islice(cycle(names), players)]


def _require_between(flag: str, value: int, low: int, high: int, code: str = "drebo-range") -> None:
    if type(value) is not int or not low <= value <= high:
        raise InputError(Message(code, flag=flag, value=value, low=low, high=high))
