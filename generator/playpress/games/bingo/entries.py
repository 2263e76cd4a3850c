"""The calls as the caller reads them from a list: in small type, and as high as each needs."""

import statistics
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from playpress.drawing.scene import BLACK, Node, Path, Text, place
from playpress.drawing.shapes import rectangle
from playpress.drawing.text import CAP_HEIGHT
from playpress.games.bingo.orders import Call
from playpress.model.units import POINT
from playpress.pipeline.painter import Painter
from playpress.symbols import words
from playpress.symbols.camera_names import is_unnamed
from playpress.symbols.fitting import Box, Fitted, fit_text

# Wrapping may take a tenth off this, which still leaves 9 points.
EM = 10.2 * POINT
ROW_HEIGHT = 4.9
# Of a number in the middle of a row.
BASELINE = (ROW_HEIGHT + CAP_HEIGHT * EM) / 2
# For a call's number, the same with the space behind it, and between the parts of an entry.
_NUMBER_CELL, _NUMBER_ROOM, _GAP = 7.7, 9.0, 2.0
_TINT = "#dddddd"
_LINE_GAP = 1.3
# A picture takes the first of these heights at which it can be made out.
_PICTURE_HEIGHTS = (6.0, 9.0, 13.0, 18.0, 26.0, 38.0)
# With no name beside it, the caller has to know a picture by sight.
_UNNAMED_HEIGHTS = _PICTURE_HEIGHTS[2:]
# Writing takes as many lines as it needs, up to this.
_TALLEST = 120.0
_WIDEST_PICTURE = 2
# A column is at most this much wider than its median entry. Longer ones are wrapped.
_USUAL_EXCESS = 11.0
_MOST_COLUMNS = 10
_WRITING = ("text", "math")


class Entry(NamedTuple):
    """It hangs from the origin, which is its top left corner."""

    node: Node
    height: float


class Entries(NamedTuple):
    """One for each call, with room at its left for a number. So many `columns` fill a page."""

    each: Sequence[Entry]
    columns: int


class _Part(NamedTuple):
    """A face of a symbol, or without one its name."""

    name: str
    face: int | None


def entries_of(calls: Sequence[Call], width: float, painter: Painter, *, answers: bool) -> Entries:
    """In as many columns as keep most calls on one line, and all of them legible."""
    fitter = _Fitter(painter, width)
    parts = [fitter.parts(call, answers) for call in calls]
    question = fitter.usual_width([own[0] for own in parts])
    answer = fitter.usual_width([own[1] for own in parts if len(own) > 1])
    gaps = _NUMBER_ROOM + _GAP + (_GAP if answer else 0)

    most = max(1, min(int(width / (gaps + question + answer)), _MOST_COLUMNS))
    for division in _divisions(width, most, gaps, question, answer):
        columns, rooms = division
        fits = [list(map(fitter.within, own, rooms)) for own in parts]
        if all(fit.is_legible for fit in chain(*fits)):
            break

    for part, fit in zip(chain(*parts), chain(*fits), strict=True):
        if part.face is not None:
            painter.record(part.name, part.face, fit)
    return Entries([_entry(own, rooms[0]) for own in fits], columns)


def _divisions(
    width: float, most: int, gaps: float, question: float, answer: float
) -> Iterator[tuple[int, tuple[float, float]]]:
    """Ever fewer columns, each with its room for the question and for the answer."""
    for columns in range(most, 0, -1):
        room = width / columns - gaps
        # The answer is the shorter part, and must not be squeezed for a long clue.
        for_answer = max(room * answer / (question + answer), min(answer, room / 2))
        yield columns, (room - for_answer, for_answer)
    # A word that is far longer than the other answers cannot be wrapped.
    for for_answer in (room / 3, room / 2) if answer else ():
        yield 1, (room - for_answer, for_answer)


def numbered(entry: Entry, number: int) -> Entry:
    """The number has a tinted cell of its own, or 1. before 2 × 3 would read as 1.2 × 3."""
    cell = Path(rectangle(0, 0, _NUMBER_CELL, entry.height), _TINT)
    baseline = BASELINE + (entry.height - ROW_HEIGHT) / 2
    label = Text(f"{number}.", _NUMBER_CELL - 0.3, baseline, EM, anchor="end")
    return Entry(place(cell, label, entry.node), entry.height)


def pointer(number: int) -> Entry:
    """Stands for the call that has this number in the first game."""
    label = Text(f"#{number}", _NUMBER_ROOM, BASELINE, EM, bold=True)
    return Entry(label, ROW_HEIGHT)


def name_in(name: str, box: Box, painter: Painter) -> Fitted:
    """A symbol's name, for a picture that has no words. One too long to read is cut short."""
    while True:
        fit = fit_text(painter.faces.label(name, words.EM), box, BLACK)
        if fit.is_legible or len(name) <= 2:
            return fit
        name = name[: len(name) * 3 // 4].rstrip("…")[:-1] + "…"


class _Fitter:
    def __init__(self, painter: Painter, page_width: float) -> None:
        self._painter, self._faces, self._page_width = painter, painter.faces, page_width

    def parts(self, call: Call, answers: bool) -> list[_Part]:
        """What the caller says, and then what helps: the answer, or the name of a picture."""
        faces = self._faces.specs[self._faces.number(call.name)].faces
        question, answer = _Part(call.name, call.called), _Part(call.name, call.shown)
        if faces[call.called].kind == "caption":
            written = (number for number, face in enumerate(faces) if face.kind in _WRITING)
            question, answer = _Part(call.name, next(written, call.called)), _Part(call.name, 0)
        if answers and answer != question and not self._is_large_figure(answer):
            return [question, answer]
        is_picture = faces[call.called].kind not in (*_WRITING, "caption")
        needs_name = is_picture and not self._is_unnamed(call.name)
        return [question, _Part(call.name, None)] if needs_name else [question]

    def usual_width(self, parts: Sequence[_Part]) -> float:
        """The widest on one line, but for a few that are far wider than the rest."""
        if not parts:
            return 0.0
        widths = [self._fit(part, self._page_width).width for part in parts]
        return min(max(widths), statistics.median_high(widths) + _USUAL_EXCESS)

    def within(self, part: _Part, room: float) -> Fitted:
        """On one line if that fits."""
        unwrapped = self._fit(part, self._page_width)
        return unwrapped if unwrapped.width <= room else self._fit(part, room)

    def _is_unnamed(self, name: str) -> bool:
        return is_unnamed(self._faces.specs[self._faces.number(name)])

    def _is_large_figure(self, part: _Part) -> bool:
        """A clock for each call would fill the page, and the table of wins checks a claim."""
        drawn = self._faces.named(part.name, part.face or 0)
        return drawn.face.kind == "figure" and drawn.face.legible_size > _PICTURE_HEIGHTS[1]

    def _fit(self, part: _Part, width: float) -> Fitted:
        faces, (name, face) = self._faces, part
        if face is None:
            return name_in(name, Box(width, _TALLEST, EM), self._painter)
        if faces.named(name, face).word:
            fit = faces.fitted(name, face, width, _TALLEST, EM)
            if fit.is_legible:
                return fit
            # The smallest part of a formula needs its 9 points too.
            return faces.fitted(name, face, width, _TALLEST, 1.01 * fit.em * fit.shortfall)
        for height in _UNNAMED_HEIGHTS if self._is_unnamed(name) else _PICTURE_HEIGHTS:
            fit = faces.fitted(name, face, min(width, _WIDEST_PICTURE * height), height, EM)
            if fit.is_legible:
                break
        return fit


def _entry(fits: Sequence[Fitted], question_room: float) -> Entry:
    height = max(ROW_HEIGHT, *(fit.height + _LINE_GAP for fit in fits))
    lefts = (_NUMBER_ROOM, _NUMBER_ROOM + question_room + _GAP)
    placed = (
        place(fit.node, x=left + fit.width / 2, y=height / 2)
        for fit, left in zip(fits, lefts, strict=False)
    )
    return Entry(place(*placed), height)
