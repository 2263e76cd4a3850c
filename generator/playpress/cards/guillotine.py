"""Sheets that go through a guillotine as one stack: squares that fill them, and their cuts."""

import math
from itertools import pairwise

from playpress.drawing.scene import placing
from playpress.model.units import Point
from playpress.publish.footer import FOOTER_HEIGHT
from playpress.publish.imposition import SheetPlan

# More than this is no quicker than scissors.
MOST_CUTS = 12

Cut = tuple[Point, Point]


def filling_squares(paper: Point, margin: float, cards: int, smallest: float) -> list[float]:
    """Sides of squares, from the one that takes fewest sheets to the largest.

    Each is the largest for its number of sheets, and leaves a place for a rule card if it can.
    """
    width, height = paper[0] - 2 * margin, paper[1] - 2 * margin - FOOTER_HEIGHT
    places: dict[float, int] = {}
    for columns in range(1, MOST_CUTS):
        for rows in range(1, MOST_CUTS - columns - 1):
            side = math.floor(2 * min(width / columns, height / rows)) / 2
            if (int(width // side), int(height // side)) == (columns, rows):
                places[side] = columns * rows

    def cost(side: float) -> tuple[int, bool, float]:
        return (math.ceil(cards / places[side]), cards % places[side] == 0, -side)

    first = min([side for side in places if side >= smallest] or [max(places)], key=cost)
    return sorted(side for side in places if side >= first)


def straight_cuts(plan: SheetPlan) -> list[Cut] | None:
    """Each cut of a full sheet from end to end, if all its cards are cut along straight lines."""
    if plan.setup.cut not in ("shared", "marks") or plan.setup.cut_shape.kind in (
        "circle",
        "hexagon",
    ):
        return None
    corners = plan.setup.cut_shape.points()
    ends: dict[tuple[int, int], list[Point]] = {}
    for slot in plan.slots:
        move = placing(slot.x, slot.y, angle=slot.angle)
        for start, end in pairwise(move.apply(*corner) for corner in (*corners, corners[0])):
            ends.setdefault(_line_through(start, end), []).extend((start, end))
    return [(min(points, key=_rounded), max(points, key=_rounded)) for points in ends.values()]


def _line_through(start: Point, end: Point) -> tuple[int, int]:
    """Its direction in degrees, and its distance from the origin in half millimeters."""
    degrees = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) % 180
    angle = math.radians(degrees)
    # The small shift keeps a line that lies halfway between two steps on one side.
    return degrees, round(2 * (start[1] * math.cos(angle) - start[0] * math.sin(angle)) + 0.013)


def _rounded(point: Point) -> Point:
    return (round(point[0], 2), round(point[1], 2))
