"""Guesses which columns of a list print, and why the others do not."""

import dataclasses
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from playpress.intake import tables
from playpress.symbols.lists.headings import Heading, heading_of
from playpress.symbols.meaning import text_meaning
from playpress.symbols.options import MAX_CHARACTERS
from playpress.symbols.table import Cell, Table

_SAMPLE_ROWS = 200
_MIN_FOR_A_PATTERN = 5
# Shares of the fullest and of the most varied column, under which a column is no face.
_SPARSE = 0.25
_REPETITIVE = 0.4
# In characters.
_SENTENCE = 40
_LINK = re.compile(r"(https?://|ftp://|www\.|data:\w+/)\S.*|.+\.(mp[34]|ogg|wav|m4a)", re.I | re.S)
_ID = re.compile(r"(^|[\s_-])((gu|uu)?id|index|rank|freq(uency)?)$|[編编][號号]$", re.IGNORECASE)


def with_roles(
    table: Table, entries: Sequence[tables.Row], bookkeeping: Mapping[int, str]
) -> Table:
    """The table, with a role for each column."""
    reasons = unfit_columns(table, bookkeeping)
    usual, count = Counter(len(row.cells) for row in entries).most_common(1)[0]
    columns = []
    for at, column in enumerate(table.columns):
        reason = reasons.get(at, "") if table.values(at) else "empty"
        if reason == "sparse" and at >= usual and 2 * count > len(entries):
            reason = "stray"
        if reason in ("tags", "deck", "repetitive"):
            column = dataclasses.replace(column, role="filter", reason=reason)
        elif reason:
            column = dataclasses.replace(column, role="spare", reason=reason)
        columns.append(column)
    return dataclasses.replace(table, columns=tuple(columns))


def unfit_columns(table: Table, bookkeeping: Mapping[int, str]) -> dict[int, str]:
    """The columns that would make poor faces, each with its reason. Never all."""
    columns = [at for at in range(len(table.columns)) if table.values(at)]
    unfit = {column: bookkeeping[column] for column in columns if column in bookkeeping}
    sample = table.rows[:: len(table.rows) // _SAMPLE_ROWS + 1]
    cells = {
        column: [cell for row in sample if (cell := row.cells[column]).value]
        for column in columns
        if column not in unfit
    }
    if cells:
        unfit |= {
            c: code
            for c, found in cells.items()
            if (code := _never_a_face(table.columns[c].name, found))
        }
        cells = {column: found for column, found in cells.items() if column not in unfit}
    variety = {
        column: len({text_meaning(c.value) for c in found}) for column, found in cells.items()
    }
    fullest = max(map(len, cells.values()), default=0)
    most_varied = max(variety.values(), default=0)
    for column, found in cells.items():
        if len(found) < _SPARSE * fullest:
            unfit[column] = "sparse"
        elif len(found) >= _MIN_FOR_A_PATTERN and variety[column] * fullest < (
            _REPETITIVE * most_varied * len(found)
        ):
            unfit[column] = "repetitive"
        elif heading_of(table.columns[column].name) is Heading.REMARK and len(cells) > 2:
            unfit[column] = "remarks"
        elif any(len(cell.value) > MAX_CHARACTERS for cell in found) and len(cells) > 2:
            unfit[column] = "long"
    if cells:
        # Beside two short columns, sentences are examples.
        length = {c: _mean_length(found) for c, found in cells.items() if c not in unfit}
        if sum(mean <= _SENTENCE for mean in length.values()) > 1:
            unfit |= {column: "long" for column, mean in length.items() if mean > _SENTENCE}
    kept = [column for column in cells if column not in unfit]
    if len(kept) > 1 and _numbers_the_rows(table, kept[0], len(kept)):
        unfit[kept[0]] = "numbers"
    return unfit if kept else {}


def _mean_length(cells: list[Cell]) -> float:
    """A picture's name and a formula print shorter than they are written."""
    written = [cell.value for cell in cells if cell.kind != "picture" and "\\" not in cell.value]
    return sum(map(len, written)) / max(len(cells), 1)


def _never_a_face(name: str, cells: list[Cell]) -> str | None:
    if 2 * sum(bool(_LINK.fullmatch(cell.value)) for cell in cells) > len(cells):
        return "links"
    is_numbered = all(any(map(str.isdigit, cell.value)) for cell in cells)
    return "ids" if is_numbered and _ID.search(name) else None


def _numbers_the_rows(table: Table, column: int, columns: int) -> bool:
    """In a bare list of two columns, such as "1, one", the numbers are the lesson."""
    cells = [row.cells[column].value for row in table.rows[:_SAMPLE_ROWS]]
    name = table.columns[column].name
    if heading_of(name) is Heading.INDEX:
        return all(any(map(str.isdigit, cell)) for cell in cells if cell)
    if all(
        cell == f"{at}{cell[-1:]}" and cell[-1] in ".)" for at, cell in enumerate(cells, 1) if cell
    ):
        return True
    first = 0 if cells[0] == "0" else 1
    counting = cells == [str(at) for at in range(first, first + len(cells))]
    return counting and columns > 2 and not name
