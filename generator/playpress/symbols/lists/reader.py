"""From the bytes of a list to its symbols, telling the user each choice made on the way."""

import dataclasses
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from playpress.intake.decoding import Decoded, decode_text
from playpress.intake.tables import Row, is_workbook
from playpress.model import errors
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message
from playpress.model.reporter import QUIET, Reporter
from playpress.symbols.lists.anki import is_anki_export, read_anki, without_card_markup
from playpress.symbols.lists.apkg import read_apkg
from playpress.symbols.lists.by_hand import alternates, in_blocks, in_pairs, one_below_another
from playpress.symbols.lists.cells import PictureFinder, is_picture_name, tidy
from playpress.symbols.lists.columns import Column, filled_columns, picked_columns, unfit_columns
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.docx import read_docx
from playpress.symbols.lists.headings import Heading, heading_of
from playpress.symbols.lists.layout import Layout, find_layout
from playpress.symbols.lists.options import MAX_CHARACTERS, MAX_FACES, ListOptions
from playpress.symbols.lists.packages import DOCUMENTS, Package, main_part
from playpress.symbols.lists.repeats import named_apart, numbered_apart, without_repeats
from playpress.symbols.lists.specs import SpecMaker
from playpress.symbols.lists.table import Table, cell_at, filled, refuse_long
from playpress.symbols.lists.where import rows_where
from playpress.symbols.lists.workbooks import read_worksheet
from playpress.symbols.options import PACKAGE_SUFFIXES
from playpress.symbols.part import at_places, part_note, sampled
from playpress.symbols.specs import SymbolSpec

_QUOTED_LENGTH = 40
_LONGEST_TITLE = 60
_FEW = 0.1
# These would be read as a list of their own markup.
_DOCUMENTS = {"html": ("<!doctype", "<html"), "xml": ("<?xml",), "json": ('{"', '["', '[{"', '[["')}


class WordList(NamedTuple):
    """A list's symbols, its own title if it has one, and the pictures that are packed into it."""

    specs: list[SymbolSpec]
    title: str
    pictures: Mapping[str, Callable[[], bytes]]


def read_list(content: bytes, label: str, options: ListOptions, reporter: Reporter) -> WordList:
    """A symbol for each row, without repeats. `label` names the file in messages."""
    table = _arranged(_read_table(content, label, options), options)
    layout = find_layout(table, options)
    if not (rows := layout.entries):
        raise InputError(Message("list-only-header" if layout.header else "list-empty", file=label))
    columns = filled_columns(rows, layout.header.cells if layout.header else table.names)
    naming = _name_column(options, columns, label)
    where = {
        picked_columns("--where", (name,), columns, label)[0]: value
        for name, value in (options.where or {}).items()
    }
    part = at_places(rows_where(rows, where, table.bookkeeping), options.rows)
    unfit: dict[Column, str] = {}
    if options.columns:
        chosen = picked_columns("--columns", tuple(map(str, options.columns)), columns, label)
    else:
        others = [column for column in columns if column != naming]
        unfit = unfit_columns(rows, others, table.bookkeeping, options.edition)
        chosen = [column for column in others if column not in unfit]
        if where or options.rows:
            chosen = [c for c in chosen if _says_something(c, part, c in where)] or chosen
    if len(chosen) > MAX_FACES:
        raise InputError(Message("list-too-wide", file=label, count=len(chosen), limit=MAX_FACES))
    part = _without_few_long(part, chosen, label, reporter)
    maker = SpecMaker(part, chosen, label, options, table.pictures)
    specs = [spec for row in part if (spec := maker.spec(row, naming))]
    if not specs:
        raise InputError(Message("list-only-header" if layout.header else "list-empty", file=label))
    details = [
        Message("list-rows", count=len(rows)),
        Message("list-columns", columns=[c.label for c in chosen]) if len(columns) > 1 else None,
        Message("list-named-by", column=naming.label) if naming else None,
    ]
    told = [*table.remarks, *_choices(table, layout, unfit, options)]
    reporter.note(Message("list-read", file=label, form=table.form, details=details, choices=told))
    if options.pair_lines is None and alternates(rows):
        first, second = (tidy(row.cells[0])[:_QUOTED_LENGTH] for row in rows[:2])
        reporter.warning(Message("list-alternates", first=first, second=second).at(label))
    # What is wrong in the rows that a sample passes over does not matter.
    heard = QUIET if options.sample else reporter
    _warn_of_gaps(part, chosen, label, heard)
    specs = without_repeats(specs, label, heard, options.edition)
    if options.sample:
        specs = sampled(specs, options.sample, options.seed)
    specs = numbered_apart(specs) if naming else named_apart(specs)
    if where or options.rows or options.sample:
        reporter.note(part_note(specs, len(rows)))
    title = _as_title(table.title or layout.title) if options.edition > 1 else ""
    return WordList(specs, title, table.pictures)


def _says_something(column: Column, part: list[Row], is_condition: bool) -> bool:
    """In a part of the list, a column may be empty, or hold the value that picked the part."""
    cells = {cell_at(row, column.index) for row in part}
    return any(cells) and not (is_condition and len(cells) < len(part))


def _without_few_long(
    rows: list[Row], columns: list[Column], label: str, reporter: Reporter
) -> list[Row]:
    """One long definition should not stop a list. Many are an error, which offers other columns."""
    fits = [all(len(cell_at(row, c.index)) <= MAX_CHARACTERS for c in columns) for row in rows]
    long = [row.line for row, fit in zip(rows, fits, strict=True) if not fit]
    if not 0 < len(long) <= _FEW * len(rows):
        return rows
    reporter.warning(Message("list-long-rows", rows=long, limit=MAX_CHARACTERS).at(label))
    return list(itertools.compress(rows, fits))


def _arranged(table: Table, options: ListOptions) -> Table:
    """With one entry in each row."""
    rows, remarks = table.rows, table.remarks
    guesses = options.edition > 1 and table.may_have_header
    may_pair = options.pair_lines or (guesses and options.pair_lines is None)
    if may_pair and (blocks := in_blocks(rows)):
        rows, remarks = blocks, (*remarks, Message("list-in-blocks"))
    elif options.pair_lines:
        rows = in_pairs(rows)
    elif guesses and not options.columns and (stacked := one_below_another(rows)) is not rows:
        rows, remarks = stacked, (*remarks, Message("list-side-by-side"))
    return dataclasses.replace(table, rows=rows, remarks=remarks)


def _as_title(text: str) -> str:
    """Nothing for an instruction, or for a line on which pupils write their name."""
    title = tidy(text).strip("#*= ").removesuffix(":").strip()
    is_title = len(title) <= _LONGEST_TITLE and not re.search(r"__|\.\.\.\.|\w{3}\.$", title)
    return title if is_title and any(map(str.isalpha, title)) else ""


def names_a_picture(content: bytes, options: ListOptions) -> bool:
    """Whether this is a list with a cell for one of the pictures, whatever else is wrong in it."""
    try:
        table = _read_table(content, "", options)
    except InputError:
        return False
    if table.pictures:
        return True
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
        raise InputError(Message("list-only-names", file=label))
    return column


def _read_table(content: bytes, label: str, options: ListOptions) -> Table:
    if part := main_part(content):
        with errors.naming(label):
            package = Package(content)
            table = (
                read_docx(package, part, options) if part in DOCUMENTS else read_apkg(package, part)
            )
        refuse_long(len(table.rows), label)
        return table
    if content.startswith(b"PK") and label.lower().endswith(PACKAGE_SUFFIXES):
        raise InputError(Message("list-damaged").at(label))
    if is_workbook(content):
        return read_worksheet(content, label, options.worksheet, options.edition)
    if options.worksheet:
        raise InputError(Message("list-no-sheets", file=label))
    decoded = decode_text(content, label, options.encoding)
    if options.edition > 1 and decoded.guessed and _is_misread_polish(decoded):
        decoded = decode_text(content, label, "Windows-1250")._replace(guessed=True)
    for kind, starts in _DOCUMENTS.items():
        if "".join(decoded.text[:200].split()).lower().startswith(starts):
            raise InputError(Message(f"list-is-{kind}").at(label))
    lines = decoded.text.split("\n")
    refuse_long(len(lines) - lines.count(""), label)
    if is_anki_export(lines):
        table = read_anki(lines, options)
    else:
        table = without_card_markup(read_delimited(lines, options), decoded.text)
    form = Message("list-form-encoded", form=table.form, encoding=decoded.encoding)
    remarks = (Message("list-encoding-guessed"),) if decoded.guessed else ()
    return dataclasses.replace(table, form=form, remarks=remarks)


def _is_misread_polish(decoded: Decoded) -> bool:
    """Few words mislead the guess, and then ł, ą and ż are signs in the middle of a word."""
    return decoded.encoding == "Windows-1252" and bool(re.search("[a-z][³¹¿][a-z]", decoded.text))


def _choices(
    table: Table, layout: Layout, unfit: dict[Column, str], options: ListOptions
) -> Iterator[Message]:
    """A sentence for each guess, with the option that overrules it."""
    if layout.titles:
        yield Message("list-titles", titles=[_quoting("list-row-text", r) for r in layout.titles])
    if layout.header:
        yield _quoting(
            "list-header-given" if options.header else "list-header-guessed", layout.header
        )
    elif table.may_have_header and options.header is None:
        yield _quoting("list-first-entry", layout.entries[0])
    if reasons := [Message(f"list-unfit-{unfit[c]}", column=c.label) for c in sorted(unfit)]:
        yield Message("list-left-out", columns=reasons)


def _quoting(code: str, row: Row) -> Message:
    text = clipped(tidy(", ".join(filled(row))[: 2 * _QUOTED_LENGTH]), _QUOTED_LENGTH + 1)
    return Message(code, number=row.line, text=text)


def _warn_of_gaps(rows: list[Row], columns: list[Column], label: str, reporter: Reporter) -> None:
    for column in columns:
        if gaps := [row.line for row in rows if not cell_at(row, column.index)]:
            reporter.warning(Message("list-gaps", column=column.label, rows=gaps).at(label))
    # A stray separator cuts a cell in two, and the second part would vanish unnoticed.
    usual, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    longer = [row.line for row in rows if any(row.cells[usual:])]
    if longer and 2 * count > len(rows) and columns[-1].index == usual - 1:
        reporter.warning(Message("list-stray-cells", rows=longer).at(label))
