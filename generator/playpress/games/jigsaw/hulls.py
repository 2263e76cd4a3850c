"""The convex shapes that a jigsaw may lie in, which spare the solver most dead ends.

Each strip of pieces ends in two edges of the border. So the number of edges that fit nothing
limits how many strips a solution crosses, and a hull of so few strips has few spots to spare.
"""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator

# The strip that it lies in, for each way that strips run: three for triangles, two for squares.
# The three of a triangle add up to 0 or 1, and the third of a square is 0.
Spot = tuple[int, int, int]
# Sets of hulls, as the bits of a number: those with no spot to spare or more, one or more, etc.
Spare = list[int]

# Around a puzzle that is larger or more ragged, there are too many hulls to be of use.
_MOST_STRIPS, _MOST_SPARE = 21, 20


class Hulls:
    """Every hull that holds the spot (0, 0, 0) and has room for all pieces."""

    def __init__(self, sides: int, pieces: int, border: int) -> None:
        self.spare: Spare = [0] * (_MOST_SPARE + 1)
        self._crossing: dict[tuple[int, int], int] = defaultdict(int)
        strips = border if sides == 3 else border // 2
        largest_area = strips**2 // (6 if sides == 3 else 4)
        self._is_unknown = strips > _MOST_STRIPS or largest_area > pieces + _MOST_SPARE
        if self._is_unknown:
            self.spare = [1]
            return
        hulls = _of_triangles(strips, pieces) if sides == 3 else _of_squares(strips, pieces)
        for number, (ranges, area) in enumerate(hulls):
            for spare in range(area - pieces + 1):
                self.spare[spare] |= 1 << number
            for way, crossed in enumerate(ranges):
                for strip in crossed:
                    self._crossing[way, strip] |= 1 << number

    def with_piece(self, spare: Spare, spot: Spot) -> Spare:
        """Those that are left if a piece lies on the spot."""
        return spare if self._is_unknown else [spare[0] & self._around(spot), *spare[1:]]

    def with_space(self, spare: Spare, spot: Spot) -> Spare:
        """Those that are left if the spot stays empty. The ones around it have one less."""
        elsewhere = ~self._around(spot)
        return [hulls & (elsewhere | more) for hulls, more in itertools.pairwise([*spare, 0])]

    def _around(self, spot: Spot) -> int:
        crossing = self._crossing
        return crossing[0, spot[0]] & crossing[1, spot[1]] & crossing[2, spot[2]]


def _of_squares(strips: int, pieces: int) -> Iterator[tuple[list[range], int]]:
    for width in range(1, strips):
        spans = (width, strips - width, 1)
        if math.prod(spans) >= pieces:
            for ranges in _placings(spans):
                yield ranges, math.prod(spans)


def _of_triangles(strips: int, pieces: int) -> Iterator[tuple[list[range], int]]:
    for first, second in itertools.combinations(range(1, strips), 2):
        spans = (first, second - first, strips - second)
        # Two strips cross in two triangles.
        if 2 * math.prod(spans) // max(spans) >= pieces:
            for ranges in _placings(spans):
                area = _triangles_in(spans, sum(crossed.start for crossed in ranges))
                if area >= pieces:
                    yield ranges, area


def _placings(spans: Spot) -> Iterator[list[range]]:
    """Every way for so many strips to cover the spot (0, 0, 0)."""
    choices = ([range(-before, span - before) for before in range(span)] for span in spans)
    return map(list, itertools.product(*choices))


@functools.cache
def _triangles_in(spans: Spot, start: int) -> int:
    """`start` is the sum of the three first strips."""
    crossings = itertools.product(range(spans[0]), range(spans[1]), (0, 1))
    return sum(0 <= total - start - first - second < spans[2] for first, second, total in crossings)
