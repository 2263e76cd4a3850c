"""Small diagrams of the rules, each within 26 x 14 mm around the origin."""

from collections.abc import Sequence

from playpress.drawing.scene import WHITE, Node, Path, place
from playpress.drawing.shapes import arc, on_circle
from playpress.drawing.text import fitted
from playpress.games.drebo.art.grids import color_tile, middle_of, sheet_tile
from playpress.games.drebo.art.icons import die_face, icon, pawn, shape, token
from playpress.games.drebo.art.style import INK, MUTED, RULE, arrow, arrowhead, box, centered, cross
from playpress.games.drebo.die import EAST, UPRIGHT, opposite
from playpress.games.drebo.grid import SQUARES, STRAIGHT_LINES
from playpress.games.drebo.saved import Color, HouseRules, SheetSquare
from playpress.games.drebo.wording import has_boxes
from playpress.model.messages import printed

# The five squares that show each way to a DREBO, by the code of its name.
DREBO_KINDS = {
    "line-row": STRAIGHT_LINES[1],
    "line-column": STRAIGHT_LINES[8],
    "line-diagonal": STRAIGHT_LINES[11],
    "line-color": frozenset([(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)]),
}

_SHOWN = UPRIGHT.tilted(EAST).top
_SHAFT = 0.6


def turn_diagrams(colors: Sequence[Color], rules: HouseRules) -> list[Node]:
    """Tilting, calling and crossing, in one example."""
    color = colors[0].name
    tilt = place(
        *(_cell(x, 1.6, 8.4) for x in (-8.8, 0)),
        color_tile(color, colors, 8.8, 1.6, 8.4),
        token(-8.8, 1.6, 6.2),
        die_face(UPRIGHT.top, 0, 1.6, 6.4),
        _hop(4.4, -0.2, 5),
    )
    call = place(
        die_face(_SHOWN, -7.6, 0, 9.4),
        centered("+", 0, 0, 4.6),
        color_tile(color, colors, 7.6, 0, 9.6),
    )
    or_a_box = (
        fitted(centered(printed("diagram-or"), 2.4, -0.2, 2.8, MUTED), 5.4),
        box(9, 0, 6, WHITE),
        cross(9, 0, 4),
    )
    x = -6.8 if has_boxes(rules) else 0
    crossing = place(
        sheet_tile(SheetSquare(color, _SHOWN), colors, x, 0, 11.6),
        cross(x, 0, 8.4, weight=0.5),
        *(or_a_box if has_boxes(rules) else ()),
    )
    return [tilt, call, crossing]


def drebo_diagram(kind: str, colors: Sequence[Color]) -> Node:
    """A tiny sheet with one of the DREBO_KINDS marked."""
    pitch = 2.7
    nodes: list[Node] = []
    for square in SQUARES:
        x, y = middle_of(square, pitch)
        if square not in DREBO_KINDS[kind]:
            nodes.append(box(x, y, pitch - 0.4, WHITE, RULE, 0.15))
        elif kind == "line-color":
            nodes.append(Path(shape(0, x, y, pitch - 0.2), colors[0].ink, INK, 0.2))
        else:
            nodes += [box(x, y, pitch - 0.3, INK, None), cross(x, y, 1.2, WHITE, 2)]
    return place(*nodes)


def diagram_of(name: str) -> Node:
    """What a joker or an effect does."""
    return place(*_DIAGRAMS[name]())


def _cell(x: float, y: float, side: float) -> Node:
    return box(x, y, side, WHITE, RULE, 0.25)


def _hop(x: float, y: float, radius: float, start: float = 215, end: float = 305) -> Node:
    """A bent arrow, clockwise around x, y."""
    heading = end + 98
    tip = on_circle(*on_circle(x, y, radius, end), 1.5, heading)
    shaft = Path(arc(x, y, radius, start, end), stroke=INK, width=_SHAFT, round_caps=True)
    return place(shaft, arrowhead(tip, heading, 1.6, INK))


def _twist() -> list[Node]:
    turning = [_hop(-6, 0, 4.9, start, start + 95) for start in (200, 20)]
    return [die_face(1, -6, 0, 5.4, 20), *turning, _cell(8, 0, 7.4), arrow((1, 0), (8, 0), _SHAFT)]


def _slide() -> list[Node]:
    cells = [_cell(x, y, 5.2) for x in (-2.8, 2.8) for y in (-2.8, 2.8)]
    return [*cells, die_face(3, -2.8, 2.8, 4.4), arrow((-0.2, 0.2), (4, -4), _SHAFT)]


def _plus_minus() -> list[Node]:
    nodes = [die_face(_SHOWN, 0, 0, 6.4)]
    for way in (-1, 1):
        nodes.append(arrow((way * 4.2, 0), (way * 7.8, 0), _SHAFT))
        nodes.append(centered(str(_SHOWN + way), way * 10, 0, 4.6))
    return nodes


def _lightning() -> list[Node]:
    crosses = [cross(x, 0, 2.3) for x in (-10.8, -7.9, -5, 7.9, 10.8)]
    return [*crosses, fitted(centered(printed("diagram-beats"), 1.45, -0.1, 2.3, MUTED), 9.4)]


def _flip() -> list[Node]:
    return [die_face(2, -7, 0, 6.4), _hop(0, 2.4, 3.8), die_face(opposite(2), 7, 0, 6.4)]


def _portal() -> list[Node]:
    portals = [icon("portal", x, y, 5.6) for x, y in ((-8, 2.4), (8, -2.4))]
    return [*portals, arrow((-4.2, 1.3), (4.4, -1.3), _SHAFT)]


def _again() -> list[Node]:
    cells = [_cell(x, 1.8, 6.8) for x in (-7.2, 0, 7.2)]
    hops = [_hop(x, 0.8, 3.8, 220, 295) for x in (-3.6, 3.6)]
    return [*cells, die_face(1, -7.2, 1.8, 5), icon("again", 0, 1.8, 5), *hops]


def _solo() -> list[Node]:
    others = [pawn(x, 0.6, 5.4, RULE) for x in (1.6, 6, 10.4)]
    return [pawn(-8.6, -0.2, 7.6, INK), cross(-3.6, 0, 2.6), *others]


_DIAGRAMS = {
    "twist": _twist,
    "slide": _slide,
    "plus_minus": _plus_minus,
    "lightning": _lightning,
    "flip": _flip,
    "portal": _portal,
    "again": _again,
    "solo": _solo,
}
