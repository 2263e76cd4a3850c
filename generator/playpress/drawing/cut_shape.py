"""The shape of a card before anything is printed on it, centered on the origin."""

import math
from dataclasses import dataclass
from typing import Literal

from playpress.drawing.scene import Curve, Node
from playpress.drawing.shapes import circle, flatten, on_circle, polygon, rectangle
from playpress.model.units import Point

# A pointed-top hexagon's height, as a multiple of its width.
HEXAGON_HEIGHT = 2 / math.sqrt(3)


@dataclass(frozen=True, slots=True)
class CutShape:
    """A circle, a hexagon with its point up, or a rectangle with corners of radius `corner`."""

    kind: Literal["circle", "hexagon", "rectangle"]
    width: float
    height: float
    corner: float = 0.0

    def curve(self, offset: float = 0.0) -> Curve:
        """The edge, moved outward by `offset`."""
        width, height = self.width + 2 * offset, self.height + 2 * offset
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


@dataclass(frozen=True, slots=True)
class Piece:
    """Something to cut out. Its scenes may run past the cut: imposition clips them to the bleed."""

    front: Node
    back: Node | None = None
    # How the footer names it, such as a card's number.
    name: str = ""
