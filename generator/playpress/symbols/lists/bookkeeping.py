"""Finds the columns that are a list's bookkeeping, and never print: ids, links, counts, units."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from playpress.symbols.arithmetic import value_of
from playpress.symbols.lists.headings import OF_FACES, Heading, heading_of, hint_of
from playpress.symbols.lists.splits import scripts_in
from playpress.symbols.meaning import text_meaning
from playpress.symbols.table import Table

_SAMPLE_ROWS = 200
_MOST_NUMERALS = 101
_MIN_FOR_A_PATTERN = 5
# Shares of the fullest and of the most varied column, under which a column is no face.
_SPARSE = 0.25
_REPETITIVE = 0.4
_NEARLY_ALL = 0.8
_LINK = re.compile(r"(https?://|ftp://|www\.|data:\w+/)\S.*|.+\.(mp[34]|ogg|wav|m4a)", re.I | re.S)
_ID_NAME = re.compile(r"(^|[\s_-])(gu|uu)id$", re.IGNORECASE)
_ID = re.compile(r"[\da-f-]{16,}|\d{10,}|\d{4}-\d\d-\d\d[ T]\d\d:\S+")
# Ten characters at random, as Anki makes them.
_ANKI_ID = re.compile(r"(?=.*[a-z])(?=.*[A-Z])(?=.*[^A-Za-z])[!-~]{9,10}")
# Of one length in all rows, such as 8f4e1a2b or PT-V-001.
_SHORT_ID = re.compile(r"(?=.*[A-Za-z])(?=(?:.*\d){2})[\w.-]{4,15}", re.ASCII)
_TRUTHS = {"true", "false"}


class Sample:
    """Some of a table's rows, spread over all of it."""

    def __init__(self, table: Table) -> None:
        self.table = table
        # A formula or a numbering that is filled far below the words makes no rows.
        rows = [
            row
            for row in table.rows
            if any(cell.value and cell.value.lower() not in _TRUTHS for cell in row.cells)
        ]
        wide = (at for at, row in enumerate(rows, 1) if any(cell.value for cell in row.cells[1:]))
        end = max(wide, default=0)
        if end >= _MIN_FOR_A_PATTERN and all(row.cells[0].value.isdecimal() for row in rows[end:]):
            rows = rows[:end]
        self.rows = rows[:: len(rows) // _SAMPLE_ROWS + 1]

    def name(self, column: int) -> str:
        """The column's header."""
        return self.table.columns[column].name

    def values(self, column: int) -> list[str]:
        """The column's cells that are not empty."""
        return [value for row in self.rows if (value := row.cells[column].value)]

    def pairs(self, first: int, second: int) -> list[tuple[str, str]]:
        """The cells of two columns in lower case, where both are filled."""
        both = ((row.cells[first].value, row.cells[second].value) for row in self.rows)
        return [(one.lower(), other.lower()) for one, other in both if one and other]

    def script(self, column: int) -> str:
        """The script that most of the column's cells begin in, if they have letters."""
        found = Counter(s for value in self.values(column) for s in scripts_in(value[:10])[:1])
        return found.most_common(1)[0][0] if found else ""

    def is_of_pictures(self, column: int) -> bool:
        """Whether most of the column's cells are emoji or pictures."""
        cells = (row.cells[column] for row in self.rows)
        return share(cell.kind != "text" for cell in cells if cell.value) > 1 / 2


def share(found: Iterable[object]) -> float:
    """How many of these are true, from 0 to 1."""
    truths = [bool(one) for one in found]
    return sum(truths) / max(len(truths), 1)


def bookkeeping_reasons(sample: Sample, known: Mapping[int, str]) -> dict[int, str]:
    """A `Column.reason` for each such column. Some column that is not empty is always left."""
    columns = range(len(sample.table.columns))
    empty = {at: "empty" for at in columns if not sample.table.values(at)}
    reasons = {at: known.get(at) or _by_its_cells(sample, at) for at in columns if at not in empty}
    reasons |= _by_comparison(sample, [at for at, reason in reasons.items() if not reason])
    left = [at for at, reason in reasons.items() if not reason]
    if not left:
        return empty
    if len(left) > 1 and _numbers_the_rows(sample, left[0], len(left)):
        reasons[left.pop(0)] = "numbers"
    for at in reversed(left.copy()):
        others = [other for other in left if other != at]
        if others and (reason := _beside_others(sample, at, others)):
            reasons[at] = reason
            left.remove(at)
    return empty | {at: reason for at, reason in reasons.items() if reason}


def _by_its_cells(sample: Sample, column: int) -> str:
    name, values = sample.name(column), sample.values(column)
    if share(map(_LINK.fullmatch, values)) > 1 / 2:
        return "links"
    is_numbered = all(any(map(str.isdigit, value)) for value in values)
    if _ID_NAME.search(name) or (is_numbered and hint_of(name) is Heading.INDEX):
        return "ids"
    is_random = share(map(_ANKI_ID.fullmatch, values)) > 1 / 2 and not any(" " in v for v in values)
    is_long = len(values) >= _MIN_FOR_A_PATTERN
    return "ids" if is_long and (is_random or all(map(_ID.fullmatch, values))) else ""


def _by_comparison(sample: Sample, columns: list[int]) -> dict[int, str]:
    """Those with far fewer cells, or far fewer different ones, than another."""
    sizes = {at: len(sample.values(at)) for at in columns}
    variety = {at: len(set(map(text_meaning, sample.values(at)))) for at in columns}
    fullest, most_varied = max(sizes.values(), default=0), max(variety.values(), default=0)
    reasons = {}
    for at, size in sizes.items():
        is_sparse = size < _SPARSE * fullest or not size
        if hint_of(sample.name(at)) is Heading.UNIT and (is_sparse or variety[at] < size):
            reasons[at] = "units"
        elif is_sparse:
            reasons[at] = "sparse"
        elif (
            size >= _MIN_FOR_A_PATTERN and variety[at] / size < _REPETITIVE * most_varied / fullest
        ):
            reasons[at] = "repetitive"
    return reasons


def _numbers_the_rows(sample: Sample, column: int, count: int) -> bool:
    """In a bare list of two columns, such as "1, one", the numbers are the lesson."""
    if share(re.fullmatch(r"\d+[.)]", value) for value in sample.values(column)) > _NEARLY_ALL:
        return True
    return _counts_up(sample, column) and count > 2 and not sample.name(column)


def _is_of_numerals(sample: Sample, column: int) -> bool:
    """Whether numbers may be what the list teaches."""
    return heading_of(sample.name(column)) in OF_FACES and len(sample.table.rows) <= _MOST_NUMERALS


def _counts_up(sample: Sample, column: int) -> bool:
    values = [row.cells[column].value for row in sample.table.rows[:_SAMPLE_ROWS]]
    first = 0 if values[0] == "0" else 1
    return values == [str(first + n) for n in range(len(values))]


def _beside_others(sample: Sample, column: int, others: list[int]) -> str:
    """Votes, frequencies and missing pictures, which print only if nothing else can."""
    values = sample.values(column)
    cells = [row.cells[column] for row in sample.rows if row.cells[column].value]
    if len(others) > 1 and all(
        cell.kind == "picture" and cell.value not in sample.table.files for cell in cells
    ):
        return "lost"
    is_even = len(values) >= _MIN_FOR_A_PATTERN and len(set(map(len, values))) == 1
    if len(others) > 1 and is_even and share(map(_SHORT_ID.fullmatch, values)) > _NEARLY_ALL:
        return "ids"
    if any(value_of(value) is None for value in values):
        return ""
    if hint_of(sample.name(column)) is Heading.COUNT:
        return "counts"
    numbers = [int(value) for value in values if value.isdecimal()]
    if len(others) > 1 and _counts_up(sample, column) and not _is_of_numerals(sample, column):
        return "numbers"
    is_ranking = (
        _MIN_FOR_A_PATTERN <= len(set(numbers)) < len(numbers) == len(values)
        and all(upper >= lower for upper, lower in itertools.pairwise(numbers))
        and not sample.name(column)
    )
    return "counts" if is_ranking and sample.script(others[0]) else ""
