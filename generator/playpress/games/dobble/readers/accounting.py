"""Accounts for every line: it is a card, is known to be none, or gets a warning.

Before titles and notes are looked for, `SureCards` puts those lines out of reach that are cards
however badly they match. Afterwards, `accounted` goes over whatever was set aside.
"""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from statistics import mode

from playpress.games.dobble.readers.table import Table, cite, filled, is_counting, number_in, shape
from playpress.games.dobble.readers.words import is_about_deck, is_error_value, is_filler
from playpress.intake.tables import Row

# More empty rows than this among the cards are there to space them out.
_MAX_EMPTY = 2
_MAX_UNSURE = 50
_WORD = re.compile(r"[^\s,;|]+")
_NOTE = re.compile(r"[^\W\d]{2,20}:")


class SureCards:
    """Holds the rows that are labelled or numbered as cards are, or have fillers for symbols."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __contains__(self, row: Row) -> bool:
        return row.line in self._table.marked or self._is_filled_in(row) or self._is_numbered(row)

    @cached_property
    def _counts(self) -> dict[int, tuple[str, Counter[int | None]]]:
        """For each column that counts up, the shape of its cells and the numbers in it."""
        table, found = self._table, {}
        for column in {*range(min(table.width, 3)), table.width - 1}:
            cells = table.column(column)
            middle = cells[max(len(cells) // 2 - 20, 0) : len(cells) // 2 + 20]
            if len(cells) > 2 and is_counting(middle):
                numbers = map(number_in, cells[is_counting(filled(table.rows[0].cells)) :])
                found[column] = mode(map(shape, middle)), Counter(numbers)
        return found

    def _is_filled_in(self, row: Row) -> bool:
        cells = filled(row.cells)
        rest = [cell for cell in cells if not is_filler(cell)]
        if len(rest) == len(cells):
            return False
        is_whole = len(cells) == self._table.usual_size and 2 * len(rest) <= len(cells)
        is_known = all(self._table.uses[cell] > 1 for cell in rest)
        return is_whole or is_known or any(map(is_error_value, cells))

    def _is_numbered(self, row: Row) -> bool:
        cells = filled(row.cells)
        for column, (kind, numbers) in self._counts.items():
            cell = "".join(row.cells[column : column + 1])
            if shape(cell) != kind or (number := number_in(cell)) is None or numbers[number] > 1:
                continue
            # Neither "13 cards" after card 12, nor the header 0, 1, 2 over card 1.
            after = (name for name in filled(row.cells[column + 1 :])[:3] if not is_filler(name))
            is_header = row is self._table.rows[0] and is_counting(cells)
            if (numbers[number - 1] or numbers[number + 1]) and not is_header:
                return not any(map(is_about_deck, after))
        return False


def accounted(cards: Table) -> Table:
    """The cards with the empty ones among them, and warnings of lines that may be more."""
    if len(cards.rows) < 2:
        return cards
    deck = _Deck(cards)
    empty, unsure = deck.empty_rows()
    worded = [row for row in cards.aside if any(row.cells)]
    if suspect := next(filter(deck.is_misparted, worded), None):
        return cards.refused(cite("read-misparted", suspect))
    unsure += [row for row in worded if deck.may_be_card(row)]
    warnings = [
        cite("read-maybe-card" if any(row.cells) else "read-maybe-empty", row)
        for row in sorted(unsure)[:_MAX_UNSURE]
    ]
    if not empty and not warnings:
        return cards
    rows = sorted([*cards.rows, *empty])
    return replace(cards, rows=rows, unsure=(*cards.unsure, *warnings))


class _Deck:
    """The cards that were found, against which the other lines are judged."""

    def __init__(self, cards: Table) -> None:
        self.cards = cards
        self.size, self.room = cards.usual_size, cards.room
        self.first, self.last = cards.rows[0].line, cards.rows[-1].line
        self.worded = {row.line for row in cards.aside if any(row.cells)}
        self.taken = {row.line for row in (*cards.rows, *cards.aside)} | cards.settled
        inner = (row for row in cards.aside if self.first < row.line < self.last)
        self.inner_shapes = Counter(shape(" ".join(row.cells)) for row in inner)

    @cached_property
    def is_spaced(self) -> bool:
        """Whether blank lines come between the cards anyway."""
        steps = [b.line - a.line for a, b in pairwise(self.cards.rows)]
        return 2 * sum(step > 1 for step in steps) > len(steps)

    def empty_rows(self) -> tuple[list[Row], list[Row]]:
        """Of the rows of bare separators: those that are cards, and those that may be."""
        if not self.room:
            return [], []
        blank = [row for row in self.cards.aside if not any(row.cells)]
        inner = [row for row in blank if self.first < row.line < self.last]
        if amid := [row for row in inner if self.worded.isdisjoint((row.line - 1, row.line + 1))]:
            return amid if len(amid) <= min(_MAX_EMPTY, self.room) else [], []
        if len(inner) == 1 == self.room:
            return [], inner
        # At either end, such a row may set off a title or a note, or pad the table.
        lines = {row.line for row in blank}
        # A spreadsheet that pads an empty row with separators pads the text beside it too.
        typed = {row.line for row in self.cards.aside if len(row.cells) == 1} & self.worded
        above, below = self.first - 2, self.last + 2
        is_headed = bool(self.cards.header) and above in self.worded
        edge = []
        if above + 1 in lines and (is_headed or above in typed or above not in self.taken):
            edge.append(Row(self.first - 1, [""]))
        if below - 1 in lines and (below in typed or below not in self.taken):
            edge.append(Row(self.last + 1, [""]))
        if len(edge) == 1 == self.room:
            return edge, []
        if edge or self.room > 1:
            return [], edge
        # One card is missing, and one line has nothing at all.
        gaps = [Row(n, [""]) for n in range(self.first, self.last) if n not in self.taken]
        return [], gaps if len(gaps) == 1 and gaps[0].line + 1 not in self.worded else []

    def is_misparted(self, row: Row) -> bool:
        """Whether a short row is a whole card that was typed with another separator."""
        cells = filled(row.cells)
        words = _WORD.findall(" ".join(cells[: self.size]))
        if len(cells) >= self.size or len(words) == len(cells) or len(words) < self.size - 1:
            return False
        known = sum(word in self.cards.words for word in words)
        return known >= max(2, self.size - 1) and 4 * known >= 3 * len(words)

    def may_be_card(self, row: Row) -> bool:
        """Whether nothing shows that a line is a title, a heading or a note."""
        cells = filled(row.cells)
        text = " ".join(cells[: 2 * self.size])
        words = _WORD.findall(text)
        if not self.room or any(map(is_about_deck, set(words) - self.cards.words)):
            return False
        if row.line < self.first and all(map(str.isdecimal, words)):
            return self._are_no_counts(words)
        is_header = list(self.cards.header) == row.cells and len(cells) >= self.size
        if words and self._names_symbols(words) and not is_header:
            return True
        if text.endswith(":") or (_NOTE.match(text) and not is_filler(words[0].rstrip(":"))):
            return False
        if self.first < row.line < self.last:
            return not self._is_heading(row)
        is_beside = row.line in (self.first - 1, self.last + 1)
        if not is_beside and not self.is_spaced:
            return False
        if any(is_filler(word.rstrip(":")) for word in words if word[-1:].isalnum() or ":" in word):
            return len(words) <= 4 or self.room == 1
        if len(cells) == self.size:
            is_series = is_counting(cells[1:]) or max(map(len, cells[1:]), default=0) == 1
            fills_gap = self.room == 1 and not is_series and len(words) == self.size
            return fills_gap or len(set(cells)) == 1
        return self.room == 1 and is_beside and text[-1] not in ".!" and self._is_few(row, words)

    def _are_no_counts(self, numbers: list[str]) -> bool:
        """Counts such as "57 8" and column numbers are told from a card by what they say."""
        is_count = str(len(self.cards.rows)) in numbers and (len(numbers) > 1 or self.room > 1)
        is_like_card = self.room == 1 or self.cards.words.issuperset(numbers)
        is_whole = len(numbers) == self.size > 3 and not is_counting(numbers)
        return (is_whole or len(numbers) < min(self.size, 4)) and not is_count and is_like_card

    def _is_heading(self, row: Row) -> bool:
        """Whether a line among the cards stands apart, repeats a title, or is one of a series."""
        kind = shape(" ".join(filled(row.cells)[: 2 * self.size]))
        titles = [other.cells for other in self.cards.aside[:9] if other.line < self.first]
        stands_apart = not self.is_spaced and row.line - 1 not in self.taken
        if stands_apart or row.cells in titles or (kind and self.inner_shapes[kind] > 1):
            return True
        has_sections = self.room > 1 and self.inner_shapes.total() > _MAX_EMPTY
        return has_sections and len(filled(row.cells)) < self.size

    def _is_few(self, row: Row, words: list[str]) -> bool:
        """Just where the one card is missing, a few words are not surely a title or a note."""
        is_listed = self.cards.aligned and 1 < len(filled(row.cells)) == len(words) < self.size
        above = [other for other in self.cards.aside if other.line < row.line]
        is_headed = any(len(filled(other.cells)) >= self.size for other in above)
        return is_listed or (len(words) < 3 and (row.line > self.last or is_headed))

    def _names_symbols(self, words: list[str]) -> bool:
        """Whether the words are symbols and fillers, of which the last may be cut short."""
        *whole, last = words
        # A number in front may be a label or a count, which the cards have lost by now.
        is_numbered = len(whole) == 1 and whole[0].isdecimal()
        if not (is_numbered or all(map(is_filler, set(whole) - self.cards.words))):
            return False
        is_begun = any(word.startswith(last) for word in self.cards.words)
        is_new_word = bool(whole) and not last.isdecimal() and self.room == 1
        return is_begun or is_filler(last) or is_new_word
