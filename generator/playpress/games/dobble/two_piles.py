"""Finds two piles of a plane's lines in which every symbol can be the match.

A symbol that is in one pile only is never matched, and its other face never prints. So here the
symbols are just the points that lines of both piles pass through, and a tabu search seeks the most
lines that have the wanted number of those. It has its own seed, and its sums are whole numbers.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from playpress.games.dobble.plane import ORDERS, deck_size, plane_lines

_STARTS, _MAX_STARTS, _STEPS = 6, 180, 200
_QUICK_ORDER = 7
# The price of a fault, where a card is worth 4. It changes with each start.
_PRICES = (4, 8, 6)
_CARD_WORTH = 4
_FORBIDDEN = 10**9
_OUT, _PILES = 0, (1, 2)

# Each card's points.
Pile = tuple[tuple[int, ...], ...]
Counts = NDArray[np.float32]


@lru_cache(maxsize=64)
def piles_using(count: int) -> tuple[int, Pile, Pile]:
    """The plane's order, and the piles. The first may have one card more."""
    random = np.random.RandomState(0)
    orders = [order for order in ORDERS if deck_size(order) >= count][:2]
    found: list[tuple[int, Pile, Pile]] = []
    for start in range(_MAX_STARTS):
        order = orders[start // _STARTS % 2]
        if piles := _Search(order, count, random).walk(_PRICES[start % len(_PRICES)]):
            found.append((order, *piles))
        # A walk in a large plane is slow, and its deck has cards enough.
        if found and (start + 1 >= _STARTS or order > _QUICK_ORDER):
            return max(found, key=lambda one: len(one[1]) + len(one[2]))
    raise LookupError(count)


class _Search:
    def __init__(self, order: int, count: int, random: np.random.RandomState) -> None:
        self.lines, self.count, self.random = plane_lines(order), count, random
        total = len(self.lines)
        self.holds = np.zeros((total, total), np.float32)
        self.holds[np.arange(total)[:, None], self.lines] = 1
        # Each move puts one line into a pile, or takes it out.
        self.moved_line = np.repeat(np.arange(total), 3)
        self.moved_to = np.tile([_OUT, *_PILES], total)

    def walk(self, price: int) -> tuple[Pile, Pile] | None:
        """The largest piles met on one walk from a random start."""
        total, best, most = len(self.lines), None, 0
        # The lines that miss a few points leave about the right number of them.
        gone = self.random.permutation(total)[: (total - self.count) // 3]
        misses = self.holds[:, gone].sum(axis=1) == 0
        pile_of = np.where(misses, self.random.randint(1, 3, total), _OUT)
        free_from = np.zeros(total, np.int64)
        for step in range(_STEPS):
            faults, cards = self._after_each_move(pile_of)
            stays = self.moved_to == pile_of[self.moved_line]
            if faults[stays][0] == 0 and cards[stays][0] > most and (piles := self._piles(pile_of)):
                best, most = piles, cards[stays][0]
            cost = 64 * (price * faults - _CARD_WORTH * cards) + self.random.randint(
                64, size=3 * total
            )
            move = int(
                np.where(stays | (free_from[self.moved_line] > step), _FORBIDDEN, cost).argmin()
            )
            line = self.moved_line[move]
            pile_of[line] = self.moved_to[move]
            free_from[line] = step + 2 + self.random.randint(min(5, total // 3))
        return best

    def _after_each_move(self, pile_of: NDArray[np.int64]) -> tuple[Counts, Counts]:
        """How far the piles would be from the goal, and how many cards they would have."""
        lines = self.moved_line
        uses, counts = [], []
        for pile in _PILES:
            is_in = pile_of == pile
            gain = (self.moved_to == pile).astype(np.float32) - is_in[lines]
            uses.append(self.holds[is_in].sum(axis=0) + gain[:, None] * self.holds[lines])
            counts.append(is_in.sum() + gain)
        symbols = ((uses[0] > 0) & (uses[1] > 0)).astype(np.float32)
        # A column for each line that is a card now, and one for the line that moves.
        now = np.flatnonzero(pile_of != _OUT)
        held = np.column_stack([now != lines[:, None], self.moved_to != _OUT])
        moved_size = (symbols * self.holds[lines]).sum(axis=1)
        sizes = np.column_stack([symbols @ self.holds[now].T, moved_size]) * held
        cards = counts[0] + counts[1]
        low = sizes.sum(axis=1) // np.maximum(cards, 1)
        beyond = np.maximum(low[:, None] - sizes, sizes - low[:, None] - 1).clip(0)
        lopsided = (np.abs(counts[0] - counts[1]) - 1).clip(0)
        miscounted = np.abs(symbols.sum(axis=1) - self.count)
        return (beyond * held).sum(axis=1) + miscounted + lopsided, cards

    def _piles(self, pile_of: NDArray[np.int64]) -> tuple[Pile, Pile] | None:
        """Unless a card would have one symbol, which makes the match plain to see."""
        first, second = (self.lines[pile_of == pile].tolist() for pile in _PILES)
        symbols = set().union(*first) & set().union(*second)
        larger, smaller = (
            tuple(tuple(point for point in line if point in symbols) for line in pile)
            for pile in sorted((first, second), key=len, reverse=True)
        )
        return (larger, smaller) if min(map(len, larger + smaller)) > 1 else None
