"""The pages that a caller reads from: shuffled orders, and the call at which each card wins."""

import math
from collections.abc import Sequence

from playpress.drawing.scene import BLACK, Node, Page, Path, Text, place
from playpress.drawing.shapes import line, rectangle
from playpress.drawing.text import width_of, wrapped
from playpress.games.bingo.entries import (
    BASELINE,
    EM,
    ROW_HEIGHT,
    Entries,
    Entry,
    numbered,
    pointer,
)
from playpress.games.bingo.orders import Order
from playpress.model.messages import printed
from playpress.pipeline.steps import Paper

MOST_ORDERS, _FEWEST_ORDERS = 4, 3
_HEADING_EM, _LEADING = 4.2, 1.3
_BLOCK_GAP = 2.0
_RULE_GRAY = "#999999"
# Of a cell in the table of wins, and of a call that points to the first game's.
_CELL_WIDTH, _WIDE_CELL_WIDTH, _POINTER_WIDTH = 5.8, 7.6, 19.0
# A page keeps this much more than the printer's margin.
_INSET = 1.0


def page_width(paper: Paper) -> float:
    """The room for a line."""
    return paper.size[0] - 2 * (paper.margin + _INSET)


def order_pages(title: str, orders: Sequence[Order], entries: Entries, paper: Paper) -> list[Page]:
    """The most orders written out, unless fewer save a sheet, or pointers to the first do."""
    fewest = orders[:_FEWEST_ORDERS]
    ways = []
    for some, written in ((orders, len(orders)), (fewest, len(fewest)), (fewest, 1)):
        ways.append(_pages(title, some, entries, paper, written))
        if len(ways[-1]) == 1:
            break
    return min(ways, key=len)


def _pages(
    title: str, orders: Sequence[Order], entries: Entries, paper: Paper, written: int
) -> list[Page]:
    """The table for full cards is left out if it would take a further sheet."""
    flow = _Flow(paper)
    flow.heading(printed("bingo-orders-title", title=title))
    places = {symbol: number for number, symbol in enumerate(orders[0].symbols, 1)}
    for game, order in enumerate(orders, 1):
        if game <= written:
            calls, columns = [entries.each[symbol] for symbol in order.symbols], entries.columns
            heading = printed("bingo-order", number=game)
        else:
            calls = [pointer(places[symbol]) for symbol in order.symbols]
            columns = int(flow.width / _POINTER_WIDTH)
            heading = printed("bingo-order-pointers", number=game)
        flow.heading(heading, above=calls[0].height, em=EM)
        flow.columns([numbered(call, number) for number, call in enumerate(calls, 1)], columns)
    _win_table(flow, printed("bingo-wins-title"), [order.wins for order in orders])
    without_full = flow.finished()
    _win_table(flow, printed("bingo-full-title"), [order.full for order in orders])
    return min(flow.finished(), without_full, key=len)


def _win_table(flow: "_Flow", heading: str, games: Sequence[Sequence[int]]) -> None:
    """A column for each card, and a row for each game. Many cards take several bands."""
    labels = [printed("bingo-order", number=game) for game in range(1, len(games) + 1)]
    labels.insert(0, printed("bingo-wins-card"))
    label_width = max(width_of(Text(label, 0, 0, EM, bold=True)) for label in labels) + _BLOCK_GAP
    room, count = flow.width - label_width, len(games[0])
    has_three_digits = max(count, *map(max, games)) > 99
    least_cell = _WIDE_CELL_WIDTH if has_three_digits else _CELL_WIDTH
    bands = math.ceil(count / max(1, int(room / least_cell)))
    across = math.ceil(count / bands)
    cell = min(room / across, 2 * least_cell)

    flow.heading(heading, above=len(labels) * ROW_HEIGHT, em=EM)
    for first in range(0, count, across):
        cards = range(first, min(first + across, count))
        flow.add(_band(labels, cards, games, label_width, cell))


def _band(
    labels: Sequence[str],
    cards: range,
    games: Sequence[Sequence[int]],
    label_width: float,
    cell: float,
) -> Entry:
    """The first winner of each game is ringed."""
    lefts = [label_width + column * cell for column in range(len(cards))]
    height = len(labels) * ROW_HEIGHT
    under_heading = line((0, ROW_HEIGHT), (lefts[-1] + cell, ROW_HEIGHT))
    nodes: list[Node] = [Path(under_heading, stroke=BLACK)]
    nodes += [Path(line((x, 0), (x, height)), stroke=_RULE_GRAY, width=0.15) for x in lefts]

    rows = [[card + 1 for card in cards], *([wins[card] for card in cards] for wins in games)]
    for row, (label, numbers) in enumerate(zip(labels, rows, strict=True)):
        y, is_heading = row * ROW_HEIGHT + BASELINE, row == 0
        nodes.append(Text(label, 0, y, EM, bold=is_heading))
        for left, number in zip(lefts, numbers, strict=True):
            nodes.append(
                Text(str(number), left + cell / 2, y, EM, bold=is_heading, anchor="middle")
            )

    ring = Path(rectangle(0.3, 0.3, cell - 0.6, ROW_HEIGHT - 0.6, 1.6), stroke=BLACK, width=0.5)
    for row, wins in enumerate(games, 1):
        first = min(wins)
        for left, card in zip(lefts, cards, strict=True):
            if wins[card] == first:
                nodes.append(place(ring, x=left, y=row * ROW_HEIGHT))
    return Entry(place(*nodes), height + _BLOCK_GAP)


class _Flow:
    """Fills pages from the top. Each ends in the art's credit, in type as large as the rest."""

    def __init__(self, paper: Paper) -> None:
        self.width = page_width(paper)
        self._paper, self._edge = paper, paper.margin + _INSET
        self._credit = self._paragraph(Text(paper.credit, 0, 0, EM)) if paper.credit else None
        self._bottom = paper.size[1] - self._edge - (self._credit.height if self._credit else 0)
        self._pages: list[list[Node]] = [[]]
        self._top = self._edge

    def add(self, block: Entry) -> None:
        """Below the last, or on a new page."""
        self._make_room(block.height - _BLOCK_GAP)
        self._pages[-1].append(place(block.node, x=self._edge, y=self._top))
        self._top += block.height

    def heading(self, words: str, above: float = 0, em: float = _HEADING_EM) -> None:
        """It stays on one page with a block that is as high as `above`."""
        block = self._paragraph(Text(words, 0, 0, em, bold=True))
        self._make_room(block.height + above)
        self.add(block)

    def columns(self, entries: Sequence[Entry], count: int) -> None:
        """Down one column after the other, in a frame. On the last page they end level."""
        while entries:
            self._make_room(entries[0].height)
            room = self._bottom - self._top
            height = sum(entry.height for entry in entries) / count
            while height < room and len(_in_columns(entries, height)) > count:
                height += 1
            columns = _in_columns(entries, min(height, room))[:count]
            self.add(self._framed(columns, self.width / count))
            entries = entries[sum(map(len, columns)) :]

    def finished(self) -> list[Page]:
        """All that was added."""
        credit = [place(self._credit.node, x=self._edge, y=self._bottom)] if self._credit else []
        return [Page(*self._paper.size, (*nodes, *credit)) for nodes in self._pages]

    def _make_room(self, height: float) -> None:
        if self._top + height > self._bottom + 1e-6 and self._pages[-1]:
            self._pages.append([])
            self._top = self._edge

    def _paragraph(self, text: Text) -> Entry:
        lines = wrapped(text, self.width, _LEADING)
        return Entry(place(*lines, y=text.size), len(lines) * _LEADING * text.size + 0.6)

    def _framed(self, columns: Sequence[Sequence[Entry]], width: float) -> Entry:
        height = max(sum(entry.height for entry in column) for column in columns)
        nodes: list[Node] = []
        for number, column in enumerate(columns):
            left, top = number * width, 0.0
            for entry in column:
                box = Path(rectangle(left, top, width, entry.height), stroke=_RULE_GRAY, width=0.1)
                nodes += [place(entry.node, x=left, y=top), box]
                top += entry.height
            nodes.append(Path(rectangle(left, 0, width, top), stroke=BLACK))
        return Entry(place(*nodes), height + _BLOCK_GAP)


def _in_columns(entries: Sequence[Entry], height: float) -> list[list[Entry]]:
    columns: list[list[Entry]] = []
    used = math.inf
    for entry in entries:
        if used + entry.height > height + 1e-6:
            columns.append([])
            used = 0.0
        columns[-1].append(entry)
        used += entry.height
    return columns
