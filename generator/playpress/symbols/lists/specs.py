"""Makes a symbol of each row."""

from pathlib import PurePosixPath

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.symbols.lists.cells import (
    PictureFinder,
    is_outside,
    is_picture_name,
    tidy,
    written_faces,
)
from playpress.symbols.lists.columns import Column
from playpress.symbols.lists.headings import Heading, heading_of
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
        self, rows: list[Row], columns: list[Column], label: str, options: ListOptions
    ) -> None:
        self._columns = columns
        self._label = label
        self._has_folder = options.folder is not None
        self._pictures = PictureFinder(options)
        self._file_columns = {column.index for column in columns if self._has_files(column, rows)}

    def spec(self, row: Row, naming: Column | None) -> SymbolSpec | None:
        """The row's symbol, or None if all its chosen cells are empty."""
        faces = tuple(face for column in self._columns for face in self._faces(row, column))
        if not faces:
            return None
        name = tidy(self._cell(row, naming)) if naming else ""
        return SymbolSpec(name or default_name(faces[0]), faces, f"row {row.line}")

    def _has_files(self, column: Column, rows: list[Row]) -> bool:
        """Whether the header says that even cells without a suffix name files."""
        heading = heading_of(column.name)
        if heading is Heading.PICTURE:
            return any(self._pictures.find(cell_at(row, column.index)) for row in rows)
        return heading is Heading.FILE

    def _cell(self, row: Row, column: Column) -> str:
        cell = cell_at(row, column.index)
        if len(cell) > MAX_CHARACTERS:
            raise InputError(
                f'{self._place(row, column)}: "{tidy(cell[:_QUOTED_LENGTH])}…" has {len(cell):,} '
                f"characters, and a cell may have {MAX_CHARACTERS}. "
                f"Shorten it{self._without(column)}."
            )
        return cell

    def _faces(self, row: Row, column: Column) -> tuple[FaceSpec, ...]:
        cell = self._cell(row, column)
        if not (text := tidy(cell)):
            return ()
        faces = written_faces(text)
        if is_picture_name(cell) or (
            column.index in self._file_columns and faces[0].kind == "text"
        ):
            return (FaceSpec("picture", self._picture(cell, row, column)),)
        return faces

    def _picture(self, cell: str, row: Row, column: Column) -> str:
        if path := self._pictures.find(cell):
            return path
        if not self._has_folder:
            problem = "was not given with the list. Add it"
        elif is_outside(cell):
            problem = "is outside the list's folder. Save it there and give its file name"
        else:
            problem = "is not in the list's folder. Put it there"
        raise InputError(
            f'{self._place(row, column)}: the picture "{cell}" {problem}{self._without(column)}.'
        )

    def _place(self, row: Row, column: Column) -> str:
        return f"{self._label}, row {row.line}, column {column}"

    def _without(self, column: Column) -> str:
        others = ",".join(str(other.index + 1) for other in self._columns if other != column)
        may_go = others and column in self._columns
        return f", or leave the column out with --columns {others}" if may_go else ""
