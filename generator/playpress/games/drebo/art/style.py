"""The inks, type and strokes that all of DREBO's parts share."""

import math
from collections.abc import Sequence
from dataclasses import replace

from playpress.drawing.ink import Leaf, blend, gray_of, in_gray, lightness, redrawn
from playpress.drawing.scene import BLACK, WHITE, Group, Node, Path, Text, place
from playpress.drawing.shapes import line, polygon, rectangle
from playpress.drawing.text import CAP_HEIGHT, fitted, wrapped
from playpress.games.drebo.palette import by_shapes
from playpress.games.drebo.saved import Color
from playpress.model.messages import printed
from playpress.model.units import Point

# Each page's drawing is this large and centered on the origin. It fits both A4 and Letter.
WIDTH, HEIGHT = 190.0, 254.0

INK = "#20263c"
MUTED = "#596075"
RULE = "#b4b9c8"
PANEL = "#f0f2f7"
WILD = "#c6c6c6"
PENCIL = "#3a3a3a"

_LEADING = 1.28


def tint(ink: str, strength: float, darkest: float = 0.0) -> str:
    """The ink thinned to `strength`, and further if its lightness would be under `darkest`."""
    strength = min(strength, (1 - darkest) / max(1 - lightness(ink), 0.01))
    return blend(WHITE, ink, strength)


def centered(text: str, x: float, y: float, size: float, color: str = INK) -> Text:
    """Bold capitals or digits, with their middle at x, y."""
    return Text(text, x, y + size * CAP_HEIGHT / 2, size, color, bold=True, anchor="middle")


def beside(text: str, x: float, y: float, size: float, color: str = INK) -> Text:
    """A bold label that starts at x, with its middle at y."""
    return Text(text, x, y + size * CAP_HEIGHT / 2, size, color, bold=True)


def paragraph(text: str, x: float, y: float, width: float, size: float) -> list[Text]:
    """Running text, with its first baseline at y."""
    return wrapped(Text(text, x, y, size, INK), width, _LEADING)


def within(text: str, x: float, y: float, box: Point, size: float) -> list[Text]:
    """Like `paragraph`, in smaller type if the last baseline would be over `box`'s height lower."""
    while (lines := paragraph(text, x, y, box[0], size)) and lines[-1].y - y > box[1]:
        size *= 0.95
    return lines


def photocopied(node: Node, colors: Sequence[Color]) -> Node:
    """Without color if the game is told by its shapes; in outline, without gray either."""
    if not by_shapes(colors):
        return node

    def stark(color: str | None, limit: float) -> str | None:
        return color and (WHITE if lightness(color) > limit else BLACK)

    def outlined(leaf: Leaf) -> Leaf:
        if isinstance(leaf, Path):
            fill, stroke = stark(leaf.fill, 0.5), stark(leaf.stroke, 0.9)
            stroke = gray_of(RULE) if leaf.stroke == RULE and leaf.fill == WHITE else stroke
            # A pale shape would vanish without an edge.
            edged = leaf.fill in (PANEL, RULE) and not stroke
            return replace(leaf, fill=fill, stroke=BLACK if edged else stroke)
        if isinstance(leaf, Text):
            return replace(leaf, color=stark(leaf.color, 0.9) or BLACK)
        return leaf

    return redrawn(node, outlined) if colors[0].ink == WHITE else in_gray(node)


def box(
    x: float, y: float, side: float, fill: str | None, stroke: str | None = INK, width: float = 0.3
) -> Path:
    """A rounded square around x, y."""
    return Path(rectangle(x - side / 2, y - side / 2, side, side, side * 0.16), fill, stroke, width)


def arrowhead(tip: Point, angle: float, size: float, color: str) -> Group:
    """A head that points `angle` degrees clockwise from three o'clock."""
    head = Path(polygon([(-0.1, 0), (-1, -0.58), (-1, 0.58)]), color, color, 0.2)
    return place(head, x=tip[0], y=tip[1], scale=size, angle=angle)


def arrow(start: Point, end: Point, width: float, color: str = INK) -> Group:
    """A straight arrow with a shaft of this width."""
    head = 2.6 * width
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    length = math.dist(start, end)
    shaft = Path(line((0, 0), (length - head, 0)), stroke=color, width=width, round_caps=True)
    return place(shaft, arrowhead((length, 0), 0, head, color), x=start[0], y=start[1], angle=angle)


def cross(x: float, y: float, size: float, color: str = PENCIL, weight: float = 1.2) -> Node:
    """A cross as a player draws it."""
    strokes = (*line((-4.7, -5), (5, 4.8)), *line((4.8, -5), (-5, 4.7)))
    pencil = Path(strokes, stroke=color, width=weight, round_caps=True)
    return place(pencil, x=x, y=y, scale=size / 10)


def table_tag(number: int) -> Node:
    """What marks a part of a class kit, 30 mm wide around the origin."""
    words = fitted(centered(printed("kit-table", number=number), 0, 0, 5), 26)
    return place(Path(rectangle(-15, -4.5, 30, 9, 4.5), WHITE, INK, 0.5), words)
