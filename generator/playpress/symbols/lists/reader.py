"""From the bytes of a list to its symbols, telling the user each choice made on the way."""

import dataclasses
from collections import Counter

from playpress.intake.decoding import decode_text
from playpress.intake.tables import Row, is_workbook
from playpress.model.errors import InputError, counted, listing
from playpress.model.reporter import Reporter
from playpress.symbols.lists.anki import is_anki_export, read_anki, without_card_markup
from playpress.symbols.lists.cells import PictureFinder, is_picture_name, tidy
from playpress.symbols.lists.columns import (
    Column,
    describe_columns,
    filled_columns,
    picked_columns,
    refuse_wide,
    unfit_columns,
)
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.headings import Heading, heading_of
from playpress.symbols.lists.layout import Layout, find_layout
from playpress.symbols.lists.options import MAX_BYTES, ListOptions
from playpress.symbols.lists.repeats import named_apart, numbered_apart, without_repeats
from playpress.symbols.lists.specs import SpecMaker
from playpress.symbols.lists.table import Table, cell_at, filled, refuse_long
from playpress.symbols.lists.workbooks import read_worksheet
from playpress.symbols.specs import SymbolSpec

# The studio knows the warning about empty cells by these words.
GAP_WORDING = "is empty in row"
_QUOTED_LENGTH = 40


def read_list(
    content: bytes, label: str, options: ListOptions, reporter: Reporter
) -> list[SymbolSpec]:
    """A symbol for each row, without repeats. `label` names the file in messages."""
    table = _read_table(content, label, options)
    layout = find_layout(table, options)
    rows = layout.entries
    columns = filled_columns(rows, layout.header.cells if layout.header else table.names)
    naming = _name_column(options, columns, label)
    unfit: dict[Column, str] = {}
    if options.columns and rows:
        chosen = picked_columns("--columns", options.columns, columns, label)
    else:
        others = [column for column in columns if column != naming]
        unfit = unfit_columns(rows, others, table.bookkeeping)
        chosen = [column for column in others if column not in unfit]
    refuse_wide(chosen, label)
    maker = SpecMaker(rows, chosen, label, options)
    specs = [spec for row in rows if (spec := maker.spec(row, naming))]
    if not specs:
        hint = " If its one row is no header, add --no-header." if layout.header else ""
        raise InputError(f"{label} has no entries. Put one word or phrase on each line.{hint}")
    faces = f", {describe_columns(chosen)}" if len(columns) > 1 else ""
    names = f", named by column {naming}" if naming else ""
    summary = f"Read {label} as {table.form}: {counted(len(rows), 'row')}{faces}{names}."
    reporter.note(" ".join([summary, *table.remarks, *_choices(table, layout, unfit, options)]))
    _warn_of_gaps(rows, chosen, label, reporter)
    specs = without_repeats(specs, label, reporter)
    return numbered_apart(specs) if naming else named_apart(specs)


def names_a_picture(content: bytes, options: ListOptions) -> bool:
    """Whether this is a list with a cell for one of the pictures, whatever else is wrong in it."""
    try:
        table = _read_table(content, "", options)
    except InputError:
        return False
    header = find_layout(table, options).header
    headings = map(heading_of, header.cells if header else table.names)
    of_files = {at for at, kind in enumerate(headings) if kind in (Heading.FILE, Heading.PICTURE)}
    pictures = PictureFinder(options)
    return any(
        (at in of_files or is_picture_name(cell)) and pictures.find(cell)
        for row in table.rows
        for at, cell in enumerate(row.cells)
    )


def _name_column(options: ListOptions, columns: list[Column], label: str) -> Column | None:
    if not (options.name_column and columns):
        return None
    (column,) = picked_columns("--name-column", (options.name_column,), columns, label)
    if len(columns) == 1 and not options.columns:
        raise InputError(
            f"--name-column: {label} has no other column, so nothing would print. Leave it out."
        )
    return column


def _read_table(content: bytes, label: str, options: ListOptions) -> Table:
    if len(content) > MAX_BYTES:
        raise InputError(
            f"{label} is larger than the {MAX_BYTES // 1_000_000} MB that a list may have. "
            "Save the rows that the deck needs as a file of their own."
        )
    if is_workbook(content):
        return read_worksheet(content, label, options.worksheet)
    if options.worksheet:
        raise InputError(f"--worksheet: {label} is not a workbook, so it has no sheets.")
    decoded = decode_text(content, label, options.encoding)
    _refuse_documents(decoded.text, label)
    lines = decoded.text.split("\n")
    refuse_long(len(lines) - lines.count(""), label)
    if is_anki_export(lines):
        table = read_anki(lines, options.separator)
    else:
        table = without_card_markup(read_delimited(lines, options.separator), decoded.text)
    guess = "The encoding is a guess; if letters come out wrong, set --encoding."
    return dataclasses.replace(
        table, form=f"{table.form} in {decoded.encoding}", remarks=(guess,) * decoded.guessed
    )


def _refuse_documents(text: str, label: str) -> None:
    """These would be read as a list of their own markup."""
    start = "".join(text[:200].split()).lower()
    kinds = {
        "a web page": ("<!doctype", "<html"),
        "XML": ("<?xml",),
        "JSON": ('{"', '["', '[{"', '[["'),
    }
    for kind, starts in kinds.items():
        if start.startswith(starts):
            raise InputError(f"{label}: this is {kind}, not a list. Save it as plain text or CSV.")


def _choices(
    table: Table, layout: Layout, unfit: dict[Column, str], options: ListOptions
) -> list[str]:
    """A sentence for each guess, with the option that overrules it."""
    told = []
    if layout.titles:
        titles = [f"row {row.line} ({_quoted(row)})" for row in layout.titles]
        told.append(f"Skipped as titles: {listing(titles, limit=5)} (--no-header keeps them).")
    if layout.header:
        undo = " (--no-header prints it)" if options.header is None else ""
        told.append(f"Row {layout.header.line}, {_quoted(layout.header)}, is the header{undo}.")
    elif table.may_have_header and options.header is None:
        told.append(f"The first entry is {_quoted(layout.entries[0])} (--header skips it).")
    if unfit:
        ordered = sorted(unfit, key=lambda column: column.index)
        reasons = listing([f"{column} ({unfit[column]})" for column in ordered])
        told.append(f"Left out column{'s' * (len(unfit) > 1)} {reasons}; --columns picks others.")
    return told


def _quoted(row: Row) -> str:
    text = tidy(", ".join(filled(row))[: 2 * _QUOTED_LENGTH])
    return f'"{text[:_QUOTED_LENGTH]}{"…" * (len(text) > _QUOTED_LENGTH)}"'


def _warn_of_gaps(rows: list[Row], columns: list[Column], label: str, reporter: Reporter) -> None:
    for column in columns:
        if gaps := [row.line for row in rows if not cell_at(row, column.index)]:
            reporter.warning(
                f"{label}: column {column} {GAP_WORDING}{'s' * (len(gaps) > 1)} {listing(gaps)}."
            )
    # A stray separator cuts a cell in two, and the second part would vanish unnoticed.
    usual, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    longer = [row.line for row in rows if any(row.cells[usual:])]
    if longer and 2 * count > len(rows) and columns[-1].index == usual - 1:
        reporter.warning(
            f"{label}: there are more cells than usual in row{'s' * (len(longer) > 1)} "
            f"{listing(longer)}, and they are not printed. If a cell contains the separator, "
            "put it in double quotes."
        )
