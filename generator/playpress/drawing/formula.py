"""Typesets LaTeX. ziamath places the parts; numbers and words keep the font of all other text."""

import dataclasses
import itertools
import math
import threading
from collections.abc import Iterator
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring, tostring

from ziafont.fonttypes import BBox
from ziamath import drawable
from ziamath.config import config
from ziamath.mathtable import AssembledGlyph
from ziamath.nodes.mnode import Mnode
from ziamath.nodes.mtable import Mtable
from ziamath.zmath import Math

from playpress.drawing.fonts import math_font
from playpress.drawing.mathml import RULED_TABLE, WORD, read_latex, unbreakable_groups
from playpress.drawing.scene import BLACK, Curve, Path, Segment, Text, Transform
from playpress.drawing.shapes import bounds, circle, line, rectangle, transformed
from playpress.drawing.text import glyph_curve, lettering, width_of
from playpress.model.errors import InputError
from playpress.model.messages import Message

# ziamath's own size, from which it takes the smallest one.
_SIZE = 24.0
_SMALLEST_SCRIPT = 0.65
# In ems: the stroke that makes signs and bars as heavy as bold digits.
_STROKE = 0.04
_FUNCTION_SPACE = 0.17
_LINE_GAP = 0.3
_TABLE_PADDING = 0.25
_TABLE_LINE = 0.03
_WIDEST_LINE = 7.5
_WIDEST_FORMULA = 100
# One more line must make a formula's diagonal shorter by this factor.
_LINE_COST = 1.12

_style: ContextVar[Text] = ContextVar("style")
# ziamath keeps its settings and its open font in globals.
_lock = threading.Lock()


class Formula(NamedTuple):
    """Centered lines. `smallest` is the em of its smallest part."""

    texts: tuple[Text, ...]
    signs: tuple[Path, ...]
    smallest: float


def set_formula(latex: str, style: Text, box: tuple[float, float] | None = None) -> Formula:
    """The formula in the size, font and language of `style`, in lines if it is long.

    With a `box`, in the lines that let it print largest in one of that shape.
    """
    row = read_latex(latex)
    with _lock:
        _style.set(style)
        usual, config.minsizefraction = config.minsizefraction, _SMALLEST_SCRIPT
        try:
            lines = _lines(row, box)
        except InputError:
            raise
        except Exception:  # ziamath asserts and indexes where an argument is missing.
            raise InputError(Message("latex-malformed", latex=latex)) from None
        finally:
            config.minsizefraction = usual
    parts: list[tuple[Text | Path, float]] = []
    scale, y = style.size / _SIZE, 0.0
    for node in lines:
        left, right, bottom, top = node.bbox
        if not max(right - left, top - bottom) < _WIDEST_FORMULA * _SIZE:
            raise InputError(Message("latex-too-complex", latex=latex))
        parts += _parts(node, -(left + right) / 2, y + top, scale)
        y += top - bottom + _LINE_GAP * _SIZE
    texts = tuple(part for part, _ in parts if isinstance(part, Text) and lettering(part))
    signs = tuple(part for part, _ in parts if isinstance(part, Path) and part.curve)
    if not texts and not signs:
        raise InputError(Message("latex-empty", latex=latex))
    return Formula(texts, signs, min(size for _, size in parts) * scale)


class _Word(Mnode, tag=WORD):
    """Takes the room of a text in our own font."""

    def __init__(self, element: Element, parent: Mnode, **options: Any) -> None:
        super().__init__(element, parent, **options)
        self.phantom = options.get("phantom", False)
        self.string = element.get("text", "")
        is_function = "function" in element.attrib
        space = _FUNCTION_SPACE * self.glyphsize if is_function else 0
        before = space if getattr(self.leftsibling(), "mtag", "mo") != "mo" else 0
        self.text = dataclasses.replace(
            _style.get(), text=self.string, x=before, y=0, size=self.glyphsize, anchor="start"
        )
        _, top, _, bottom = bounds(ink) if (ink := lettering(self.text)) else (0, 0, 0, 0)
        # After a name with an index or a power, the space belongs behind that.
        after = space if parent.mtag == "mrow" else 0
        self.bbox = BBox(0, before + width_of(self.text) + after, -bottom, -top)


class _RuledTable(Mtable, tag=RULED_TABLE):
    """A table with the lines that ziamath leaves out, as under a written sum."""

    def __init__(self, element: Element, parent: Mnode, **options: Any) -> None:
        super().__init__(element, parent, **options)
        padding, thickness = _TABLE_PADDING * self.glyphsize, _TABLE_LINE * self.glyphsize
        self.nodexy = [(x + padding, y) for x, y in self.nodexy]
        width = self.bbox.xmax + 2 * padding
        top, bottom = -self.bbox.ymax - padding, -self.bbox.ymin + padding
        # Where each row ends below and each column to the right, with half the gap to the next.
        row_edges, column_edges = {0: top}, {0: 0.0}
        cells = zip(self.nodes, self.nodexy, strict=True)
        for number, row in enumerate(element, 1):
            for column, (cell, (x, y)) in enumerate(itertools.islice(cells, len(row)), 1):
                below, right = y - min(cell.bbox.ymin, 0) + padding, x + cell.bbox.xmax + padding
                row_edges[number] = max(row_edges.get(number, top), below)
                column_edges[column] = max(column_edges.get(column, 0), right)
        for number in map(int, element.attrib["above"].split()):
            self.nodes.append(drawable.HLine(width, thickness, **options))
            self.nodexy.append((0, row_edges[number]))
        for column in map(int, element.attrib["before"].split()):
            self.nodes.append(drawable.VLine(bottom - top, thickness, **options))
            self.nodexy.append((column_edges.get(column, width), top))
        self.bbox = BBox(0, width, -bottom, -top)


def _laid_out(elements: list[Element]) -> Any:
    markup = "".join(tostring(element, encoding="unicode") for element in elements)
    return _layout_of(markup, _style.get())


@lru_cache(maxsize=1024)
def _layout_of(markup: str, style: Text) -> Any:
    """Formulas share many groups, and each is tried in several boxes. `style` keys the cache."""
    # ziamath looks two levels up from a row.
    root = fromstring(f'<math display="block"><mrow>{markup}</mrow></math>')
    return Math(root, size=_SIZE).node


def _lines(row: list[Element], box: tuple[float, float] | None) -> list[Any]:
    whole = _laid_out(row)
    if box is None and whole.bbox.xmax <= _WIDEST_LINE * _SIZE:
        return [whole]
    groups = unbreakable_groups(row)
    widths = [_laid_out(group).bbox.xmax for group in groups]
    height = whole.bbox.ymax - whole.bbox.ymin + _LINE_GAP * _SIZE

    def filled(limit: float) -> tuple[float, list[list[Element]]]:
        lines: list[list[Element]] = []
        used: list[float] = []
        for group, width in zip(groups, widths, strict=True):
            if not lines or used[-1] + width > limit:
                lines.append([])
                used.append(0)
            lines[-1] += group
            used[-1] += width
        wide, high = max(used), len(lines) * height
        size = max(wide / box[0], high / box[1]) if box else math.hypot(wide, high)
        return size * _LINE_COST ** len(lines), lines

    choices = (filled(1.01 * sum(widths) * 0.9**step) for step in range(18))
    return [_laid_out(elements) for elements in min(choices, key=lambda choice: choice[0])[1]]


def _parts(node: Any, x: float, y: float, scale: float) -> Iterator[tuple[Text | Path, float]]:
    """What a node prints, each with its em in ziamath's units."""
    move = Transform(scale, 0, 0, scale, x * scale, y * scale)
    if getattr(node, "phantom", False):
        return
    if isinstance(node, _Word):
        left, baseline = move.apply(node.text.x, 0)
        size = node.text.size
        yield dataclasses.replace(node.text, x=left, y=baseline, size=size * scale), size
    elif isinstance(node, Mnode):
        for (dx, dy), child in zip(node.nodexy, node.nodes, strict=False):
            yield from _parts(child, x + dx, y + dy, scale)
    elif isinstance(node, drawable.Glyph):
        stroke = None if node.style.mathvariant.bold else BLACK
        curve = transformed(_glyph(node), move)
        yield Path(curve, BLACK, stroke, _STROKE * node.size * scale), node.size
    elif node.lw:
        width = (node.lw + _STROKE * _SIZE) * scale
        yield Path(transformed(_rule(node), move), stroke=BLACK, width=width), _SIZE


def _glyph(node: Any) -> Curve:
    glyph, shaper = node.glyph, math_font().shaper
    if not glyph.index:
        raise InputError(Message("latex-unknown-sign", sign=node.char))
    # A tall bracket or a long arrow is put together from several glyphs.
    is_assembled = isinstance(glyph, AssembledGlyph)
    pieces = zip(glyph.glyphs, glyph.offsets, strict=True) if is_assembled else [(glyph, 0)]
    unit, curve = node.funit_to_points(1), list[Segment]()
    for piece, offset in pieces:
        x, y = (0, -offset) if is_assembled and glyph.vert else (offset, 0)
        move = Transform(unit, 0, 0, unit, x * unit, y * unit)
        curve += transformed(glyph_curve(shaper, piece.index), move)
    return tuple(curve)


def _rule(node: Any) -> Curve:
    match node:
        case drawable.HLine():
            return line((0, node.lw / 2), (node.length, node.lw / 2))
        case drawable.VLine():
            return line((0, 0), (0, node.height))
        case drawable.Diagonal():
            return line((0, -node.height), (node.width, 0))
        case drawable.Ellipse():
            return transformed(circle(0.5, -0.5, 0.5), Transform(node.width, 0, 0, node.height))
    return rectangle(0, -node.height, node.width, node.height, node.cornerradius or 0)
