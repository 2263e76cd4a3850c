"""Ties what the core says about symbols to their rows in the page's list."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any, cast

from msgspec.structs import replace

from playpress.studio.project import LIST_FILE, PICTURE_FOLDER, Face
from playpress.symbols.lists.reader import GAP_WORDING
from playpress.symbols.lists.specs import default_name
from playpress.symbols.specs import SymbolSpec

_LIST = re.escape(LIST_FILE)
# Quoted text is the user's own, and is matched only to be passed over.
_ROW = re.compile(r"""".*?"|\(row (?P<aside>\d{1,5})\)|\brow (?P<row>\d{1,5})\b""")
_REWORDINGS = (
    (rf"^{_LIST}: skipped", "Skipped"),
    (rf"^{_LIST}, (row \d+), column \d+", r"\1"),
    (rf"^{_LIST}", "Your deck"),
    (r" Or leave the column out with --columns [\d,]+\.", ""),
    (r"Add a second column to the list", "Click a symbol to add a word or a picture"),
    (r"Put an emoji or a picture's file name in a second column", "Click a symbol"),
)


def faces_of(spec: SymbolSpec) -> list[Face]:
    """An entry as the page keeps it. A picture still needs its upload's id."""
    drawn = [face for face in spec.faces if face.kind != "caption"]
    first, *rest = (Face(cast("Any", face.kind), face.value) for face in drawn)
    if all(spec.name not in (face.value, default_name(face)) for face in drawn):
        first = replace(first, name=spec.name)
    return [first, *rest]


class Rows:
    """Rows count from 0 here, and from 1 in messages."""

    def __init__(self, cells: Sequence[Sequence[str]]) -> None:
        self._names = [texts[-1] for texts in cells]
        self._pictures = {
            cell: row
            for row, texts in enumerate(cells)
            for cell in texts[:-1]
            if cell.startswith(f"{PICTURE_FOLDER}/")
        }
        self._by_picture = {PurePosixPath(label).stem: row for label, row in self._pictures.items()}
        self.by_name: dict[str, int] = {}

    def learn(self, specs: Sequence[SymbolSpec]) -> None:
        """Take the names from the entries that the list or the set was read as."""
        for index, spec in enumerate(specs):
            self.by_name[spec.name] = next(iter(_rows_in(spec.origin)), index)

    def concerned(self, message: str, names: tuple[str, ...]) -> list[int]:
        """An error has no names, but its text says which rows and pictures it is about."""
        known = self._by_picture | self.by_name
        named = [known[name] for name in names if name in known]
        quoted = [row for label, row in self._pictures.items() if label in message]
        return sorted({*named, *quoted, *_rows_in(message)})

    def worded(self, message: str) -> str:
        """The page's user sees symbols, and not the list and the folder that they are put in."""
        if not self._names:
            return message
        # The page's symbols need not all have as many faces.
        if re.match(rf"{_LIST}: column \d+ {GAP_WORDING}", message):
            return ""
        for pattern, wording in _REWORDINGS:
            message = re.sub(pattern, wording, message)
        for label in self._pictures:
            message = message.replace(label, PurePosixPath(label).name)
        return re.sub(r"^symbol(?= \d)", "Symbol", _ROW.sub(self._symbol, message))

    def _symbol(self, found: re.Match[str]) -> str:
        if found["aside"]:
            return f"(symbol {found['aside']})"
        if found["row"] and 0 < (number := int(found["row"])) <= len(self._names):
            return f"symbol {number} ({self._names[number - 1]})"
        return found[0]


def _rows_in(text: str) -> list[int]:
    numbers = (found["aside"] or found["row"] for found in _ROW.finditer(text))
    return [int(number) - 1 for number in numbers if number]
