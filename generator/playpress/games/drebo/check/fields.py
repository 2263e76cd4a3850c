"""Finds what in a drebo.json means nothing, so that a typo is never ignored."""

from collections.abc import Iterator

import msgspec

from playpress.games.drebo import saved
from playpress.games.drebo.check.sheets import SIDE_NAMES, error, sheet_name, where
from playpress.model.findings import Finding, quoted
from playpress.model.messages import Message, did_you_mean

UNKNOWN_FIELD = "unknown-field"

_Kind = type[msgspec.Struct]
_Object = tuple[Message, object, _Kind]
_EXAMPLES: dict[_Kind, str] = {
    saved.BoardSquare: '{"color": "blue", "effect": "flip"}',
    saved.SheetSquare: '{"color": "blue", "number": 3}',
}


def field_findings(fields: dict[str, object]) -> Iterator[Finding]:
    """Errors for unreadable squares and for keys like a field left unset; warnings for others."""
    for place, found, kind in _objects(fields):
        strays = list(_stray_keys(found, kind, place)) if isinstance(found, dict) else []
        yield from strays
        if kind in _EXAMPLES and all(stray.code == UNKNOWN_FIELD for stray in strays):
            yield from (error("bad-square", fault.at(place)) for fault in _unreadable(found, kind))


def _stray_keys(found: dict[str, object], kind: _Kind, place: Message) -> Iterator[Finding]:
    known = kind.__struct_fields__
    for key in (key for key in found if key not in known):
        if hint := did_you_mean(key.casefold(), (n for n in known if found.get(n) is None)):
            message = Message("drebo-misspelled-field", key=quoted(key), hint=hint)
            yield error("misspelled-field", message.at(place))
        else:
            hint = did_you_mean(key.casefold(), known)
            message = Message("drebo-unknown-field", key=quoted(key), hint=hint)
            yield Finding(UNKNOWN_FIELD, "warning", message.at(place))


def _unreadable(square: object, kind: _Kind) -> Iterator[Message]:
    if not isinstance(square, dict):
        yield Message("drebo-bad-square", example=_EXAMPLES[kind])
        return
    for field in msgspec.structs.fields(kind):
        try:
            msgspec.convert(square.get(field.name, field.default), field.type)
        except msgspec.ValidationError:
            yield Message("drebo-bad-field", field=field.name, example=_EXAMPLES[kind])


def _objects(fields: dict[str, object]) -> Iterator[_Object]:
    """Each place that should hold an object, with what it holds and the kind expected."""
    yield Message("drebo-the-game"), fields, saved.Game
    yield Message("drebo-the-rules"), fields.get("rules"), saved.HouseRules
    for index, color in _items(fields.get("colors")):
        yield Message("drebo-the-color", number=index + 1), color, saved.Color
    if isinstance(boards := fields.get("boards"), dict):
        yield Message("drebo-the-boards"), boards, saved.Boards
        for side, grid in SIDE_NAMES.items():
            yield from _squares(boards.get(side), grid, saved.BoardSquare)
    for index, sheet in _items(fields.get("sheets")):
        if isinstance(sheet, dict):
            grid = sheet_name(sheet.get("name", index + 1))
            yield grid, sheet, saved.Sheet
            yield from _squares(sheet.get("squares"), grid, saved.SheetSquare)


def _squares(rows: object, grid: Message, kind: _Kind) -> Iterator[_Object]:
    for row, squares in _items(rows):
        yield from ((where(grid, (row, column)), cell, kind) for column, cell in _items(squares))


def _items(value: object) -> Iterator[tuple[int, object]]:
    return enumerate(value if isinstance(value, list) else ())
