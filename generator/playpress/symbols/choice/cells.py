"""What can be wrong with the cells that are to print: empty, too long, or a missing picture."""

import dataclasses
import re
from collections.abc import Sequence

from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.cells import is_outside
from playpress.symbols.table import Cell, Row, Table

_QUOTED_LENGTH = 40
# The share of rows that may be skipped for their length.
_FEW = 0.1
_NEARLY_ALL = 0.8
_DASHES = ("-", "--", "---", "–", "—")
# In words.
_SHORT_ENTRY, _SENTENCE = 3, 10
_WORD = re.compile(r"[^\W\d]{2}|[\u3000-\ud7ff]")
_PAIR = re.compile(r"[^\W\d]{2} [-–—=] [^\W\d]{2}")


def without_placeholders(table: Table, rows: Sequence[Row], columns: Sequence[int]) -> list[Row]:
    """Dashes among a file's words stand for empty cells. A single one may be the minus sign."""
    dashed = [at for at in columns if table.kind == "list" and _has_placeholders(table.values(at))]

    def emptied(row: Row) -> Row:
        cells = (
            Cell() if at in dashed and cell.value in _DASHES else cell
            for at, cell in enumerate(row.cells)
        )
        return dataclasses.replace(row, cells=tuple(cells))

    return list(map(emptied, rows) if dashed else rows)


def _has_placeholders(values: Sequence[str]) -> bool:
    """Among a few answers that repeat, such as a, an and the, a dash is one more."""
    others = [value for value in values if value not in _DASHES]
    if len(values) - len(others) < 2:
        return False
    is_varied = len(set(others)) > _NEARLY_ALL * len(others)
    return is_varied and share(map(_WORD.search, others)) > _NEARLY_ALL


def usable_rows(
    table: Table, rows: Sequence[Row], columns: Sequence[int], limit: int, reporter: Reporter
) -> list[Row]:
    """One long definition should not stop a list. Many are an error, as a missing picture is."""
    lengths = {row.id: max(len(row.cells[at].value) for at in columns) for row in rows}
    if empty := [row.origin or row.name for row in rows if not lengths[row.id]]:
        reporter.note(Message("list-empty-rows", rows=empty).at(table.label))
    usable = [row for row in rows if lengths[row.id]]
    long = [row.origin for row in rows if lengths[row.id] > limit]
    if 0 < len(long) <= _FEW * len(rows):
        reporter.warning(Message("list-long-rows", rows=long, limit=limit).at(table.label))
        usable = [row for row in usable if lengths[row.id] <= limit]
    for row in usable:
        for column in columns:
            _require_printable(table, row, column, columns, limit)
    return usable


def _require_printable(
    table: Table, row: Row, column: int, columns: Sequence[int], limit: int
) -> None:
    kind, value = row.cells[column].kind, row.cells[column].value
    is_missing = kind == "picture" and value and value not in table.files
    if len(value) <= limit and not is_missing:
        return
    others = ",".join(str(other + 1) for other in columns if other != column)
    hint = Message("list-leave-column-out", others=others) if others else None
    if not is_missing:
        counts = {"length": len(value), "limit": limit}
        fault = Message("list-long-cell", text=value[:_QUOTED_LENGTH], hint=hint, **counts)
    elif is_outside(value):
        fault = Message("list-picture-outside", name=value, hint=hint)
    else:
        fault = Message("list-picture-missing", name=value, hint=hint)
    label = table.column_label(column)
    raise InputError(fault.at(Message("list-cell", file=table.label, row=row.origin, column=label)))


def warn_of_gaps(
    table: Table, rows: Sequence[Row], columns: Sequence[int], reporter: Reporter
) -> None:
    """Names the empty cells of a file. Typed symbols may have as many faces as they like."""
    for column in columns if table.kind == "list" else ():
        if gaps := [row.origin for row in rows if not row.cells[column].value]:
            label = table.column_label(column)
            reporter.warning(Message("list-gaps", column=label, rows=gaps).at(table.label))


def warn_of_stray_cells(
    table: Table, rows: Sequence[Row], columns: Sequence[int], reporter: Reporter
) -> None:
    """A stray separator cuts a cell in two, and the second part would vanish unnoticed."""
    stray = [at for at, column in enumerate(table.columns) if column.reason == "stray"]
    if stray and columns[-1] == stray[0] - 1:
        cut = [row.origin for row in rows if any(row.cells[at].value for at in stray)]
        if cut:
            reporter.warning(Message("list-stray-cells", rows=cut).at(table.label))


def warn_of_odd_entries(
    table: Table, rows: Sequence[Row], columns: Sequence[int], reporter: Reporter
) -> None:
    """Among single words, a sentence is likely a note, and "word – meaning" two cells."""
    if table.kind != "list" or len(columns) > 1:
        return
    texts = [(row, row.cells[columns[0]].value) for row in rows]
    odd = [
        (row, text) for row, text in texts if len(text.split()) >= _SENTENCE or _PAIR.search(text)
    ]
    short = (len(text.split()) <= _SHORT_ENTRY and not _PAIR.search(text) for _, text in texts)
    if odd and share(short) >= _NEARLY_ALL:
        places, quoted = [row.origin for row, _ in odd], clipped(odd[0][1], _QUOTED_LENGTH)
        reporter.warning(Message("list-odd-entries", rows=places, text=quoted).at(table.label))
