"""Measures text, breaks it into lines, and gives its outlines."""

import dataclasses
import functools
import itertools
import re
import unicodedata
from typing import Any

from playpress.drawing.fonts import EM, Font
from playpress.drawing.scene import Curve, Segment, Text, Transform
from playpress.drawing.scripts import is_right_to_left, language_of
from playpress.drawing.shapes import CLOSE, transformed
from playpress.drawing.shaping import Cluster, Style, graphemes, shape

# Of the built-in Latin font, in ems. Half of it below a point centers capitals and digits on it.
CAP_HEIGHT = 0.714
# Besides closing brackets and quotes: stops, small kana, and marks that lengthen or repeat.
_NEVER_STARTS_A_LINE = (
    " \t\n\u3000,.!?:;%、。，．！？：；％・…‥〜～ー々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_WORD = re.compile(r"[^ \t\n]+?(?:(?<=\w\w[-/])(?=\w\w)|[ \t\n]+|$)")


class _Pen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def _add(self, verb: str, *points: tuple[float, float]) -> None:
        self.segments.append((verb, tuple(round(v, 1) for x, y in points for v in (x, -y))))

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
    return tuple(
        segment
        for glyph, x, y in glyphs
        for segment in transformed(glyph_curve(font.shaper, glyph), Transform(e=x, f=y))
    )


def clusters_of(text: Text) -> tuple[Cluster, ...]:
    """The shaped line."""
    return shape(text.text, Style(text.bold, text.italic, text.font, text.lang, text.right_to_left))


def width_of(text: Text) -> float:
    """How far the line advances."""
    return sum(cluster.advance for cluster in clusters_of(text)) * text.size / EM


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


def fitted(text: Text, width: float) -> Text:
    """The line, made smaller if it is wider than `width`."""
    natural = width_of(text)
    return text if natural <= width else dataclasses.replace(text, size=text.size * width / natural)


def unbreakable_parts(text: str) -> list[str]:
    """The parts between which a line may break, each with the space that follows it."""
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


def wrapped(text: Text, width: float, leading: float = 1.3) -> list[Text]:
    """The text as lines no wider than `width`, `leading` ems apart, the first at its own y.

    Unless they are centered, right-to-left lines start at the right of that width.
    """
    if text.right_to_left is None:
        text = dataclasses.replace(text, right_to_left=is_right_to_left(text.text))
    if text.right_to_left and text.anchor == "start":
        text = dataclasses.replace(text, x=text.x + width, anchor="end")
    # One line alone may lack the kana that show the paragraph to be Japanese.
    text = dataclasses.replace(text, lang=language_of(text.text, text.lang))

    def fits(words: str) -> bool:
        return width_of(dataclasses.replace(text, text=words.rstrip())) <= width

    lines: list[str] = []
    for part in unbreakable_parts(text.text):
        for piece in [part] if fits(part) else graphemes(part):
            if lines and fits(lines[-1] + piece):
                lines[-1] += piece
            else:
                lines.append(piece)
    return [
        dataclasses.replace(text, text=words.rstrip(), y=text.y + index * leading * text.size)
        for index, words in enumerate(lines)
    ]
