"""Finds the tables in Markdown, and those that are unlike the others."""

import itertools
import re
from collections import Counter

from playpress.intake.tables import Row

_TABLE_RULE = re.compile(r"\s*\|?( *:?-+:? *\|)+( *:?-+:? *)?\s*")
_SMALLEST_DECK = 7
_FEW = 0.25


def table_headers(lines: list[str]) -> list[int]:
    """The index of the line above the rule of each table."""
    pairs = enumerate(itertools.pairwise(lines))
    return [at for at, (line, below) in pairs if "|" in line and _TABLE_RULE.fullmatch(below)]


def rows_of(lines: list[str]) -> list[Row]:
    """Any row may have a bar before its first cell. Quotation marks are a cell's own."""
    cut = (line.strip().removeprefix("|").split("|") for line in lines)
    rows = (Row(number, list(map(str.strip, cells))) for number, cells in enumerate(cut, 1))
    return [row for row in rows if any(row.cells)]


def unlike_the_first(lines: list[str], headers: list[int]) -> list[int]:
    """The headers that have neither the first one's width nor either of its first two names."""
    return [at for at in headers if not _are_alike(lines[at], lines[headers[0]])]


def tables_aside(lines: list[str], headers: list[int]) -> list[int]:
    """The headers of the few rows that are unlike the most, or of tables too short for a game."""
    rows: Counter[str] = Counter()
    for at in headers:
        rows[lines[at]] += len(_table_at(lines, at))
    entries = rows.total() - 2 * len(headers)
    if entries < _SMALLEST_DECK and sum(map(bool, lines)) - rows.total() > 2 * _SMALLEST_DECK:
        return headers
    longest = max(rows, key=rows.__getitem__, default="")
    others = [at for at in headers if not _are_alike(lines[at], longest)]
    return others if sum(len(_table_at(lines, at)) for at in others) < _FEW * rows.total() else []


def _are_alike(header: str, other: str) -> bool:
    own, others = ([n.strip() for n in one.strip("| ").split("|")] for one in (header, other))
    return len(own) == len(others) or not set(own[:2]).isdisjoint(others[:2])


def _table_at(lines: list[str], header: int) -> range:
    ends = (at for at in range(header, len(lines)) if "|" not in lines[at])
    return range(header, next(ends, len(lines)))


def without_tables(lines: list[str], headers: list[int]) -> list[str]:
    """The lines of those with these headers become empty."""
    tabled = {at for header in headers for at in _table_at(lines, header)}
    return ["" if at in tabled else line for at, line in enumerate(lines)]
