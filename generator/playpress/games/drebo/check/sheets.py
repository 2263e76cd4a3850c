"""Checks the shape of DREBO sheets, and that no two are too alike."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import TypeVar

from playpress.games.drebo.numbers import PIP, vocabulary
from playpress.games.drebo.saved import NUMBERS, SIZE, Sheet, SheetSquare, Square
from playpress.model.findings import Finding, quoted
from playpress.model.messages import Message, did_you_mean

# Sheets that agree on this many squares, however they are held, will mostly finish together.
_TOO_ALIKE = 20

Rows = tuple[tuple[SheetSquare, ...], ...]
Cell = TypeVar("Cell")

SIDE_NAMES = {
    "beginner": Message("drebo-beginner-side"),
    "advanced": Message("drebo-advanced-side"),
}


def error(code: str, message: Message) -> Finding:
    """A broken rule."""
    return Finding(code, "error", message)


def sheet_name(name: object) -> Message:
    """A sheet, as the place of a finding."""
    return Message("drebo-the-sheet", name=quoted(str(name)))


def where(grid: Message, square: Square) -> Message:
    """A square as people count it."""
    return Message("drebo-square", grid=grid, cell=_cell(square))


def squares_of(rows: Sequence[Sequence[Cell]]) -> Iterator[tuple[Square, Cell]]:
    """Each square with its row and column."""
    return (((r, c), cell) for r, row in enumerate(rows) for c, cell in enumerate(row))


def shape_findings(rows: Sequence[Sequence[object]], grid: Message) -> Iterator[Finding]:
    """Whatever keeps a grid from being 5 x 5."""
    if len(rows) != SIZE:
        message = Message("drebo-row-count", grid=grid, count=len(rows), wanted=SIZE)
        yield error("bad-shape", message)
    for row, count in enumerate(map(len, rows), 1):
        if count != SIZE:
            message = Message("drebo-row-length", grid=grid, row=row, count=count, wanted=SIZE)
            yield error("bad-shape", message)


def unknown_color(name: str, colors: list[str], place: Message) -> Finding:
    """The finding for a square whose color is none of the game's."""
    message = Message("drebo-unknown-color", name=quoted(name), hint=did_you_mean(name, colors))
    return error("unknown-color", message.at(place))


def sheet_findings(sheets: Sequence[Sheet], colors: list[str]) -> Iterator[Finding]:
    """What is wrong with each sheet by itself, and with their names."""
    for name, uses in Counter(sheet.name.strip() for sheet in sheets).items():
        if not name:
            yield error("bad-name", Message("drebo-unnamed-sheet"))
        elif uses > 1:
            yield error("bad-name", Message("drebo-name-twice", count=uses, name=quoted(name)))
    for sheet in sheets:
        rows, grid = sheet.squares, sheet_name(sheet.name)
        faults = [*shape_findings(rows, grid), *_square_findings(rows, grid, colors)]
        yield from faults or _color_findings(rows, grid, colors)


def likeness_findings(sheets: Sequence[Sheet]) -> Iterator[Finding]:
    """Pairs of sheets whose owners would finish together."""
    whole = [_plain(sheet) for sheet in sheets if list(map(len, sheet.squares)) == [SIZE] * SIZE]
    for one, other in combinations(whole, 2):
        names = [quoted(one.name), quoted(other.name)]
        agreeing = max(_agreement(one.squares, view) for view in _views(other.squares))
        if one.squares == other.squares:
            yield error("same-sheets", Message("drebo-same-sheets", names=names))
        elif agreeing == SIZE * SIZE:
            yield error("same-sheets", Message("drebo-turned-sheets", names=names))
        elif _lines(one.squares) == _lines(other.squares):
            yield error("same-sheets", Message("drebo-reordered-sheets", names=names))
        elif agreeing >= _TOO_ALIKE:
            message = Message("drebo-alike-sheets", names=names, count=agreeing)
            yield Finding("alike-sheets", "warning", message)


def _plain(sheet: Sheet) -> Sheet:
    """How a number is shown makes no difference to the play."""
    rows = (tuple(SheetSquare(cell.color, cell.number) for cell in row) for row in sheet.squares)
    return Sheet(sheet.name, tuple(rows))


def _cell(square: Square) -> Message:
    return Message("drebo-cell", row=square[0] + 1, column=square[1] + 1)


def _square_findings(rows: Rows, grid: Message, colors: list[str]) -> Iterator[Finding]:
    for at, cell in squares_of(rows):
        if cell.number not in NUMBERS:
            message = Message("drebo-bad-number", number=cell.number)
            yield error("bad-number", message.at(where(grid, at)))
        elif cell.shown and _value_of(cell.shown) != cell.number:
            message = Message("drebo-wrong-value", shown=quoted(cell.shown), number=cell.number)
            yield error("wrong-value", message.at(where(grid, at)))
        if cell.color not in colors:
            yield unknown_color(cell.color, colors, where(grid, at))


def _value_of(shown: str) -> float | None:
    """What pips, a word or a sum stand for."""
    if found := re.fullmatch(r"(\d{1,4}) ?([-+−×x*÷:/]) ?(\d{1,4})", shown.strip()):
        a, b = int(found[1]), int(found[3])
        results = {"+": a + b, "-−": a - b, "×x*": a * b, "÷:/": a / b if b else None}
        return next(result for signs, result in results.items() if found[2] in signs)
    if set(shown) == {PIP}:
        return len(shown)
    words = (w.numbers for w in vocabulary().values() if shown.lower() in w.numbers)
    return next((numbers.index(shown.lower()) + 1 for numbers in words), None)


def _color_findings(rows: Rows, grid: Message, colors: list[str]) -> Iterator[Finding]:
    places = {quoted(c): [at for at, cell in squares_of(rows) if cell.color == c] for c in colors}
    few = [name for name, squares in places.items() if len(squares) < SIZE]
    short = Message("drebo-short-colors", names=few) if few else None
    for name, squares in places.items():
        if len(squares) > SIZE:
            found = {"name": name, "count": len(squares), "cells": list(map(_cell, squares))}
            message = Message("drebo-uneven-colors", sheet=grid, wanted=SIZE, short=short, **found)
            yield error("uneven-colors", message)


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
