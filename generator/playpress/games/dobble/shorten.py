"""Picks some of a plane's lines, so that its points are used as evenly as can be found.

Any choice gives the same mean and variance of uses, so evenness lies in the extremes.
"""

import numpy as np
from numpy.typing import NDArray

from playpress.games.dobble.field import Table
from playpress.games.dobble.plane import tangent_lines

# The search swaps lines until it has looked at this many placements, or made this many swaps.
_WORK = 30_000_000
_MAX_SWAPS = 2000
# A line that was moved rests for a few swaps, so that the search leaves local optima.
_LONGEST_REST = 4
_STEEPNESS = 6


def even_choice(lines: Table, count: int) -> NDArray[np.bool_]:
    """Which lines to keep."""
    total, order = len(lines), lines.shape[1] - 1
    if 2 * count > total:
        return ~even_choice(lines, total - count)
    chosen = np.zeros(total, np.bool_)
    chosen[tangent_lines(order)[:count]] = True
    if count <= order + 1:
        return chosen
    search = _Search(lines, chosen, count)
    for _ in range(count - order - 1):
        search.move(add=True)
    best = (search.unevenness(), chosen.copy())
    for _ in range(min(_MAX_SWAPS, _WORK // lines.size)):
        search.move(add=False)
        search.move(add=True)
        if search.unevenness() < best[0]:
            best = (search.unevenness(), chosen.copy())
    return best[1]


class _Search:
    def __init__(self, lines: Table, chosen: NDArray[np.bool_], count: int) -> None:
        self.lines, self.chosen = lines, chosen
        self.uses = np.bincount(lines[chosen].ravel(), minlength=len(lines))
        mean = count * lines.shape[1] / len(lines)
        # Whole numbers, so that every machine adds them up alike.
        self.costs = np.rint(4 * (np.arange(lines.shape[1] + 2) - mean)) ** _STEEPNESS
        self.free_from = np.zeros(len(lines), np.int64)
        self.moves = 0
        self.random = np.random.RandomState(0)

    def move(self, *, add: bool) -> None:
        step = 1 if add else -1
        changes = (self.costs[self.uses + step] - self.costs[self.uses])[self.lines].sum(axis=1)
        changes[self.free_from > self.moves] = 1e30
        changes[self.chosen == add] = np.inf
        line = self.random.choice(np.flatnonzero(changes == changes.min()))
        self.chosen[line] = add
        self.uses[self.lines[line]] += step
        self.moves += 1
        self.free_from[line] = self.moves + 2 * self.random.randint(1, _LONGEST_REST + 1)

    def unevenness(self) -> tuple[int, float]:
        return (int(np.ptp(self.uses)), float(self.costs[self.uses].sum()))
