"""Tell the rows that are cards from titles, headers and footers.

A card shares its symbols with other rows. A row that does not is a stranger, and its place and
look decide what it is. If they do not, and the verdict hangs on it, the reading is refused.
"""

from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise
from statistics import fmean
from string import ascii_lowercase

from playpress.games.dobble.readers.accounting import SureCards
from playpress.games.dobble.readers.cards import ENOUGH_CARDS
from playpress.games.dobble.readers.table import Table, cite, filled, is_counting, number_in, shape
from playpress.games.dobble.readers.words import is_heading, means_total
from playpress.intake.tables import Row

# Rows of a card's size are only suspected this close to the top or the bottom.
_MARGIN = 12
# The look of a long row is judged by this many cells.
_GLANCE = 12
# A title may name a symbol or two, but not this share of its words.
_LITTLE_KNOWN = 0.25


class _Body:
    """What the rows of the usual size are like."""

    def __init__(self, table: Table) -> None:
        self.size = table.usual_size
        pairs = zip(table.rows, table.sizes, strict=True)
        self.table = table.with_rows([row for row, size in pairs if size == self.size])
        self.sample = self.table.sample
        self.holders = Counter(chain.from_iterable(map(set, self.sample)))
        kinds = Counter(k for row in self.sample for k in {*map(shape, row[:_GLANCE] + row[-1:])})
        self.shapes = {kind for kind, rows in kinds.items() if 2 * rows > len(self.sample)}
        self.uses = self.table.uses
        self.numbered = is_counting(self.table.column(0))

    def alien_share(self, cells: list[str]) -> float:
        """The share of cells that are words among numbers, numbers among words, and the like."""
        return fmean(shape(cell) not in self.shapes for cell in cells[:_GLANCE])

    def known_share(self, cells: list[str]) -> float:
        """The share of cells that other rows have too."""
        own = Counter(cells if len(cells) == self.size else ())
        return sum(self.uses[cell] > own[cell] for cell in cells) / len(cells)

    def is_stranger(self, cells: list[str]) -> bool:
        """Whether a row has little in common with the others."""
        first = cells[:_GLANCE]
        if 2 * sum(not self.uses[cell] and is_heading(cell) for cell in first) > len(first) > 1:
            return True
        if not cells or (self.known_share(cells) > 0.5 and self.alien_share(cells) <= 0.5):
            return False
        own = cells in self.sample
        met = sum(self.holders[cell] - own for cell in set(cells))
        return 2 * met <= len(self.sample) - own or self.alien_share(cells) > 0.5

    def is_headed(self, cells: list[str]) -> bool:
        """Whether a stranger has words such as "Notes" or "Symbol 1", and hardly a symbol."""
        share = fmean(map(is_heading, cells[:_GLANCE]))
        return share > 0.5 or (share > 0 and self.known_share(cells) < _LITTLE_KNOWN)

    def could_be_symbols(self, cells: list[str]) -> bool:
        """Numbers among numbers are a card, however wrong; words may be anything."""
        return "" not in self.shapes and not self.alien_share(cells)


def without_margins(table: Table) -> Table:
    """The rows that are cards, and the header over them."""
    if len(table.rows) < 3 or not table.usual_size:
        return table
    body, sure = _Body(table), SureCards(table)
    tops = range(len(table.rows) - 2)
    card_lines = (at for at in tops if not _is_head(table, at, body) or table.rows[at] in sure)
    head = next(card_lines, len(tops))
    above = table.rows[:head]
    header = max(above[::-1], key=lambda row: min(len(filled(row.cells)), body.size), default=None)
    rows, skipped, unclear = [], list(above), []
    for index, row in enumerate(table.rows[head:], head):
        at_edge = index == head or index >= len(table.rows) - _MARGIN
        cells = filled(row.cells) if at_edge or table.sizes[index] != body.size else []
        repeats = header and row.cells == header.cells and body.alien_share(filled(row.cells))
        if repeats or (index == len(table.rows) - 1 and _adds_up(cells, body)):
            skipped.append(row)
        elif not body.is_stranger(cells) or body.could_be_symbols(cells) or row in sure:
            rows.append(row)
        elif body.is_headed(cells) or (len(cells) != body.size and _is_prose(table, index, body)):
            skipped.append(row)
        else:
            rows.append(row)
            may_be_title = index == head and len(cells) != body.size
            if may_be_title or body.known_share(cells) < _LITTLE_KNOWN:
                unclear.append(row)
    if len(rows) < max(2, len(skipped) - head):
        return table.refused(cite("read-prose", skipped[-1]))
    cards = table.without(skipped)
    if header and len(filled(header.cells)) > 1:
        cards = replace(cards, header=header.cells)
    may_be_header = not header and (_may_number_columns(table) or _gives_counts(table, 0, body))
    if may_be_header and table.rows[0] not in sure:
        unclear.append(table.rows[0])
    return _refused_if_decisive(cards, unclear)


def without_titles(table: Table) -> Table:
    """For layouts whose rows are not cards: drop short lines on top, and prose at the foot."""
    body, sure = _Body(table), SureCards(table)
    first, last = 0, len(table.rows) - 1

    def is_short(index: int) -> bool:
        cells = filled(table.rows[index].cells)
        return 0 < 2 * len(cells) <= body.size and first < last and table.rows[index] not in sure

    while is_short(first):
        first += 1
    while is_short(last) and table.rows[last].cells[0] and _is_worded(table, last, body):
        last -= 1
    return table.without(table.rows[:first] + table.rows[last + 1 :])


def _is_head(table: Table, index: int, body: _Body) -> bool:
    row = table.rows[index]
    cells = filled(row.cells)
    if _gives_counts(table, index, body):
        # One short of a card's size, it may be a card; unless the rest is a full deck already.
        is_full = len(table.rows) - index - 1 == body.size**2 - body.size + 1
        return len(cells) < body.size - 1 or is_full
    if _numbers_columns(row, body) or _lacks_corner(cells, table.rows[index + 1], body):
        return True
    if not body.is_stranger(cells) or body.could_be_symbols(cells):
        return False
    # Among very few cards, one that is a symbol off may share nothing by accident.
    leeway = len(body.sample) < ENOUGH_CARDS
    return (
        (abs(len(cells) - body.size) > leeway and body.known_share(cells) < _LITTLE_KNOWN)
        or body.alien_share(cells) >= 0.5
        or body.is_headed(cells)
        or (_is_lettered(cells) and len(body.sample[-1][-1]) > 1)
        or cells[-1].endswith(":")
        or _stands_apart(table, index + 1)
    )


def _adds_up(cells: list[str], body: _Body) -> bool:
    """A row such as "Total,57,57"."""
    numbers = len(cells) > 1 and all(map(str.isdecimal, cells[1:]))
    return numbers and body.uses[cells[0]] <= 1 and means_total(cells[0])


def _is_lettered(cells: list[str]) -> bool:
    return [cell.lower() for cell in cells] == list(ascii_lowercase[: len(cells)])


def _gives_counts(table: Table, index: int, body: _Body) -> bool:
    """A line such as "57 8", which programs put first: cards, symbols, their number or order."""
    cells = filled(table.rows[index].cells)
    if not 0 < len(cells) <= 3 or len(cells) >= body.size or not all(map(str.isdecimal, cells)):
        return False
    cards, numbers = len(table.rows) - index - 1, set(map(number_in, cells))
    counts = {cards, len(body.uses.keys() - {""}), body.size, body.size - 1}
    return numbers <= counts and (cards in numbers or len(cells) == 1)


def _numbers_columns(row: Row, body: _Body) -> bool:
    """A row such as ",0,1,2" or "card,1,2,3", whose corner is over the card numbers."""
    corner, *rest = row.cells
    rest = filled(rest)
    below = body.table.rows[-1].cells[0]
    is_corner = bool(below) and (not corner or (body.numbered and shape(corner) != shape(below)))
    return (
        is_corner
        and is_counting(rest)
        and number_in(rest[0]) in (0, 1)
        and (bool(corner) or body.numbered or not any(body.uses[cell] > 1 for cell in rest))
    )


def _lacks_corner(cells: list[str], below: Row, body: _Body) -> bool:
    """Column numbers over numbered cards, with only spaces to hold the corner."""
    restarts = below.cells[0] in ("0", cells[0]) if cells else False
    return body.numbered and restarts and len(cells) == body.size - 1 and is_counting(cells)


def _may_number_columns(table: Table) -> bool:
    """Over numbers, 0,1,2 is a header or a card. A later copy shows that it is a card."""
    first = filled(table.rows[0].cells)
    if not table.aligned or not is_counting(first) or first[0] not in ("0", "1"):
        return False
    return all(set(filled(row.cells)) != set(first) for row in table.rows[2:])


def _is_prose(table: Table, index: int, body: _Body) -> bool:
    cells = filled(table.rows[index].cells)
    if body.known_share(cells) >= 0.5 and len(cells) > body.size / 2:
        return False
    return body.alien_share(cells) > 0 or _is_worded(table, index, body)


def _is_worded(table: Table, index: int, body: _Body) -> bool:
    """Whether a row reads, or stands, like a sentence of its own."""
    cells = filled(table.rows[index].cells)
    is_sentence = len(cells) == 1 and " " in cells[0] and not body.known_share(cells)
    return is_sentence or any(cell.endswith(":") for cell in cells) or _stands_apart(table, index)


def _stands_apart(table: Table, index: int) -> bool:
    """Whether a blank line or a rule comes before this row, and before hardly any other."""
    if not index or table.rows[index].line - table.rows[index - 1].line < 2:
        return False
    return sum(b.line - a.line > 1 for a, b in pairwise(table.rows)) <= 2


def _refused_if_decisive(cards: Table, unclear: list[Row]) -> Table:
    if unclear and cards.faults and not cards.without(unclear).faults:
        return cards.refused(cite("read-unclear", unclear[0]))
    return cards
