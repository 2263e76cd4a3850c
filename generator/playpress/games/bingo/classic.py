"""Classic bingo: 1 to 75 under B-I-N-G-O, with fifteen numbers for each column."""

from collections.abc import Sequence

from playpress.games.bingo.deal import Pool
from playpress.games.bingo.grid import Grid
from playpress.symbols.specs import SymbolSet

LETTERS = "BINGO"
GRID = Grid(5, 5, free=True)
_EACH = 15
NUMBERS = [str(number) for number in range(1, _EACH * len(LETTERS) + 1)]


def is_whole_set(source: SymbolSet) -> bool:
    """A part of the built-in numbers, or a user's own list of them, is a list like any other."""
    return source.kind == "lesson" and [spec.name for spec in source.specs] == NUMBERS


def pools(names: Sequence[str]) -> list[Pool]:
    """For each column, its squares and the places of its numbers among the `names`."""
    return [
        Pool(
            [names.index(number) for number in NUMBERS[_EACH * column : _EACH * (column + 1)]],
            [square for square, (_, across) in enumerate(GRID.squares) if across == column],
        )
        for column in range(GRID.columns)
    ]
