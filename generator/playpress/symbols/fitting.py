"""Fits an upright face into a box: a bingo square, half a domino, the edge of a jigsaw piece."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from playpress.drawing.art import Art
from playpress.drawing.scene import Group, Node, Stamp, Text, place, placing
from playpress.drawing.text import as_paragraph, stacked, syllables, unbreakable_parts, width_of
from playpress.model.units import Point
from playpress.symbols.words import EM, LEADING, SMALLEST_EM, Word

# One more line must make the letters larger by this factor.
_LINE_COST = 1.1
# A formula reads much worse in pieces.
_FORMULA_BREAK_COST = 1.7
# In ems: about what the ink of one line spans, from its tallest letter to its deepest.
_LINE_HEIGHT = 0.95
# In ems. A mark that stands alone does not advance at all.
_THINNEST = 0.01
# Shares of a box's height: a caption's usual em, its room, and its room if it is hard to read.
_CAPTION_EM, _CAPTION_ROOM, _LONG_CAPTION_ROOM = 0.2, 0.4, 0.65
# In ems, between a picture and its caption.
_CAPTION_GAP = 0.25
# The pieces of an address or a name in code. A word of letters stays whole, and its card grows.
_RUN = re.compile(r"(?=[!-~]{20})[!-~]{3,39}?[._:(=&,%](?=\d*[A-Za-z])|.+", re.DOTALL)


class Box(NamedTuple):
    """The room for a face in mm, and the em beyond which a short word would dwarf the others."""

    width: float
    height: float
    largest_em: float


_BLOCK = Box(width=6 * EM, height=4 * EM, largest_em=EM)


class Fitted(NamedTuple):
    """A face as it prints in a box: around the origin, in mm."""

    node: Node
    width: float
    height: float
    # The longest extent of its art, by which blur is judged. Of a caption, that of its picture.
    size: float
    # How many times larger it would have to be to be read. Up to 1, it can be.
    shortfall: float
    # Of its writing, if it has any.
    em: float = 0.0

    @property
    def is_legible(self) -> bool:
        """Whether it is large enough to read."""
        return round(self.shortfall, 6) <= 1


def fit_art(art: Art, legible_size: float, box: Box) -> Fitted:
    """A picture, an emoji or a figure, as large as the box holds it."""
    width, height = np.ptp(art.outline, axis=0).tolist()
    size = min(box.width / width, box.height / height)
    node = place(art.stamp, scale=size)
    return Fitted(node, width * size, height * size, size, legible_size / size)


def fit_word(word: Word, box: Box, color: str) -> Fitted:
    """Writing whose lines are settled, as large as the box holds it."""
    left, top, right, bottom = word.bounds()
    # An exponent may need a larger em to be read than words are given.
    largest = max(box.largest_em / EM, word.least_scale)
    scale = min(box.width / (right - left), box.height / (bottom - top), largest)
    to_box = placing(-scale * (left + right) / 2, -scale * (top + bottom) / 2, scale)
    width, height = scale * (right - left), scale * (bottom - top)
    node = Stamp(Group(word.nodes(color), to_box))
    size = math.hypot(width, height)
    return Fitted(node, width, height, size, word.least_scale / scale, scale * EM)


def fit_text(whole: Text, box: Box, color: str) -> Fitted:
    """A text, in the lines that let it print largest."""
    whole = as_paragraph(whole)
    parts = unbreakable_parts(whole.text)
    fitted = fit_word(Word(_best_lines(whole, parts, box)), box, color)
    if fitted.is_legible:
        return fitted
    # Without a dictionary, a break in Thai may part a word, as one in a web address does.
    # That beats print too small to read.
    pieces = [piece for part in parts for run in syllables(part) for piece in _RUN.findall(run)]
    return fit_word(Word(_best_lines(whole, pieces, box)), box, color)


def fit_formula(set_formula: Callable[[Point | None], Word], box: Box, color: str) -> Fitted:
    """A formula in its usual lines, unless lines that suit the box's shape print much larger."""
    usual = fit_word(set_formula(None), box, color)
    if usual.is_legible and usual.em * _FORMULA_BREAK_COST >= box.largest_em:
        return usual
    shaped = fit_word(set_formula((box.width, box.height)), box, color)
    cost = _FORMULA_BREAK_COST if usual.is_legible else 1
    return shaped if shaped.em > cost * usual.em else usual


def set_block(whole: Text) -> Word:
    """An upright text where it has no box of its own, as in a rulebook's figure."""
    whole = as_paragraph(whole)
    return Word(_best_lines(whole, unbreakable_parts(whole.text), _BLOCK))


def fit_captioned(
    picture: Callable[[Box], Fitted], caption: Callable[[Box], Fitted], box: Box
) -> Fitted:
    """A picture over its caption. Each is given as the function that fits it into a box."""
    usual_em = min(box.largest_em, max(_CAPTION_EM * box.height, SMALLEST_EM))
    below = caption(Box(box.width, _CAPTION_ROOM * box.height, usual_em))
    if not below.is_legible:
        legible_em = min(box.largest_em, below.em * below.shortfall)
        below = caption(Box(box.width, _LONG_CAPTION_ROOM * box.height, legible_em))
    taken = below.height + _CAPTION_GAP * below.em
    above = picture(box._replace(height=box.height - taken))
    height = above.height + taken
    node = place(
        place(above.node, y=(above.height - height) / 2),
        place(below.node, y=(height - below.height) / 2),
    )
    shortfall = max(above.shortfall, below.shortfall)
    return Fitted(node, max(above.width, below.width), height, above.size, shortfall, below.em)


def _best_lines(whole: Text, parts: Sequence[str], box: Box) -> tuple[Text, ...]:
    """Tries ever narrower blocks. Each part is measured once, so a long text costs little."""

    def ems(words: str) -> float:
        return width_of(whole, words) / whole.size

    measured = [_Part(part, ems(part), ems(part.rstrip())) for part in parts]
    widest_part = max(_THINNEST, *(part.at_line_end for part in measured))
    best, best_em, best_count = [whole.text], 0.0, 0
    limit = math.inf
    while limit >= widest_part:
        lines, width = _filled(measured, limit)
        tallest_em = min(box.largest_em, box.height / ((len(lines) - 1) * LEADING + _LINE_HEIGHT))
        if tallest_em < best_em:
            break
        em = min(tallest_em, box.width / width)
        # Of blocks with as many lines, the narrowest is the most even.
        if len(lines) == best_count or em > best_em * _cost_of_more_lines(best_em, best_count):
            best, best_em, best_count = lines, em, len(lines)
        limit = 0.99 * width
    return tuple(stacked(whole, best, LEADING))


def _cost_of_more_lines(em: float, count: int) -> float:
    """A phrase reads best in one line or two, unless it is small."""
    return _LINE_COST if count < 3 and em >= SMALLEST_EM else 1


class _Part(NamedTuple):
    text: str
    # In ems, with and without the space that follows it.
    width: float
    at_line_end: float


def _filled(parts: Sequence[_Part], limit: float) -> tuple[list[str], float]:
    """Lines no wider than `limit`, and the width of the widest."""
    lines, used, widest = [""], 0.0, _THINNEST
    for part in parts:
        if used and used + part.at_line_end > limit:
            lines.append("")
            used = 0.0
        lines[-1] += part.text
        widest = max(widest, used + part.at_line_end)
        used += part.width
    return lines, widest
