"""From the bytes of a list to its table, telling the user each choice made on the way."""

import bisect
import dataclasses
import itertools
import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from playpress.intake import tables
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message
from playpress.model.options import flag_of
from playpress.model.reporter import QUIET, Reporter
from playpress.symbols.lists import other_readings
from playpress.symbols.lists.by_hand import each_cell, each_column, in_blocks, in_pairs, in_records
from playpress.symbols.lists.cells import PictureFinder, is_picture_name, tidy
from playpress.symbols.lists.encodings import rivals_of
from playpress.symbols.lists.files import read_grid
from playpress.symbols.lists.grid import QUOTED_LENGTH, Grid, cell_at, filled
from playpress.symbols.lists.headings import Heading, heading_of, language_of
from playpress.symbols.lists.layout import Layout, find_layout, is_bingo_header
from playpress.symbols.lists.odd_rows import names_a_unit, odd_among
from playpress.symbols.lists.other_columns import other_columns
from playpress.symbols.lists.other_readings import OddRow
from playpress.symbols.lists.residue import find_residue
from playpress.symbols.lists.roles import with_roles
from playpress.symbols.lists.side_by_side import (
    one_below_another,
    spaced_pairs,
    under_wide_headers,
    unheaded_pairs,
)
from playpress.symbols.lists.splits import MARKER
from playpress.symbols.options import MAX_CELLS, ReadingOptions
from playpress.symbols.pictures import picture_file
from playpress.symbols.table import (
    Cell,
    Column,
    OtherReading,
    Reading,
    Row,
    Table,
    row_ids,
    written_cell,
)

_LONGEST_TITLE = 60
_HEADINGS_COLUMN = "Heading"
_COMMENT_SIGNS = re.compile(r"^[%/;>+!|@§►▶■●◆★]+ +")
_SKIP = "skip_odd_rows"
# The share of rows that may have a cell too many by mistake.
_FEW = 0.25


def read_list(
    content: bytes, label: str, options: ReadingOptions, pictures: PictureFinder, reporter: Reporter
) -> Table:
    """A row for each entry, with all its cells. `label` names the file in messages."""
    grid = _arranged(read_grid(content, label, options), options)
    layout = find_layout(grid, options)
    names = _names(grid, layout)
    if options.each_cell and layout.header and not is_bingo_header(layout.header):
        layout = layout._replace(entries=each_column(layout.entries, layout.header))
        names, grid = ["", _HEADINGS_COLUMN], dataclasses.replace(grid, bookkeeping={1: "headings"})
    elif options.each_cell or is_bingo_header(layout.header):
        names, layout = [], layout._replace(entries=each_cell(layout.entries))
    if not layout.entries:
        raise InputError(Message("list-only-header" if layout.header else "list-empty", file=label))
    table = _table(grid, layout, names, label, pictures)
    table = with_roles(table, _stray_columns(table, layout.entries) | grid.bookkeeping)
    odd = _odd_rows(table, layout, options)
    of_lines = list(other_readings.of_lines(table, grid, options, odd))
    of_columns = tuple(other_columns(table, options))
    of_sheets = tuple(other_readings.of_sheets(table, grid))
    suggested = (*of_lines, *of_columns[:1], *(one for one in of_sheets if one.is_likelier))
    warnings = [*grid.warnings, *(_advice(other) for other in suggested if other.is_likelier)]
    is_recut = any(other.is_likelier and _SKIP not in other.options for other in of_lines)
    if other_readings.has_broken_lines(table):
        warnings.append(Message("list-broken-lines"))
    elif not is_recut and other_readings.is_like_notes(table, grid):
        warnings.append(Message("list-like-notes"))
    table = _with_headings(table, layout, grid)
    rivals = list(rivals_of(content, grid.encoding)) if grid.is_encoding_guessed else []
    others = (*of_lines, *of_sheets, *map(other_readings.in_encoding, rivals))
    others += of_columns
    if not options.skip_odd_rows and not any(_SKIP in other.options for other in of_lines):
        others += _without_residue(table)

    guesses = [*grid.remarks, *_guesses(grid, layout, options)]
    guesses += [_advice(other) for other in suggested if not other.is_likelier]
    guesses += [_advice(other_readings.in_encoding(one)) for one in rivals[:1] if one.is_plausible]
    if odd and options.skip_odd_rows:
        guesses.append(Message("list-odd-skipped", rows=[row.quoted for row in odd]))
        places = {row.place for row in odd}
        kept = (row for at, row in enumerate(table.rows) if at not in places)
        table = dataclasses.replace(table, rows=tuple(kept))
    count = len(table.rows)
    reporter.note(Message("list-read", file=label, form=grid.form, count=count, choices=guesses))
    for warning in warnings:
        reporter.warning(warning.at(label))
    return dataclasses.replace(table, reading=dataclasses.replace(table.reading, others=others))


def names_a_picture(content: bytes, names: Iterable[str]) -> bool:
    """Whether this is a list with a cell for one of the pictures, whatever else is wrong in it."""
    pictures = PictureFinder(None, {name: picture_file(Path(name), name) for name in names})
    try:
        return bool(read_list(content, "", ReadingOptions(), pictures, QUIET).files)
    except InputError:
        return False


def _names(grid: Grid, layout: Layout) -> list[str]:
    """Anki's own names of decks and tags stay, for --where."""
    if not layout.header:
        return grid.names
    names = itertools.zip_longest(layout.header.cells, grid.names, fillvalue="")
    return [own if own and at in grid.bookkeeping else name for at, (name, own) in enumerate(names)]


def _table(
    grid: Grid, layout: Layout, header: Sequence[str], label: str, pictures: PictureFinder
) -> Table:
    entries = layout.entries
    width = max(at + 1 for row in entries for at, cell in enumerate(row.cells) if cell or not at)
    if width * len(entries) > MAX_CELLS:
        raise InputError(Message("workbook-too-many-cells", limit=MAX_CELLS).at(label))
    names = [tidy(header[at]) if at < len(header) else "" for at in range(width)]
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
        reading=Reading(
            header=bool(layout.header) if grid.may_have_header or layout.header else None,
            separator=grid.separator,
            encoding=grid.encoding,
            pair_lines=grid.pair_lines,
            is_outline=grid.is_outline,
            sheet=grid.sheet,
            sheets=grid.sheets,
        ),
    )


def _odd_rows(table: Table, layout: Layout, options: ReadingOptions) -> list[OddRow]:
    """Judged by the cells that would print. A first row that may be a header joins the others."""
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]
    lines = {}
    for at, (entry, row) in enumerate(zip(layout.entries, table.rows, strict=True)):
        if cells := [value for column in faces if (value := row.cells[column].value)]:
            lines[at] = layout.lines[entry.line]._replace(cells=cells)
    places = list(lines)
    codes = {places[at]: code for at, code in odd_among(list(lines.values())).items()}
    if codes and other_readings.may_be_header(table, options):
        codes = {0: "odd-looks"} | codes
    return [
        OddRow(at, code, _quoting("list-row-text", layout.entries[at]))
        for at, code in codes.items()
    ]


def _without_residue(table: Table) -> tuple[OtherReading, ...]:
    """For the studio's click. The warning comes later, once a game has chosen its columns."""
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]
    residue = find_residue(table.rows, faces)
    if not residue.may_be_left_out:
        return ()
    return (OtherReading(Message("reading-odd-rows", reasons=residue.reasons), {_SKIP: True}),)


def _with_headings(table: Table, layout: Layout, grid: Grid) -> Table:
    """With a column for --where that has each row's heading. Of two levels, units are taken."""
    headings = sorted([*layout.titles, *grid.headings], key=lambda row: row.line)
    units = [row for row in headings if names_a_unit(_heading_text(row))]
    headings = units if len(units) > 1 else headings
    numbers, texts = [row.line for row in headings], ["", *map(_heading_text, headings)]
    above = [texts[bisect.bisect_right(numbers, entry.line)] for entry in layout.entries]
    if not 1 < len(set(filter(None, above))) <= len(above) / 2:
        return table
    rows = (
        dataclasses.replace(row, cells=(*row.cells, Cell("text", text)))
        for row, text in zip(table.rows, above, strict=True)
    )
    column = Column(_HEADINGS_COLUMN, role="filter", reason="headings")
    return dataclasses.replace(table, columns=(*table.columns, column), rows=tuple(rows))


def _heading_text(row: tables.Row) -> str:
    return _bare(": ".join(filled(row)))


def _bare(title: str) -> str:
    return _COMMENT_SIGNS.sub("", tidy(title)).strip("#*=-•_~ ").removesuffix(":").strip()


def _stray_columns(table: Table, entries: Sequence[tables.Row]) -> dict[int, str]:
    """Those past the end of most rows, where a separator inside a cell has cut it in two."""
    usual, count = Counter(len(row.cells) for row in entries).most_common(1)[0]
    if 2 * count <= len(entries):
        return {}
    return {
        at: "stray"
        for at in range(usual, len(table.columns))
        if not table.columns[at].name and 0 < len(table.values(at)) < _FEW * len(entries)
    }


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
    if grid.is_outline:
        return grid
    may_pair = options.pair_lines or (grid.may_have_header and options.pair_lines is None)
    if may_pair and (records := in_records(grid.rows, any_labels=bool(options.pair_lines))):
        remarks = (*grid.remarks, Message("list-in-records"))
        if above := [_quoting("list-row-text", r) for r in grid.rows if r.line < records[0].line]:
            remarks = (*remarks, Message("list-skipped-text", texts=above))
        return dataclasses.replace(
            grid, rows=records, remarks=remarks, pair_lines=True, has_header=True
        )
    if may_pair and (blocks := in_blocks(grid.rows)):
        remarks = (*grid.remarks, Message("list-in-blocks"))
        return dataclasses.replace(grid, rows=blocks, remarks=remarks, pair_lines=True)
    if options.pair_lines:
        return _paired(grid, options)
    if grid.may_have_header and not options.columns and (stacked := one_below_another(grid.rows)):
        # A separator at the end of each line makes no second list.
        if len(stacked) == len(grid.rows):
            return dataclasses.replace(grid, rows=stacked)
        remarks = (*grid.remarks, Message("list-side-by-side"))
        return dataclasses.replace(grid, rows=stacked, remarks=remarks)
    may_stack = grid.may_have_header and not options.columns
    if may_stack and (stacked := spaced_pairs(grid.rows) or unheaded_pairs(grid.rows)):
        remarks = (*grid.remarks, Message("list-side-by-side"))
        return dataclasses.replace(grid, rows=stacked, remarks=remarks, has_header=False)
    if not options.columns and (gathered := under_wide_headers(grid.rows)):
        remarks = (*grid.remarks, Message("list-wide-header"))
        return dataclasses.replace(grid, rows=gathered, remarks=remarks)
    return grid


def _paired(grid: Grid, options: ReadingOptions) -> Grid:
    pairs, warnings = in_pairs(grid.rows, options.header), grid.warnings
    if pairs and len(pairs[-1].cells) == 1 < len(pairs[0].cells) and options.header is None:
        first = clipped(tidy(pairs[0].cells[0]), QUOTED_LENGTH)
        warnings = (*warnings, Message("list-line-left-over", text=first))
    return dataclasses.replace(grid, rows=pairs, warnings=warnings, pair_lines=True)


def _as_title(text: str) -> str:
    """Nothing for an instruction, a numbered part, or a line on which pupils write their name."""
    title = _bare(text)
    if MARKER.match(title):
        return ""
    is_title = len(title) <= _LONGEST_TITLE and not re.search(r"__|\.\.\.\.|\w{3}\.\s*$", text)
    return title if is_title and any(map(str.isalpha, title)) else ""


def _guesses(grid: Grid, layout: Layout, options: ReadingOptions) -> Iterator[Message]:
    """A sentence for each guess, with the option that overrules it."""
    if grid.is_encoding_guessed:
        yield Message("list-encoding-guessed")
    if layout.titles:
        yield Message("list-titles", titles=[_quoting("list-row-text", r) for r in layout.titles])
    if layout.placeholders:
        rows = [_quoting("list-row-text", row) for row in layout.placeholders]
        yield Message("list-placeholders", rows=rows)
    if layout.header:
        yield _quoting(
            "list-header-given" if options.header else "list-header-guessed", layout.header
        )
    elif grid.may_have_header and options.header is None:
        yield _quoting("list-first-entry", layout.entries[0])


def _advice(other: OtherReading) -> Message:
    """The reading with the flag that gives it."""
    ((name, value),) = other.options.items()
    typed = None if value is True else shlex.quote(str(value))
    return Message("list-other-reading", reading=other.label, flag=flag_of(name), value=typed)


def _quoting(code: str, row: tables.Row) -> Message:
    text = clipped(tidy(", ".join(filled(row))[: 2 * QUOTED_LENGTH]), QUOTED_LENGTH + 1)
    return Message(code, number=row.line, text=text)
