"""Ties what the core says about symbols to their rows in the page's list."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any, cast

from msgspec.structs import replace

from playpress.intake.wordlists.entries import usual_name
from playpress.model.entries import Entry
from playpress.studio.project import PICTURE_FOLDER, Face


def faces_of(entry: Entry) -> list[Face]:
    """An entry as the page keeps it. A picture still needs its upload's id."""
    drawn = [face for face in entry.faces if face.kind != "caption"]
    first, *rest = (Face(cast("Any", face.kind), face.value) for face in drawn)
    if all(entry.name not in (face.value, usual_name(face)) for face in drawn):
        first = replace(first, name=entry.name)
    return [first, *rest]


class Rows:
    """Rows count from 0 here, and from 1 in messages."""

    def __init__(self, cells: Sequence[Sequence[str]]) -> None:
        self._pictures = {
            cell: row
            for row, texts in enumerate(cells)
            for cell in texts[:-1]
            if cell.startswith(f"{PICTURE_FOLDER}/")
        }
        self._by_picture = {PurePosixPath(label).stem: row for label, row in self._pictures.items()}
        self.by_name: dict[str, int] = {}

    def learn(self, entries: Sequence[Entry]) -> None:
        """Take the names from the entries that the list or the set was read as."""
        for index, entry in enumerate(entries):
            self.by_name[entry.name] = next(iter(_rows_in(entry.origin)), index)

    def concerned(self, message: str, names: tuple[str, ...]) -> list[int]:
        """An error has no names, but its text says which rows and pictures it is about."""
        known = self._by_picture | self.by_name
        named = [known[name] for name in names if name in known]
        quoted = [row for label, row in self._pictures.items() if label in message]
        return sorted({*named, *quoted, *_rows_in(message)})


def _rows_in(text: str) -> list[int]:
    return [int(number) - 1 for number in re.findall(r"\brow (\d{1,5})\b", text)]
