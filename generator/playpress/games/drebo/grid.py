"""The 5 x 5 grid of boards and sheets."""

from collections.abc import Callable
from typing import TypeVar

from playpress.games.drebo.saved import SIZE, Sheet, Square

Cell = TypeVar("Cell")
Line = frozenset[Square]

LAST = SIZE - 1
SQUARES: tuple[Square, ...] = tuple((row, column) for row in range(SIZE) for column in range(SIZE))
CENTER: Square = (SIZE // 2, SIZE // 2)
# The five rows, the five columns and the two diagonals.
STRAIGHT_LINES: tuple[Line, ...] = (
    *(frozenset((row, column) for column in range(SIZE)) for row in range(SIZE)),
    *(frozenset((row, column) for row in range(SIZE)) for column in range(SIZE)),
    frozenset((index, index) for index in range(SIZE)),
    frozenset((index, LAST - index) for index in range(SIZE)),
)


def at(grid: tuple[tuple[Cell, ...], ...], square: Square) -> Cell:
    """What a board or a sheet has on a square."""
    return grid[square[0]][square[1]]


def grid_of(cell: Callable[[Square], Cell]) -> tuple[tuple[Cell, ...], ...]:
    """Rows of what `cell` gives for each square."""
    return tuple(tuple(cell((row, column)) for column in range(SIZE)) for row in range(SIZE))


def step(square: Square, direction: tuple[int, int]) -> Square | None:
    """The next square in a direction, unless that is off the grid."""
    row, column = square[0] + direction[0], square[1] + direction[1]
    return (row, column) if 0 <= row < SIZE and 0 <= column < SIZE else None


def turned(square: Square, quarters: int = 1) -> Square:
    """Where a square goes when the grid turns clockwise."""
    for _ in range(quarters % 4):
        square = (square[1], LAST - square[0])
    return square


def drebo_lines(sheet: Sheet) -> tuple[Line, ...]:
    """Each set of five squares that makes a DREBO: the straight lines, then the colors."""
    colors = dict.fromkeys(at(sheet.squares, square).color for square in SQUARES)
    return STRAIGHT_LINES + tuple(
        frozenset(square for square in SQUARES if at(sheet.squares, square).color == color)
        for color in colors
    )
