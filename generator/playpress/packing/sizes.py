"""How large each symbol of a card should be, and how large it may be."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from playpress.model.units import Point
from playpress.packing.fields import Body, Doubles, symbol_body
from playpress.packing.problem import Settings, Shape, Task

# How much larger the top rank looks than the bottom one.
RANK_RATIO = 2.0
# A symbol looks as large as extent * area ** AREA_WEIGHT. With 0.5, equal ranks would have
# equal areas, and a pencil would span the card. With 0, a pencil would vanish beside a ball.
AREA_WEIGHT = 0.4
# The soft floor, in units. It is 11.5 mm for 8 symbols on a round card of 85 mm.
SOFT_FLOOR = 0.495
# The share of the room that convex hulls with their gaps usually fill.
USUAL_FILL = 0.85
# No symbol aims to be longer than this share of the room's longest extent.
LONGEST_SHARE = 0.75
# Sizes are saved with three decimals, so limits are rounded inward to as many.
STEPS_PER_MM = 1000


@dataclass(frozen=True, eq=False)
class Room:
    """The part of the card inside the rim."""

    area: float
    extent: float
    # The area that symbols can claim when each takes half of the gap around it.
    padded_area: float

    def unit(self, count: int) -> float:
        """The side of one symbol's share of the room: the search's unit of length."""
        return math.sqrt(self.area / count)


@dataclass(frozen=True, eq=False)
class Sizes:
    """The longest extents of a card's symbols, in millimeters."""

    target: Doubles
    floor: Doubles
    least: Doubles
    most: float
    # Where `most` leaves the card half empty, the search packs symbols this many times
    # too large, which spreads them evenly.
    swell: float


@lru_cache(maxsize=16)
def room_of(card: tuple[Point, ...], rim: float, gap: float) -> Room:
    """What is left of a card for symbols."""
    inner = shapely.Polygon(card).buffer(-rim)
    extent = 0.0 if inner.is_empty else 2 * shapely.minimum_bounding_radius(inner)
    return Room(inner.area, extent, inner.buffer(gap / 2).area)


def least_sizes(shapes: Sequence[Shape], task: Task, settings: Settings) -> Doubles:
    """The hard minimum of each symbol."""
    least = [max(shapes[index].min_size, settings.min_size or 0, 0.001) for index in task.shapes]
    return np.array([math.ceil(size * STEPS_PER_MM - 1e-9) / STEPS_PER_MM for size in least])


def most_size(settings: Settings) -> float:
    """The hard maximum of every symbol."""
    if settings.max_size is None:
        return math.inf
    return math.floor(settings.max_size * STEPS_PER_MM + 1e-9) / STEPS_PER_MM


def plan_sizes(shapes: Sequence[Shape], task: Task, settings: Settings) -> Sizes:
    """Sizes in the order of the ranks that together about fill the card."""
    bodies = [symbol_body(shapes[index].outline) for index in task.shapes]
    room = room_of(settings.card, settings.rim, settings.gap)
    least, most = least_sizes(shapes, task, settings), most_size(settings)
    unit = room.unit(len(bodies))
    floor = np.maximum(least, SOFT_FLOOR * max(unit - settings.gap, unit / 4))
    looks = RANK_RATIO ** (np.array(task.ranks) / max(task.rank_count - 1, 1))
    wanted = looks / np.array([body.area for body in bodies]) ** AREA_WEIGHT
    scales = np.geomspace(0.01, 2, 256)[:, None] * unit
    ladder = np.maximum(np.minimum(scales * wanted, LONGEST_SHARE * room.extent), floor)
    fitting = _claimed(bodies, ladder, settings.gap) <= USUAL_FILL * room.padded_area
    target = ladder[max(fitting.sum() - 1, 0)]
    swell = max(1.0, min(target.max() / most, (target / least).min()))
    return Sizes(
        np.minimum(target, most * swell), np.maximum(floor, least * swell), least, most, swell
    )


def _claimed(bodies: Sequence[Body], sizes: Doubles, gap: float) -> Doubles:
    """The area of the convex hulls, each grown by half the gap, for each row of sizes."""
    area, perimeter = np.array([(body.hull_area, body.perimeter) for body in bodies]).T
    claims: Doubles = area * sizes**2 + perimeter * sizes * gap / 2 + np.pi * gap**2 / 4
    return np.asarray(claims.sum(axis=1))
