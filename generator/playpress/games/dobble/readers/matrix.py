"""Incidence matrices: a row for each card and a column for each symbol, or the other way round."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from playpress.games.dobble.readers.accounting import SureCards, accounted
from playpress.games.dobble.readers.options import UnreadableError
from playpress.games.dobble.readers.table import Table, filled, is_counting, shape, spread
from playpress.games.dobble.readers.words import is_filler, means_card, means_symbol
from playpress.intake.read_as import Layout
from playpress.intake.tables import Row
from playpress.model.messages import Message

_ON = {"1", "x", "X", "×", "*", "#", "•", "●", "■", "✓", "✔", "✔️", "✅", "+"}
_ON |= {form(word) for word in ("true", "yes", "y") for form in (str, str.upper, str.title)}
_OFF = {"", "0", ".", "-", "–", "·", "_", "○", "□"}
_OFF |= {form(word) for word in ("false", "no", "n") for form in (str, str.upper, str.title)}
_MARKS = _ON | _OFF
_MAX_LABELS = 3


def is_matrix(table: Table) -> bool:
    """Whether most rows are marks and blanks, and many have a mark twice, as no card would."""
    sample = [row.cells for row in spread(table.rows)]
    marked = []
    for cells in sample:
        others = sum(cell not in _MARKS for cell in cells)
        if others <= _MAX_LABELS and 2 * others < len(cells):
            marked.append([cell for cell in cells if cell and cell in _MARKS])
    repeating = sum(len(set(marks)) < len(marks) for marks in marked)
    blanks = any(not _OFF.isdisjoint(cells) for cells in sample)
    return blanks and 2 * sum(map(bool, marked)) >= len(sample) and 4 * repeating >= len(sample)


def matrix_cards(table: Table, layout: Layout | None) -> Table:
    """The cards of a matrix, with the symbols named by its labels or else numbered from 1."""
    if not any(map(_holds_marks, table.rows)):
        raise UnreadableError(Message("read-no-marks"))
    sure = SureCards(table)
    inside = [at for at, row in enumerate(table.rows) if _holds_marks(row) or row in sure]
    body = table.with_rows(table.rows[inside[0] : inside[-1] + 1])
    if len(body.rows) > 1 and body.rows[0] not in sure and _is_header(*body.rows[:2]):
        body = body.with_rows(body.rows[1:])
        inside[0] += 1
    above = [r.cells for r in table.rows[: inside[0]] if 2 * len(filled(r.cells)) > body.width]
    header = max(above[::-1], key=lambda cells: len(set(cells)), default=[])
    if header and not body.aligned:
        # Without separators to hold its place, the corner is missing.
        header = [""] * (body.width - len(header)) + header
    columns = _marked_columns(body, header)
    row_names = body.column(columns[0] - 1) if columns[0] else []
    column_names = header[columns[0] : columns[-1] + 1]
    marks = [_marks(row, columns) for row in body.rows]

    around = [row for row in table.rows if not body.rows[0].line <= row.line <= body.rows[-1].line]
    heads = {row.line for row in around if row.cells in above and len(set(row.cells)) > 2}
    aside = (*table.aside, *(row for row in around if row.line not in heads))
    body = replace(body, aside=aside, settled=body.settled | heads)
    names = _names(column_names, len(columns))
    by_row = body.with_rows(
        [
            Row(row.line, list(compress(names, on)))
            for row, on in zip(body.rows, marks, strict=True)
        ],
        Message("read-as-matrix"),
    )
    names = _names(row_names, len(marks))
    by_column = body.with_rows(
        [Row(0, list(compress(names, on))) for on in zip(*marks, strict=True)],
        Message("read-as-matrix-columns"),
    )
    corner = header[columns[0] - 1] if header and columns[0] else ""
    layout = layout or _labeled_layout(corner, row_names, column_names)
    if layout is None and by_row.faults and not by_column.faults:
        return by_row.refused(Message("read-matrix-either-way", line=body.rows[0].line))
    return by_column if layout == "matrix-columns" else accounted(by_row)


def _holds_marks(row: Row) -> bool:
    cells = row.cells[1:]
    others = sum(cell not in _MARKS for cell in cells)
    return others < len(filled(cells)) / 2 or (others <= 2 and not _ON.isdisjoint(cells))


def _is_header(row: Row, below: Row) -> bool:
    """Whether a row numbers the columns, or has neither a mark nor a label like the next one's."""
    cells = filled(row.cells[1:])
    if _ON.isdisjoint(cells) and below.cells[0] not in _MARKS:
        return shape(row.cells[0]) != shape(below.cells[0])
    return is_counting(cells) and not _MARKS.issuperset(cells)


def _marked_columns(body: Table, header: list[str]) -> range:
    """The columns between the labels on the left and any totals or notes on the right."""
    series = shape(header[len(header) // 2]) if header and any(map(means_card, header[1:])) else ""

    def is_marked(column: int) -> bool:
        cells, name = body.column(column), "".join(header[column : column + 1])
        is_unfilled = any(cells) and all(map(is_filler, filled(cells)))
        if is_unfilled or (series and shape(name) == series):
            return True
        return 2 * sum(cell not in _MARKS for cell in cells) < len(filled(cells))

    first = next((c for c in range(body.width) if is_marked(c)), 0)
    last = next((c for c in reversed(range(body.width)) if is_marked(c)), body.width - 1)
    return range(first, last + 1)


def _marks(row: Row, columns: range) -> list[bool]:
    cells = row.cells[columns.start : columns.stop]
    if not _MARKS.issuperset(cells):
        stray = next(cell for cell in cells if cell not in _MARKS)
        raise UnreadableError(Message("read-stray-mark", line=row.line, text=stray[:40]))
    return [cell in _ON for cell in cells] + [False] * (len(columns) - len(cells))


def _names(labels: Sequence[str], count: int) -> Sequence[str]:
    if len(filled(labels)) == count:
        return labels
    return [str(number) for number in range(1, count + 1)]


def _labeled_layout(corner: str, rows: Sequence[str], columns: Sequence[str]) -> Layout | None:
    """Which way the labels say that a matrix runs. Cards have numbers; symbols have names."""

    def cardness(labels: Sequence[str]) -> int:
        if not (some := filled(labels[:5])):
            return 0
        if all(map(means_card, some)):
            return 2
        return -1 if all(map(means_symbol, some)) or not any(map(shape, some)) else 0

    # A corner such as "card / symbol" names the rows first.
    over_rows = corner.replace("\\", "/").partition("/")[0]
    says = cardness(rows) - cardness(columns) or means_card(over_rows) - means_symbol(over_rows)
    return None if not says else "matrix" if says > 0 else "matrix-columns"
