"""Finds a compact shape of triangles or squares in which just so many edges touch."""

import itertools
import math
from collections.abc import Collection, Iterator
from typing import NamedTuple

TRIANGLE, SQUARE = 3, 4

# A point of the grid: steps to the right, and rows down. Each row of triangles starts half a step
# further right.
Corner = tuple[int, int]
# The corners of a piece, clockwise. Its first side runs from the first corner to the second.
Cell = tuple[Corner, ...]
# A piece's place among the cells, and the number of one of its sides.
Edge = tuple[int, int]

# The most rows of a large triangle or a rectangle. That is ample for 72 pairs.
_MOST_ROWS = 12
# A rectangle has up to this many more columns than rows.
_MORE_COLUMNS = 3
# Pieces added to a convex shape bring at most this many pairs.
_MOST_ADDED = 10
# In edges of border, how much a shape is marred by a corner that points inward.
_NOTCH_COST = 0.75
# Tarsia's small triangle and triangle have a longer border than need be, but teachers know them.
_TRIANGLE_ROWS = {9: 3, 18: 4}


class Shape(NamedTuple):
    """Which edges of its pieces touch, and which lie on the border."""

    pieces: int
    sides: int
    joins: list[tuple[Edge, Edge]]
    border: list[Edge]


def shape_for(pairs: int, sides: int) -> Shape:
    """The shape with the plainest and shortest border that has a join for each pair."""
    return _shape_of(cells_for(pairs, sides))


def cells_for(pairs: int, sides: int) -> list[Cell]:
    """The pieces of that shape, on the grid."""
    if sides == TRIANGLE and pairs in _TRIANGLE_ROWS:
        return _cut_triangle(_TRIANGLE_ROWS[pairs], 0, 0, 0)
    convex = _convex_triangles(pairs) if sides == TRIANGLE else _rectangles(pairs)
    return min((_grown(cells, pairs) for cells in convex), key=_roughness)


def _rectangles(pairs: int) -> Iterator[list[Cell]]:
    for rows in range(2, _MOST_ROWS + 1):
        for columns in range(rows, rows + _MORE_COLUMNS + 1):
            if 0 <= pairs - (2 * rows * columns - rows - columns) <= _MOST_ADDED:
                yield [_square(x, y) for y in range(rows) for x in range(columns)]


def _convex_triangles(pairs: int) -> Iterator[list[Cell]]:
    """Every convex shape is a large triangle with smaller ones cut off its corners."""
    for rows in range(2, _MOST_ROWS + 1):
        for cuts in itertools.combinations_with_replacement(range(rows // 2 + 1), 3):
            pieces = rows**2 - sum(cut**2 for cut in cuts)
            border = 3 * rows - sum(cuts)
            if 0 <= pairs - (3 * pieces - border) // 2 <= _MOST_ADDED:
                yield _cut_triangle(rows, *cuts)


def _cut_triangle(rows: int, top: int, left: int, right: int) -> list[Cell]:
    def is_inside(x: int, y: int) -> bool:
        return top <= y <= rows and left - rows <= x <= 0 and 0 <= x + y <= rows - right

    cells = (cell for y in range(rows) for x in range(-rows, 1) for cell in _triangles(x, y))
    return [cell for cell in cells if all(is_inside(*corner) for corner in cell)]


def _square(x: int, y: int) -> Cell:
    return ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))


def _triangles(x: int, y: int) -> tuple[Cell, Cell]:
    return ((x, y), (x, y + 1), (x - 1, y + 1)), ((x, y), (x + 1, y), (x, y + 1))


def _lines(cell: Cell) -> list[tuple[Corner, Corner]]:
    return list(itertools.pairwise((*cell, cell[0])))


def _border(cells: Collection[Cell]) -> list[tuple[Corner, Corner]]:
    lines = dict.fromkeys(line for cell in cells for line in _lines(cell))
    return [(start, end) for start, end in lines if (end, start) not in lines]


def _beyond(start: Corner, end: Corner, sides: int) -> Cell:
    """The cell on the other side of a line of the border."""
    across, down = end[0] - start[0], end[1] - start[1]
    if sides == TRIANGLE:
        return (end, start, (start[0] + across + down, start[1] - across))
    return (end, start, (start[0] + down, start[1] - across), (end[0] + down, end[1] - across))


def _grown(convex: list[Cell], pairs: int) -> list[Cell]:
    """Adds pieces where they touch most edges, and else nearest the middle."""
    cells, sides = list(convex), len(convex[0])
    middle = _middle(convex)
    while missing := pairs - (sides * len(cells) - len(_border(cells))) // 2:
        outside = {(end, start) for start, end in _border(cells)}
        touching = {
            cell: len(outside.intersection(_lines(cell)))
            for cell in (_beyond(start, end, sides) for start, end in _border(cells))
        }
        fitting = (cell for cell in touching if touching[cell] <= missing)
        cells.append(min(fitting, key=lambda c: (-touching[c], _distance(_middle([c]), middle))))
    return cells


def _middle(cells: list[Cell]) -> complex:
    down = complex(0.5, math.sqrt(3) / 2) if len(cells[0]) == TRIANGLE else 1j
    corners = [x + y * down for cell in cells for x, y in cell]
    return sum(corners) / len(corners)


def _distance(one: complex, other: complex) -> float:
    """Rounded, so that every machine breaks ties alike."""
    return round(abs(one - other), 6)


def _roughness(cells: list[Cell]) -> float:
    border = _border(cells)
    following = dict(border)
    notches = 0
    for (x, y), (next_x, next_y) in border:
        last_x, last_y = following[next_x, next_y]
        notches += (next_x - x) * (last_y - next_y) < (next_y - y) * (last_x - next_x)
    return len(border) + _NOTCH_COST * notches


def _shape_of(cells: list[Cell]) -> Shape:
    edges = {
        line: (piece, side)
        for piece, cell in enumerate(cells)
        for side, line in enumerate(_lines(cell))
    }
    joins = [
        (edge, edges[end, start])
        for (start, end), edge in edges.items()
        if start < end and (end, start) in edges
    ]
    return Shape(len(cells), len(cells[0]), joins, [edges[line] for line in _border(cells)])
