"""Fits a face into the wedge between an edge of a piece and its middle.

The face stands on the edge. The origin is the middle of the wedge's foot, and up is negative.
"""

import dataclasses
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playpress.drawing.scene import Group, Node, Stamp, Text, place
from playpress.drawing.text import (
    as_paragraph,
    ink_corners,
    stacked,
    syllables,
    unbreakable_parts,
    width_of,
)
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.fitting import Fitted
from playpress.symbols.words import EM, LEADING, SMALLEST_EM, Word, set_line

# In ems: the room kept under the last line for letters such as g, and a line's height with it.
_DESCENT, _LINE_HEIGHT = 0.15, 0.9
# One more line must make letters that can be read larger by this factor.
_LINE_COST = 1.25
# A formula is tried in boxes that take these shares of the wedge's height, and then scaled.
_BOX_HEIGHTS, _ANY_SIZE = (0.1, 0.5), 100.0


class Wedge(NamedTuple):
    """In mm: its width at the foot, and how much narrower it gets for each mm of height."""

    width: float
    taper: float
    # Beyond this, a short word would dwarf the others.
    largest_em: float

    def above(self, height: float) -> "Wedge":
        """What is left of it above a height."""
        return self._replace(width=self.width - self.taper * height)

    def scale_for(self, points: NDArray[np.float64]) -> float:
        """How far points around the origin may grow before one leaves the wedge."""
        return self.width / float(np.max(2 * np.abs(points[:, 0]) - self.taper * points[:, 1]))


class Standing(NamedTuple):
    """A face in its wedge. It needs `shortfall` times the room, so over 1 it cannot be read."""

    node: Node
    width: float
    # The longest extent of its art, by which blur is judged.
    size: float
    shortfall: float


def stand(faces: FaceRenderer, name: str, face: int, wedge: Wedge, color: str) -> Standing:
    """A face, as large as the wedge holds it."""
    spec = faces.specs[faces.number(name)].faces[face]
    if spec.kind == "text":
        line = set_line(spec.value, font=faces.style.font, lang=spec.lang or faces.style.lang)
        return stand_text(line, wedge, color)
    if spec.kind == "math":
        return _stand_formula(faces, name, face, wedge, color)
    drawn = faces.named(name, face)
    outline = np.array(drawn.art.outline)
    foot = float(outline[:, 1].max())
    size = wedge.scale_for(outline - (0, foot))
    node = place(drawn.node(), y=-foot * size, scale=size)
    return Standing(node, size * float(np.ptp(outline[:, 0])), size, drawn.face.legible_size / size)


def stand_text(whole: Text, wedge: Wedge, color: str) -> Standing:
    """A text with an em of `EM`, in lines that get shorter toward the middle of the piece."""
    whole = as_paragraph(whole)
    for parts in _ways_to_part(whole.text):
        standing = _stand_lines(_best_lines(whole, parts, wedge), wedge, color)
        if standing.shortfall <= 1:
            break
    return standing


def _ways_to_part(text: str) -> Iterator[list[str]]:
    """In Japanese or Thai a break may part a word, which only beats print that is too small."""
    parts = unbreakable_parts(text)
    words = parts[:1]
    for part in parts[1:]:
        if words[-1][-1].isspace():
            words.append(part)
        else:
            words[-1] += part
    yield words
    yield parts
    yield [piece for part in parts for piece in syllables(part)]


def _stand_lines(lines: Sequence[Text], wedge: Wedge, color: str) -> Standing:
    ink = np.concatenate([ink_corners(line) for line in lines])
    foot = max(float(ink[:, 1].max()), lines[-1].y + _DESCENT * EM)
    # Of each letter, both top corners have to be inside.
    tops = np.column_stack([ink[:, 0], np.repeat(ink[::2, 1], 2) - foot])
    scale = min(wedge.scale_for(tops), wedge.largest_em / EM)
    word = Group(Word(tuple(lines)).nodes(color))
    node = Stamp(place(word, y=-foot * scale, scale=scale))
    width, height = (scale * np.ptp(ink, axis=0)).tolist()
    return Standing(node, width, math.hypot(width, height), SMALLEST_EM / (scale * EM))


def _stand_formula(faces: FaceRenderer, name: str, face: int, wedge: Wedge, color: str) -> Standing:
    """It reads best in one line, so a taller box is tried only if that is too small."""
    tried = []
    for share in _BOX_HEIGHTS:
        # Only the ratio counts, and the same box is set just once for pieces of all sizes.
        sides = (_ANY_SIZE * (1 - share), round(_ANY_SIZE * share / wedge.taper))
        tried.append(_stand_box(faces.fitted(name, face, *sides, math.inf, color), wedge))
        if tried[-1].shortfall <= 1:
            break
    return min(tried, key=lambda standing: standing.shortfall)


def _stand_box(fit: Fitted, wedge: Wedge) -> Standing:
    scale = wedge.scale_for(np.array([[fit.width / 2, -fit.height]]))
    # A power of a power may need a larger em than words get.
    scale = min(scale, max(wedge.largest_em / fit.em, fit.shortfall))
    node = place(fit.node, y=-scale * fit.height / 2, scale=scale)
    return Standing(node, scale * fit.width, scale * fit.size, fit.shortfall / scale)


def _is_better(taller: float, flatter: float) -> bool:
    """Of two shortfalls. What can be read as it is reads best in few lines."""
    return taller * (_LINE_COST if flatter <= 1 else 1) < flatter


class _Part(NamedTuple):
    text: str
    # In ems, with and without the space that follows it.
    width: float
    at_line_end: float


def _best_lines(whole: Text, parts: Sequence[str], wedge: Wedge) -> list[Text]:
    """Fills ever smaller wedges, measured in ems, until the text no longer goes in."""

    def ems(words: str) -> float:
        return width_of(dataclasses.replace(whole, text=words)) / EM

    measured = [_Part(part, ems(part), ems(part.rstrip())) for part in parts]
    best, best_shortfall = [whole.text], math.inf
    foot = math.inf
    while filled := _filled(measured, foot, wedge.taper):
        lines, needed = filled
        shortfall = SMALLEST_EM / min(wedge.largest_em, wedge.width / needed)
        if len(lines) == len(best) or _is_better(shortfall, best_shortfall):
            best, best_shortfall = lines, shortfall
        foot = 0.99 * needed
    return stacked(whole, best, LEADING)


def _filled(parts: Sequence[_Part], foot: float, taper: float) -> tuple[list[str], float] | None:
    """Lines in a wedge with this foot, and the foot that they need. The last is filled first."""
    lines: list[str] = []
    used = needed = 0.0
    for part in reversed(parts):
        if lines and used + part.width <= foot:
            lines[0] = part.text + lines[0]
            used += part.width
        else:
            used = taper * (_LINE_HEIGHT + len(lines) * LEADING) + part.at_line_end
            if used > foot:
                return None
            lines.insert(0, part.text)
        needed = max(needed, used)
    return lines, needed
