"""Lists that were laid out for the eye: a meaning on the next line, labeled lines, two blocks."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from playpress.intake.tables import Row
from playpress.symbols.arithmetic import value_of
from playpress.symbols.lists.grid import cell_at, filled
from playpress.symbols.lists.headings import Heading, heading_of
from playpress.symbols.lists.odd_rows import names_a_unit
from playpress.symbols.lists.splits import MARKER, SPLITS, has_term, scripts_in

_SOME = 0.2
_MOST = 0.6
_ALL_BUT_A_FEW = 0.95
_NEARLY_ALL = 0.8
# In characters.
_PAGE_WIDTHS = range(60, 121)
_LONGEST_ENTRY = 2000
_OPEN_DASH = re.compile(r"( -|[–—])\s*$")
_MIN_ENTRIES = 4
# Fewer lines than this may all fall on one side by chance.
_MIN_MARKED = 6
_SAMPLE = 200
_MAX_BLOCK = 4
_MAX_GAP = 3
_QUESTION_MARKS = ("?", "？", "؟")
# Of "question" and "answer", in several languages.
_INITIALS = ({"Q", "A"}, {"F", "A"}, {"Q", "R"}, {"P", "R"}, {"D", "R"}, {"V", "A"}, {"В", "О"})
# The name of a column whose lines have no label.
_TERM = "Term"
_LABEL = re.compile(r"[\W\d]{0,6}([^\W\d]\D{0,20}?)[ #]*\d*")


def unwrapped(lines: list[str]) -> list[str]:
    """With each entry on one line. The lines that went on with it become empty."""
    written = [line for line in lines if line.strip()]
    if sum(bool(MARKER.match(line.lstrip())) for line in written) >= _NEARLY_ALL * len(written):
        return _with_lines_joined(lines, _goes_on_with_bullet)
    lengths = sorted(len(line.rstrip()) for line in written)
    width = lengths[int(_ALL_BUT_A_FEW * len(lengths))]
    joined = _with_lines_joined(lines, partial(_goes_on_with_definition, width))
    entries = [line for line in joined if line.strip()]
    # A few lines that seem to go on are more likely headings or slips.
    is_habit = len(written) - len(entries) >= max(_SOME * len(entries), _MIN_ENTRIES)
    return joined if is_habit and sum(map(has_term, entries)) >= _MOST * len(entries) else lines


def _with_lines_joined(lines: list[str], goes_on: Callable[[str, str, str], bool]) -> list[str]:
    """`goes_on` gets the entry so far, its last line, and the next one."""
    joined = list(lines)
    start = None
    for at, line in enumerate(lines):
        if not line.strip():
            start = None
        elif start is not None and goes_on(joined[start], lines[at - 1], line):
            joined[start], joined[at] = f"{joined[start].rstrip()} {line.strip()}", ""
        else:
            start = at
    return joined


def _goes_on_with_bullet(entry: str, _: str, line: str) -> bool:
    has_own_bullet = MARKER.match(line.lstrip())
    return bool(MARKER.match(entry.lstrip())) and not has_own_bullet and _is_indented(line, entry)


def _goes_on_with_definition(width: int, entry: str, above: str, line: str) -> bool:
    """After a dash that ends the line, or where lines are broken at the page's `width`."""
    if "\t" in line.strip() or len(entry) > _LONGEST_ENTRY:
        return False
    if _OPEN_DASH.search(entry):
        return not has_term(line) and len(line) > len(entry)
    is_full = width in _PAGE_WIDTHS and len(above) > _NEARLY_ALL * width and len(line.strip()) > 1
    is_broken = is_full or _is_indented(line, entry)
    return is_broken and has_term(entry) and not has_term(line)


def _is_indented(line: str, other: str) -> bool:
    return len(line) - len(line.lstrip()) > len(other) - len(other.lstrip())


def in_blocks(rows: list[Row]) -> list[Row] | None:
    """An entry for each block, if empty lines part the list into small blocks of one size."""
    blocks = _blocks(rows, 1)
    size, count = Counter(map(len, blocks)).most_common(1)[0] if blocks else (0, 0)
    if not 1 < size <= _MAX_BLOCK or count < max(_NEARLY_ALL * len(blocks), _MIN_ENTRIES + 1):
        return None
    return _joined(blocks) if 2 * sum(len(row.cells) > 1 for row in rows) < len(rows) else None


def _blocks(rows: list[Row], gap: int) -> list[list[Row]]:
    """The rows, parted wherever there are at least so many empty lines."""
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row.line - blocks[-1][-1].line > gap:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def blocks_of_two(rows: list[Row]) -> list[list[Row]]:
    """The blocks, if most have two lines. A smaller gap may stand between those two."""
    for gap in range(1, _MAX_GAP + 1):
        blocks = _blocks(rows, gap)
        if sum(len(block) == 2 for block in blocks) > max(len(blocks) / 2, _MIN_ENTRIES):
            return blocks
    return []


def _in_uneven_pairs(blocks: list[list[Row]]) -> list[Row]:
    """A question takes the next line, wherever it is. Further lines of a block go on with that."""
    entries: list[Row] = []
    for block in blocks:
        for place, row in enumerate(block):
            last = entries[-1].cells if entries else []
            if len(last) == 1 and (place or last[0].endswith(_QUESTION_MARKS)):
                last += row.cells
            elif place and not _starts_a_pair(block, place):
                last[-1] = " ".join([last[-1], *row.cells])
            else:
                entries.append(Row(row.line, list(row.cells)))
    return entries


def _starts_a_pair(block: list[Row], place: int) -> bool:
    """Whether the empty line above this one was forgotten."""
    if block[0].cells[0].endswith(_QUESTION_MARKS):
        return block[place].cells[0].endswith(_QUESTION_MARKS)
    return len(block) % 2 == 0


def in_pairs(rows: list[Row], header: bool | None) -> list[Row]:
    """An entry for each two lines. Titles stay on their own, so that they shift no pair."""
    blocks = blocks_of_two(rows)
    # Counting on past an answer of two lines would swap all later questions and answers.
    if any(len(block) > 2 and len(block) % 2 == 1 for block in blocks):
        return _in_uneven_pairs(blocks)
    titles = _titles_among_pairs(rows) if header is not False else set()
    is_one_over = (len(rows) - len(titles)) % 2 == 1 and len(rows) > 1
    if is_one_over and (header or _begins_with_title(rows)):
        titles.add(0)
    entries: list[list[Row]] = []
    is_open = False
    for at, row in enumerate(rows):
        if is_open and at not in titles:
            entries[-1].append(row)
            is_open = False
        else:
            entries.append([row])
            is_open = at not in titles
    return _joined(entries)


def _titles_among_pairs(rows: list[Row]) -> set[int]:
    """The few lines that end in a colon or name a unit, where whole pairs stand above them."""
    marked = [row.cells[-1].endswith(":") or names_a_unit(row.cells[0]) for row in rows]
    if sum(marked) > _SOME * len(rows):
        return set()
    titles: set[int] = set()
    places = [at for at, is_marked in enumerate(marked) if is_marked]
    for at, following in itertools.pairwise([*places, len(rows)]):
        above, below = at - len(titles), following - at - 1
        # With an odd number of lines below it, it is the first of a pair.
        if above % 2 == 0 and below % 2 == 0:
            titles.add(at)
    return titles


def _begins_with_title(rows: list[Row]) -> bool:
    """It stands apart, is a word such as "Vocabulary", or is unlike each second line below it."""
    first, *others = (row.cells[0] for row in rows[:_SAMPLE:2])
    if rows[1].line > rows[0].line + 1 or heading_of(first):
        return True
    return len(others) >= _MIN_ENTRIES and any(
        mark(first) not in map(mark, others) for mark in (_first_script, _is_capitalized)
    )


def _first_script(line: str) -> str:
    return "".join(scripts_in(line)[:1])


def _is_capitalized(line: str) -> bool:
    return line[:1].isupper()


def _joined(blocks: list[list[Row]]) -> list[Row]:
    return [Row(block[0].line, [c for row in block for c in row.cells]) for block in blocks]


def halves(rows: list[Row]) -> list[Row]:
    """Each line of the upper half with its own in the lower. One that is left over is a title."""
    start = len(rows) % 2
    middle = (start + len(rows)) // 2
    pairs = zip(rows[start:middle], rows[middle:], strict=True)
    return rows[:start] + _joined([list(pair) for pair in pairs])


def are_labeled(lines: Sequence[str]) -> bool:
    """Whether nearly all begin with one of a few labels that take turns."""
    rows = [Row(0, SPLITS["first-colon"](line.strip())) for line in lines]
    return in_records(rows, any_labels=True) is not None


def in_records(rows: list[Row], *, any_labels: bool) -> list[Row] | None:
    """A header and an entry for each few lines, if they take turns in labels such as Q: and A:.

    What stands above the first label is left out.
    """
    labels = [_label(row) for row in rows]
    names = [
        label for label, count in Counter(filter(None, labels)).items() if count >= _MIN_ENTRIES
    ]
    if not 1 < len(names) <= _MAX_BLOCK:
        return None
    turns = [label for label in labels if label in names]
    in_order = Counter(itertools.pairwise(turns))[names[0], names[1]]
    are_known = set(names) in _INITIALS or all(map(heading_of, names))
    if in_order < _NEARLY_ALL * max(map(turns.count, names)) or not (are_known or any_labels):
        return None
    if not _asks(names) and (terms := _terms_above(names[0], labels, rows)):
        rows = [
            Row(n, [_TERM, *cells] if at in terms else cells) for at, (n, cells) in enumerate(rows)
        ]
        labels = [_TERM if at in terms else label for at, label in enumerate(labels)]
        names = [_TERM, *names]
    # Questions leave no doubt, even where their answers take several lines.
    if sum(label in names for label in labels) < (_SOME if _asks(names) else _NEARLY_ALL) * len(
        rows
    ):
        return None
    start = labels.index(names[0])
    records: list[Row] = []
    column = 0
    for (line, cells), label in zip(rows[start:], labels[start:], strict=True):
        if label == names[0]:
            records.append(Row(line, [""] * len(names)))
        # A line without a label goes on with the one above.
        column = names.index(label) if label in names else column
        text = ": ".join(cells[1:] if label in names else cells)
        records[-1].cells[column] = f"{records[-1].cells[column]} {text}".strip()
    return [Row(records[0].line, names), *records]


def _asks(names: Sequence[str]) -> bool:
    return set(names[:2]) in _INITIALS or heading_of(names[0]) is Heading.QUESTION


def _terms_above(first: str, labels: Sequence[str], rows: Sequence[Row]) -> set[int]:
    """The indexes of the lone cells above the `first` label, if each record begins with one."""
    above = [at - 1 for at, label in enumerate(labels) if label == first]
    terms = {at for at in above if at >= 0 and len(rows[at].cells) == 1}
    return terms if above[0] in terms and len(terms) >= _NEARLY_ALL * len(above) else set()


def _label(row: Row) -> str:
    """Without its bullet or number, as in "- Q12"."""
    found = _LABEL.fullmatch(row.cells[0]) if len(row.cells) > 1 else None
    return found[1] if found else ""


def each_cell(rows: list[Row]) -> list[Row]:
    """An entry for each cell."""
    return [Row(row.line, [cell]) for row in rows for cell in filled(row)]


def each_column(rows: list[Row], header: Row) -> list[Row]:
    """An entry for each cell, column by column, with its column's name beside it."""
    width = max((len(row.cells) for row in rows), default=0)
    return [
        Row(row.line, [cell, cell_at(header, at)])
        for at in range(width)
        for row in rows
        if (cell := cell_at(row, at))
    ]


def alternates(lines: Sequence[str]) -> bool:
    """Whether odd and even lines differ as two languages do, or as questions and answers."""
    if len(lines) < 2 * _MIN_ENTRIES:
        return False
    odd, even = lines[::2], lines[1::2]
    marks: tuple[Callable[[str], object], ...] = (
        _first_script,
        _is_capitalized,
        lambda line: line.count(" ") > 2 or line.endswith("?"),
        lambda line: value_of(line) is not None and line.isdecimal(),
    )
    for mark in marks:
        (one, n), (other, m) = (Counter(map(mark, side)).most_common(1)[0] for side in (odd, even))
        if one != other and n >= _NEARLY_ALL * len(odd) and m >= _NEARLY_ALL * len(even):
            return True
    sides = ((odd, even), (even, odd))
    signs = (_has_own_articles, _are_far_shorter, _have_own_letters)
    return any(sign(*pair) for sign in signs for pair in sides)


def _have_own_letters(lines: Sequence[str], others: Sequence[str]) -> bool:
    """Many have capitals or accents, as German and French words do, and next to no other has."""
    for mark in (_is_capitalized, lambda line: not line.isascii()):
        own, foreign = sum(map(mark, lines)), sum(map(mark, others))
        if own >= max(_SOME * len(lines), _MIN_MARKED) and _MIN_MARKED * foreign < own:
            return True
    return False


def _are_far_shorter(lines: Sequence[str], others: Sequence[str]) -> bool:
    """As terms are than their definitions."""
    shorter = sum(2 * len(line) < len(other) for line, other in zip(lines, others, strict=False))
    return shorter >= _NEARLY_ALL * len(lines)


def _has_own_articles(lines: Sequence[str], others: Sequence[str]) -> bool:
    """Whether half the lines start with a few short words that no other line starts with."""
    starts, foreign = (
        Counter(found[0].lower() for line in side if (found := re.match(r"\w{1,3}[ '’]", line)))
        for side in (lines, others)
    )
    own = [count for word, count in starts.most_common(4) if word not in foreign]
    return sum(own) >= max(len(lines) / 2, _MIN_ENTRIES)
