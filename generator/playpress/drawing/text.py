"""Measures text, breaks it into lines, and gives its outlines."""

import dataclasses
import functools
import itertools
import re
import unicodedata
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playpress.drawing.fonts import EM, Font
from playpress.drawing.scene import Curve, Segment, Text, Transform
from playpress.drawing.scripts import is_right_to_left, language_of, script_of
from playpress.drawing.shapes import CLOSE, bounds, transformed
from playpress.drawing.shaping import Cluster, Style, advance, graphemes, shape

# Of the built-in Latin font, in ems. Half of it below a point centers capitals and digits on it.
CAP_HEIGHT = 0.714
# Besides closing brackets and quotes: stops, small kana, and marks that lengthen or repeat.
_NEVER_STARTS_A_LINE = (
    " \t\n\u3000,.!?:;%、。，．！？：；％・…‥〜～ー々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
# Thai, Lao, Khmer and Burmese leave no space between words, and Tibetan only a dot.
_WITHOUT_SPACES = ("Thai", "Laoo", "Khmr", "Mymr")
_ENDS_A_SYLLABLE = "\u200b་།፡"
# Their vowels that are written before a consonant, and the signs that stack two consonants.
_HOLDS_THE_NEXT = "เแโใไัເແໂໃໄັ្္"
_HOLDS_THE_LAST = "ะาำๅๆฯະາຳໆ។៕ៗ၊။"
_WORD = re.compile(r"[^ \t\n]+?(?:(?<=\w\w[-/])(?=\w\w)|[ \t\n]+|$)")


class _Pen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def _add(self, verb: str, *points: tuple[float, float]) -> None:
        self.segments.append((verb, tuple([round(v, 1) for x, y in points for v in (x, -y)])))

    def moveTo(self, point: tuple[float, float]) -> None:  # noqa: N802 (the pen protocol)
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:  # noqa: N802
        self._add("L", point)

    def curveTo(self, *points: tuple[float, float]) -> None:  # noqa: N802
        self._add("C", *points)

    def qCurveTo(self, control: tuple[float, float], end: tuple[float, float]) -> None:  # noqa: N802
        x, y = self.segments[-1][1][-2:]
        handles = [((a + 2 * control[0]) / 3, (b + 2 * control[1]) / 3) for a, b in ((x, -y), end)]
        self._add("C", *handles, end)

    def closePath(self) -> None:  # noqa: N802
        self.segments.append(CLOSE)


def glyph_curve(shaper: Any, glyph: int) -> Curve:
    """A glyph of a HarfBuzz font, in that font's scale, with y running down."""
    pen = _Pen()
    shaper.draw_glyph_with_pen(glyph, pen)
    return tuple(pen.segments)


@functools.lru_cache(maxsize=4096)
def cluster_curve(font: Font, glyphs: tuple[tuple[int, int, int], ...]) -> Curve:
    """The outline of a cluster's glyphs, in thousandths of an em."""
    segments: list[Segment] = []
    for glyph, x, y in glyphs:
        curve = glyph_curve(font.shaper, glyph)
        segments += transformed(curve, Transform(e=x, f=y)) if x or y else curve
    return tuple(segments)


def clusters_of(text: Text) -> tuple[Cluster, ...]:
    """The shaped line."""
    return shape(text.text, _style_of(text))


def _style_of(text: Text) -> Style:
    return Style(text.bold, text.italic, text.font, text.lang, text.right_to_left)


def width_of(text: Text, words: str | None = None) -> float:
    """How far the line advances, or how far other `words` would in its style."""
    return advance(text.text if words is None else words, _style_of(text)) * text.size / EM


def left_of(text: Text) -> float:
    """Where the line's left end is, given its anchor."""
    return text.x - {"start": 0, "middle": 0.5, "end": 1}[text.anchor] * width_of(text)


def lettering(text: Text) -> Curve:
    """The outlines of the line, just where it prints."""
    scale, x = text.size / EM, left_of(text)
    segments: list[Segment] = []
    for cluster in clusters_of(text):
        curve = cluster_curve(cluster.font, cluster.glyphs)
        segments += transformed(curve, Transform(scale, 0, 0, scale, x, text.y))
        x += cluster.advance * scale
    return tuple(segments)


@functools.lru_cache(maxsize=4096)
def _cluster_points(font: Font, glyphs: tuple[tuple[int, int, int], ...]) -> NDArray[np.float64]:
    numbers = [number for _, xy in cluster_curve(font, glyphs) for number in xy]
    return np.array(numbers, np.float64).reshape(-1, 2)


@functools.lru_cache(maxsize=4096)
def _cluster_corners(font: Font, glyphs: tuple[tuple[int, int, int], ...]) -> NDArray[np.float64]:
    curve = cluster_curve(font, glyphs)
    return np.array(bounds(curve) if curve else (), np.float64).reshape(-1, 2)


def control_points(text: Text) -> NDArray[np.float64]:
    """The points and handles of `lettering`, at a small part of its cost."""
    return _placed(text, [_cluster_points(one.font, one.glyphs) for one in clusters_of(text)])


def ink_corners(text: Text) -> NDArray[np.float64]:
    """The top left and bottom right corners of each letter's ink."""
    return _placed(text, [_cluster_corners(one.font, one.glyphs) for one in clusters_of(text)])


def _placed(text: Text, points: list[NDArray[np.float64]]) -> NDArray[np.float64]:
    """Points of each of the line's clusters, moved to where they print."""
    scale = text.size / EM
    advances = (cluster.advance * scale for cluster in clusters_of(text))
    lefts = list(itertools.accumulate(advances, initial=left_of(text)))[:-1]
    placed = np.concatenate([np.empty((0, 2)), *points]) * scale
    placed[:, 0] += np.repeat(lefts, [len(own) for own in points] or 0)
    placed[:, 1] += text.y
    return placed


def fitted(text: Text, width: float) -> Text:
    """The line, made smaller if it is wider than `width`."""
    natural = width_of(text)
    return text if natural <= width else dataclasses.replace(text, size=text.size * width / natural)


def unbreakable_parts(text: str) -> list[str]:
    """The parts between which a line may break, each with the space that follows it."""
    if text.isascii():
        return _WORD.findall(text)
    parts: list[str] = []
    for word in _WORD.findall(text):
        units = graphemes(word)
        parts.append(units[0])
        for before, unit in itertools.pairwise(units):
            if _may_break(before[0], unit[0]):
                parts.append(unit)
            else:
                parts[-1] += unit
    return parts


def _may_break(before: str, after: str) -> bool:
    """Chinese and Japanese have no spaces, and break between characters. Korean has spaces."""
    wide = (
        unicodedata.east_asian_width(c) in ("W", "F") and not "가" <= c <= "힣"
        for c in (before, after)
    )
    return (
        any(wide)
        and after not in _NEVER_STARTS_A_LINE
        and unicodedata.category(after) not in ("Pe", "Pf")
        and unicodedata.category(before) not in ("Ps", "Pi")
        and not (before.isdecimal() and after.isdecimal())
    )


def syllables(part: str) -> list[str]:
    """The pieces of an unbreakable part, in a script that leaves no space between its words."""
    units = graphemes(part)
    pieces = units[:1]
    for before, unit in itertools.pairwise(units):
        unspaced = script_of(before[0]) in _WITHOUT_SPACES and script_of(unit[0]) in _WITHOUT_SPACES
        held = before[-1] in _HOLDS_THE_NEXT or unit[0] in _HOLDS_THE_LAST
        if unit[0].isalpha() and (before[-1] in _ENDS_A_SYLLABLE or (unspaced and not held)):
            pieces.append(unit)
        else:
            pieces[-1] += unit
    return pieces


def as_paragraph(text: Text) -> Text:
    """The text with its direction and language settled, which one line alone may not show."""
    if text.right_to_left is None:
        text = dataclasses.replace(text, right_to_left=is_right_to_left(text.text))
    return dataclasses.replace(text, lang=language_of(text.text, text.lang))


def stacked(text: Text, lines: Iterable[str], leading: float) -> list[Text]:
    """Lines in the text's style, `leading` ems apart, the first at its own y."""
    return [
        dataclasses.replace(text, text=words.rstrip(), y=text.y + index * leading * text.size)
        for index, words in enumerate(lines)
    ]


def wrapped(text: Text, width: float, leading: float = 1.3) -> list[Text]:
    """The text as lines no wider than `width`, `leading` ems apart, the first at its own y.

    Unless they are centered, right-to-left lines start at the right of that width.
    """
    text = as_paragraph(text)
    if text.right_to_left and text.anchor == "start":
        text = dataclasses.replace(text, x=text.x + width, anchor="end")

    def fits(words: str) -> bool:
        return width_of(text, words.rstrip()) <= width

    lines: list[str] = []
    for part in unbreakable_parts(text.text):
        for piece in [part] if fits(part) else graphemes(part):
            if lines and fits(lines[-1] + piece):
                lines[-1] += piece
            else:
                lines.append(piece)
    return stacked(text, lines, leading)
