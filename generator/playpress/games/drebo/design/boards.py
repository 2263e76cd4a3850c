"""Boards as pinwheels: a quarter turn gives the same board, with four of its colors cycled."""

from collections.abc import Mapping, Sequence
from random import Random

from playpress.games.drebo.die import STRAIGHT
from playpress.games.drebo.grid import CENTER, SQUARES, at, grid_of, step, turned
from playpress.games.drebo.saved import Board, Boards, BoardSquare, Square

# A ring is the four squares that quarter turns exchange. Each is named by one of them.
CORNER, EDGE_LEFT, EDGE_MIDDLE, EDGE_RIGHT = (0, 0), (0, 1), (0, 2), (0, 3)
INNER_CORNER, INNER_MIDDLE = (1, 1), (1, 2)
_EDGES = (EDGE_LEFT, EDGE_MIDDLE, EDGE_RIGHT)
_RINGS = (CORNER, *_EDGES, INNER_CORNER, INNER_MIDDLE)

# Settled by simulation: see docs/fairness.md.
EFFECT_RINGS = {CORNER: "solo", EDGE_LEFT: "again", EDGE_RIGHT: "flip", INNER_CORNER: "portal"}


def design_boards(colors: Sequence[str], random: Random) -> Boards:
    """Both sides, each with the last of the colors on a ring of its own."""
    return Boards(
        beginner=pinwheel(colors, random, wild=(CORNER, CENTER), effects={}),
        advanced=pinwheel(colors, random, wild=(), effects=EFFECT_RINGS),
    )


def pinwheel(
    colors: Sequence[str], random: Random, wild: Sequence[Square], effects: Mapping[Square, str]
) -> Board:
    """A board on which no two neighbors have the same color."""
    while True:
        board = _any_pinwheel(colors, random, wild, effects)
        pairs = ((square, step(square, way)) for square in SQUARES for way in STRAIGHT)
        if all(at(board, one).color != at(board, other).color for one, other in pairs if other):
            return board


def _any_pinwheel(
    colors: Sequence[str], random: Random, wild: Sequence[Square], effects: Mapping[Square, str]
) -> Board:
    *cycled, kept = colors
    # On an edge, the kept color is visited about as often as each of the others.
    kept_ring = random.choice([ring for ring in _EDGES if ring not in effects])
    squares = {}
    for ring in (*_RINGS, CENTER):
        first = random.randrange(len(cycled))
        for quarters in range(4):
            color = kept if ring in (kept_ring, CENTER) else cycled[(first + quarters) % 4]
            squares[turned(ring, quarters)] = BoardSquare(
                None if ring in wild else color, effects.get(ring)
            )
    return grid_of(squares.__getitem__)
