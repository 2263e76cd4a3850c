"""Draws dials, pies, counters and colored shapes around the origin, about 100 units across."""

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
_COUNTER_COLOR = "#1f4fb0"
# A die's pips, as places in three rows of three.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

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


def dots(count: int) -> tuple[Path, ...]:
    """Loose dots on a plate, in rings: up to seven in one, and else some in the middle too."""
    inner = 0 if count < 7 else 1 if count < 10 else round(count / 3) - (count < 12)
    outer = count - inner
    size, reach = (
        (10.5, 27) if count < 7 else (9, 31) if count < 10 else (8, 34) if count < 15 else (6, 36)
    )
    rings = ((outer, reach), (inner, 13 if count < 15 else 17))
    spots = (
        on_circle(0, 0, radius * (members > 1), _TOP + 360 * (index + ring / 2) / members)
        for ring, (members, radius) in enumerate(rings)
        for index in range(members)
    )
    return (*_disc(), *(Path(circle(x, y, size), fill=_COUNTER_COLOR) for x, y in spots))


def dice(count: int) -> tuple[Path, ...]:
    """One die, or two that touch, with a five or a six and the rest."""
    first = count if count <= 6 else 5 if count <= 10 else 6
    throws = [first, count - first] if count > 6 else [first]
    side = 72 if len(throws) == 1 else 50
    paths: list[Path] = []
    for place, throw in enumerate(throws):
        x = (place - (len(throws) - 1) / 2) * (side - _EDGE)
        paths += _box(x - side / 2, -side / 2, side, side, side / 6)
        for row, column in (divmod(pip, 3) for pip in _PIPS[throw]):
            pip = circle(x + (column - 1) * side / 4, (row - 1) * side / 4, side / 11)
            paths.append(Path(pip, fill=BLACK))
    return tuple(paths)


def ten_frames(count: int) -> tuple[Path, ...]:
    """One frame of two rows of five, or two frames, filled row by row."""
    cell, frames = 19, 1 if count <= 10 else 2
    height = 2 * cell + _EDGE
    paths: list[Path] = []
    for frame in range(frames):
        left, top = -2.5 * cell, (frame - frames / 2) * height + _EDGE / 2
        paths += _box(left - _EDGE / 2, top - _EDGE / 2, 5 * cell + _EDGE, height, 0)
        walls = [
            line((left + n * cell, top), (left + n * cell, top + 2 * cell)) for n in (1, 2, 3, 4)
        ]
        walls.append(line((left, top + cell), (-left, top + cell)))
        paths.append(Path(sum(walls, ()), stroke=BLACK, width=_EDGE / 2))
        for row, column in (divmod(n, 5) for n in range(min(10, count - 10 * frame))):
            counter = circle(left + (column + 0.5) * cell, top + (row + 0.5) * cell, 0.32 * cell)
            paths.append(Path(counter, fill=_COUNTER_COLOR))
    return tuple(paths)


def _box(x: float, y: float, width: float, height: float, corner: float) -> tuple[Path, Path]:
    edge = _EDGE * 0.8
    inside = rectangle(x + edge, y + edge, width - 2 * edge, height - 2 * edge, corner - edge)
    return (Path(rectangle(x, y, width, height, corner), fill=BLACK), Path(inside, fill=WHITE))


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
