"""From the bytes of a list to its table, telling the user each choice made on the way."""

import dataclasses
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from playpress.intake import tables
from playpress.intake.decoding import Decoded, decode_text
from playpress.model import errors
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message
from playpress.model.reporter import QUIET, Reporter
from playpress.symbols.lists.anki import is_anki_export, read_anki, without_card_markup
from playpress.symbols.lists.apkg import read_apkg
from playpress.symbols.lists.by_hand import alternates, in_blocks, in_pairs, one_below_another
from playpress.symbols.lists.cells import PictureFinder, is_picture_name, tidy
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.docx import read_docx
from playpress.symbols.lists.grid import Grid, cell_at, filled, refuse_long
from playpress.symbols.lists.headings import Heading, heading_of, language_of
from playpress.symbols.lists.layout import Layout, find_layout
from playpress.symbols.lists.packages import DOCUMENTS, Package, main_part
from playpress.symbols.lists.roles import with_roles
from playpress.symbols.lists.tarsia import is_tarsia, read_tarsia
from playpress.symbols.lists.workbooks import read_worksheet
from playpress.symbols.options import MAX_CELLS, PACKAGE_SUFFIXES, ReadingOptions
from playpress.symbols.pictures import picture_file
from playpress.symbols.table import Cell, Column, Reading, Row, Table, row_ids, written_cell

_QUOTED_LENGTH = 40
_LONGEST_TITLE = 60
# These would be read as a list of their own markup.
_DOCUMENTS = {"html": ("<!doctype", "<html"), "xml": ("<?xml",), "json": ('{"', '["', '[{"', '[["')}


def read_list(
    content: bytes, label: str, options: ReadingOptions, pictures: PictureFinder, reporter: Reporter
) -> Table:
    """A row for each entry, with all its cells. `label` names the file in messages."""
    grid = _arranged(_read_grid(content, label, options), options)
    layout = find_layout(grid, options)
    if not layout.entries:
        raise InputError(Message("list-only-header" if layout.header else "list-empty", file=label))
    table = with_roles(_table(grid, layout, label, pictures), layout.entries, grid.bookkeeping)
    guesses = [*grid.remarks, *_guesses(grid, layout, options)]
    count = len(table.rows)
    reporter.note(Message("list-read", file=label, form=grid.form, count=count, choices=guesses))
    for warning in grid.warnings:
        reporter.warning(warning.at(label))
    if options.pair_lines is None and alternates(layout.entries):
        first, second = (tidy(row.cells[0])[:_QUOTED_LENGTH] for row in layout.entries[:2])
        reporter.warning(Message("list-alternates", first=first, second=second).at(label))
    reading = Reading(
        header=bool(layout.header) if grid.may_have_header or layout.header else None,
        separator=grid.separator,
        encoding=grid.encoding,
        pair_lines=grid.pair_lines,
        sheet=grid.sheet,
        sheets=grid.sheets,
    )
    return dataclasses.replace(table, reading=reading)


def names_a_picture(content: bytes, names: Iterable[str]) -> bool:
    """Whether this is a list with a cell for one of the pictures, whatever else is wrong in it."""
    pictures = PictureFinder(None, {name: picture_file(Path(name), name) for name in names})
    try:
        return bool(read_list(content, "", ReadingOptions(), pictures, QUIET).files)
    except InputError:
        return False


def _table(grid: Grid, layout: Layout, label: str, pictures: PictureFinder) -> Table:
    entries = layout.entries
    width = max(at + 1 for row in entries for at, cell in enumerate(row.cells) if cell or not at)
    if width * len(entries) > MAX_CELLS:
        raise InputError(Message("workbook-too-many-cells", limit=MAX_CELLS).at(label))
    header = layout.header.cells if layout.header else grid.names
    names = [tidy(name) for name in (*header, *[""] * width)[:width]]
    pictures.add(
        {name: picture_file(Path(name), name, read) for name, read in grid.pictures.items()}
    )
    columns = [
        # The pictures in a document are where they are, whatever the header says.
        _cells(entries, at, None if grid.pictures else heading_of(name), pictures)
        for at, name in enumerate(names)
    ]
    ids = row_ids("\t".join(row.cells).rstrip("\t") for row in entries)
    rows = (
        Row(row_id, cells, origin=Message("row", number=entry.line))
        for row_id, entry, cells in zip(ids, entries, zip(*columns, strict=True), strict=True)
    )
    return Table(
        label,
        "list",
        _as_title(grid.title or layout.title),
        tuple(Column(name, language_of(name)) for name in names),
        tuple(rows),
        pictures.found,
        frozenset(grid.pictures),
    )


def _cells(
    entries: Sequence[tables.Row], column: int, heading: Heading | None, pictures: PictureFinder
) -> list[Cell]:
    """Under a header such as "File name", even cells without a suffix name pictures."""
    written = [cell_at(row, column) for row in entries]
    names_files = heading is Heading.FILE or (
        heading is Heading.PICTURE and any(map(pictures.find, written))
    )
    cells = []
    for text in written:
        cell = written_cell(tidy(text))
        if cell.value and (is_picture_name(text) or (names_files and cell.kind == "text")):
            cell = Cell("picture", pictures.find(text) or text)
        cells.append(cell)
    return cells


def _arranged(grid: Grid, options: ReadingOptions) -> Grid:
    """With one entry in each row."""
    may_pair = options.pair_lines or (grid.may_have_header and options.pair_lines is None)
    if may_pair and (blocks := in_blocks(grid.rows)):
        remarks = (*grid.remarks, Message("list-in-blocks"))
        return dataclasses.replace(grid, rows=blocks, remarks=remarks, pair_lines=True)
    if options.pair_lines:
        return dataclasses.replace(grid, rows=in_pairs(grid.rows), pair_lines=True)
    if grid.may_have_header and not options.columns and (stacked := one_below_another(grid.rows)):
        remarks = (*grid.remarks, Message("list-side-by-side"))
        return dataclasses.replace(grid, rows=stacked, remarks=remarks)
    return grid


def _as_title(text: str) -> str:
    """Nothing for an instruction, or for a line on which pupils write their name."""
    title = tidy(text).strip("#*= ").removesuffix(":").strip()
    is_title = len(title) <= _LONGEST_TITLE and not re.search(r"__|\.\.\.\.|\w{3}\.$", title)
    return title if is_title and any(map(str.isalpha, title)) else ""


def _read_grid(content: bytes, label: str, options: ReadingOptions) -> Grid:
    if part := main_part(content):
        with errors.naming(label):
            package = Package(content)
            grid = (
                read_docx(package, part, options) if part in DOCUMENTS else read_apkg(package, part)
            )
        refuse_long(len(grid.rows), label)
        return grid
    if content.startswith(b"PK") and label.lower().endswith(PACKAGE_SUFFIXES):
        raise InputError(Message("list-damaged").at(label))
    if tables.is_workbook(content):
        return read_worksheet(content, label, options.worksheet)
    if options.worksheet:
        raise InputError(Message("list-no-sheets", file=label))
    decoded = decode_text(content, label, options.encoding)
    if decoded.guessed and _is_misread_polish(decoded):
        decoded = decode_text(content, label, "Windows-1250")._replace(guessed=True)
    if is_tarsia(decoded.text):
        with errors.naming(label):
            return read_tarsia(decoded.text)
    for kind, starts in _DOCUMENTS.items():
        if "".join(decoded.text[:200].split()).lower().startswith(starts):
            raise InputError(Message(f"list-is-{kind}").at(label))
    lines = decoded.text.split("\n")
    refuse_long(len(lines) - lines.count(""), label)
    if is_anki_export(lines):
        grid = read_anki(lines, options)
    else:
        grid = without_card_markup(read_delimited(lines, options), decoded.text)
    form = Message("list-form-encoded", form=grid.form, encoding=decoded.encoding)
    remarks = (Message("list-encoding-guessed"),) if decoded.guessed else ()
    return dataclasses.replace(grid, form=form, remarks=remarks, encoding=decoded.encoding)


def _is_misread_polish(decoded: Decoded) -> bool:
    """Few words mislead the guess, and then ł, ą and ż are signs in the middle of a word."""
    return decoded.encoding == "Windows-1252" and bool(re.search("[a-z][³¹¿][a-z]", decoded.text))


def _guesses(grid: Grid, layout: Layout, options: ReadingOptions) -> Iterator[Message]:
    """A sentence for each guess, with the option that overrules it."""
    if layout.titles:
        yield Message("list-titles", titles=[_quoting("list-row-text", r) for r in layout.titles])
    if layout.header:
        yield _quoting(
            "list-header-given" if options.header else "list-header-guessed", layout.header
        )
    elif grid.may_have_header and options.header is None:
        yield _quoting("list-first-entry", layout.entries[0])


def _quoting(code: str, row: tables.Row) -> Message:
    text = clipped(tidy(", ".join(filled(row))[: 2 * _QUOTED_LENGTH]), _QUOTED_LENGTH + 1)
    return Message(code, number=row.line, text=text)
