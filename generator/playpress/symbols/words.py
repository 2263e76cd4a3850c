"""Sets a word or phrase as a symbol."""

import dataclasses
import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from playpress.drawing.scene import BLACK, Curve, Node, Path, Text
from playpress.drawing.shapes import bounds, flatten, polygon, rectangle
from playpress.drawing.text import ink_corners, lettering, unbreakable_parts, width_of, wrapped
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.units import POINT, Point
from playpress.packing.outline import trace_once

SMALLEST_POINTS = 9
SMALLEST_EM = SMALLEST_POINTS * POINT
# Words are set with this em, and scaled with their outline.
EM = 10.0

# In ems, around text. With the gap alone, neighboring words would read as one.
WORD_CLEARANCE, NUMBER_CLEARANCE, CAPTION_CLEARANCE = 0.09, 0.16, 0.3
_FRAME_MARGIN, _FRAME_WIDTH = 0.2, 0.035
# An outline may cut a quarter off its clearance.
_CAPTION_MARGIN = 0.75 * CAPTION_CLEARANCE - _FRAME_WIDTH
_CORNER, _BASE_HEIGHT = 1.6 * _FRAME_MARGIN, 0.16
LEADING = 1.18
# In ems: a phrase that is no wider stays on one line, and a sum stays whole for longer.
_WIDEST_PHRASE = 4.6
_WIDEST_SUM = 9.0
# One more line must make a phrase's diagonal shorter by this factor.
_LINE_COST = 1.12


class Word(NamedTuple):
    """Centered lines, or the parts of a formula. Underline and frame may be empty."""

    lines: tuple[Text, ...]
    underline: Curve = ()
    frame: Curve = ()
    # A formula's letters, signs and bars.
    signs: tuple[Path, ...] = ()
    # The em of its smallest part.
    smallest: float = EM

    @property
    def least_scale(self) -> float:
        """How far it may shrink before its smallest part is too small to read."""
        return SMALLEST_EM / self.smallest

    def nodes(self, color: str = BLACK) -> tuple[Node, ...]:
        """What prints."""
        lines = (dataclasses.replace(line, color=color) for line in self.lines)
        frame = Path(self.frame, stroke=color, width=_FRAME_WIDTH * EM)
        signs = (
            dataclasses.replace(sign, fill=sign.fill and color, stroke=sign.stroke and color)
            for sign in self.signs
        )
        return (*lines, *signs, Path(self.underline, color), frame)

    def contours(self) -> list[NDArray[np.float64]]:
        """The edges of all its ink."""
        curves = (*map(lettering, self.lines), *(sign.curve for sign in self.signs))
        return flatten(sum(curves, self.underline), steps=3)

    def bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of its ink, which need no contours of its letters."""
        corners = [*map(ink_corners, self.lines), *flatten(self.underline)]
        for sign in self.signs:
            stroke = sign.width / 2 if sign.stroke else 0
            corners += [ring + side for ring in flatten(sign.curve) for side in (-stroke, stroke)]
        left, top = np.concatenate(corners).min(axis=0).tolist()
        right, bottom = np.concatenate(corners).max(axis=0).tolist()
        return left, top, right, bottom

    def box(self) -> NDArray[np.float64]:
        """An outline that is good enough for a face that is never packed."""
        corners = shapely.get_coordinates(shapely.box(*self.bounds()))
        return with_clearance(corners, WORD_CLEARANCE)

    def outline(self) -> NDArray[np.float64]:
        """What it is packed by."""
        if self.frame:
            return with_clearance(flatten(self.frame)[0], _FRAME_WIDTH)
        wordy = any(letter.isalpha() for line in self.lines for letter in line.text)
        traced = trace_once(self.contours())
        return with_clearance(traced, WORD_CLEARANCE if wordy else NUMBER_CLEARANCE)

    def framed(self) -> "Word":
        """With a thin line around it, which shows that its parts are one symbol."""
        ink = np.concatenate(self.contours())
        left, top = (ink.min(axis=0) - _FRAME_MARGIN * EM).tolist()
        width, height = (np.ptp(ink, axis=0) + 2 * _FRAME_MARGIN * EM).tolist()
        return self._replace(frame=rectangle(left, top, width, height, _CORNER * EM))

    def on_a_base(self) -> "Word":
        """With a heavy foot on its frame. Under a fraction, an underline would be one more bar."""
        left, top, right, bottom = bounds(self.frame)
        frame = rectangle(left, top, right - left, bottom - top + _BASE_HEIGHT * EM, _CORNER * EM)
        foot = shapely.clip_by_rect(
            shapely.Polygon(flatten(frame)[0]), left, bottom, right, math.inf
        )
        return self._replace(frame=frame, underline=polygon(shapely.get_coordinates(foot).tolist()))


def set_line(text: str, *, font: str | None, lang: str) -> Text:
    """The text in bold, in one line however long."""
    whole = Text(text, 0, 0, EM, bold=True, anchor="middle", font=font, lang=lang)
    if not ink_corners(whole).size:
        raise InputError(Message("word-prints-nothing", text=text))
    return whole


def set_word(text: str, *, font: str | None, lang: str, underline: bool) -> Word:
    """The text in bold, wrapped into a compact block."""
    whole = set_line(text, font=font, lang=lang)
    if not underline:
        return Word(tuple(_compact(whole)))
    left, _, right, bottom = bounds(lettering(whole))
    half = max((right - left) / 2, 0.22 * EM)
    bar = rectangle((left + right) / 2 - half, max(bottom, 0) + 0.08 * EM, 2 * half, 0.09 * EM)
    return Word((whole,), bar)


def set_math(latex: str, *, font: str | None, lang: str, box: Point | None = None) -> Word:
    """A formula, in the font and weight of words, broken to suit a `box` if there is one."""
    from playpress.drawing.formula import set_formula

    formula = set_formula(latex, Text("", 0, 0, EM, bold=True, font=font, lang=lang), box)
    return Word(formula.texts, signs=formula.signs, smallest=formula.smallest)


def caption_frame(hull: NDArray[np.float64], color: str) -> Path:
    """A line around a picture and its caption. It lies in their clearance, so it takes no room."""
    ring = shapely.Polygon(hull).buffer(_CAPTION_MARGIN * EM, quad_segs=6).exterior
    corners = shapely.get_coordinates(ring.simplify(0.003 * EM))[:-1]
    return Path(polygon(corners.tolist()), stroke=color, width=_FRAME_WIDTH * EM)


def with_clearance(outline: NDArray[np.float64], ems: float) -> NDArray[np.float64]:
    """An outline around text, with some white space added."""
    grown = shapely.Polygon(outline).buffer(ems * EM, quad_segs=2)
    # Rounding can leave a speck beside the body.
    body = max(shapely.get_parts(grown), key=shapely.area)
    return shapely.get_coordinates(body.simplify(ems * EM / 4).exterior)[:-1]


def _compact(whole: Text) -> list[Text]:
    width = width_of(whole)
    if width <= EM * (_WIDEST_PHRASE if any(map(str.isalpha, whole.text)) else _WIDEST_SUM):
        return [whole]
    parts = unbreakable_parts(whole.text)
    widest = max(width_of(whole, part.rstrip()) for part in parts)
    widths = {max(widest, width * 0.88**step) + 0.01 for step in range(16)}
    return min((wrapped(whole, limit, LEADING) for limit in sorted(widths)), key=_sprawl)


def _sprawl(lines: list[Text]) -> float:
    diagonal = math.hypot(max(map(width_of, lines)), len(lines) * LEADING * EM)
    return diagonal * _LINE_COST ** len(lines)
