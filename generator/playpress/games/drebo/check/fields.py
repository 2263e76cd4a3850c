"""Finds the keys of a drebo.json that mean nothing, so that a typo is never ignored."""

from collections.abc import Iterator
from typing import Any

import msgspec

from playpress.games.drebo.check.sheets import where
from playpress.games.drebo.saved import (
    SIDES,
    Boards,
    BoardSquare,
    Color,
    Game,
    HouseRules,
    Sheet,
    SheetSquare,
)
from playpress.model.errors import suggestion
from playpress.model.findings import Finding, quoted

UNKNOWN_FIELD = "unknown-field"

_Kind = type[msgspec.Struct]


def field_findings(fields: dict[str, Any]) -> Iterator[Finding]:
    """An error for a key that is like a field left unset, and a warning for any other."""
    for place, found, kind in _objects(fields):
        if not isinstance(found, dict):
            continue
        unset = [name for name in kind.__struct_fields__ if found.get(name) is None]
        for key in (key for key in found if key not in kind.__struct_fields__):
            message = f"{place}: {quoted(key)} is no field"
            if hint := suggestion(key.casefold(), unset):
                yield Finding("misspelled-field", "error", f"{message}.{hint}")
            else:
                hint = suggestion(key.casefold(), kind.__struct_fields__)
                yield Finding(UNKNOWN_FIELD, "warning", f"{message}, so it is ignored.{hint}")


def _objects(fields: dict[str, Any]) -> Iterator[tuple[str, object, _Kind]]:
    """Each place that should hold an object, with what it holds and the kind expected."""
    yield "the game", fields, Game
    yield "the rules", fields.get("rules"), HouseRules
    for index, color in _items(fields.get("colors")):
        yield f"color {index + 1}", color, Color
    if isinstance(boards := fields.get("boards"), dict):
        yield "the boards", boards, Boards
        for side in SIDES:
            yield from _squares(boards.get(side), f"the {side} side", BoardSquare)
    for index, sheet in _items(fields.get("sheets")):
        if isinstance(sheet, dict):
            owner = f"sheet {quoted(str(sheet.get('name', index + 1)))}"
            yield owner, sheet, Sheet
            yield from _squares(sheet.get("squares"), owner, SheetSquare)


def _squares(grid: object, owner: str, kind: _Kind) -> Iterator[tuple[str, object, _Kind]]:
    for row, squares in _items(grid):
        for column, square in _items(squares):
            yield where(owner, (row, column)), square, kind


def _items(value: object) -> Iterator[tuple[int, object]]:
    return enumerate(value if isinstance(value, list) else ())
