"""The teacher's pages: a heading over the solution, and a table for one that is a list."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.drawing.scene import BLACK, Node, Page, Path, Text, place
from playpress.drawing.shapes import line, rectangle
from playpress.drawing.text import CAP_HEIGHT, fitted, wrapped
from playpress.model.messages import printed
from playpress.model.units import Point
from playpress.pipeline.painter import Painter
from playpress.pipeline.pairs.saved import Side
from playpress.pipeline.steps import Paper
from playpress.publish.footer import FOOTER_HEIGHT, footer

# Inside the printer's margin.
_INSET = 5.0
_TITLE_SIZE, _NOTE_SIZE, _LEADING = 6.5, 3.7, 1.35
_EM, _HEADING_SIZE, _HEADING_HEIGHT = 4.2, 3.3, 7.0
_LABEL_WIDTH, _COLUMN_GAP, _CELL_PADDING = 12.0, 8.0, 1.2
# A row takes the first in which it can be read, and one with a picture at least the second.
_ROW_HEIGHTS = (9.0, 13.0, 18.0, 26.0, 40.0, 64.0)
# A table of more rows stands in two columns, unless that makes a row as high as this.
_MOST_WIDE_ROWS, _TOO_HIGH_IF_NARROW = 17, 26.0
_STRIPE, _RULE = "#f0f0f0", "#555555"


class AnswerSheet:
    """A page with the title and some notes. `room` is the width and the height under them."""

    def __init__(self, title: str, notes: Sequence[str], paper: Paper) -> None:
        self._paper, edge = paper, paper.margin + _INSET
        width, y = paper.size[0] - 2 * edge, edge + _TITLE_SIZE
        heading = Text(printed("pairs-answers", title=title), edge, y, _TITLE_SIZE, bold=True)
        self._head: list[Node] = [fitted(heading, width)]
        for note in notes:
            lines = wrapped(Text(note, edge, y + 2 * _NOTE_SIZE, _NOTE_SIZE), width, _LEADING)
            self._head += lines
            y = lines[-1].y
        self._top = y + _NOTE_SIZE
        self.room = (width, paper.size[1] - edge - FOOTER_HEIGHT - self._top)

    def page(self, nodes: Sequence[Node]) -> Page:
        """The `nodes` lie around the origin, which is the middle of the room."""
        paper = self._paper
        content = place(*nodes, x=paper.size[0] / 2, y=self._top + self.room[1] / 2)
        strip = footer(paper.size, paper.credit, margin=paper.margin)
        return Page(*paper.size, (*self._head, content, strip))


class AnswerRow(NamedTuple):
    """Short labels, such as a card's number, and then cells: faces, or words of the game's own."""

    labels: Sequence[str]
    cells: Sequence[Side | str]


def answer_table(
    sheet: AnswerSheet, headings: AnswerRow, rows: Sequence[AnswerRow], painter: Painter
) -> list[Page]:
    """As many pages as it takes for all to be legible."""
    width, height = sheet.room
    across = 2 if len(rows) > _MOST_WIDE_ROWS else 1
    table = _Table(headings, rows, (width + _COLUMN_GAP) / across - _COLUMN_GAP, painter)
    if across > 1 and max(table.heights) >= _TOO_HIGH_IF_NARROW:
        across = 1
        table = _Table(headings, rows, width, painter)

    columns = list(_columns(table.heights, height - _HEADING_HEIGHT, across))
    pages = []
    for first in range(0, len(columns), across):
        nodes = [
            place(*table.column(indexes), x=n * (table.width + _COLUMN_GAP), y=-height / 2)
            for n, indexes in enumerate(columns[first : first + across])
        ]
        pages.append(sheet.page([place(*nodes, x=-width / 2)]))
    return pages


def _columns(heights: Sequence[float], room: float, across: int) -> Iterator[list[int]]:
    """The indexes of the rows in each column. Those of a single page are about equally long."""
    room = min(room, sum(heights) / across + max(heights))
    column: list[int] = []
    used = 0.0
    for index, height in enumerate(heights):
        if column and used + height > room:
            yield column
            column, used = [], 0.0
        column.append(index)
        used += height
    yield column


class _Form(NamedTuple):
    """The sides of a row's cells, and whether they are `stacked` rather than side by side."""

    width: float
    height: float
    stacked: bool = False

    @property
    def box(self) -> Point:
        return (self.width - 2 * _CELL_PADDING, self.height - 2 * _CELL_PADDING)


class _Table:
    def __init__(
        self, headings: AnswerRow, rows: Sequence[AnswerRow], width: float, painter: Painter
    ) -> None:
        self._headings, self._rows, self._painter = headings, rows, painter
        self.width = width
        self._labels, self._cells = _LABEL_WIDTH * len(headings.labels), len(headings.cells)
        self._cell_width = (width - self._labels) / self._cells
        self._forms = list(map(self._form_of, rows))
        self.heights = [f.height * self._cells if f.stacked else f.height for f in self._forms]

    def column(self, indexes: Sequence[int]) -> Iterator[Node]:
        """These rows under the headings, from the origin down and to the right."""
        y = _HEADING_HEIGHT
        yield place(*self._row(self._headings, _Form(self._cell_width, y), _HEADING_SIZE))
        for index in indexes:
            if index % 2:
                yield Path(rectangle(0, y, self.width, self.heights[index]), _STRIPE)
            yield place(*self._row(self._rows[index], self._forms[index], _EM), y=y)
            y += self.heights[index]
        yield Path(line((0, _HEADING_HEIGHT), (self.width, _HEADING_HEIGHT)), stroke=_RULE)

    def _row(self, row: AnswerRow, form: _Form, size: float) -> Iterator[Node]:
        def words(text: str, width: float) -> Text:
            label = Text(text, 0, size * CAP_HEIGHT / 2, size, _RULE, anchor="middle")
            return fitted(label, width - _CELL_PADDING)

        for n, label in enumerate(row.labels):
            yield place(words(label, _LABEL_WIDTH), x=(n + 0.5) * _LABEL_WIDTH, y=form.height / 2)
        for n, cell in enumerate(row.cells):
            if isinstance(cell, str):
                node: Node = words(cell, form.width)
            else:
                node = self._painter.fitted(cell.symbol, cell.face, *form.box, _EM, BLACK)
            across, down = (0, n) if form.stacked else (n, 0)
            x, y = self._labels + (across + 0.5) * form.width, (down + 0.5) * form.height
            yield place(node, x=x, y=y)

    def _form_of(self, row: AnswerRow) -> _Form:
        """The lowest that is legible. What cannot be broken may need the table's whole width."""
        faces, sides = self._painter.faces, [c for c in row.cells if isinstance(c, Side)]
        has_picture = any(faces.named(side.symbol, side.face).word is None for side in sides)
        heights = _ROW_HEIGHTS[1:] if has_picture else _ROW_HEIGHTS
        forms = [_Form(self._cell_width, height) for height in heights]
        forms += [_Form(self.width - self._labels, height, stacked=True) for height in heights]
        for form in forms:
            if all(faces.fitted(s.symbol, s.face, *form.box, _EM).is_legible for s in sides):
                return form
        return forms[-1]
