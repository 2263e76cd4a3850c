"""Sets a word or phrase as a symbol."""

import dataclasses
import math
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from playpress.drawing.scene import BLACK, Curve, Node, Path, Text
from playpress.drawing.shapes import bounds, flatten, rectangle
from playpress.drawing.text import lettering, unbreakable_parts, width_of, wrapped
from playpress.model.errors import InputError
from playpress.model.units import POINT

SMALLEST_POINTS = 9
SMALLEST_EM = SMALLEST_POINTS * POINT
# Words are set with this em, and scaled with their outline.
EM = 10.0

# In ems, around text. With the gap alone, neighboring words would read as one.
_CLEARANCE = 0.09
_LEADING = 1.18
# In ems: a phrase that is no wider stays on one line, and a sum stays whole for longer.
_WIDEST_PHRASE = 4.6
_WIDEST_SUM = 9.0
# One more line must make a phrase's diagonal shorter by this factor.
_LINE_COST = 1.12


class Word(NamedTuple):
    """Centered lines with the first baseline at y = 0, and an underline, which may be empty."""

    lines: tuple[Text, ...]
    underline: Curve

    def nodes(self, color: str = BLACK) -> tuple[Node, ...]:
        """What prints."""
        lines = (dataclasses.replace(line, color=color) for line in self.lines)
        return (*lines, Path(self.underline, color))

    def contours(self) -> list[NDArray[np.float64]]:
        """The edges of all its ink."""
        return flatten(sum(map(lettering, self.lines), self.underline), steps=3)


def set_word(text: str, *, font: str | None, lang: str, underline: bool) -> Word:
    """The text in bold, wrapped into a compact block."""
    whole = Text(text, 0, 0, EM, bold=True, anchor="middle", font=font, lang=lang)
    if not (ink := lettering(whole)):
        raise InputError(f"{text!r} prints nothing. Give a word, a number or an emoji.")
    if not underline:
        return Word(tuple(_compact(whole)), ())
    left, _, right, bottom = bounds(ink)
    half = max((right - left) / 2, 0.22 * EM)
    bar = rectangle((left + right) / 2 - half, max(bottom, 0) + 0.08 * EM, 2 * half, 0.09 * EM)
    return Word((whole,), bar)


def with_clearance(outline: NDArray[np.float64]) -> NDArray[np.float64]:
    """An outline around text, with some white space added."""
    grown = shapely.Polygon(outline).buffer(_CLEARANCE * EM, quad_segs=2)
    # Rounding can leave a speck beside the body.
    body = max(shapely.get_parts(grown), key=shapely.area)
    return shapely.get_coordinates(body.simplify(_CLEARANCE * EM / 3).exterior)[:-1]


def _compact(whole: Text) -> list[Text]:
    width = width_of(whole)
    if width <= EM * (_WIDEST_PHRASE if any(map(str.isalpha, whole.text)) else _WIDEST_SUM):
        return [whole]
    parts = unbreakable_parts(whole.text)
    widest = max(width_of(dataclasses.replace(whole, text=part.rstrip())) for part in parts)
    widths = {max(widest, width * 0.88**step) + 0.01 for step in range(16)}
    return min((wrapped(whole, limit, _LEADING) for limit in sorted(widths)), key=_sprawl)


def _sprawl(lines: list[Text]) -> float:
    return math.hypot(max(map(width_of, lines)), len(lines) * _LEADING * EM) * _LINE_COST ** len(
        lines
    )
