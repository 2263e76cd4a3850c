"""Lists that were laid out for the eye: uneven dashes, a meaning on the next line, two halves."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from playpress.drawing.scripts import script_of
from playpress.intake.tables import Row
from playpress.symbols.arithmetic import value_of
from playpress.symbols.lists.grid import cell_at, filled
from playpress.symbols.lists.headings import heading_of

# In the order in which they are suggested.
FIRST_SIGNS = {
    "first-equals": "=",
    "first-colon": ":",
    "first-hyphen": "-",
    "first-slash": "/",
    "first-comma": ",",
    "first-space": " ",
}
MARKER = re.compile(r"[-*•·–▪◦]\s+(?=\S)|\d{1,4}(?:[.)]\s+(?=\S)|[.)](?=[^\W\d]))")
_MOST = 0.6
_NEARLY_ALL = 0.8
_MIN_ENTRIES = 4
_MAX_BLOCK = 4
_MAX_GAP = 3
_QUESTION_MARKS = ("?", "？", "؟")
_SAMPLE = 200
_ONE_SCRIPT = {"Hira": "Hani", "Kana": "Hani", "Bopo": "Hani"}
# Between words, however it is spaced. A hyphen needs a space on one side, or it joins a word.
_SIGN = re.compile(
    r"(?<=[^\W\d]|[)\]!?.…\u0300-\u0dff\u0e31-\u0e4e])"
    r"(?: *(?:[:：=→–—#~]|-+>|=>)+ *| +-+ *|-+ +)(?=[^\W\d]|[(\[¿¡\"'“„«])"
)
_IN_BRACKETS = re.compile(r"([^(（]+)[(（](.{3,})[)）]")
# Of "question" and "answer", in several languages.
_INITIALS = ({"Q", "A"}, {"F", "A"}, {"Q", "R"}, {"P", "R"}, {"D", "R"}, {"V", "A"}, {"В", "О"})
_MIN_LETTERS = re.compile(r"[^\W\d]{2}|[^\0-\u036f]")

Split = Callable[[str], list[str]]


def split_by_hand(rows: list[Row], separator: str) -> tuple[list[Row], str]:
    """Splits the lines that are still whole, where most then have two parts, and says how."""
    sample = rows[:: len(rows) // _SAMPLE + 1]
    for name, split, share in (("signs", _at_sign, _MOST), ("scripts", _at_script, _NEARLY_ALL)):
        wide = sum(len(row.cells) > 1 for row in sample)
        parts = [split(row.cells[0]) for row in sample if len(row.cells) == 1]
        parts = [cells for cells in parts if len(cells) > 1]
        if name == "scripts" and not wide:
            # All in the same order.
            firsts = Counter(scripts_in(cells[0])[0] for cells in parts)
            parts = parts[: max(firsts.values(), default=0)]
        if parts and wide + len(parts) >= max(share * len(sample), _MIN_ENTRIES):
            rows = [Row(n, split(cells[0]) if len(cells) == 1 else cells) for n, cells in rows]
            return rows, separator if wide else name
    return rows, separator


def _at_sign(line: str) -> list[str]:
    """Single letters on both sides are algebra."""
    parts = [part.strip() for part in _SIGN.split(line, maxsplit=1)]
    return parts if all(map(_MIN_LETTERS.search, parts)) else [line]


def _at_script(line: str) -> list[str]:
    """At the space where another script begins, as in "кот cat"."""
    words = line.split(" ")
    scripts = list(map(scripts_in, words))
    first = next(filter(None, scripts), None)
    for at, own in enumerate(scripts):
        if first and own and own[0] != first[0] and not words[at].startswith(("(", "[", "（")):
            return [" ".join(words[:at]).strip(), " ".join(words[at:])]
    return [line]


def _at_first(sign: str, line: str) -> list[str]:
    """A bullet is no place to split."""
    marker = MARKER.match(line)
    at = line.find(sign, marker.end() if marker else 1)
    return [line] if at < 0 else [line[:at].strip(), line[at + 1 :].strip()]


def _at_brackets(line: str) -> list[str]:
    found = _IN_BRACKETS.fullmatch(line)
    return [found[1].strip(), found[2]] if found else [line]


# What --separator may name, where no one sign stands between the cells.
SPLITS: dict[str, Split] = {
    "signs": _at_sign,
    "scripts": _at_script,
    **{name: partial(_at_first, sign) for name, sign in FIRST_SIGNS.items()},
    "brackets": _at_brackets,
}


def scripts_in(text: str) -> list[str]:
    """The script of each letter. Kana count as Chinese characters."""
    return [_ONE_SCRIPT.get(s, s) for c in text if c.isalpha() and (s := script_of(c))]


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


def in_pairs(rows: list[Row]) -> list[Row]:
    """An entry for each two lines. A line that is left over above an empty one is a title."""
    blocks = blocks_of_two(rows)
    # Counting on past an answer of two lines would swap all later questions and answers.
    if any(len(block) > 2 and len(block) % 2 == 1 for block in blocks):
        return _in_uneven_pairs(blocks)
    start = int(len(rows) % 2 == 1 and len(rows) > 1 and rows[1].line > rows[0].line + 1)
    return rows[:start] + _joined([rows[at : at + 2] for at in range(start, len(rows), 2)])


def _joined(blocks: list[list[Row]]) -> list[Row]:
    return [Row(block[0].line, [c for row in block for c in row.cells]) for block in blocks]


def in_records(rows: list[Row]) -> list[Row] | None:
    """A header and an entry for each few lines, if they take turns in labels such as Q: and A:."""
    labels = [row.cells[0] for row in rows if len(row.cells) > 1]
    counts = Counter(labels)
    names = [label for label, count in counts.items() if count >= _MIN_ENTRIES]
    is_labeled = sum(map(counts.__getitem__, names)) >= _NEARLY_ALL * len(rows)
    if not (1 < len(names) <= _MAX_BLOCK and is_labeled and labels[: len(names)] == names):
        return None
    if not (set(names) in _INITIALS or all(map(heading_of, names))):
        return None
    records: list[Row] = []
    column = 0
    for line, (label, *rest) in rows:
        if label == names[0] and rest:
            records.append(Row(line, [""] * len(names)))
        if not records:
            return None
        # A line without a label goes on with the one above.
        is_new = label in names and bool(rest)
        column = names.index(label) if is_new else column
        text = ": ".join(rest if is_new else [label, *rest])
        records[-1].cells[column] = f"{records[-1].cells[column]} {text}".strip()
    return [Row(records[0].line, names), *records]


def each_cell(rows: list[Row]) -> list[Row]:
    """An entry for each cell."""
    return [Row(row.line, [cell]) for row in rows for cell in filled(row)]


def alternates(lines: Sequence[str]) -> bool:
    """Whether odd and even lines differ as two languages do, or as questions and answers."""
    if len(lines) < 2 * _MIN_ENTRIES:
        return False
    odd, even = lines[::2], lines[1::2]
    marks: tuple[Callable[[str], object], ...] = (
        lambda line: "".join(scripts_in(line)[:1]),
        lambda line: line[:1].isupper(),
        lambda line: line.count(" ") > 2 or line.endswith("?"),
        lambda line: value_of(line) is not None and line.isdecimal(),
    )
    for mark in marks:
        (one, n), (other, m) = (Counter(map(mark, side)).most_common(1)[0] for side in (odd, even))
        if one != other and n >= _NEARLY_ALL * len(odd) and m >= _NEARLY_ALL * len(even):
            return True
    sides = ((odd, even), (even, odd))
    return any(_has_own_articles(*pair) or _are_far_shorter(*pair) for pair in sides)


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


def one_below_another(rows: list[Row]) -> list[Row] | None:
    """The rows of a list that is set in several halves side by side, to fill the page."""
    cells = [cell for row in rows[:_SAMPLE] for cell in filled(row)]
    width = max((len(row.cells) for row in rows), default=0)
    if width > 1 and sum(len(_at_sign(cell)) > 1 for cell in cells) > _NEARLY_ALL * len(cells):
        # Each cell holds a word and its meaning.
        whole = ((row, cell) for row in rows for cell in filled(row))
        return [Row(row.line, _at_sign(cell)) for row, cell in whole]
    for at, header in enumerate(rows[:_MAX_BLOCK]):
        places = [place for place, cell in enumerate(header.cells) if cell]
        names = [header.cells[place].casefold() for place in places]
        size = len(set(names))
        repeats = 1 < size < len(names) and names == names[:size] * (len(names) // size)
        if repeats and any(map(heading_of, names)):
            halves = [places[start : start + size] for start in range(0, len(places), size)]
            body = [
                Row(row.line, [cell_at(row, place) for place in half])
                for half in halves
                for row in rows[at + 1 :]
            ]
            top = Row(header.line, [header.cells[place] for place in halves[0]])
            return [*rows[:at], top] + [row for row in body if any(row.cells)]
    return None
