"""What is typed around a list's entries and is no part of them: bullets, numbers, placeholders."""

import re
from collections import Counter

from playpress.intake.tables import Row
from playpress.symbols.lists.grid import filled
from playpress.symbols.lists.splits import MARKER
from playpress.symbols.maths import marked_latex

_NEARLY_ALL = 0.8
# Where each entry takes two rows, only the first has the marker.
_NEARLY_HALF = 0.4
_RARE = 0.1
_COUNTED = 5
# So many rows make a habit.
_HABIT = 3
_TIGHT_BULLET = re.compile(r"[-*•·–▪◦](?=[^\W\d])")
_TIGHT_NUMBER = re.compile(r"\d{1,4}(?:-|, | ?[-–:] )(?=[^\W\d])")
_BULLET = re.compile(r"[-*•·–▪◦]|\d{1,4}[.)]")
# A single letter after a sign is algebra.
_BEFORE_WORD = r"(?=[\"'“„«¿¡(<]?(?:[^\W\d]{2}|[AI] [a-z]{2}|[\u3041-\ud7a3]))"
_BULLET_AT_WORD = re.compile(rf"[*•▪◦]\s+(?=[^\d\s])|[-·–]\s+{_BEFORE_WORD}")
_SPACED_SIGN = re.compile(r"([-*•·–▪◦]|#{1,6})\s+(?=\S)")
# Arrows, shapes, dingbats, the signs of symbol fonts, and emoji.
_ORNAMENT = "[+>\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\uf000-\uf0ff\U0001f300-\U0001faff]\ufe0f?"
_ORNAMENTS = re.compile(rf"(?:{_ORNAMENT} *){{1,3}}(?={_BEFORE_WORD}|[\[(#Q]?\d+[\]).:])")
# Such as [4]., (4), #180., Q12: and 4、. Unlike "4.", none is an ordinal. (1914) is a year.
_LABEL_NUMBER = re.compile(
    r"(?:[\[(（]\d{1,3}[\])）][.:]?|(?:#|Q|No\. ?)\d{1,4}[.:)]|\d{1,4}、)"
    r"\s*(?=[^\W\d]|[\"“„«¿¡])"
)
_HEADING_MARK = re.compile(rf"#{{1,6}}\s+{_BEFORE_WORD}")
_SPACED_BREAK = re.compile(r"(?<=\s)\\n(?![a-z])|(?<=\S)\\n(?!\S)")
_PLACEHOLDER = re.compile(r"PLACEHOLDER|TODO|TBD|[.…]+|\?{2,}")


def without_markers(rows: list[Row]) -> list[Row]:
    """The entries alone. Markers may follow each other, as in "- ✅ [4]. word"."""
    rows = _without_ornament(_without_usual_markers(rows))
    for marker in (_HEADING_MARK, _BULLET_AT_WORD, _LABEL_NUMBER):
        found = [marker.match(row.cells[0]) for row in rows]
        if sum(map(bool, found)) >= _HABIT:
            rows = _without_each(_with_their_like(found, rows), rows)
    return _without_typed_breaks(rows)


def _with_their_like(
    markers: list[re.Match[str] | None], rows: list[Row]
) -> list[re.Match[str] | None]:
    """A sign that is a marker in most rows that begin with it is one in all of them."""
    signs = [_SPACED_SIGN.match(row.cells[0]) for row in rows]
    uses = Counter(sign[1] for sign in signs if sign)
    sure = Counter(sign[1] for sign, marker in zip(signs, markers, strict=True) if sign and marker)
    return [
        sign if sign and 2 * sure[sign[1]] > uses[sign[1]] else marker
        for sign, marker in zip(signs, markers, strict=True)
    ]


def placeholders_among(rows: list[Row]) -> list[Row]:
    """The few rows that only keep a place among words. Among capitals, TODO is Spanish."""
    texts = [" ".join(filled(row)) for row in rows]
    found = [row for row, text in zip(rows, texts, strict=True) if _PLACEHOLDER.fullmatch(text)]
    words = sum(any(map(str.islower, text)) or not text.isascii() for text in texts)
    is_rare = len(found) <= max(_RARE * len(rows), 1)
    return found if is_rare and words >= _NEARLY_ALL * len(rows) else []


def _without_ornament(rows: list[Row]) -> list[Row]:
    """An emoji that differs from row to row is the word's picture. The same one is a bullet."""
    found = [_ORNAMENTS.match(row.cells[0]) for row in rows]
    uses = Counter(ornament[0] for ornament in found if ornament)
    least = max(_NEARLY_HALF * len(rows), _COUNTED)
    usual = [one if one and uses[one[0]] >= least else None for one in found]
    return _without_usual_markers(_without_each(usual, rows)) if any(usual) else rows


def _without_typed_breaks(rows: list[Row]) -> list[Row]:
    """In a row or two, a backslash and an n on their own may be what the list teaches."""
    if sum(any(map(_SPACED_BREAK.search, row.cells)) for row in rows) < _HABIT:
        return rows

    def spaced(cell: str) -> str:
        return cell if marked_latex(cell) else _SPACED_BREAK.sub(" ", cell)

    return [Row(row.line, list(map(spaced, row.cells))) for row in rows]


def _without_usual_markers(rows: list[Row]) -> list[Row]:
    """Drop the bullets or numbers that a word processor puts before each entry."""
    firsts = [row.cells[0] for row in rows]
    if rows and all(_BULLET.fullmatch(first) for first in firsts) and len(set(firsts)) == 1:
        return [Row(row.line, ["", *row.cells[1:]]) for row in rows if any(row.cells[1:])]
    markers = [MARKER.match(first) for first in firsts]
    # A list of endings, such as -ing, has neither spaces nor capitals after its hyphens.
    if any(markers) or any(first[1:2].isupper() for first in firsts):
        markers = [MARKER.match(first) or _TIGHT_BULLET.match(first) for first in firsts]
    elif _count_up([_TIGHT_NUMBER.match(first) for first in firsts]):
        markers = [_TIGHT_NUMBER.match(first) for first in firsts]
    if sum(map(bool, markers)) < _NEARLY_ALL * len(rows) and not _count_up(markers):
        return rows
    # The last bullet is often left empty.
    if rows and all(map(_BULLET.fullmatch, filled(rows[-1]))):
        rows, markers = rows[:-1], markers[:-1]
    return _without_each(markers, rows)


def _without_each(markers: list[re.Match[str] | None], rows: list[Row]) -> list[Row]:
    return [
        _without(marker[0], row) if marker else row
        for row, marker in zip(rows, markers, strict=True)
    ]


def _count_up(markers: list[re.Match[str] | None]) -> bool:
    """Whether they begin with 1, 2, 3 and so on, even if only a part of the list has them."""
    numbers = [marker[0].strip(".)-–,: \t") for marker in markers if marker][:_COUNTED]
    return numbers == [str(number) for number in range(1, _COUNTED + 1)]


def _without(marker: str, row: Row) -> Row:
    """Each column may have the number."""
    first, *rest = row.cells
    if marker[0].isdigit():
        number = marker.rstrip()
        rest = [
            c[len(number) :].lstrip() if c.startswith(number) and MARKER.match(c) else c
            for c in rest
        ]
    return Row(row.line, [first.removeprefix(marker), *rest])
