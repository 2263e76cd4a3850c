"""symbols.json: a table that is read just as it stands, with nothing guessed."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import msgspec

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import convert_saved, encode_saved, parse_json
from playpress.symbols.maths import as_typed
from playpress.symbols.pictures import PictureFile, picture_file
from playpress.symbols.specs import FaceKind, FaceSpec, SymbolSpec
from playpress.symbols.table import Cell, CellKind, Column, Role, Row, SourceKind, Table, row_ids

FORMAT = "playpress.symbols"
VERSION = 2
TABLE_FILE = "symbols.json"


class _Column(msgspec.Struct, omit_defaults=True):
    name: str = ""
    lang: str = ""
    role: Role = "face"
    reason: str = ""


class _Cell(msgspec.Struct):
    kind: CellKind
    value: str


class _Row(msgspec.Struct, omit_defaults=True, kw_only=True):
    id: str = ""
    name: str = ""
    # A text is a bare string.
    cells: list[str | _Cell]


class _File(msgspec.Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    kind: SourceKind = "typed"
    title: str = ""
    usual_rows: Annotated[int, msgspec.Meta(ge=1)] | None = None
    columns: list[_Column]
    rows: list[_Row]


class _FaceV1(msgspec.Struct):
    kind: FaceKind
    value: str


class _SymbolV1(msgspec.Struct):
    name: str
    faces: Annotated[tuple[_FaceV1, ...], msgspec.Meta(min_length=1)]


class _FileV1(msgspec.Struct, kw_only=True):
    title: str = ""
    symbols: list[_SymbolV1]


def encode_table(table: Table) -> bytes:
    """The bytes of symbols.json."""

    def saved(cell: Cell) -> str | _Cell:
        return cell.value if cell.kind == "text" else _Cell(cell.kind, cell.value)

    columns = [_Column(one.name, one.lang, one.role, one.reason) for one in table.columns]
    rows = [_Row(id=row.id, name=row.name, cells=list(map(saved, row.cells))) for row in table.rows]
    return encode_saved(
        _File(
            kind=table.kind,
            title=table.title,
            usual_rows=table.usual_rows,
            columns=columns,
            rows=rows,
        )
    )


def decode_table(content: bytes, label: str, folder: Path) -> Table:
    """The table in a symbols.json of any version. Its pictures are named from `folder`."""
    fields = parse_json(content, label)
    if isinstance(fields, dict) and fields.get("version") == 1:
        return _from_version_1(convert_saved(fields, _FileV1, FORMAT, 1, label), label, folder)
    file = convert_saved(fields, _File, FORMAT, VERSION, label)
    columns = tuple(Column(one.name, one.lang, one.role, one.reason) for one in file.columns)
    derived = row_ids(repr(row.cells) for row in file.rows)
    rows = []
    for number, row in enumerate(file.rows, 1):
        origin = Message("typed-symbol", number=number)
        if len(row.cells) > len(columns):
            raise InputError(Message("typed-many-cells", count=len(columns)).at(origin).at(label))
        cells = [
            Cell("text", c) if isinstance(c, str) else Cell(c.kind, c.value) for c in row.cells
        ]
        cells += [Cell()] * (len(columns) - len(cells))
        rows.append(Row(row.id or derived[number - 1], tuple(cells), row.name, origin))
    if twice := _repeated([row.id for row in rows]):
        raise InputError(Message("typed-same-id", file=label, ids=twice))
    files = _named_files(rows, folder)
    return Table(
        label, file.kind, file.title, columns, tuple(rows), files, usual_rows=file.usual_rows
    )


def table_of_symbols(
    specs: Sequence[SymbolSpec], label: str, title: str, folder: Path = Path()
) -> Table:
    """Symbols that were saved without columns. Pictures stay under pictures, where they can."""
    widest = max((spec.faces for spec in specs), key=len, default=())
    are_words = [_cell(face).kind == "text" for face in widest]
    ids = row_ids(spec.name for spec in specs)
    rows = tuple(
        Row(
            row_id,
            _aligned([_cell(face) for face in spec.faces], are_words),
            spec.name,
            spec.origin,
        )
        for row_id, spec in zip(ids, specs, strict=True)
    )
    return Table(label, "typed", title, (Column(),) * len(widest), rows, _named_files(rows, folder))


def _from_version_1(file: _FileV1, label: str, folder: Path) -> Table:
    if twice := _repeated([symbol.name for symbol in file.symbols]):
        raise InputError(Message("typed-same-name", file=label, names=twice).about(*twice))
    if any(face.kind == "caption" for symbol in file.symbols for face in symbol.faces):
        raise InputError(Message("typed-caption", file=label))
    specs = [
        SymbolSpec(
            symbol.name,
            tuple(FaceSpec(face.kind, face.value) for face in symbol.faces),
            Message("typed-symbol", number=number),
        )
        for number, symbol in enumerate(file.symbols, 1)
    ]
    return table_of_symbols(specs, label, file.title, folder)


def _cell(face: FaceSpec) -> Cell:
    """A formula is a text between dollar signs, until the faces of a game are chosen."""
    if face.kind == "math":
        return Cell("text", as_typed(face.value))
    if face.kind == "caption":
        return Cell("text", face.value)
    return Cell(face.kind, face.value)


def _aligned(cells: Sequence[Cell], are_words: Sequence[bool]) -> tuple[Cell, ...]:
    """The cells in their order, each in the next column of its sort that leaves room."""
    row = [Cell()] * len(are_words)
    column = -1
    for at, cell in enumerate(cells):
        still_to_come = len(cells) - at - 1
        free = range(column + 1, len(row) - still_to_come)
        column = next((c for c in free if are_words[c] == (cell.kind == "text")), free[0])
        row[column] = cell
    return tuple(row)


def _named_files(rows: Sequence[Row], folder: Path) -> dict[str, PictureFile]:
    names = {cell.value for row in rows for cell in row.cells if cell.kind == "picture"}
    return {name: picture_file(folder / name, name) for name in sorted(names)}


def _repeated(names: Sequence[str]) -> list[str]:
    return [name for name, uses in Counter(names).items() if uses > 1]
