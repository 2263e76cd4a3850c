"""Finds the rows that are unlike the rest of their list: headings, notes, counts and the like.

A trait, such as being bold, counts against a row only if few rows have it. Enough traits of the
layout make a heading, which is set aside. Fewer make an odd row, which the user is asked about.
"""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from playpress.intake.tables import Row
from playpress.symbols.lists.headings import Heading, heading_of
from playpress.symbols.lists.splits import MARKER, scripts_in

_HEADING_POINTS, _ODD_POINTS = 3, 2
# The share of rows that may have a trait which still stands out.
_UNDER_HALF, _FEW, _RARE = 0.45, 0.2, 0.1
# Fewer rows than this show no pattern in their words.
_MIN_ROWS = 7
_MOST = 0.8
# One below another.
_MAX_HEADINGS = 3
# In words.
_SHORT_ENTRY, _SENTENCE = 3, 10
# Shorter words in capitals are abbreviations.
_MIN_CAPITALS = 5
_PAIR = re.compile(r"[^\W\d]{2}(?: [-–—=] |: )[^\W\d]{2}")
_UP_TO_A_NUMBER = re.compile(r"\W*+(\D{1,20}+\d+)")
_NUMBERED = re.compile(r"(?:[^\w\s*•·–▪◦-]+ *)?([^\W\d]{3,}) \d{1,3}\b(?![.,]\d)")


class Line(NamedTuple):
    """What shows of a row. `cells` are those that are not empty."""

    cells: Sequence[str]
    follows_gap: bool
    has_bullet: bool
    is_emphasized: bool


class Trait(NamedTuple):
    """`test` tells which lines have it. One point is too little to stand out by."""

    test: Callable[[Sequence[Line]], list[bool]]
    points: int
    rarity: float
    # The message that tells it.
    code: str = ""


def lines_of(rows: Sequence[Row], emphasized: Collection[int]) -> list[Line]:
    """`emphasized` has the numbers of the lines that are bold, underlined or framed."""
    lines = []
    for at, row in enumerate(rows):
        cells = [cell for cell in row.cells if cell]
        has_bullet = bool(MARKER.match(cells[0]))
        lines.append(Line(cells, follows_gap(rows, at), has_bullet, row.line in emphasized))
    return lines


def follows_gap(rows: Sequence[Row], at: int) -> bool:
    """Whether an empty row comes before this one. A quoted cell may take several lines."""
    above = rows[at - 1]
    distance = rows[at].line - above.line
    return at > 0 and distance > 1 + sum(cell.count("\n") for cell in above.cells)


def headings_among(lines: Sequence[Line]) -> set[int]:
    """The indexes of those whose layout leaves no doubt, and of others that are laid out alike."""
    traits = _rare_traits(lines, _OF_LAYOUT)
    usual = Counter(len(line.cells) for line in lines).most_common(1)[0][0] if lines else 0
    candidates = {}
    for at, (line, own) in enumerate(zip(lines, traits, strict=True)):
        # Beside a missing cell, an empty line counts however many there are, but not at a bullet.
        if _ONE_CELL in own and line.follows_gap:
            own = own - {_GAP} if line.has_bullet else own | {_GAP}
        # "Unit 3: Food" is split like an entry. With a cell more, it has an entry beside it.
        is_split = len(line.cells) <= usual and not own.isdisjoint((_UNIT, _EMPHASIS))
        if len(line.cells) == 1 or is_split:
            candidates[at] = own
    found = {at for at, own in candidates.items() if _points(own) >= _HEADING_POINTS}
    marks = {trait for at in found for trait in traits[at]} & {
        _UNIT,
        _EMPHASIS,
        _NO_BULLET,
        _INITIAL,
    }
    found |= {at for at, own in candidates.items() if own & marks}
    return found if 2 * len(found) < len(lines) else set()


def odd_among(lines: Sequence[Line]) -> dict[int, str]:
    """The index of each line that may be no entry, with the code of the message that says why."""
    if len(lines) < _MIN_ROWS:
        return {}
    every = (*_OF_WORDS, *_OF_LAYOUT)
    lines = [lines[0]._replace(follows_gap=len(lines[0].cells) == 1), *lines[1:]]
    return {
        at: next((trait.code for trait in every if trait in own and trait.code), "odd-looks")
        for at, own in enumerate(_rare_traits(lines, every))
        if _points(own) >= _ODD_POINTS
    }


def _rare_traits(lines: Sequence[Line], traits: Sequence[Trait]) -> list[set[Trait]]:
    found: list[set[Trait]] = [set() for _ in lines]
    for trait in traits:
        places = [at for at, has_it in enumerate(trait.test(lines)) if has_it]
        if len(places) <= max(trait.rarity * len(lines), 1):
            for at in places:
                found[at].add(trait)
    return found


def _points(traits: Collection[Trait]) -> int:
    return sum(trait.points for trait in traits)


def _each(test: Callable[[Line], object]) -> Callable[[Sequence[Line]], list[bool]]:
    return lambda lines: [bool(test(line)) for line in lines]


def _text(line: Line) -> str:
    return " ".join(line.cells)


def _ends_in_colon(line: Line) -> bool:
    return len(line.cells) == 1 and len(line.cells[0]) > 1 and line.cells[0].endswith((":", "："))


def _is_in_capitals(line: Line) -> bool:
    return _text(line).isupper() and sum(map(str.isalpha, _text(line))) >= _MIN_CAPITALS


def _lack_bullets(lines: Sequence[Line]) -> list[bool]:
    """A longer run of lines without them is a part of the list."""
    runs = (list(run) for _, run in itertools.groupby(line.has_bullet for line in lines))
    has_bullets = sum(line.has_bullet for line in lines) > len(lines) / 2
    return [has_bullets and not one and len(run) <= _MAX_HEADINGS for run in runs for one in run]


def _are_initials(lines: Sequence[Line]) -> list[bool]:
    """As above the parts of a dictionary."""
    below = [line.cells[0] for line in lines[1:]] + [""]
    initials = [
        len(word) > 2 and line.cells == [word[0].upper()] and word[0].isalpha()
        for line, word in zip(lines, below, strict=False)
    ]
    if sum(initials) <= _MAX_HEADINGS:
        return initials
    # Some letters have no words below them.
    return [len(_text(line)) == 1 and _text(line).isupper() for line in lines]


def _name_units(lines: Sequence[Line]) -> list[bool]:
    """By a usual word, as "Unit 3" does, or in any language by counting up from far apart."""
    numbered = [_NUMBERED.match(_text(line)) for line in lines]
    words = [found[1].lower() if found else "" for found in numbered]
    uses = Counter(filter(None, words))
    side_by_side = {word for word, below in itertools.pairwise(words) if word == below}
    return [
        (uses[word] > 1 and word not in side_by_side) or names_a_unit(line.cells[0])
        for word, line in zip(words, lines, strict=True)
    ]


def names_a_unit(text: str) -> bool:
    """Such as "Unit 3", "% Unit 3" and "Lektion 6: Essen"."""
    found = _UP_TO_A_NUMBER.match(text)
    return found is not None and heading_of(found[1]) is Heading.UNIT


def _among_short(test: Callable[[str], object]) -> Callable[[Sequence[Line]], list[bool]]:
    """A test that applies only to a single column of short entries."""

    def passing(lines: Sequence[Line]) -> list[bool]:
        short = sum(len(line.cells) == 1 and _words(line) <= _SHORT_ENTRY for line in lines)
        return [short >= _MOST * len(lines) and bool(test(_text(line))) for line in lines]

    return passing


def _words(line: Line) -> int:
    return len(_text(line).split())


def _in_another_script(lines: Sequence[Line]) -> list[bool]:
    scripts = ["".join(scripts_in(line.cells[0][:10])[:1]) for line in lines]
    usual = Counter(scripts).most_common(1)[0][0]
    return [script not in ("", usual) for script in scripts]


def _capitalized_among_small(lines: Sequence[Line]) -> list[bool]:
    are_small = sum(line.cells[0][0].islower() for line in lines) >= _MOST * len(lines)
    return [are_small and _is_like_a_title(line) for line in lines]


def _is_like_a_title(line: Line) -> bool:
    """Two sentences side by side are a phrase and its translation."""
    first = line.cells[0]
    is_phrase = len(line.cells) > 1 and (first[-1] in ".!?" or len(first.split()) > _SHORT_ENTRY)
    is_capitalized = all(cell[0].isupper() for cell in line.cells)
    return is_capitalized and not is_phrase and not _is_in_capitals(line)


def _has_only_signs(line: Line) -> bool:
    return _text(line).isascii() and not any(map(str.isalnum, _text(line)))


_ONE_CELL = Trait(_each(lambda line: len(line.cells) == 1), 2, _UNDER_HALF, "odd-one-cell")
_NO_BULLET = Trait(_lack_bullets, 2, _UNDER_HALF, "odd-no-bullet")
_EMPHASIS = Trait(_each(lambda line: line.is_emphasized), 2, _UNDER_HALF, "odd-looks")
_UNIT = Trait(_name_units, 2, _FEW, "odd-looks")
_INITIAL = Trait(_are_initials, 2, _UNDER_HALF, "odd-looks")
_GAP = Trait(_each(lambda line: line.follows_gap), 1, _UNDER_HALF)
_OF_LAYOUT = (
    Trait(_each(_ends_in_colon), 3, _UNDER_HALF, "odd-looks"),
    _EMPHASIS,
    _UNIT,
    _INITIAL,
    _NO_BULLET,
    _ONE_CELL,
    _GAP,
    Trait(_each(lambda line: line.has_bullet), 1, _UNDER_HALF),
    Trait(_each(_is_in_capitals), 1, _FEW),
)
_OF_WORDS = (
    Trait(_each(_has_only_signs), 2, _RARE, "odd-no-word"),
    Trait(_among_short(lambda text: len(text.split()) >= _SENTENCE), 2, _FEW, "odd-sentence"),
    Trait(_among_short(_PAIR.search), 2, _FEW, "odd-pair"),
    Trait(_in_another_script, 1, _RARE),
    Trait(_capitalized_among_small, 1, _FEW),
    Trait(_each(lambda line: _text(line).isdecimal()), 1, _RARE, "odd-no-word"),
)
