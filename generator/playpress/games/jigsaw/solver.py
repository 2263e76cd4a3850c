"""Puts a jigsaw together as a player would, knowing only which edges fit.

It is told no shape, and shares no method with the deal. In a solution all pieces hang together,
all edges that touch fit, and only edges that fit nothing are left on the border.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playpress.games.jigsaw.hulls import Hulls, Spare, Spot

# The steps from a spot to those beside it, clockwise. A triangle has every other one.
_STEPS: Mapping[int, Sequence[Spot]] = {
    3: ((1, 0, 0), (0, 0, -1), (0, 1, 0), (-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    4: ((1, 0, 0), (0, 1, 0), (-1, 0, 0), (0, -1, 0)),
}
_START = (0, 0, 0)
# How often a piece may be laid. A list without repeats takes one move for each piece.
MOST_MOVES = 200_000

# A piece's place among the cards, and the number of one of its sides.
Edge = tuple[int, int]
# For each side of each piece, the edges that it fits.
Fits = Sequence[Sequence[frozenset[Edge]]]


class Laid(NamedTuple):
    """Where a piece lies, and the number of the step that its first side faces."""

    spot: Spot
    turn: int


# By each piece's place among the cards.
Layout = Mapping[int, Laid]


class Outcome(NamedTuple):
    """Two solutions at most. Unless the search `is_complete`, there may be others."""

    solutions: list[Layout]
    is_complete: bool
    moves: int
    # The piece that was laid last when the search got furthest.
    stuck_at: int


def solve(fits: Fits, most_moves: int = MOST_MOVES) -> Outcome:
    """Searches until it has two solutions, has tried everything, or is out of moves."""
    search = _Search(fits, most_moves)
    solutions = list(itertools.islice(search.solutions(), 2))
    return Outcome(solutions, search.moves <= most_moves, search.moves, search.stuck_at)


def spots_beside(laid: Laid, sides: int) -> list[Spot]:
    """The spot that each side of a piece faces."""
    steps = (_STEPS[sides][_facing(laid.turn, side, sides)] for side in range(sides))
    return [_moved(laid.spot, step) for step in steps]


def _moved(spot: Spot, step: Spot) -> Spot:
    return (spot[0] + step[0], spot[1] + step[1], spot[2] + step[2])


def _facing(turn: int, side: int, sides: int) -> int:
    turns = len(_STEPS[sides])
    return (turn + side * turns // sides) % turns


class _Table(NamedTuple):
    """A puzzle in the making. A pose is a piece with a turn, and a set of them is bits."""

    # The poses of the pieces that are not laid.
    unused: int
    # Spots that must be filled, each with one of these poses.
    gaps: dict[Spot, int]
    # Whether a piece lies on a spot. If not, the spot is beyond the border.
    settled: dict[Spot, bool]
    hulls: Spare


class _Search:
    """Always fills the gap that the fewest pieces fit."""

    def __init__(self, fits: Fits, most_moves: int) -> None:
        self._fits, self._most_moves = fits, most_moves
        self._sides = len(fits[0])
        self._turns = len(_STEPS[self._sides])
        border = sum(not edges for piece in fits for edges in piece)
        self._hulls = Hulls(self._sides, len(fits), border)
        self._demands: dict[int, list[tuple[Spot, int]]] = {}
        self._layout: dict[int, Laid] = {}
        self._most_laid = 0
        self.moves = 0
        self.stuck_at = 0

    def solutions(self) -> Iterator[Layout]:
        """One piece is held still, so a solution that is merely turned does not count again."""
        first = min(range(len(self._fits)), key=self._ways_to_go_on)
        every_pose = (1 << len(self._fits) * self._turns) - 1
        table = _Table(every_pose, {_START: 1 << first * self._turns}, {}, self._hulls.spare)
        return self._finish(table)

    def _ways_to_go_on(self, piece: int) -> tuple[int, int]:
        """Fewest at a corner of the puzzle, and where a piece's values are rare."""
        choices = [len(edges) for edges in self._fits[piece] if edges]
        return len(choices), sum(choices)

    def _finish(self, table: _Table) -> Iterator[Layout]:
        gaps, unused = table.gaps, table.unused
        if not gaps:
            if not unused:
                yield dict(self._layout)
            return
        spot = min(gaps, key=lambda gap: (gaps[gap] & unused).bit_count())
        for pose in _bits(gaps[spot] & unused):
            self.moves += 1
            if self.moves > self._most_moves:
                return
            if after := self._with(table, pose, spot):
                piece, turn = divmod(pose, self._turns)
                self._layout[piece] = Laid(spot, turn)
                if len(self._layout) > self._most_laid:
                    self._most_laid, self.stuck_at = len(self._layout), piece
                yield from self._finish(after)
                del self._layout[piece]

    def _with(self, table: _Table, pose: int, spot: Spot) -> _Table | None:
        """The table with one more piece, unless that is a dead end."""
        gaps, hulls = dict(table.gaps), table.hulls
        del gaps[spot]
        settled = table.settled | {spot: True}
        for step, poses in self._demands_of(pose):
            beside = _moved(spot, step)
            if beside in gaps:
                gaps[beside] &= poses
            elif beside in settled:
                if poses and not settled[beside]:
                    return None
            elif poses:
                gaps[beside] = poses
                hulls = self._hulls.with_piece(hulls, beside)
            else:
                settled[beside] = False
                hulls = self._hulls.with_space(hulls, beside)
        own_poses = ((1 << self._turns) - 1) << (pose - pose % self._turns)
        return _Table(table.unused & ~own_poses, gaps, settled, hulls) if hulls[0] else None

    def _demands_of(self, pose: int) -> list[tuple[Spot, int]]:
        """For each side: the step to the spot beside it, and the poses that may lie there."""
        if pose not in self._demands:
            piece, turn = divmod(pose, self._turns)
            self._demands[pose] = []
            for side, edges in enumerate(self._fits[piece]):
                facing = _facing(turn, side, self._sides)
                back = facing + self._turns // 2
                poses = sum(
                    1 << other * self._turns + _facing(back, -its_side, self._sides)
                    for other, its_side in edges
                )
                self._demands[pose].append((_STEPS[self._sides][facing], poses))
        return self._demands[pose]


def _bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest
