"""Finds the list in a Word file: its tables or, if it has none to speak of, its lines."""

import dataclasses
import itertools
from collections import Counter
from xml.etree.ElementTree import ParseError

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.docx_body import Body, Paragraph, WordTable
from playpress.symbols.lists.docx_lines import read_lines
from playpress.symbols.lists.grid import Cell, Grid, quoted, with_picture_columns
from playpress.symbols.lists.layout import begins_with_names
from playpress.symbols.lists.packages import Package, damaged_by
from playpress.symbols.maths.commands import UNREAD
from playpress.symbols.options import ReadingOptions

_SMALLEST_DECK = 7
_NEARLY_ALL = 0.8
# What --worksheet calls the lines outside the tables.
_TEXT = "text"


def read_docx(package: Package, part: str, options: ReadingOptions) -> Grid:
    """With --worksheet, the table of that number alone, or the text without them."""
    with damaged_by(ParseError, RecursionError, LookupError, ValueError, OverflowError):
        body = Body(package, part)
    grid = _list_in(body.blocks, options)
    cells = [cell for row in grid.rows for cell in row.cells]
    pictures = {
        name: body.pictures.readers[name] for name in cells if name in body.pictures.readers
    }
    remarks, warnings = list(grid.remarks), list(grid.warnings)
    if body.pictures.lost:
        remarks.append(Message("list-pictures-lost", count=len(body.pictures.lost)))
    if body.further_pictures:
        remarks.append(Message("list-further-pictures", count=body.further_pictures))
    if body.unread and (marked := [quoted(cell) for cell in cells if UNREAD in cell]):
        warnings.append(Message("list-unread-signs", sign=UNREAD, texts=marked))
    return dataclasses.replace(
        grid, pictures=pictures, remarks=tuple(remarks), warnings=tuple(warnings)
    )


def _list_in(blocks: list[Paragraph | WordTable], options: ReadingOptions) -> Grid:
    paragraphs = [block for block in blocks if isinstance(block, Paragraph)]
    tables = {
        place: block._replace(rows=rows)
        for place, block in enumerate(blocks)
        if isinstance(block, WordTable) and (rows := _filled_rows(block))
    }
    sheets = tuple(str(number) for number in range(1, len(tables) + 1))
    written = sum(bool(paragraph.cell.text) for paragraph in paragraphs)
    tabled = sum(len(table.rows) for table in tables.values())
    if tables and written >= _SMALLEST_DECK:
        sheets += (_TEXT,)
    if options.worksheet and options.worksheet not in (*sheets, _TEXT):
        raise InputError(Message("list-no-table", count=len(tables)))
    if options.worksheet == _TEXT:
        chosen = []
    elif options.worksheet:
        chosen = [list(tables)[sheets.index(options.worksheet)]]
    elif tables and tabled >= min(_SMALLEST_DECK, written):
        chosen = _of_usual_width(tables)
    else:
        chosen = []
    if chosen:
        above = (block for block in blocks[: chosen[0]] if isinstance(block, Paragraph))
        title = next((paragraph.cell.text for paragraph in above if paragraph.cell.text), "")
        grid = _from_tables([tables[place] for place in chosen], title, written)
    else:
        grid = read_lines(paragraphs, options)
    others = [number for number, place in enumerate(tables, 1) if place not in chosen]
    remarks = grid.remarks
    if others and not options.worksheet:
        remarks = (Message("list-other-tables", numbers=others), *remarks)
    sheet = sheets[list(tables).index(chosen[0])] if len(chosen) == 1 else ""
    warnings = grid.warnings
    if uneven := [text for place in chosen for text in _uneven_stacks(blocks[place])]:
        warnings += (Message("list-uneven-lines", texts=uneven),)
    if chosen and not options.worksheet and written > max(2 * len(grid.rows), _SMALLEST_DECK):
        warnings += (Message("list-mostly-text", paragraphs=written, rows=len(grid.rows)),)
    return dataclasses.replace(
        grid, remarks=remarks, warnings=warnings, sheet=options.worksheet or sheet, sheets=sheets
    )


def _filled_rows(table: WordTable) -> list[list[Cell]]:
    is_short = len(table.rows) < _SMALLEST_DECK
    rows = [row for cells in table.rows for row in (_unstacked(cells) if is_short else [cells])]
    return [row for row in rows if any(cell.text or cell.picture for cell in row)]


def _unstacked(cells: list[Cell]) -> list[list[Cell]]:
    """Some tables have all their words in one row, a line each."""
    if not (columns := _stacks(cells)):
        return [cells]
    return [list(map(Cell, row)) for row in itertools.zip_longest(*columns, fillvalue="")]


def _stacks(cells: list[Cell]) -> list[list[str]]:
    columns = [[line for line in cell.text.split("\n") if line.strip()] for cell in cells]
    return columns if max(map(len, columns), default=0) >= _SMALLEST_DECK else []


def _uneven_stacks(table: Paragraph | WordTable) -> list[Message]:
    """The first line of each such row whose cells have unequal numbers of lines."""
    rows = table.rows if isinstance(table, WordTable) and len(table.rows) < _SMALLEST_DECK else []
    stacks = (list(filter(None, _stacks(cells))) for cells in rows)
    return [quoted(columns[0][0]) for columns in stacks if len(set(map(len, columns))) > 1]


def _of_usual_width(tables: dict[int, WordTable]) -> list[int]:
    """The tables that have the width of most rows. A list may span several."""
    widths = {place: max(map(len, table.rows)) for place, table in tables.items()}
    rows = Counter(widths[place] for place, table in tables.items() for _ in table.rows)
    usual, _ = rows.most_common(1)[0]
    return [place for place, width in widths.items() if width == usual]


def _from_tables(tables: list[WordTable], title: str, paragraphs: int) -> Grid:
    lines = list(enumerate((row for table in tables for row in table.rows), 1))
    merged = [row for table in tables for row in table.merged]
    further = [row for table in tables for row in _further_meanings(table)]
    # A header like the first is left to the layout, which may find that neither is one.
    headers = (table.rows[0] for table in tables[1:] if _has_header(table))
    further += [row for row in headers if row != tables[0].rows[0]]
    kept = [(number, row) for number, row in lines if row not in further]
    rows, _ = with_picture_columns(kept, max(len(row) for _, row in lines))
    skipped = paragraphs - 1 if title else paragraphs
    remarks = [Message("list-outside-tables", count=skipped)] if skipped else []
    if further:
        texts = [quoted(" ".join(cell.text for cell in row)) for row in further]
        remarks.append(Message("list-skipped-text", texts=texts))
    return Grid(
        rows,
        Message("list-form-word-table"),
        remarks=tuple(remarks),
        has_header=tables[0].has_header,
        title=title,
        emphasized=frozenset(number for number, row in lines if row in merged),
    )


def _has_header(table: WordTable) -> bool:
    texts = [Row(0, [cell.text for cell in row]) for row in table.rows]
    return table.has_header or begins_with_names(texts)


def _further_meanings(table: WordTable) -> list[list[Cell]]:
    """The few rows that share the word above. What many rows share is a topic, or a number."""
    rows = [row for row in table.continued if row in table.rows and not any(row[0])]
    words = sum(any(map(str.isalpha, row[0].text)) for row in table.rows)
    return rows if words >= _NEARLY_ALL * len(table.rows) else []
