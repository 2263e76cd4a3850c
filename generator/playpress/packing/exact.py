"""The last word on a layout: exact geometry, on the rounded numbers that will be saved."""

import cmath
import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from playpress.packing.fields import Body, Doubles, polygon_of
from playpress.packing.problem import Settings, Spot
from playpress.packing.sizes import STEPS_PER_MM, Sizes

DECIMALS = 3
MAX_TRIMS = 7
# A symbol that must lose more than this share of its size is tangled in another.
MAX_TRIMMED = 0.1
# Each pass trims this many times more than the last, as a side draws back less than a tip.
TRIM_GROWTH = 1.5
# Millimeters. Trimming a little more than is missing saves another pass.
SPARE = 0.005
# A symbol is wrapped when this share of it lies within another's convex hull.
WRAPPED_SHARE = 0.7


def confirm(
    bodies: Sequence[Body], pose: Doubles, sizes: Sizes, settings: Settings
) -> tuple[Spot, ...] | None:
    """Spots that keep the gap and the rim, or None if trimming symbols a little gives none.

    The rows of `pose` are x and y of the pivots, angles in degrees, and sizes.
    """
    x, y, angle, size = pose
    radius = np.array([body.radius for body in bodies])
    card = polygon_of(settings.card)
    turn_limit = math.floor(settings.max_turn * STEPS_PER_MM) / STEPS_PER_MM
    angle = ((angle + 180) % 360 - 180).clip(-turn_limit, turn_limit)
    least = np.maximum(sizes.least, size.clip(max=sizes.most) * (1 - MAX_TRIMMED))
    for trims in range(MAX_TRIMS):
        size = size.clip(least, sizes.most)
        spots = tuple(map(_spot, bodies, x, y, size, angle))
        placed = _polygons(bodies, spots)
        shapely.prepare(placed)
        missing = np.maximum(
            _missing_at_rim(placed, card, settings.rim),
            _missing_in_gaps(placed, size > least, settings.gap),
        )
        if not missing.any():
            return spots
        size = size - missing * TRIM_GROWTH ** (trims + 1) / radius
    return None


def wraps_one(bodies: Sequence[Body], spots: Sequence[Spot]) -> bool:
    """Whether a symbol lies in another's bay, as a ball might in a crescent."""
    placed = _polygons(bodies, spots)
    hulls = shapely.convex_hull(placed)
    suspects = shapely.contains(hulls[:, None], shapely.centroid(placed))
    outer, inner = np.nonzero(suspects & ~np.eye(len(placed), dtype=np.bool_))
    inside = shapely.area(shapely.intersection(hulls[outer], placed[inner]))
    return bool((inside > WRAPPED_SHARE * shapely.area(placed[inner])).any())


def _spot(body: Body, x: float, y: float, size: float, angle: float) -> Spot:
    origin = complex(x, y) - complex(*body.pivot) * cmath.rect(size, math.radians(angle))
    return Spot(*(round(float(v), DECIMALS) + 0.0 for v in (origin.real, origin.imag, size, angle)))


def _polygons(bodies: Sequence[Body], spots: Sequence[Spot]) -> NDArray[np.object_]:
    """The outlines on the card. One call for all costs a fraction of one call for each."""
    owner = np.repeat(np.arange(len(bodies)), [len(body.outline) for body in bodies])
    turn = np.array([cmath.rect(spot.size, math.radians(spot.angle)) for spot in spots])[owner]
    left, top, _, _ = np.array(spots)[owner].T
    x, y = np.concatenate([body.outline for body in bodies]).T
    corners = [x * turn.real - y * turn.imag + left, x * turn.imag + y * turn.real + top]
    rings = shapely.linearrings(np.stack(corners, axis=1), indices=owner)
    return np.asarray(shapely.polygons(rings))


def _missing_at_rim(placed: NDArray[np.object_], card: shapely.Polygon, rim: float) -> Doubles:
    """How far each symbol must draw back from the cut line."""
    cut, missing = card.exterior, np.zeros(len(placed))
    shapely.prepare([card, cut])
    # A symbol that keeps clear of the cut line lies on the side of it where its first corner is.
    corners = shapely.get_point(shapely.get_exterior_ring(placed), 0)
    near = shapely.dwithin(cut, placed, rim) | ~shapely.contains(card, corners)
    missing[near] = (rim - shapely.distance(cut, placed[near])).clip(0) + SPARE
    return missing


def _missing_in_gaps(
    placed: NDArray[np.object_], can_shrink: NDArray[np.bool_], gap: float
) -> Doubles:
    """How far each symbol must draw back from its neighbors."""
    bounds = shapely.bounds(placed)
    before = (bounds[:, None, :2] <= bounds[None, :, 2:] + gap).all(axis=2)
    pairs = np.argwhere(np.triu(before & before.T, 1))
    pairs = pairs[shapely.dwithin(placed[pairs[:, 0]], placed[pairs[:, 1]], gap)]
    lacking = gap + SPARE - shapely.distance(placed[pairs[:, 0]], placed[pairs[:, 1]])
    missing = np.zeros(len(placed))
    np.maximum.at(missing, pairs, (lacking / can_shrink[pairs].sum(axis=1).clip(1))[:, None])
    return missing
