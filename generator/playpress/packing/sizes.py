"""How large each symbol of a card should be, and how large it may be."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from playpress.model.units import Point
from playpress.packing.fields import Body, Doubles, symbol_body
from playpress.packing.problem import Settings, Shape, Task

# How much larger the top rank may look than the bottom one. Unlike shapes add their own variety,
# so a card takes the step that brings the root of its largest area over its smallest to AREA_RATIO.
RANK_RATIOS = np.linspace(1.6, 2.05, 10)
AREA_RATIO = 2.05
# A symbol looks as large as extent * hull area ** AREA_WEIGHT. With 0.5, equal ranks would have
# equal areas, and a pencil would span the card. With 0, a pencil would vanish beside a ball.
AREA_WEIGHT = 0.45
# A card looks empty when its symbols fill less than this share of their convex hulls. Its solid
# symbols then move up the ranks and its airy ones down, by the least of these rates that helps.
MIN_SOLIDITY = 0.77
RANK_SHIFTS = np.linspace(0, 3, 25)
# The soft floor, in units less the gap. It is 11.6 mm for 8 symbols on a round card of 85 mm.
SOFT_FLOOR = 0.5
# The share of the room that convex hulls with their gaps usually fill.
DEFAULT_FILL = 0.85
# No symbol aims to span more than this share of the room.
LONGEST_SHARE = 0.8
# A symbol that may turn less than this many degrees must fit the room as it stands.
UPRIGHT = 45
# Sizes are saved with three decimals, so limits are rounded inward to as many.
STEPS_PER_MM = 1000


class Room(NamedTuple):
    """The part of the card inside the rim."""

    area: float
    width: float
    height: float
    extent: float
    # The area that symbols can claim when each takes half of the gap around it.
    padded_area: float

    def unit(self, count: int) -> float:
        """The side of one symbol's share of the room: the search's unit of length."""
        return math.sqrt(self.area / count)


class Sizes(NamedTuple):
    """The longest extents of a card's symbols, in millimeters."""

    target: Doubles
    least: Doubles
    most: float
    # Where `most` leaves the card half empty, the search packs symbols this many times
    # too large, which spreads them evenly.
    swell: float


def room_of(settings: Settings) -> Room:
    """What is left of a card for symbols."""
    return _room(settings.card, settings.rim, settings.gap)


def hard_minimums(shapes: Mapping[int, Shape], task: Task, settings: Settings) -> Doubles:
    """The size under which each symbol must never be placed."""
    least = [max(shapes[index].min_size, settings.min_size or 0) for index in task.shapes]
    return np.array([math.ceil(size * STEPS_PER_MM - 1e-9) / STEPS_PER_MM for size in least])


def hard_maximum(settings: Settings) -> float:
    """The size over which no symbol must be placed."""
    if settings.max_size is None:
        return math.inf
    return math.floor(settings.max_size * STEPS_PER_MM + 1e-9) / STEPS_PER_MM


def plan_sizes(shapes: Mapping[int, Shape], task: Task, settings: Settings, floor: float) -> Sizes:
    """Sizes by rank that together about fill the card, with `floor` times the soft floor."""
    bodies = [symbol_body(shapes[index].outline) for index in task.shapes]
    room, most = room_of(settings), hard_maximum(settings)
    unit = room.unit(len(bodies))
    soft = floor * min(SOFT_FLOOR * max(unit - settings.gap, unit / 4), most / AREA_RATIO)
    least = np.maximum(hard_minimums(shapes, task, settings), soft)
    ladder = np.geomspace(0.01, 2, 256)[:, None] * unit * _proportions(bodies, task)
    ladder = np.maximum(np.minimum(ladder, _longest(bodies, room, settings)), least)
    fitting = _claimed(bodies, ladder, settings.gap) <= DEFAULT_FILL * room.padded_area
    target = ladder[max(fitting.sum() - 1, 0)]
    swell = max(1.0, min(np.sort(target)[len(target) * 3 // 4] / most, (target / least).min()))
    return Sizes(np.minimum(target / swell, most), least, most, swell)


@lru_cache(maxsize=16)
def _room(card: tuple[Point, ...], rim: float, gap: float) -> Room:
    inner = shapely.Polygon(card).buffer(-rim)
    if inner.is_empty:
        return Room(0, 0, 0, 0, 0)
    left, top, right, bottom = inner.bounds
    extent = 2 * shapely.minimum_bounding_radius(inner)
    return Room(inner.area, right - left, bottom - top, extent, inner.buffer(gap / 2).area)


def _proportions(bodies: Sequence[Body], task: Task) -> Doubles:
    """The sizes that the ranks ask for, at an arbitrary scale."""
    area, hull = np.array([(body.area, body.hull_area) for body in bodies]).T
    solid, weight = area / hull, hull**AREA_WEIGHT
    heights = np.array(task.ranks) / max(len(task.ranks) - 1, 1)
    shifted = (heights + RANK_SHIFTS[:, None] * (solid - solid.mean())).clip(0, 1)
    claims = hull * (AREA_RATIO**shifted / weight) ** 2
    too_airy = (solid * claims).sum(axis=1) < MIN_SOLIDITY * claims.sum(axis=1)
    choices = RANK_RATIOS[:, None] ** shifted[too_airy[:-1].sum()] / weight
    ratios = np.exp(np.ptp(np.log(choices * np.sqrt(area)), axis=1))
    return np.asarray(choices[np.abs(ratios - AREA_RATIO).argmin()])


def _longest(bodies: Sequence[Body], room: Room, settings: Settings) -> Doubles:
    if settings.max_turn >= UPRIGHT:
        return np.full(len(bodies), LONGEST_SHARE * room.extent)
    sides = np.array([np.ptp(body.outline, axis=0) for body in bodies])
    return np.asarray(LONGEST_SHARE * ((room.width, room.height) / sides).min(axis=1))


def _claimed(bodies: Sequence[Body], sizes: Doubles, gap: float) -> Doubles:
    """The area of the convex hulls, each grown by half the gap, for each row of sizes."""
    area, perimeter = np.array([(body.hull_area, body.hull_length) for body in bodies]).T
    claims = area * sizes**2 + perimeter * sizes * gap / 2 + np.pi * gap**2 / 4
    return np.asarray(claims.sum(axis=1))
