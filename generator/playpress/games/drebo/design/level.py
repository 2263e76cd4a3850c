"""Finds the sheets that are level at one table, because a symmetry passes each to the next."""

from collections.abc import Mapping, Sequence

from playpress.games.drebo.die import opposite
from playpress.games.drebo.grid import SQUARES, at, drebo_lines, turned
from playpress.games.drebo.leaves import TABLE, leaves_of
from playpress.games.drebo.saved import NUMBERS, SIDES, Game, Sheet

# The calls that each DREBO of a sheet waits for, which is all that its odds depend on.
_Waits = tuple[tuple[tuple[str, int], ...], ...]
_Recoloring = Mapping[str | None, str | None]

# No other renumbering keeps both opposite faces and plus or minus one.
_RENUMBERINGS = ({n: n for n in NUMBERS}, {n: opposite(n) for n in NUMBERS})


def fewer_sheets(sheets: Sequence[Sheet], wanted: int) -> tuple[Sheet, ...]:
    """The fairest choice of so many, in printing order: fronts before backs."""
    if wanted >= min(len(sheets), 2 * TABLE):
        return tuple(sheets[:wanted])
    leaves = leaves_of(sheets)[:TABLE]
    if len(sheets) >= 2 * TABLE:
        # Blocks 1 and 3 are a half turn of the board apart, which makes them a level pair.
        leaves = leaves[::2] + leaves[1::2]
    chosen = (leaf if n < wanted - TABLE else leaf[:1] for n, leaf in enumerate(leaves[:wanted]))
    return tuple(sheet for leaf in chosen for sheet in leaf)


def level_tables(game: Game) -> list[tuple[str, ...]]:
    """The names of the first four fronts, and of their backs, as far as those are level."""
    sides = zip(*leaves_of(game.sheets)[:TABLE], strict=False)
    tables = (table for table in sides if len(table) == TABLE and are_level(game, table))
    return [tuple(sheet.name for sheet in table) for table in tables]


def are_level(game: Game, sheets: Sequence[Sheet]) -> bool:
    """Whether one symmetry of both boards and the die leads through all these sheets and back."""
    table = [_waits(sheet) for sheet in sheets]
    return any(
        _orbit(table[0], colors, numbers) == set(table)
        for quarters in range(4)
        if (colors := _recoloring(game, quarters))
        for numbers in _RENUMBERINGS
    )


def _recoloring(game: Game, quarters: int) -> _Recoloring | None:
    """What turning the boards does to the colors, if it does nothing else."""
    colors: dict[str | None, str | None] = {None: None}
    for board in map(game.board, SIDES):
        for square in SQUARES:
            here, there = at(board, square), at(board, turned(square, quarters))
            cycled = colors.setdefault(here.color, there.color)
            if (cycled, here.effect) != (there.color, there.effect):
                return None
    return colors


def _waits(sheet: Sheet) -> _Waits:
    lines = ([at(sheet.squares, square) for square in line] for line in drebo_lines(sheet))
    return tuple(sorted(tuple(sorted((s.color, s.number) for s in line)) for line in lines))


def _orbit(waits: _Waits, colors: _Recoloring, numbers: Mapping[int, int]) -> set[_Waits]:
    seen = set()
    while waits not in seen:
        seen.add(waits)
        lines = ([(colors.get(c) or c, numbers[n]) for c, n in line] for line in waits)
        waits = tuple(sorted(tuple(sorted(line)) for line in lines))
    return seen
