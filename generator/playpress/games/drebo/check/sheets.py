"""Checks the shape of DREBO sheets, and that no two are too alike."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from playpress.games.drebo.saved import NUMBERS, SIZE, Sheet, SheetSquare, Square
from playpress.model.errors import counted, listing, suggestion
from playpress.model.findings import Finding, quoted

# Sheets that agree on this many squares, however they are held, will mostly finish together.
_TOO_ALIKE = 20

Rows = tuple[tuple[SheetSquare, ...], ...]


def where(owner: str, square: Square) -> str:
    """A square as people count it."""
    return f"{owner}, row {square[0] + 1}, column {square[1] + 1}"


def shape_findings(rows: Sequence[Sequence[object]], owner: str) -> Iterator[Finding]:
    """Whatever keeps a grid from being 5 x 5."""
    if len(rows) != SIZE:
        yield Finding("bad-shape", "error", f"{owner} has {counted(len(rows), 'row')}, not {SIZE}")
    for index, row in enumerate(rows):
        if len(row) != SIZE:
            message = f"{owner}, row {index + 1} has {counted(len(row), 'square')}, not {SIZE}"
            yield Finding("bad-shape", "error", message)


def sheet_findings(sheets: Sequence[Sheet], colors: list[str]) -> Iterator[Finding]:
    """What is wrong with each sheet by itself, and with their names."""
    for name, uses in Counter(sheet.name.strip() for sheet in sheets).items():
        if not name:
            yield Finding("bad-name", "error", "a sheet has no name; give it one such as 1A")
        elif uses > 1:
            yield Finding("bad-name", "error", f"{uses} sheets are called {quoted(name)}")
    for sheet in sheets:
        owner = f"sheet {quoted(sheet.name)}"
        faults = [*shape_findings(sheet.squares, owner), *_square_findings(sheet, owner, colors)]
        yield from faults or _color_findings(sheet, owner, colors)


def likeness_findings(sheets: Sequence[Sheet]) -> Iterator[Finding]:
    """Pairs of sheets whose owners would finish together."""
    whole = [sheet for sheet in sheets if not any(shape_findings(sheet.squares, ""))]
    for one, other in combinations(whole, 2):
        pair = f"sheets {quoted(one.name)} and {quoted(other.name)}"
        agreeing = max(_agreement(one.squares, view) for view in _views(other.squares))
        if one.squares == other.squares:
            yield Finding("same-sheets", "error", f"{pair} are the same")
        elif agreeing == SIZE * SIZE:
            yield Finding(
                "same-sheets", "error", f"{pair} are turns or mirror images of each other"
            )
        elif _lines(one.squares) == _lines(other.squares):
            message = f"{pair} have the same lines in another order, so they always finish together"
            yield Finding("same-sheets", "error", message)
        elif agreeing >= _TOO_ALIKE:
            message = f"{pair} agree on {agreeing} squares, so they will often finish together"
            yield Finding("alike-sheets", "warning", message)


def squares_of(sheet: Sheet) -> Iterator[tuple[Square, SheetSquare]]:
    """Each square with its row and column."""
    return (((r, c), cell) for r, row in enumerate(sheet.squares) for c, cell in enumerate(row))


def _square_findings(sheet: Sheet, owner: str, colors: list[str]) -> Iterator[Finding]:
    for at, cell in squares_of(sheet):
        if cell.number not in NUMBERS:
            message = f"{where(owner, at)}: no die shows {cell.number}; give a number from 1 to 6"
            yield Finding("bad-number", "error", message)
        if cell.color not in colors:
            hint = suggestion(cell.color, colors)
            message = f"{where(owner, at)}: {quoted(cell.color)} is no color of the game.{hint}"
            yield Finding("unknown-color", "error", message)


def _color_findings(sheet: Sheet, owner: str, colors: list[str]) -> Iterator[Finding]:
    places = {name: [at for at, cell in squares_of(sheet) if cell.color == name] for name in colors}
    short = listing(
        [f"{len(ats)} {quoted(name)}" for name, ats in places.items() if len(ats) < SIZE]
    )
    for name, ats in places.items():
        if len(ats) > SIZE:
            squares = "; ".join(f"row {row + 1}, column {column + 1}" for row, column in ats)
            message = (
                f"{owner} needs {SIZE} squares of each color, but has {len(ats)} {quoted(name)}"
            )
            only = f" and only {short}" if short else ""
            yield Finding("uneven-colors", "error", f"{message} ({squares}){only}")


def _views(rows: Rows) -> Iterator[Rows]:
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        yield from (rows, rows[::-1])


def _agreement(one: Rows, other: Rows) -> int:
    return sum(a == b for a, b in zip(sum(one, ()), sum(other, ()), strict=True))


def _lines(rows: Rows) -> list[list[tuple[str, int]]]:
    diagonals = [tuple(view[index][index] for index in range(SIZE)) for view in (rows, rows[::-1])]
    lines = [*rows, *zip(*rows, strict=True), *diagonals]
    return sorted(sorted((cell.color, cell.number) for cell in line) for line in lines)
