"""Makes a symbol of each row."""

import dataclasses
from collections.abc import Collection
from pathlib import PurePosixPath

from playpress.drawing.scripts import has_han
from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists import cells
from playpress.symbols.lists.cells import tidy
from playpress.symbols.lists.columns import Column
from playpress.symbols.lists.headings import Heading, han_language_of, heading_of
from playpress.symbols.lists.options import MAX_CHARACTERS, ListOptions
from playpress.symbols.lists.table import cell_at
from playpress.symbols.specs import FaceSpec, SymbolSpec

_QUOTED_LENGTH = 40


def default_name(face: FaceSpec) -> str:
    """What a symbol with this first face is called, unless its list says otherwise."""
    return tidy(PurePosixPath(face.value).stem) if face.kind == "picture" else face.value


class SpecMaker:
    """Reads the chosen columns of a list's rows."""

    def __init__(
        self,
        rows: list[Row],
        columns: list[Column],
        label: str,
        options: ListOptions,
        packed: Collection[str],
    ) -> None:
        self._columns = columns
        self._label = label
        self._formulas = options.edition > 1
        self._has_folder = options.beside is not None
        self._pictures = cells.PictureFinder(options, packed)
        self._packed = packed
        self._file_columns = {column.index for column in columns if self._has_files(column, rows)}

    def spec(self, row: Row, naming: Column | None) -> SymbolSpec | None:
        """The row's symbol, or None if all its chosen cells are empty."""
        faces = tuple(face for column in self._columns for face in self._faces(row, column))
        if not faces:
            return None
        name = tidy(self._cell(row, naming)) if naming else ""
        # A picture that is packed into the file has a name that nobody chose.
        first = min(faces, key=lambda face: face.value in self._packed)
        return SymbolSpec(name or default_name(first), faces, Message("row", number=row.line))

    def _has_files(self, column: Column, rows: list[Row]) -> bool:
        """Whether the header says that even cells without a suffix name files."""
        heading = None if self._packed else heading_of(column.name)
        if heading is Heading.PICTURE:
            return any(self._pictures.find(cell_at(row, column.index)) for row in rows)
        return heading is Heading.FILE

    def _cell(self, row: Row, column: Column) -> str:
        cell = cell_at(row, column.index)
        if len(cell) > MAX_CHARACTERS:
            values = {"text": tidy(cell[:_QUOTED_LENGTH]), "length": len(cell)}
            raise self._error("list-long-cell", row, column, limit=MAX_CHARACTERS, **values)
        return cell

    def _faces(self, row: Row, column: Column) -> tuple[FaceSpec, ...]:
        cell = self._cell(row, column)
        if not (text := tidy(cell, formulas=self._formulas)):
            return ()
        faces = cells.written_faces(text)
        names_file = column.index in self._file_columns and faces[0].kind == "text"
        if not (names_file or cells.is_picture_name(cell)):
            lang = han_language_of(column.name) if has_han(text) else ""
            return (dataclasses.replace(faces[0], lang=lang), *faces[1:]) if lang else faces
        if path := self._pictures.find(cell):
            return (FaceSpec("picture", path),)
        code = "list-picture-outside" if cells.is_outside(cell) else "list-picture-missing"
        raise self._error(
            code if self._has_folder else "list-picture-not-given", row, column, name=cell
        )

    def _error(self, code: str, row: Row, column: Column, **values: object) -> InputError:
        others = ",".join(str(other.index + 1) for other in self._columns if other != column)
        may_go = others and column in self._columns
        hint = Message("list-leave-column-out", others=others) if may_go else None
        place = Message("list-cell", file=self._label, row=row.line, column=column.label)
        return InputError(Message(code, hint=hint, **values).at(place))
