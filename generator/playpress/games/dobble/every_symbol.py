"""Finds a part of a plane that has just so many symbols, each on two cards or more.

Any two lines of a plane meet in one point. Points on only one line are left off, so a tabu search
seeks the most lines that have the wanted number of other points, and sizes within one. It counts
in whole numbers and has its own seed, so that a count gives the same cards on every machine.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from playpress.games.dobble.plane import ORDERS, deck_size, plane_lines

FEWEST, MOST = 7, 307
_STARTS, _STEPS = 10, 250
# The price of a fault, where a card is worth 4. It changes with each start.
_PRICES = (4, 8, 3, 6)
# A count that is hard to meet gets further rounds, in turn in the two smallest planes.
_MAX_ROUNDS = 40

Counts = NDArray[np.int64]
# More cards, then cards of one size, then symbols that are used evenly.
Merit = tuple[int, int, int]


@lru_cache(maxsize=64)
def cards_using(count: int) -> tuple[int, tuple[tuple[int, ...], ...]]:
    """The plane's order, and each card's points."""
    random = np.random.RandomState(0)
    orders = [order for order in ORDERS if deck_size(order) >= count][:2]
    for turn in range(_MAX_ROUNDS):
        search = _Search(order := orders[turn % 2], count, random)
        if deck_size(order) == count:
            return order, tuple(map(tuple, search.lines.tolist()))
        found = [one for start in range(_STARTS) if (one := search.run(start))]
        if found:
            lines = search.lines[list(max(found)[1])]
            uses = np.bincount(lines.ravel())
            return order, tuple(tuple(line[uses[line] > 1].tolist()) for line in lines)
    raise LookupError(count)


class _Search:
    def __init__(self, order: int, count: int, random: np.random.RandomState) -> None:
        self.lines, self.count, self.random = plane_lines(order), count, random
        total = len(self.lines)
        self.holds = np.zeros((total, total), np.int64)
        self.holds[np.arange(total)[:, None], self.lines] = 1
        # Where two lines meet. A line meets itself in a spare point that is never used.
        self.meet = self.holds @ (self.holds * np.arange(total)).T
        np.fill_diagonal(self.meet, total)

    def run(self, start: int) -> tuple[Merit, tuple[int, ...]] | None:
        """From the lines that miss a few points, the best choice met on one walk."""
        total, best = len(self.lines), None
        gone = self.random.permutation(total)[: max(1, (total - self.count) * (1 + start % 3) // 3)]
        chosen = self.holds[:, gone].sum(axis=1) == 0
        uses, free_from = np.append(self.holds[chosen].sum(axis=0), 0), np.zeros(total, np.int64)
        for step in range(_STEPS):
            held, lone = np.flatnonzero(chosen), (uses[self.lines] == 1).sum(axis=1)
            if (uses > 1).sum() == self.count and (spread := int(np.ptp(lone[held]))) <= 1:
                merit = (len(held), -spread, -int((uses[uses > 1] ** 2).sum()))
                found = (merit, tuple(held.tolist()))
                best = max(best or found, found)
            sign = 1 - 2 * chosen
            cost = _PRICES[start % len(_PRICES)] * self._faults(chosen, uses, lone) - 4 * sign
            cost = 64 * cost + self.random.randint(64, size=total) + (free_from > step) * 10**9
            line = int(cost.argmin())
            uses[self.lines[line]] += sign[line]
            chosen[line] ^= True
            free_from[line] = step + 2 + self.random.randint(min(5, total // 3))
        return best

    def _faults(self, chosen: NDArray[np.bool_], uses: Counts, lone: Counts) -> Counts:
        """For each line, how far the cards would be from the goal if it were added or taken out."""
        held, sign, on_line = np.flatnonzero(chosen), 1 - 2 * chosen, uses[self.lines]
        symbols = (uses > 1).sum() + np.where(chosen, -(on_line == 2).sum(axis=1), lone)
        # A row for each held line. Small numbers keep this largest array quick.
        met = uses.astype(np.int8).take(self.meet[held]) == (1 + chosen).astype(np.int8)
        others = lone[held, None].astype(np.int8) - sign.astype(np.int8) * met
        own = np.where(chosen, lone, (on_line == 0).sum(axis=1))
        low = (others.sum(axis=0, dtype=np.int16) + sign * own) // np.maximum(len(held) + sign, 1)
        uneven = _outside(others, low.astype(np.int8)).sum(axis=0, dtype=np.int16)
        uneven = uneven + sign * _outside(own, low)
        return np.asarray(uneven + np.abs(symbols - self.count))


def _outside(values: NDArray[np.signedinteger], low: NDArray[np.signedinteger]) -> Counts:
    """How far each value is from `low` and the number after it."""
    return np.asarray(np.abs(2 * (values - low) - 1) >> 1)
