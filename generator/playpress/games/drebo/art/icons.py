"""The colors' shapes, the icons of jokers and effects, the die and the blocking token."""

from playpress.drawing import shapes
from playpress.drawing.scene import WHITE, Curve, Group, Node, Path, Transform, place, placing
from playpress.drawing.shapes import CLOSE, arc, circle, line, on_circle, polygon, rectangle
from playpress.games.drebo.art.style import INK, arrow, arrowhead, box
from playpress.games.drebo.die import Die, opposite
from playpress.games.drebo.saved import EFFECTS

# Everything here is drawn to about this radius, then scaled.
_RADIUS = 10.0
_BEND_RADIUS = 6.2
_STROKE = 1.5
_STOP_RED = "#c62828"

_HEART: Curve = (
    ("M", (0, 10)),
    ("C", (-4, 7, -10.2, 3.2, -10.2, -2.8)),
    ("C", (-10.2, -9.4, -2.6, -10.8, 0, -6.2)),
    ("C", (2.6, -10.8, 10.2, -9.4, 10.2, -2.8)),
    ("C", (10.2, 3.2, 4, 7, 0, 10)),
    CLOSE,
)
# Each is plump enough to hold a number.
_SHAPES = {
    "circle": circle(0, 0, 9.4),
    "triangle": polygon([(0, -11.6), (11, 7.4), (-11, 7.4)]),
    "square": rectangle(-8.3, -8.3, 16.6, 16.6, 0.6),
    "heart": _HEART,
    "star": polygon(on_circle(0, 0.4, 6.6 if n % 2 else 11.2, 36 * n - 90) for n in range(10)),
}
SHAPE_NAMES = tuple(_SHAPES)

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def shape(index: int, x: float, y: float, size: float) -> Curve:
    """The shape of the game's color number `index`, about `size` across."""
    return shapes.transformed(_SHAPES[SHAPE_NAMES[index]], placing(x, y, size / (2 * _RADIUS)))


def icon(name: str, x: float, y: float, size: float) -> Node:
    """A joker on a dark square, or an effect on a dark disc."""
    ground = Path(circle(0, 0, _RADIUS), INK) if name in EFFECTS else box(0, 0, 19, INK, None)
    return place(ground, *_ICONS[name], x=x, y=y, scale=size / (2 * _RADIUS))


def pips(number: int, x: float, y: float, side: float) -> Path:
    """The dots of one face of a die."""
    spots = (
        circle(x + i * side * 0.26, y + j * side * 0.26, side * 0.095) for i, j in _PIPS[number]
    )
    return Path(tuple(segment for spot in spots for segment in spot), INK)


def die_face(number: int, x: float, y: float, side: float, angle: float = 0) -> Node:
    """A die from above."""
    return place(
        box(0, 0, side, WHITE, INK, side * 0.05), pips(number, 0, 0, side), x=x, y=y, angle=angle
    )


def die_in_depth(die: Die, x: float, y: float, side: float) -> Node:
    """A die seen from the south-east, so that its top and two of its sides show."""
    faces = ((die.top, -30, -150), (opposite(die.north), 90, -150), (die.east, 90, -30))
    nodes = []
    for number, *angles in faces:
        edges = [value for angle in angles for value in on_circle(0, 0, side, angle)]
        face = (Path(rectangle(0, 0, 1, 1, 0.1), WHITE, INK, 0.05), pips(number, 0.5, 0.5, 1))
        nodes.append(Group(face, Transform(*edges)))
    core = Path(polygon(on_circle(0, 0, side * 0.93, 30 + 60 * n) for n in range(6)), INK)
    return place(core, *nodes, x=x, y=y)


def token(x: float, y: float, size: float) -> Node:
    """The blocking token: a no-entry sign."""
    return place(
        Path(circle(0, 0, 9.7), WHITE, INK, 0.5),
        Path(circle(0, 0, 8.4), _STOP_RED),
        Path(rectangle(-6, -1.7, 12, 3.4, 0.6), WHITE),
        x=x,
        y=y,
        scale=size / (2 * _RADIUS),
    )


def pawn(x: float, y: float, size: float, color: str) -> Node:
    """A player."""
    body = (*arc(0, 8, 7, 180, 360), CLOSE)
    return place(Path((*circle(0, -4.4, 4.2), *body), color), x=x, y=y, scale=size / (2 * _RADIUS))


def _stroke(curve: Curve, width: float = _STROKE) -> Path:
    return Path(curve, stroke=WHITE, width=width, round_caps=True)


def _bent_arrow(start: float, end: float) -> list[Node]:
    heading = end + 102
    tip = on_circle(*on_circle(0, 0, _BEND_RADIUS, end), 3.3, heading)
    return [_stroke(arc(0, 0, _BEND_RADIUS, start, end)), arrowhead(tip, heading, 3.6, WHITE)]


def _doorway(radius: float) -> Curve:
    lintel = arc(0, -1.4, radius, 180, 360, join=True)
    return (*line((-radius, 5.4)), *lintel, ("L", (radius, 5.4)))


_SPUN_DIE = place(box(0, 0, 5, WHITE, None), angle=20)
_PLUS = line((-4.4, -2), (4.4, -2)) + line((0, -6.2), (0, 2.2))
_MINUS = line((-4.4, 5.8), (4.4, 5.8))
_BOLT = polygon([(2.4, -7.4), (-4.8, 1.2), (-0.8, 1.2), (-2.4, 7.4), (4.8, -1.6), (0.8, -1.6)])
_ICONS: dict[str, list[Node]] = {
    "twist": [*_bent_arrow(195, 310), *_bent_arrow(15, 130), _SPUN_DIE],
    "slide": [box(-3.8, 3.8, 6, WHITE, None), arrow((0.6, -0.6), (6.6, -6.6), 1.7, WHITE)],
    "plus_minus": [_stroke(_PLUS + _MINUS, 1.9)],
    "lightning": [Path(_BOLT, WHITE, WHITE, 0.6)],
    "flip": [arrow((-2.9, 5), (-2.9, -6.2), 1.6, WHITE), arrow((2.9, -5), (2.9, 6.2), 1.6, WHITE)],
    "portal": [_stroke(_doorway(5), 1.4), Path((*_doorway(2.7), CLOSE), WHITE, WHITE, 0.6)],
    "again": [_stroke(line((x, -4.4), (x + 4.2, 0), (x, 4.4)), 2) for x in (-4.2, 1.4)],
    "solo": [pawn(0, -0.6, 14.5, WHITE)],
}
