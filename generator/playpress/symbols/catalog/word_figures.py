"""Figures for first words that the art lacks: "color pink", "outline oval", "number 3", "fork"."""

import math
import re

import shapely

from playpress.drawing import shapes
from playpress.drawing.scene import BLACK, WHITE, Curve, Path, Text, Transform
from playpress.drawing.shapes import circle, on_circle, polygon, rectangle
from playpress.drawing.text import CAP_HEIGHT, lettering
from playpress.symbols.catalog.drawings import COLORS, SHAPES

MAX_NUMBER = 9999
_EDGE = 3.0
# All shapes share one color, and all numbers another, so that only their form tells them apart.
_SHAPE_COLOR, _TILE_COLOR, _STEEL = "#9fd8e6", "#fff1c2", "#d0cfce"
_MAX_DOTS, _DOTS_A_ROW = 10, 5

_PAINTS = COLORS | {
    "orange": "#ff8a00",
    "pink": "#ff8fc7",
    "purple": "#8030b8",
    "brown": "#80502a",
    "gray": "#858585",
    "turquoise": "#18c8b8",
    "light blue": "#a5d8ff",
    "dark blue": "#14246e",
    "light green": "#a8ec70",
    "dark green": "#0c5024",
    "beige": "#e8d8b4",
    "gold": "#d4a520",
    "silver": "#ccd0d6",
}
_METALS = ("gold", "silver")


def _regular(corners: int, start: float = -90) -> Curve:
    return polygon(on_circle(0, 0, 50, start + 360 * step / corners) for step in range(corners))


_FORMS = SHAPES | {
    "oval": shapes.transformed(circle(0, 0, 50), Transform(d=0.6)),
    "rhombus": polygon([(0, -50), (30, 0), (0, 50), (-30, 0)]),
    "pentagon": _regular(5),
    "hexagon": _regular(6, 0),
    "octagon": _regular(8, 22.5),
    "semicircle": polygon(on_circle(0, 25, 50, angle) for angle in range(180, 361, 4)),
    "trapezoid": polygon([(-24, -26), (24, -26), (50, 26), (-50, 26)]),
    "parallelogram": polygon([(-24, -22), (50, -22), (24, 22), (-50, 22)]),
    "cross": polygon(
        corner
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for corner in ((a * x - b * y, a * y + b * x) for a, b in ((16, -16), (48, -16), (48, 16)))
    ),
}


def word_figure(value: str) -> tuple[Path, ...] | None:
    """The drawing, about 100 units across, if the value describes one of these figures."""
    match value.partition(" "):
        case ("color", _, name) if name in _PAINTS:
            return _blot(name)
        case ("outline", _, name) if name in _FORMS:
            return _edged(_FORMS[name], _SHAPE_COLOR)
        case ("number", _, digits) if re.fullmatch("0|[1-9][0-9]{0,3}", digits):
            return _tile(int(digits))
        case ("fork", "", _):
            return _fork()
    return None


def _ring(area: shapely.Geometry) -> Curve:
    return polygon(shapely.get_coordinates(area).round(2).tolist()[:-1])


def _edged(curve: Curve, color: str) -> tuple[Path, ...]:
    edge = shapely.Polygon(shapes.flatten(curve, steps=16)[0]).buffer(_EDGE, quad_segs=4)
    return (Path(_ring(edge), fill=BLACK), Path(curve, fill=color))


def _blot(name: str) -> tuple[Path, ...]:
    """Spilt paint, which no one takes for a square or a circle."""

    def radius(angle: float) -> float:
        return 39 + 7 * math.sin(7 * angle) + 4 * math.sin(3 * angle + 1)

    rim = polygon(on_circle(0, 0, radius(math.radians(at)), at) for at in range(0, 360, 3))
    glint = polygon(on_circle(0, 0, (22, 5)[step % 2], 45 * step) for step in range(8))
    return (*_edged(rim, _PAINTS[name]), *([Path(glint, fill=WHITE)] if name in _METALS else []))


def _tile(number: int) -> tuple[Path, ...]:
    """The numeral over as many dots, or over a bar. Either shows which way is up."""
    size = min(68, 128 / len(str(number)))
    digits = lettering(Text(str(number), 0, 0, size, bold=True, anchor="middle"))
    numeral = shapes.transformed(digits, Transform(f=CAP_HEIGHT * size / 2 - 13))
    marks = [rectangle(-30, 24, 60, 6, radius=3)]
    if 0 < number <= _MAX_DOTS:
        across = min(number, _DOTS_A_ROW)
        cells = (divmod(index, _DOTS_A_ROW) for index in range(number))
        marks = [circle(15 * (x - (across - 1) / 2), 22 + 14 * y, 5.5) for y, x in cells]
    return (
        *_edged(rectangle(-46, -46, 92, 92, radius=14), _TILE_COLOR),
        Path(numeral, fill=BLACK),
        *(Path(mark, fill=COLORS["red"]) for mark in marks),
    )


def _fork() -> tuple[Path, ...]:
    """The art has one only beside a knife, which may be another word of the list."""
    tines = [shapely.LineString([(x, -50), (x, -22)]).buffer(2.2) for x in (-15, -5, 5, 15)]
    neck = shapely.Polygon([(-17.2, -24), (17.2, -24), (15, -13), (4, -5), (-4, -5), (-15, -13)])
    handle = shapely.MultiPoint([(-1, -8), (1, -8), (-3, 46), (3, 46)]).convex_hull.buffer(3)
    fork = shapely.union_all([*tines, neck, handle])
    return (Path(_ring(fork.buffer(2.2)), fill=BLACK), Path(_ring(fork), fill=_STEEL))
