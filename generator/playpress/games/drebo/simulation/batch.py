"""Plays thousands of games in step, as arrays. The tests replay them in the engine.

Arrays of players have a row for each game and a column for each seat.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from playpress.games.drebo.die import ORIENTATIONS
from playpress.games.drebo.grid import CENTER, SQUARES, STRAIGHT_LINES
from playpress.games.drebo.saved import (
    DREBOS_TO_WIN,
    EFFECTS,
    JOKERS,
    NUMBERS,
    SIZE,
    HouseRules,
    Joker,
)
from playpress.games.drebo.simulation import tables
from playpress.games.drebo.simulation.bots import LINE_WORTH, Bot
from playpress.games.drebo.simulation.tables import NO_EFFECT, NO_JOKER, NO_SQUARE, Flags, Ints

_PLUS_MINUS, _LIGHTNING = JOKERS.index("plus_minus"), JOKERS.index("lightning")
_SOLO = EFFECTS.index("solo")
# A score packs a square's worth, a random rank that breaks ties, and the square into one number,
# so that the largest is the bot's choice. 0 stands for no square.
_RANK_SHIFT, _WORTH_SHIFT = 5, 10
_SQUARE_BITS = (1 << _RANK_SHIFT) - 1
# A move's score has this many random bits below its worth.
_CHANCE_BITS = 15
# More than any square is worth.
_NEVER = 1000

_WORTH = np.array([*LINE_WORTH, 0], np.int32)
_SQUARE_NUMBERS = np.arange(len(SQUARES), dtype=np.int32)
_ROW, _COLUMN = np.divmod(_SQUARE_NUMBERS, SIZE)
_DIAGONALS = {
    index: sorted(map(SQUARES.index, STRAIGHT_LINES[index]))
    for index in range(2 * SIZE, len(STRAIGHT_LINES))
}


class Turn(NamedTuple):
    """What happened in one turn of the games that were still going on."""

    games: Ints
    # The row and column of the move in the MoveTable.
    place: Ints
    move: Ints
    # For each seat: the crossed square or NO_SQUARE, and the crossed box or NO_JOKER.
    square: Ints
    plus_minus: Flags
    box: Ints


class _Habits:
    """A row for each bot."""

    def __init__(self, bots: Sequence[Bot], rules: HouseRules) -> None:
        self.greedy = np.array([bot.greedy for bot in bots], np.int32)
        self.price = np.array([bot.price for bot in bots], np.int32)
        self.wishes = np.full((len(bots), sum(map(rules.boxes, JOKERS)) + 1), NO_JOKER, np.int32)
        # For each wish, how many of the same joker come before it.
        self.earlier = np.zeros_like(self.wishes)
        self.effect_worth = np.zeros((len(bots), NO_EFFECT + 1), np.int32)
        for index, bot in enumerate(bots):
            wishes = [JOKERS.index(joker) for joker in bot.wishes(rules)]
            self.wishes[index, : len(wishes)] = wishes
            self.earlier[index, : len(wishes)] = [wishes[:n].count(w) for n, w in enumerate(wishes)]
            for effect, name in enumerate(EFFECTS):
                wanted, unwanted = (bot.solo_worth, 0) if effect == _SOLO else (0, -_NEVER)
                self.effect_worth[index, effect] = wanted if name in bot.effects else unwanted


class Batch:
    """Games at the given tables: `sheet` and `bot` say what each player has and is."""

    def __init__(
        self,
        arrays: tuple[tables.MoveTable, tables.SheetTable],
        rules: HouseRules,
        bots: Sequence[Bot],
        sheet: Ints,
        bot: Ints,
        random: np.random.Generator,
    ) -> None:
        self._moves, self._sheets = arrays
        self._rules, self._habits, self._random = rules, _Habits(bots, rules), random
        self.sheet, self.bot = sheet, bot
        count = len(sheet)
        first = SQUARES.index(CENTER) * len(ORIENTATIONS)
        self.place = first + random.integers(len(ORIENTATIONS), size=count, dtype=np.int32)
        self._blocked = np.full(count, NO_SQUARE, np.int32)
        self.going = np.arange(count, dtype=np.int32)
        self.turns = np.zeros(count, np.int32)
        self.crosses, self.drebos, self.bonus = np.zeros((3, *sheet.shape), np.int32)
        # The last joker and the last effect count the turns without one.
        self._held, self.used, self._crossed = np.zeros((3, *sheet.shape, NO_JOKER + 1), np.int32)
        self.effects = np.zeros(NO_EFFECT + 1, np.int64)
        ranks = random.permuted(np.tile(_SQUARE_NUMBERS, (*sheet.shape, 1)), axis=2)
        self._tie_breaks = ranks << _RANK_SHIFT | _SQUARE_NUMBERS
        # Each player's best score for each call.
        self._scores = np.zeros((*sheet.shape, (SIZE + 1) * len(NUMBERS)), np.int32)
        self._review(*np.indices(sheet.shape, np.int32).reshape(2, -1))

    @property
    def lightning(self) -> Ints:
        """Each player's lightning crosses."""
        crosses: Ints = self._held[..., _LIGHTNING] + self.bonus
        return crosses

    @property
    def winners(self) -> Flags:
        """Who won, alone or not."""
        claim = np.where(self.drebos == DREBOS_TO_WIN, self.lightning, -1)
        won: Flags = (claim >= 0) & (claim == claim.max(axis=1, keepdims=True))
        return won

    def start_with(self, boxes: Sequence[Sequence[Joker]]) -> None:
        """Cross these boxes for each seat, before the first turn."""
        for seat, jokers in enumerate(boxes):
            for joker in jokers:
                self._held[:, seat, JOKERS.index(joker)] += 1
                self._crossed[:, seat, JOKERS.index(joker)] += 1

    def play_out(self, max_turns: int) -> None:
        """Play until every game has ended, or has lasted so long."""
        while len(self.going) and self.turns[self.going[0]] < max_turns:
            self.play_turn()

    def play_turn(self) -> Turn:
        """Play one turn of each game that is going on."""
        games, moves = self.going, self._moves
        seat = int(self.turns[games[0]]) % self.sheet.shape[1]
        place = self.place[games]
        move = self._choose_moves(games, seat)
        joker, effect = moves.joker[place, move], moves.effect[place, move]
        self.place[games], self._blocked[games] = moves.end[place, move], moves.blocks[place, move]
        self._spend(games, seat, joker)
        self.effects += np.bincount(effect, minlength=NO_EFFECT + 1)

        on_turn = np.arange(self.sheet.shape[1]) == seat
        may_mark = on_turn | (effect != _SOLO)[:, None]
        had_joker = on_turn & (joker != NO_JOKER)[:, None]
        may_shift = may_mark & (~had_joker | self._rules.combine_jokers)
        square, shifted = self._choose_squares(games, moves.call[place, move], may_mark, may_shift)
        box = self._cross_boxes(games, may_mark & (square == NO_SQUARE))
        self._cross_squares(games, square, shifted)

        self.turns[games] += 1
        self.going = games[self.drebos[games].max(axis=1) < DREBOS_TO_WIN]
        return Turn(games, place, move, square, shifted, box)

    def _choose_moves(self, games: Ints, seat: int) -> Ints:
        moves, habits = self._moves, self._habits
        place, bot = self.place[games], self.bot[games, seat]
        cost = np.where(self._held[games, seat] > 0, habits.price[bot, None], _NEVER)
        cost[:, NO_JOKER] = 0
        worth = (self._scores[games, seat] >> _WORTH_SHIFT) * habits.greedy[bot, None]
        score = _picked(worth, moves.call[place]) - _picked(cost, moves.joker[place])
        score += _picked(habits.effect_worth[bot], moves.effect[place])
        legal = moves.exists[place] & (moves.blocked_by[place] != self._blocked[games, None])
        score[~legal] = -_NEVER
        chance = self._random.integers(1 << _CHANCE_BITS, size=score.shape, dtype=np.int16)
        choice: Ints = ((score << _CHANCE_BITS) + chance).argmax(axis=1)
        return choice

    def _choose_squares(
        self, games: Ints, call: Ints, may_mark: Flags, may_shift: Flags
    ) -> tuple[Ints, Flags]:
        plain = self._scores[games, :, call] * may_mark
        near = np.maximum(*(self._scores[games, :, c] for c in self._sheets.neighbors[call].T))
        gain = (near >> _WORTH_SHIFT) - (plain >> _WORTH_SHIFT)
        held = self._held[games, :, _PLUS_MINUS] > 0
        shifted = may_shift & held & (gain > self._habits.price[self.bot[games]])
        score = np.where(shifted, near, plain)
        return np.where(score > 0, score & _SQUARE_BITS, NO_SQUARE), shifted

    def _cross_boxes(self, games: Ints, idle: Flags) -> Ints:
        rows, seats = np.nonzero(idle)
        crossed, bot = self._crossed[games[rows], seats], self.bot[games[rows], seats]
        wishes = self._habits.wishes[bot]
        still_open = _picked(crossed, wishes) <= self._habits.earlier[bot]
        box = np.full(idle.shape, NO_JOKER, np.int32)
        box[rows, seats] = wish = _picked(wishes, still_open.argmax(axis=1)[:, None])[:, 0]
        self._crossed[games[rows], seats, wish] += wish != NO_JOKER
        self._held[games[rows], seats, wish] += wish != NO_JOKER
        return box

    def _cross_squares(self, games: Ints, square: Ints, shifted: Flags) -> None:
        rows, seats = np.nonzero(shifted)
        self._spend(games[rows], seats, _PLUS_MINUS)
        reached = self.drebos[games].max(axis=1)
        rows, seats = np.nonzero(square != NO_SQUARE)
        self.crosses[games[rows], seats] |= 1 << square[rows, seats]
        self._review(games[rows], seats.astype(np.int32))
        for goal in range(1, DREBOS_TO_WIN):
            there = self.drebos[games] >= goal
            self.bonus[games] += there & ((reached < goal) & (there.sum(axis=1) == 1))[:, None]

    def _spend(self, games: Ints, seats: ArrayLike, joker: ArrayLike) -> None:
        where = (games, np.asarray(seats), np.asarray(joker))
        self._held[where] -= 1
        self.used[where] += 1

    def _review(self, games: Ints, seats: Ints) -> None:
        """Count these players' DREBOs, and work out their scores anew."""
        sheet, crosses = self.sheet[games, seats], self.crosses[games, seats, None]
        filled = np.bitwise_count(self._sheets.lines[sheet] & crosses)
        self.drebos[games, seats] = np.minimum((filled == SIZE).sum(axis=1), DREBOS_TO_WIN)
        lines = _WORTH.take(filled) * self._habits.greedy[self.bot[games, seats], None]
        worth = 1 + lines[:, _ROW] + lines[:, SIZE + _COLUMN]
        worth += _picked(lines, self._sheets.color_line[sheet])
        for index, squares in _DIAGONALS.items():
            worth[:, squares] += lines[:, index, None]
        scores = np.zeros((len(games), NO_SQUARE + 1), np.int32)
        is_open = ~crosses >> _SQUARE_NUMBERS & 1
        scores[:, :NO_SQUARE] = (worth << _WORTH_SHIFT | self._tie_breaks[games, seats]) * is_open
        layers = np.moveaxis(self._sheets.fitting, 2, 0)
        colored = reduce(np.maximum, (_picked(scores, layer[sheet]) for layer in layers))
        wild = reduce(np.maximum, np.split(colored, SIZE, axis=1))
        self._scores[games, seats] = np.concatenate([colored, wild], axis=1)


def _picked(rows: Ints, columns: Ints) -> Ints:
    """From each row, its own columns. This is np.take_along_axis, at twice the speed."""
    return rows.take(columns + np.arange(0, rows.size, rows.shape[1])[:, None])
