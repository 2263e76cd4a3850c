"""A deck file as rows of cells, on its way to becoming cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, combinations, pairwise
from typing import Self, TypeVar

from playpress.games.dobble.readers.options import within
from playpress.intake.tables import Row
from playpress.model.errors import clipped
from playpress.model.messages import Message

Item = TypeVar("Item")
# Readings are compared on this many rows, which is all of them up to order 9.
_SAMPLE = 96
_WHOLE_NUMBER = re.compile(r"\d{1,15}\.0+|\d(\.\d+)?[eE][-+]\d\d?|\d\.\d+[eE]\d")
_QUOTE_PAIRS = ('""', "''", "“”", "‘’", "``")
_DIGITS = re.compile(r"\d+")
_COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")
_UNSEEN = " \t\n\xa0\u200b\u200e\u200f\u2060"
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Table:
    """Rows that may be cards. `notes` say how they were read.

    In an `aligned` table, cells keep their columns, so they may be empty. A `refusal` is the
    reason to give no verdict, should this reading turn out to be the best.

    No step loses a line. `marked` lines are cards whatever they hold, as they are labelled like
    their neighbors. `settled` lines are known to be none. Rows that only look like none are
    `aside`, for accounting.py to judge, and what it cannot decide is `unsure`.
    """

    rows: list[Row]
    aligned: bool = True
    header: Sequence[str] = ()
    notes: tuple[Message, ...] = ()
    refusal: Message | None = None
    marked: frozenset[int] = frozenset()
    settled: frozenset[int] = frozenset()
    aside: tuple[Row, ...] = ()
    unsure: tuple[Message, ...] = ()

    def with_rows(self, rows: list[Row], *notes: Message) -> Self:
        """The next step of this reading."""
        return replace(self, rows=rows, notes=(*self.notes, *notes))

    def without(self, rows: Sequence[Row]) -> Self:
        """The same reading with some rows set aside."""
        if not rows:
            return self
        lines = [row.line for row in rows]
        gone = set(lines)
        kept = [row for row in self.rows if row.line not in gone]
        notes = (*self.notes, Message("read-lines", numbers=lines))
        return replace(self, rows=kept, aside=(*self.aside, *rows), notes=notes)

    def refused(self, reason: Message) -> Self:
        """The same reading with a reason to refuse it, unless it has one."""
        return replace(self, refusal=self.refusal or reason)

    @property
    def lines(self) -> frozenset[int]:
        """Where the rows are in the file."""
        return frozenset(row.line for row in self.rows)

    @cached_property
    def sizes(self) -> list[int]:
        """How many cells of each row are filled."""
        return [len(row.cells) - row.cells.count("") for row in self.rows]

    @cached_property
    def usual_size(self) -> int:
        """The most common size of a row; in a tie, the larger."""
        counts = Counter(self.sizes)
        return max(counts, key=lambda size: (counts[size], size), default=0)

    @cached_property
    def uneven(self) -> int:
        """How many rows have another size."""
        return len(self.sizes) - self.sizes.count(self.usual_size)

    @property
    def room(self) -> int:
        """How many more cards a full deck would have."""
        return max(self.usual_size * (self.usual_size - 1) + 1 - len(self.rows), 0)

    @cached_property
    def width(self) -> int:
        """The length of the longest row."""
        return max((len(row.cells) for row in self.rows), default=0)

    def column(self, index: int) -> list[str]:
        """One cell of each row."""
        return [row.cells[index] if index < len(row.cells) else "" for row in self.rows]

    @cached_property
    def uses(self) -> Counter[str]:
        """How many cells hold each value."""
        return Counter(chain.from_iterable(row.cells for row in self.rows))

    @cached_property
    def words(self) -> set[str]:
        """The words in the cells."""
        return {word for name in self.uses for word in name.split()}

    @cached_property
    def sample(self) -> list[list[str]]:
        """The filled cells of some rows, from the first to the last."""
        return [filled(row.cells) for row in spread(self.rows)]

    @cached_property
    def repeating(self) -> float:
        """The share of rows that hold some value twice."""
        return sum(len(set(row)) < len(row) for row in self.sample) / max(len(self.sample), 1)

    @cached_property
    def matching(self) -> float:
        """The share of pairs of rows that have exactly one value in common."""
        pairs = [len(a & b) == 1 for a, b in combinations(map(set, self.sample), 2)]
        return sum(pairs) / len(pairs) if pairs else 0.0

    @property
    def faults(self) -> float:
        """How far the rows are from a valid deck, which has 0."""
        return 1 - self.matching + self.repeating + self.uneven / max(len(self.rows), 1)

    @property
    def fit(self) -> float:
        """From 0 to 1, how much the rows match in a way that cannot be chance."""
        fit = self.matching * (1 - self.repeating / 2)
        # One word on every row, as in "round 1" and "round 2", makes all match and shows little.
        if fit and set(self.sample[0]).intersection(*self.sample):
            return fit / 2 if self.usual_size > 2 else 0.0
        return fit


class Names(dict[str, str]):
    """Cleans each distinct cell once, and keeps one copy of it however often it recurs."""

    cells = 0

    def __missing__(self, cell: str) -> str:
        name = self[cell] = cell if cell.isascii() and cell.isalnum() else _cleaned(cell)
        return name

    def row(self, line: int, cells: Iterable[str]) -> Row:
        """A row of clean cells."""
        row = Row(line, list(map(self.__getitem__, cells)))
        self.cells += len(row.cells)
        within(self.cells, "read-limit-cells")
        within(len(self), "read-limit-symbols")
        return row


def _cleaned(cell: str) -> str:
    name = unicodedata.normalize("NFC", _COLOR_CODE.sub("", cell)).strip(_UNSEEN)
    if len(name) > 1 and name[0] + name[-1] in _QUOTE_PAIRS:
        name = name[1:-1].strip()
    elif name.startswith("'") and name[1:].startswith(FORMULA_STARTS):
        name = name[1:]
    if _WHOLE_NUMBER.fullmatch(name) and float(name).is_integer():
        return str(int(float(name)))
    return name


def spread(items: Sequence[Item]) -> Sequence[Item]:
    """All the items, or a sample at even steps that includes both ends."""
    if len(items) <= _SAMPLE:
        return items
    return [items[step * (len(items) - 1) // (_SAMPLE - 1)] for step in range(_SAMPLE)]


def filled(cells: Iterable[str]) -> list[str]:
    """The cells that are not empty."""
    return list(filter(None, cells))


def shape(cell: str) -> str:
    """What kind of value this is: "0" for numbers, "card 0" for "Card 12", "" for plain words."""
    pattern, numbers = _DIGITS.subn("0", cell)
    return pattern.casefold() if numbers else ""


def number_in(cell: str) -> int | None:
    """The last whole number in a cell."""
    numbers = _DIGITS.findall(cell)
    return int(numbers[-1][-15:]) if numbers else None


def is_counting(cells: Sequence[str]) -> bool:
    """Whether cells nearly always count up by one, like 1, 2, 3 or "Card 1", "Card 2"."""
    numbers = list(map(number_in, cells))
    steps = sum(a is not None and b == a + 1 for a, b in pairwise(numbers))
    return steps > 0 and 3 * steps >= 2 * (len(cells) - 1)


def cite(code: str, row: Row) -> Message:
    """A message about a row, with its line number and first words."""
    return Message(code, line=row.line, text=clipped(" ".join(filled(row.cells[:40])), 40))
