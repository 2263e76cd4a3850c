"""Plays a run of games, and sums up who won them and how."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from playpress.games.drebo.die import ORIENTATIONS, Die
from playpress.games.drebo.saved import DREBOS_TO_WIN, EFFECTS, JOKERS, Game, Side
from playpress.games.drebo.simulation.batch import Batch
from playpress.games.drebo.simulation.bots import Bot
from playpress.games.drebo.simulation.tables import Ints, MoveTable, SheetTable
from playpress.games.drebo.wording import effects_on

# A game that lasts longer is given up, and reported as unfinished.
MAX_TURNS = 1000
# Few enough for the arrays to stay in the processor's cache.
_PLAYERS_AT_ONCE = 8000
_Z_95 = 1.96


@dataclass(frozen=True)
class WinRate:
    """How often a sheet, a seat or a bot won, from 0 to 1, with a 95% confidence interval."""

    name: str
    games: int
    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Fairness:
    """What bots made of one side of a game. A shared win is split among the winners."""

    side: Side
    games: int
    players: int
    seed: int
    sheets: tuple[WinRate, ...]
    seats: tuple[WinRate, ...]
    bots: tuple[WinRate, ...]
    # The "mean", "shortest" and "longest" game.
    turns: Mapping[str, float]
    # The share of games in which several players finish in the same turn, and in which
    # lightning does not part them either.
    ties: float
    shared_wins: float
    unfinished: int
    # Uses in a game, by all players together. For lightning, its crosses.
    jokers: Mapping[str, float]
    effects: Mapping[str, float]


def batches(
    game: Game,
    side: Side,
    bots: Sequence[Bot],
    games: int,
    seed: int,
    dice: Sequence[Die] = ORIENTATIONS,
) -> Iterator[Batch]:
    """Unplayed games for one player for each bot, with sheets and seats drawn by lot."""
    random = np.random.default_rng(seed)
    tables = (MoveTable(game, side, dice), SheetTable(game))
    at_once = _PLAYERS_AT_ONCE // len(bots)
    for start in range(0, games, at_once):
        count = min(at_once, games - start)
        sheet = _shuffled(len(game.sheets), count, random)[:, : len(bots)]
        batch = Batch(tables, game.rules, bots, sheet, _shuffled(len(bots), count, random), random)
        if table := game.table_of(len(bots)):
            batch.start_with(table.head_start.get(side, ()))
        yield batch


def measure(
    game: Game,
    side: Side,
    bots: Sequence[Bot],
    games: int,
    seed: int,
    progress: Callable[[int], None] = lambda done: None,
    dice: Sequence[Die] = ORIENTATIONS,
) -> Fairness:
    """Play the games. `progress` hears how many are done."""
    if table := game.table_of(len(bots)):
        game = replace(game, sheets=tuple(one for one in game.sheets if one.name in table.sheets))
    kinds = list(dict.fromkeys(bot.name for bot in bots))
    kind_of = np.array([kinds.index(bot.name) for bot in bots])
    by_sheet = _Tally([sheet.name for sheet in game.sheets])
    by_seat, by_bot = _Tally([str(seat + 1) for seat in range(len(bots))]), _Tally(kinds)
    lengths = np.zeros(MAX_TURNS + 1, np.int64)
    totals: Counter[str] = Counter()
    for batch in batches(game, side, bots, games, seed, dice):
        batch.play_out(MAX_TURNS)
        winners = batch.winners
        shares = winners / np.maximum(winners.sum(axis=1, keepdims=True), 1)
        by_sheet.add(batch.sheet, shares)
        by_seat.add(np.indices(shares.shape)[1], shares)
        by_bot.add(kind_of[batch.bot], shares)
        lengths += np.bincount(batch.turns, minlength=len(lengths))
        totals.update(_counts(batch))
        progress(int(lengths.sum()))
    seen = np.flatnonzero(lengths)
    mean = float(np.average(seen, weights=lengths[seen]))
    return Fairness(
        side=side,
        games=games,
        players=len(bots),
        seed=seed,
        sheets=by_sheet.rates(),
        seats=by_seat.rates(),
        bots=by_bot.rates(),
        turns={"mean": mean, "shortest": int(seen[0]), "longest": int(seen[-1])},
        ties=totals["ties"] / games,
        shared_wins=totals["shared_wins"] / games,
        unfinished=totals["unfinished"],
        jokers={joker: totals[joker] / games for joker in JOKERS},
        effects={effect: totals[effect] / games for effect in effects_on(game.board(side))},
    )


def _shuffled(items: int, rows: int, random: np.random.Generator) -> Ints:
    return random.permuted(np.tile(np.arange(items, dtype=np.int32), (rows, 1)), axis=1)


def _counts(batch: Batch) -> dict[str, int]:
    return {
        **dict(zip(JOKERS, batch.used.sum(axis=(0, 1)).tolist(), strict=False)),
        **dict(zip(EFFECTS, batch.effects.tolist(), strict=False)),
        "lightning": int(batch.lightning.sum()),
        "ties": int(((batch.drebos == DREBOS_TO_WIN).sum(axis=1) > 1).sum()),
        "shared_wins": int((batch.winners.sum(axis=1) > 1).sum()),
        "unfinished": len(batch.going),
    }


class _Tally:
    """Games and wins by name."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self.games, self.wins = np.zeros((2, len(names)))

    def add(self, owners: NDArray[np.integer], shares: NDArray[np.float64]) -> None:
        self.games += np.bincount(owners.ravel(), minlength=len(self.names))
        self.wins += np.bincount(owners.ravel(), shares.ravel(), len(self.names))

    def rates(self) -> tuple[WinRate, ...]:
        return tuple(map(_win_rate, self.names, self.games.tolist(), self.wins.tolist()))


def _win_rate(name: str, games: float, wins: float) -> WinRate:
    """With Wilson's interval, which is a little wide here, as shared wins vary less."""
    middle = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    rate = wins / max(games, 1)
    reach = _Z_95 * math.sqrt(games * rate * (1 - rate) + _Z_95**2 / 4) / (games + _Z_95**2)
    return WinRate(name, int(games), rate, max(middle - reach, 0.0), min(middle + reach, 1.0))
