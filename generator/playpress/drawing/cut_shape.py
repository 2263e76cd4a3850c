"""The shape of a card before anything is printed on it, centered on the origin."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from playpress.drawing.scene import Curve, Node
from playpress.drawing.shapes import bounds, circle, flatten, on_circle, polygon, rectangle
from playpress.model.units import Point

# A pointed-top hexagon's height, as a multiple of its width.
HEXAGON_HEIGHT = 2 / math.sqrt(3)


@dataclass(frozen=True, slots=True)
class CutShape:
    """A circle, a hexagon with its point up, a rectangle, or any convex polygon."""

    kind: Literal["circle", "hexagon", "rectangle", "polygon"]
    width: float
    height: float
    # The radius of a rectangle's corners.
    corner: float = 0.0
    # A polygon's corners, clockwise.
    corners: tuple[Point, ...] = ()

    @classmethod
    def convex(cls, corners: Sequence[Point]) -> "CutShape":
        """A polygon with these corners, clockwise. The middle of its box becomes the origin."""
        left, top, right, bottom = bounds(polygon(corners))
        centered = tuple((x - (left + right) / 2, y - (top + bottom) / 2) for x, y in corners)
        return cls("polygon", right - left, bottom - top, corners=centered)

    def curve(self, offset: float = 0.0) -> Curve:
        """The edge, moved outward by `offset`."""
        width, height = self.width + 2 * offset, self.height + 2 * offset
        if self.kind == "polygon":
            return polygon(_moved_outward(self.corners, offset))
        if self.kind == "circle":
            return circle(0, 0, width / 2)
        if self.kind == "hexagon":
            radius = width * HEXAGON_HEIGHT / 2
            return polygon(on_circle(0, 0, radius, angle) for angle in range(30, 390, 60))
        corner = self.corner + offset if self.corner else 0.0
        return rectangle(-width / 2, -height / 2, width, height, corner)

    def points(self) -> tuple[Point, ...]:
        """The edge as a convex polygon."""
        if self.kind == "circle":
            ring = [on_circle(0, 0, self.width / 2, angle) for angle in range(0, 360, 3)]
        else:
            ring = flatten(self.curve())[0].tolist()
        return tuple(dict.fromkeys((round(x, 3) + 0.0, round(y, 3) + 0.0) for x, y in ring))

    def sides(self, offset: float = 0.0) -> tuple[float, float]:
        """Where the edge, moved outward by `offset`, passes left and right of the origin."""
        if self.kind != "polygon":
            return (-self.width / 2 - offset, self.width / 2 + offset)
        corners = _moved_outward(self.corners, offset)
        crossings = [
            x + (next_x - x) * y / (y - next_y)
            for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]])
            if y * next_y <= 0 and y != next_y
        ]
        return (min(crossings), max(crossings))

    def from_behind(self) -> "CutShape":
        """The shape that a card has when it is turned over."""
        return replace(self, corners=tuple((-x, y) for x, y in reversed(self.corners)))


def _moved_outward(corners: Sequence[Point], offset: float) -> list[Point]:
    """Each corner goes to where its two edges meet, once they have moved."""
    points = [complex(*corner) for corner in corners]
    edges = [after - before for before, after in pairwise([*points, points[0]])]
    normals = [-1j * edge / abs(edge) for edge in edges]
    moved = []
    for index, point in enumerate(points):
        between = normals[index - 1] + normals[index]
        corner = point + 2 * offset * between / abs(between) ** 2
        moved.append((corner.real, corner.imag))
    return moved


@dataclass(frozen=True, slots=True)
class Piece:
    """Something to cut out. Its scenes may run past the cut: imposition clips them to the bleed."""

    front: Node
    back: Node | None = None
    # How the footer names it, such as a card's number.
    name: str = ""
