"""Makes a symbol of a row, and gives each a name of its own."""

import dataclasses
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from playpress.drawing.emoji import is_emoji
from playpress.symbols.specs import PICTURE_COLUMN, FaceSpec, SymbolSpec
from playpress.symbols.table import Row, Table


def symbol_of(table: Table, row: Row, columns: Sequence[int], naming: int | None) -> SymbolSpec:
    """The row's symbol. It has no faces if these columns are empty in it."""
    faces = tuple(face for column in columns for face in _faces(table, row, column))
    name = (row.cells[naming].value if naming is not None else "") or row.name
    if faces and not name:
        name = default_name(min(faces, key=lambda face: face.value in table.packed))
    return SymbolSpec(name, faces, row.origin, row.id)


def row_name(table: Table, row: Row) -> str:
    """What a row is called, unless options say otherwise."""
    roles = [column.role for column in table.columns]
    faces = [at for at, role in enumerate(roles) if role == "face"]
    return symbol_of(table, row, faces, roles.index("name") if "name" in roles else None).name


def default_name(face: FaceSpec) -> str:
    """What a symbol with this first face is called, unless its list says otherwise."""
    if face.kind != "picture":
        return face.value
    return unicodedata.normalize("NFC", " ".join(PurePosixPath(face.value).stem.split()))


def _faces(table: Table, row: Row, column: int) -> Iterator[FaceSpec]:
    """None for an empty cell, and two for a word with an emoji beside it."""
    cell = row.cells[column]
    if cell.kind == "text" and table.kind != "pictures" and (parts := _word_and_emoji(cell.value)):
        yield FaceSpec("text", parts[0], column=column)
        yield FaceSpec("emoji", parts[1], column=PICTURE_COLUMN)
    elif cell.value:
        yield FaceSpec(cell.kind, cell.value, column=column)


def _word_and_emoji(text: str) -> tuple[str, str] | None:
    if text.isascii():
        return None
    first, _, after = text.partition(" ")
    before, _, last = text.rpartition(" ")
    for word, emoji in ((after, first), (before, last)):
        if word[:1].isalpha() and is_emoji(emoji):
            return word, emoji
    return None


def named_apart(specs: Sequence[SymbolSpec]) -> list[SymbolSpec]:
    """A picture keeps its whole file name where the short one is taken: cat.png and cat.jpg."""
    taken = {spec.name.lower() for spec in specs if spec.faces[0].kind != "picture"}
    named = []
    for spec in specs:
        if spec.faces[0].kind == "picture":
            if spec.name.lower() in taken:
                spec = dataclasses.replace(spec, name=spec.faces[0].value)
            taken.add(spec.name.lower())
        named.append(spec)
    return named


def numbered_apart(specs: Sequence[SymbolSpec]) -> list[SymbolSpec]:
    """A name that an earlier symbol has gets a number: cat, cat (2)."""
    written = {spec.name for spec in specs}
    uses: Counter[str] = Counter()
    named = []
    for spec in specs:
        name = spec.name
        uses[name] += 1
        if uses[name] > 1:
            while f"{name} ({uses[name]})" in written:
                uses[name] += 1
            spec = dataclasses.replace(spec, name=f"{name} ({uses[name]})")
        named.append(spec)
    return named
