"""Finds where a list's entries are: under its titles and header, and between its subheadings."""

import itertools
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from playpress.intake.tables import Row
from playpress.symbols.arithmetic import value_of
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.grid import Grid, cell_at, filled
from playpress.symbols.lists.headings import (
    OF_FACES,
    Heading,
    heading_of,
    hint_of,
    is_like_a_heading,
    language_of,
)
from playpress.symbols.lists.markers import placeholders_among, without_markers
from playpress.symbols.lists.odd_rows import (
    Line,
    follows_gap,
    headings_among,
    lines_of,
    names_a_unit,
)
from playpress.symbols.lists.splits import MARKER
from playpress.symbols.options import QuestionOptions, ReadingOptions

_OF_WORDS = (*OF_FACES, Heading.FORM, Heading.SOUND)
_MAX_TITLES = 6
_SAMPLE_ROWS = 60
# Fewer rows than this show no pattern, and no deck is smaller.
_MIN_ROWS = 4
_SMALLEST_DECK = 7
# So many usual names make a header, however many others it has.
_SURE_NAMES = 3
_NEARLY_ALL = 0.8
# In words.
_SENTENCE = 8
_RULE = re.compile(r":?(-{3,}|={3,}|_{3,}|\*{3,}|#{4,}|~{3,}):?|```\w*")


class Layout(NamedTuple):
    """The rows that are entries, the header if there is one, and the titles that were skipped."""

    entries: list[Row]
    header: Row | None
    titles: list[Row]
    # How the entries were laid out, by their line numbers.
    lines: dict[int, Line]
    # The title of the whole list, if it has one.
    title: str = ""
    # The rows that were skipped as they only keep a place.
    placeholders: tuple[Row, ...] = ()


def find_layout(grid: Grid, options: ReadingOptions) -> Layout:
    """Set titles and the header apart. With --no-header, the first row is always an entry."""
    rows = [row for row in grid.rows if not all(map(_RULE.fullmatch, filled(row)))]
    if grid.may_have_header and not options.name_column:
        rows = _upright(rows)
    # A note of Anki's may be the header of the file that it was imported from.
    if not grid.may_have_header and options.header is None and begins_with_names(rows):
        return Layout(without_markers(rows[1:]), rows[0], [], _by_number(rows, grid))
    if not rows or options.header is False or not (grid.may_have_header or options.header):
        return Layout(without_markers(rows), None, [], _by_number(rows, grid))
    placeholders = placeholders_among(rows)
    skipped = {row.line for row in placeholders}
    rows = [row for row in rows if row.line not in skipped]
    wide = 2 * sum(len(filled(row)) > 1 for row in rows) > len(rows)
    start = above = _count_titles(rows, wide)
    if options.where:
        # The column that it names shows the header, even under another one.
        named = (at for at, row in enumerate(rows[:_MAX_TITLES]) if _names_a_column(row, options))
        start = above = next((at for at in named if filled(rows[at])[1:]), start)
    elif wide and _is_above_header(rows[start:]):
        start += 1
    titles, rows = rows[:start], rows[start:]
    header = None
    if (
        # Above lines in pairs, --header means the line that is left over.
        (options.header and not (grid.pair_lines and titles))
        or (grid.has_header and (not start or grid.separator == "bar"))
        or _names_a_column(rows[0], options)
        or _is_header(rows)
        or _names_languages(rows)
        or is_bingo_header(rows[0])
    ):
        header, rows = rows[0], [row for row in rows[1:] if row.cells != rows[0].cells]
        if rows and _is_second_header(rows[0], header):
            titles.append(rows[0])
            rows = [row for row in rows if row.cells != titles[-1].cells]
    headings = _subheadings(rows, header, titles, grid)
    entries = [row for at, row in enumerate(rows) if at not in headings]
    # A lone title above a list with subheadings is the first of those, unless one follows it.
    has_title = header or titles[1:] or not headings or 0 in headings
    title = filled(titles[0])[0] if above and has_title else ""
    if names_a_unit(title) and any(names_a_unit(filled(rows[at])[0]) for at in headings):
        title = ""
    elif not above and headings == {0}:
        title = filled(rows[0])[0]
    titles += [rows[at] for at in sorted(headings)]
    lines = _by_number(rows, grid)
    return Layout(without_markers(entries), header, titles, lines, title, tuple(placeholders))


def _by_number(rows: list[Row], grid: Grid) -> dict[int, Line]:
    return dict(zip((row.line for row in rows), lines_of(rows, grid.emphasized), strict=True))


def is_bingo_header(row: Row | None) -> bool:
    """Whether this is the top of a bingo card, whose squares are all entries."""
    return row is not None and [cell.upper() for cell in filled(row)] == list("BINGO")


def _upright(rows: list[Row]) -> list[Row]:
    """Turn a list that runs from left to right. Its entries are numbered from 1."""
    widths = [len(filled(row)) for row in rows]
    sideways = len(rows) < _MIN_ROWS and min(widths, default=0) >= _SMALLEST_DECK
    if not sideways and not (len(rows) == 1 and widths[0] > 2):
        return rows
    columns = itertools.zip_longest(*(row.cells for row in rows), fillvalue="")
    return [Row(place, list(cells)) for place, cells in enumerate(filter(any, columns), 1)]


def _count_titles(rows: list[Row], wide: bool) -> int:
    """Titles are narrower than the list, or stand apart above it."""
    top = rows[: min(_MAX_TITLES, len(rows) - 1)]
    gaps = [at for at in range(1, len(rows)) if follows_gap(rows, at)]
    apart = gaps[0] if gaps and gaps[0] <= len(top) else 0
    if wide:
        width = Counter(len(filled(row)) for row in rows).most_common(1)[0][0]

        def is_title(at: int) -> bool:
            cells = filled(rows[at])
            narrow = len(cells) == 1 or (len(cells) < width and at < apart)
            below = rows[at + 1].cells[0]
            is_split = len(cells) == 2 and not heading_of(cells[1]) and names_a_unit(cells[0])
            if is_split and below and not names_a_unit(below):
                return True
            return narrow or (cells[0].endswith(":") and not _is_header(rows[at:]))

        return len(list(itertools.takewhile(is_title, range(len(top)))))
    if _begins_with_count(rows):
        return 1
    for at in range(1, min(3, len(top))):
        if " " in filled(rows[at - 1])[0] and _has_headings(rows[at]) and _is_header(rows[at:]):
            return at
    phrases = [" " in filled(row)[0] for row in rows[:_SAMPLE_ROWS]]
    # In a list of phrases in groups, the first group is like any other.
    is_group = len(gaps) > 1 and 2 * sum(phrases) > len(phrases)
    sentences = all(phrases[:apart]) and not is_group
    # With an empty line after every few entries, the first such line sets nothing apart.
    has_few_gaps = len(rows) > _MIN_ROWS * (len(gaps) + apart - 1)
    if apart and has_few_gaps and (apart == 1 or sentences):
        return 0 if apart == 1 and _is_header(rows) else apart
    marked = [bool(MARKER.match(filled(row)[0])) for row in rows[:_SAMPLE_ROWS]]
    return marked.index(True) if sum(marked) >= _NEARLY_ALL * len(marked) else 0


def _begins_with_count(rows: list[Row]) -> bool:
    """Lists for a program may begin with the number of their words."""
    first, *others = (filled(row)[0] for row in rows)
    is_count = first == str(len(others)) and len(others) >= _SMALLEST_DECK
    return is_count and "number" not in map(_kind, others)


def _is_above_header(rows: list[Row]) -> bool:
    """Whether a row of other column names, such as "Details, Values", is above the usual ones."""
    if len(rows) < _MIN_ROWS or _has_headings(rows[0]):
        return False
    upper, lower = filled(rows[0]), filled(rows[1])
    if not (all(map(heading_of, lower)) and _is_header(rows[1:])):
        return False
    has_merged_cells = len(upper) < len(lower)
    return has_merged_cells or (
        not any(map(str.islower, lower)) and _is_header([rows[0], *rows[2:]])
    )


def _is_second_header(row: Row, header: Row) -> bool:
    """Such as "Singular, Plural" below a "Masculine" that spans both."""
    names = filled(row)
    has_merged_cells = any(cell and not cell_at(header, at) for at, cell in enumerate(row.cells))
    return has_merged_cells and all(heading_of(name) and not name.islower() for name in names)


def _subheadings(rows: list[Row], header: Row | None, titles: list[Row], grid: Grid) -> set[int]:
    """The top of a list is as good as an empty line. The last title may be the first of them."""
    above = [] if header else titles[-1:]
    lines = lines_of([*above, *rows], grid.emphasized)
    # Right below the header, a lone cell may as well be a word whose translation is missing.
    if rows and (
        not header or _is_set_off(filled(rows[0])[0], header, rows) or headings_among(lines)
    ):
        lines[0] = lines[0]._replace(follows_gap=True)
    return {at - len(above) for at in headings_among(lines) if at >= len(above)}


def _is_set_off(first: str, header: Row, rows: list[Row]) -> bool:
    below = [filled(row)[0] for row in rows[1:_SAMPLE_ROWS]]
    return follows_gap([header, rows[0]], 1) or _alone_in_capitals(first, below)


def _names_a_column(row: Row, options: ReadingOptions) -> bool:
    given = [*map(str, options.columns), options.name_column or "", *(options.where or ())]
    if isinstance(options, QuestionOptions):
        given += [name for name in (options.ask, options.answer) if name and name != "picture"]
    names = {name.strip().casefold() for name in given if not name.strip().isdecimal()}
    return any(cell.casefold() in names for cell in filled(row))


def _is_header(rows: list[Row]) -> bool:
    first, below = rows[0], rows[1:_SAMPLE_ROWS]
    if any(cell.endswith(".") and cell.count(" ") >= _SENTENCE for cell in first.cells):
        return False
    # A list of languages, or of grammar terms, consists of such words all the way down.
    if _has_headings(first) and _MIN_ROWS * sum(map(_has_headings, below)) <= len(below):
        return True
    if len(below) < _MIN_ROWS or {"number", "picture"} & set(map(_kind, filled(first))):
        return False
    # With a bullet like the others, it is an entry however it stands out.
    if all(MARKER.match(row.cells[0]) for row in rows[:_MIN_ROWS]):
        return False
    columns = [
        (cell, [under for row in below if (under := cell_at(row, at))])
        for at, cell in enumerate(first.cells)
        if cell
    ]
    return any(_stands_out(*column) for column in columns) or (
        len(columns) > 1 and all(_alone_in_capitals(*column) for column in columns)
    )


def begins_with_names(rows: list[Row]) -> bool:
    """Whether the first row alone has several usual column names. "Deutsch, German" has one."""
    counts = [
        len({language_of(c) or c for c in filled(row) if c[0].isupper() and heading_of(c)})
        for row in rows[:_MIN_ROWS]
    ]
    return len(counts) > 1 and counts[0] > 1 and max(counts[1:]) <= 1


def numbers_its_columns(names: list[str]) -> bool:
    """Such as "Test 1, Test 2, Test 3"."""
    stems = {name.removesuffix(str(number)) for number, name in enumerate(names, 1)}
    return len(set(names)) >= _SURE_NAMES and len(stems) == 1 and min(stems).strip().isalpha()


def _names_languages(rows: list[Row]) -> bool:
    """Whether the first row, alone, names two languages, whatever else it has."""
    first, *below = (
        {cell for cell in filled(row) if heading_of(cell) is Heading.LANGUAGE}
        for row in rows[:_MIN_ROWS]
    )
    # A code such as "it" may be a word.
    return len(first) > 1 and not any(len(cell) > 3 for cells in below for cell in cells)


def _has_headings(row: Row) -> bool:
    """Whether half the cells are usual column names. Short ones may be words: "no", "it"."""
    cells = filled(row)
    kinds = {cell: heading_of(cell) for cell in cells}
    if len(cells) == 1:
        # Alone, "file" or "lesson" may be the first word of a spelling list.
        kind, cell = kinds[cells[0]], cells[0]
        named = kind in _OF_WORDS and (len(cell) > 3 or not cell.isascii())
        return named and (not cell.islower() or cell.removesuffix("s") in ("word", "term", "name"))
    known = [cell for cell in cells if kinds[cell]]
    sure = [cell for cell in known if len(cell) > 3 and not cell.islower()]
    if len(sure) >= _SURE_NAMES or sure[:2] == cells[:2] or numbers_its_columns(cells):
        return True
    # Beside a sure name, a word within another counts too: "Full Name".
    hinted = [cell for cell in cells if cell.istitle() and not kinds[cell] and hint_of(cell)]
    alike = [cell for cell in cells if not kinds[cell] and is_like_a_heading(cell)]
    if len(known + alike) == len(cells) and len({cell.lower()[:3] for cell in cells}) == len(cells):
        return True
    return 2 * len(known) > len(cells) or (bool(sure) and 2 * len(sure + hinted) >= len(cells))


def _stands_out(cell: str, below: list[str]) -> bool:
    """Whether a word heads a column of numbers, pictures or another script, or is like word_id."""
    kinds = set(map(_kind, below))
    uniform = len(below) >= _MIN_ROWS and len(kinds) == 1
    if "_" in cell.strip("_") and " " not in cell and not any("_" in under for under in below):
        return len(below) >= _MIN_ROWS
    return uniform and _kind(cell) not in {*kinds, "sign"}


def _alone_in_capitals(cell: str, below: list[str]) -> bool:
    return cell[0].isupper() and bool(below) and all(under[0].islower() for under in below)


def _kind(cell: str) -> str:
    if is_picture_name(cell):
        return "picture"
    letter = next((letter for letter in cell if letter.isalpha()), None)
    if value_of(cell) is not None or letter is None:
        return "number" if any(map(str.isdigit, cell)) else "sign"
    script = unicodedata.name(letter, "CJK").split()[0]
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script
