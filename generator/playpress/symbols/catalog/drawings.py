"""Draws dials, pies and colored shapes around the origin, about 100 units across."""

import shapely

from playpress.drawing import shapes
from playpress.drawing.scene import BLACK, WHITE, Curve, Path, Text, Transform
from playpress.drawing.shapes import CLOSE, arc, circle, line, on_circle, polygon, rectangle
from playpress.drawing.text import CAP_HEIGHT, lettering

RADIUS = 50
_EDGE = 3.0
_TOP = -90
# All pies and all dials share their colors, so that only reading them finds the match.
_PIE_COLOR = "#f08c1e"
_MINUTE_COLOR = "#d62828"
_NUMERAL_SIZE = 18
# Keeps 10, 11 and 12 apart.
_TWO_DIGITS_WIDTH = 0.7

COLORS = {
    "red": "#e02020",
    "blue": "#1f6fe0",
    "yellow": "#ffdd00",
    "green": "#22a03c",
    "black": BLACK,
    "white": WHITE,
}

_HEART: Curve = (
    ("M", (0, 46)),
    ("C", (-20, 26, -50, 8, -50, -18)),
    ("C", (-50, -48, -10, -54, 0, -24)),
    ("C", (10, -54, 50, -48, 50, -18)),
    ("C", (50, 8, 20, 26, 0, 46)),
    CLOSE,
)
SHAPES: dict[str, Curve] = {
    "circle": circle(0, 0, RADIUS),
    "square": rectangle(-36, -36, 72, 72),
    "triangle": polygon(on_circle(0, 0, 56, _TOP + 120 * step) for step in range(3)),
    "star": polygon(on_circle(0, 0, (52, 24)[step % 2], _TOP + 36 * step) for step in range(10)),
    "heart": _HEART,
    "rectangle": rectangle(-46, -21, 92, 42),
}


def shape(form: str, color: str) -> tuple[Path, ...]:
    """A shape with a black edge."""
    edge = shapely.Polygon(shapes.flatten(SHAPES[form], steps=16)[0]).buffer(_EDGE, quad_segs=4)
    points = shapely.get_coordinates(edge).round(2).tolist()[:-1]
    return (Path(polygon(points), fill=BLACK), Path(SHAPES[form], fill=COLORS[color]))


def pie(filled: int, slices: int) -> tuple[Path, ...]:
    """A disc in equal slices, filled clockwise from the top."""
    inner, step = RADIUS - _EDGE, 360 / slices
    sector = (("M", (0, 0)), *arc(0, 0, inner, _TOP, _TOP + filled * step, join=True), CLOSE)
    cuts = [_ray(_TOP + index * step, inner, _EDGE * 0.8) for index in range(slices)]
    return (*_disc(), Path(sector, fill=_PIE_COLOR), *cuts)


def dial(hour: int, minute: int) -> tuple[Path, ...]:
    """A clock with all its numerals and a knob above the 12, so it reads at any angle."""
    knob = Path(rectangle(-9, -RADIUS - 9, 18, 12, radius=3), fill=BLACK)
    return (
        knob,
        *_disc(),
        *map(_numeral, range(1, 13)),
        _ray(_TOP + 6 * minute, 29, 4, _MINUTE_COLOR),
        _ray(_TOP + 30 * hour + minute / 2, 17, 7),
    )


def _disc() -> tuple[Path, Path]:
    return (Path(circle(0, 0, RADIUS), fill=BLACK), Path(circle(0, 0, RADIUS - _EDGE), fill=WHITE))


def _ray(angle: float, length: float, width: float, color: str = BLACK) -> Path:
    curve = line((0, 0), on_circle(0, 0, length, angle))
    return Path(curve, stroke=color, width=width, round_caps=True)


def _numeral(hour: int) -> Path:
    x, y = on_circle(0, 0, 37.5, _TOP + 30 * hour)
    baseline = y + CAP_HEIGHT * _NUMERAL_SIZE / 2
    digits = lettering(Text(str(hour), 0, 0, _NUMERAL_SIZE, bold=True, anchor="middle"))
    width = _TWO_DIGITS_WIDTH if hour > 9 else 1
    return Path(shapes.transformed(digits, Transform(a=width, e=x, f=baseline)), fill=BLACK)
