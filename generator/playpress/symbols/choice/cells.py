"""What can be wrong with the cells that are to print: empty, too long, or a missing picture."""

import dataclasses
import re
from collections.abc import Sequence

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.choice.column_plan import ColumnPlan
from playpress.symbols.lists.bookkeeping import share
from playpress.symbols.lists.cells import is_outside
from playpress.symbols.lists.residue import find_residue
from playpress.symbols.maths import marked_latex
from playpress.symbols.options import MAX_CHARACTERS, MAX_CLUE_CHARACTERS
from playpress.symbols.table import Cell, Row, Table

_QUOTED_LENGTH = 40
# The shares of rows that may be skipped. With more, the column or the folder is the wrong one.
_MAY_BE_LONG, _MAY_LACK_PICTURES = 0.5, 0.25
_NEARLY_ALL = 0.8
_DASHES = ("-", "--", "---", "–", "—")
# Not the full stop of "e.g." or "Mr.".
_SENTENCE_END = re.compile(r"(?<=[^\s.]{3})[.!?;] |[。！？；](?=.)")
_WORD = re.compile(r"[^\W\d]{2}|[\u3000-\ud7ff]")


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


def with_clues_cut(
    table: Table, rows: Sequence[Row], plan: ColumnPlan, reporter: Reporter
) -> list[Row]:
    """A definition begins with what matters, so one that is too long keeps its first sentences."""
    if not (table.is_own and plan.question and plan.longest_cell == MAX_CLUE_CHARACTERS):
        return list(rows)
    kept, cut = [], []
    for row in rows:
        cells = tuple(
            _first_sentences(cell) if at in plan.faces else cell
            for at, cell in enumerate(row.cells)
        )
        kept.append(dataclasses.replace(row, cells=cells))
        if any(cells[at] != row.cells[at] for at in plan.question if at in plan.faces):
            cut.append(row.origin)
    if cut:
        warning = Message("list-cut-clues", rows=cut, limit=MAX_CLUE_CHARACTERS)
        reporter.warning(warning.at(table.label))
    return kept


def _first_sentences(cell: Cell) -> Cell:
    """A formula may have a full stop in it, and so is never cut."""
    if len(cell.value) <= MAX_CLUE_CHARACTERS or cell.kind != "text" or marked_latex(cell.value):
        return cell
    ends = [found.end() for found in _SENTENCE_END.finditer(cell.value, 0, MAX_CLUE_CHARACTERS + 1)]
    return Cell("text", cell.value[: ends[-1]].rstrip("; ；")) if ends else cell


def usable_rows(
    table: Table, rows: Sequence[Row], plan: ColumnPlan, reporter: Reporter
) -> list[Row]:
    """Some long cells or missing pictures cost their rows. Many are an error."""
    limit = plan.longest_cell
    lengths = {row.id: max(len(row.cells[at].value) for at in plan.faces) for row in rows}
    if empty := [row.origin or row.name for row in rows if not lengths[row.id]]:
        reporter.note(Message("list-empty-rows", rows=empty).at(table.label))
    usable = [row for row in rows if lengths[row.id]]
    long = [row.origin for row in rows if lengths[row.id] > limit]
    if 0 < len(long) <= _MAY_BE_LONG * len(rows):
        reporter.warning(Message("list-long-rows", rows=long, limit=limit).at(table.label))
        usable = [row for row in usable if lengths[row.id] <= limit]
    lost = {
        row.id: row.cells[at].value
        for row in usable
        for at in plan.faces
        if _is_missing(table, row.cells[at])
    }
    if table.kind == "list" and 0 < len(lost) <= _MAY_LACK_PICTURES * len(rows):
        places, name = [row.origin for row in usable if row.id in lost], next(iter(lost.values()))
        reporter.warning(Message("list-lost-pictures", rows=places, name=name).at(table.label))
        usable = [row for row in usable if row.id not in lost]
    for row in usable:
        for column in plan.faces:
            _require_printable(table, row, column, plan)
    return usable


def _is_missing(table: Table, cell: Cell) -> bool:
    return cell.kind == "picture" and bool(cell.value) and cell.value not in table.files


def _require_printable(table: Table, row: Row, column: int, plan: ColumnPlan) -> None:
    value, limit = row.cells[column].value, plan.longest_cell
    is_missing = _is_missing(table, row.cells[column])
    if len(value) <= limit and not is_missing:
        return
    others = [str(other + 1) for other in plan.faces if other != column]
    # Questions are of no use without their answers.
    may_leave_out = len(others) > (1 if plan.question and not is_missing else 0)
    hint = Message("list-leave-column-out", others=",".join(others)) if may_leave_out else None
    if not is_missing:
        counts = {"length": len(value), "limit": limit}
        fault = Message("list-long-cell", text=value[:_QUOTED_LENGTH], hint=hint, **counts)
    elif is_outside(value):
        fault = Message("list-picture-outside", name=value, hint=hint)
    else:
        fault = Message("list-picture-missing", name=value, hint=hint)
    label = table.column_label(column)
    raise InputError(fault.at(Message("list-cell", file=table.label, row=row.origin, column=label)))


def without_long_answers(
    table: Table, rows: Sequence[Row], column: int, reporter: Reporter
) -> list[Row]:
    """A few answers that no square could hold cost their rows, and not the whole list."""
    long = [row.origin for row in rows if len(row.cells[column].value) > MAX_CHARACTERS]
    if not 0 < len(long) <= _MAY_BE_LONG * len(rows):
        return list(rows)
    reporter.warning(Message("list-long-rows", rows=long, limit=MAX_CHARACTERS).at(table.label))
    return [row for row in rows if len(row.cells[column].value) <= MAX_CHARACTERS]


def checked_for_residue(
    table: Table, rows: Sequence[Row], plan: ColumnPlan, skip: bool, reporter: Reporter
) -> list[Row]:
    """Nothing that looks like markup or code prints without a word. `skip` leaves it out."""
    residue = find_residue(rows, [at for at in plan.faces if at in (plan.question or plan.faces)])
    if skip and residue.may_be_left_out:
        reporter.note(Message("residue-skipped", reasons=residue.reasons).at(table.label))
        return [row for row in rows if row.id not in residue.ids]
    if residue.ids:
        code = "residue-in-some" if residue.may_be_left_out else "residue-in-most"
        reporter.warning(Message(code, reasons=residue.reasons).at(table.label))
    return list(rows)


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
