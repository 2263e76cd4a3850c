"""Reads an uploaded list, or uploaded pictures, into a table for the page."""

import dataclasses
import io
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

import msgspec

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.studio.drawings import picture_webp
from playpress.studio.files.by_digest import StoredFile
from playpress.studio.files.names import safe_name
from playpress.studio.job import Job
from playpress.studio.projects.format import MAX_ROWS, OwnCell, OwnRow, OwnTable, own_table
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.options import FILE_OPTIONS, SymbolOptions, list_megabytes
from playpress.symbols.pictures import PictureFile, PictureStyle, picture_file
from playpress.symbols.pictures.containers import read_head
from playpress.symbols.pictures.formats import format_of
from playpress.symbols.sources import open_table, read_table, title_of
from playpress.symbols.table import Cell, Row, Table, row_ids

# A browser keeps about five million characters for a tab, and a cell needs some besides its text.
_MAX_CHARACTERS = 3_000_000
_CHARACTERS_A_CELL = 30

Files = Annotated[list[StoredFile], msgspec.Meta(max_length=MAX_ROWS)]


class Listed(msgspec.Struct, frozen=True):
    """A list and how to read it. Its cells may name its `pictures`, or those `known` already."""

    file: StoredFile
    options: dict[str, Any] = {}
    pictures: Files = []
    known: Files = []
    pasted: bool = False


def read_list(request: Listed, job: Job) -> None:
    """Sends the "table", and how it was read."""
    uploads, name = job.workspace.uploads, request.file.name
    options = {key: value for key, value in request.options.items() if key in FILE_OPTIONS}
    pictures = {
        stored.name: picture_file(uploads.path(stored), stored.name)
        for stored in (*request.known, *request.pictures)
    }
    content = uploads.read(request.file, list_megabytes(name))
    table = read_table(content, name, SymbolOptions(**options), job, pictures)
    if unused := [stored.name for stored in request.pictures if stored.name not in table.files]:
        job.warning(Message("studio-unused", files=unused))
    pasted_title = job.wording.word(Message("studio-title-words"))
    title = table.title or (pasted_title if request.pasted else title_of(Path(safe_name(name))))
    own = uploaded(dataclasses.replace(table, title=title), SymbolOptions(), job)
    job.send("table", table=own, found=table.reading)


def read_pictures(files: Sequence[StoredFile], job: Job, cut_apart: bool) -> OwnTable:
    """A row for each picture, also in zips and PDFs."""
    paths = job.workspace.uploads.copy_all(files, job.folder)
    names = {path: stored.name for path, stored in zip(paths, files, strict=True)}
    usable = [path for path in paths if _may_be_pictures(path)]
    if usable and (others := [names[path] for path in paths if path not in usable]):
        job.warning(Message("studio-no-pictures", files=others))
    zips = [path for path in usable if path.suffix.lower() == ".zip"]
    sources = zips if zips and zips == usable else [job.folder, *zips]
    job.wording.aliases[str(job.folder)] = Message("studio-names", names=list(names.values()))
    tables = [open_table(SymbolOptions(source=one, cut_apart=cut_apart), job) for one in sources]
    rows = _usable_rows(tables, job)
    for row, row_id in zip(rows, row_ids(row.cells[0].id for row in rows), strict=True):
        row.id = row_id
        picture, word = row.cells
        # A word gets back the signs that its file could not be saved under.
        given = names.get(job.folder / picture.value, picture.value)
        if safe_name(given) != given:
            picture.value = given
            word.value = row.name = Path(given).stem.replace("_", " ")
    title = job.wording.word(Message("studio-title-pictures"))
    return OwnTable(title=title, kind="pictures", columns=list(tables[0].columns), rows=rows)


def _usable_rows(tables: Sequence[Table], job: Job) -> list[OwnRow]:
    """A picture that cannot be used is left out, with a warning."""
    found = [(table, row) for table in tables for row in _within_limit(table.rows, job)]
    rows, faults = [], []
    for done, (table, row) in enumerate(found):
        job.progress(Message("pictures-reading"), done, len(found))
        label, word = (cell.value for cell in row.cells)
        try:
            picture = usable_picture(table.files[label], job)
            rows.append(OwnRow("", [picture, OwnCell("text", word)], row.name))
        except InputError as error:
            faults.append(error.message)
    if not rows:
        raise InputError(Message("studio-faults", faults=faults))
    for fault in faults:
        job.warning(Message("studio-left-out", fault=fault))
    return rows


def _may_be_pictures(path: Path) -> bool:
    is_container = path.suffix.lower() in (".pdf", ".zip")
    return bool(format_of(read_head(path))) or is_picture_name(path.name) or is_container


def uploaded(table: Table, options: SymbolOptions, job: Job) -> OwnTable:
    """The table, with each picture as an upload of its own and cropped as the options say."""
    style = PictureStyle(0, options.crop, overrides=options.crop_picture or {})
    rows = _within_limit(table.rows, job)

    def upload_of(cell: Cell) -> OwnCell:
        if cell.value not in table.files:
            return OwnCell("picture", cell.value)
        file = table.files[cell.value]
        crop = style.crop_of(file)
        return _picture_cell(file, job, None if crop == style.crop else crop)

    return own_table(dataclasses.replace(table, rows=tuple(rows)), options.lang, upload_of)


def usable_picture(file: PictureFile, job: Job) -> OwnCell:
    """Keeps a picture among the uploads. One that cannot be drawn is an InputError."""
    cell = _picture_cell(file, job)
    picture_webp(job.workspace.uploads.path(StoredFile(file.label, cell.id)), file.label)
    return cell


def _picture_cell(file: PictureFile, job: Job, crop: str | None = None) -> OwnCell:
    stored = job.workspace.uploads.keep(PurePosixPath(file.label).name, io.BytesIO(file.read()))
    return OwnCell("picture", stored.name, stored.id, crop)


def _within_limit(rows: Sequence[Row], job: Job) -> Sequence[Row]:
    sizes = (sum(len(cell.value) + _CHARACTERS_A_CELL for cell in row.cells) for row in rows)
    most = min(MAX_ROWS, sum(size <= _MAX_CHARACTERS for size in accumulate(sizes)))
    if len(rows) > most:
        job.warning(Message("studio-too-many", most=most, count=len(rows)))
    return rows[:most]
