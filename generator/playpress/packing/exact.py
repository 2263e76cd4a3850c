"""The last word on a layout: exact geometry, on the rounded numbers that will be saved."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from playpress.packing.fields import Body, Doubles
from playpress.packing.problem import Settings, Spot
from playpress.packing.sizes import Sizes

DECIMALS = 3
MOST_TRIMS = 6
# Trimming a little more than is missing saves another pass.
SPARE = 0.005


def confirm(
    bodies: Sequence[Body], pose: Doubles, sizes: Sizes, settings: Settings
) -> tuple[Spot, ...] | None:
    """Spots that keep the gap and the rim, with symbols trimmed as needed, if there are any.

    The rows of `pose` are x and y of the pivots, angles in degrees and sizes.
    """
    x, y, angle, size = pose
    radius = np.array([body.radius for body in bodies])
    card = shapely.Polygon(settings.card)
    for attempt in range(MOST_TRIMS):
        size = size.clip(sizes.least, sizes.most)
        spots = tuple(map(_spot, bodies, x, y, size, angle))
        placed = np.array(list(map(_polygon, bodies, spots)))
        missing = _shortfall(placed, card, size > sizes.least, settings)
        if not missing.any():
            return spots
        if (size <= sizes.least)[missing > 0].all() or missing.max() > 0.4:
            break
        size = size - np.where(missing > 0, (missing + SPARE) * 1.3 ** (attempt + 1) / radius, 0)
    return None


def _spot(body: Body, x: float, y: float, size: float, angle: float) -> Spot:
    origin = complex(x, y) - complex(*body.pivot) * size * np.exp(1j * np.radians(angle))
    return Spot(*(round(float(v), DECIMALS) + 0.0 for v in (origin.real, origin.imag, size, angle)))


def _polygon(body: Body, spot: Spot) -> shapely.Polygon:
    turn = spot.size * np.exp(1j * np.radians(spot.angle))
    x, y = body.outline.T
    corners = [x * turn.real - y * turn.imag + spot.x, x * turn.imag + y * turn.real + spot.y]
    return shapely.Polygon(np.stack(corners, axis=1))


def _shortfall(
    placed: NDArray[np.object_],
    card: shapely.Polygon,
    can_shrink: NDArray[np.bool_],
    settings: Settings,
) -> Doubles:
    """How far each symbol's edge must draw back."""
    shapely.prepare([card, cut := card.exterior, *placed])
    missing = np.zeros(len(placed))
    near = shapely.dwithin(cut, placed, settings.rim) | ~shapely.contains(card, placed)
    missing[near] = (settings.rim - shapely.distance(cut, placed[near])).clip(SPARE)
    bounds = shapely.bounds(placed)
    before = (bounds[:, None, :2] <= bounds[None, :, 2:] + settings.gap).all(axis=2)
    pairs = np.argwhere(np.triu(before & before.T, 1))
    pairs = pairs[shapely.dwithin(placed[pairs[:, 0]], placed[pairs[:, 1]], settings.gap)]
    lacking = (settings.gap - shapely.distance(placed[pairs[:, 0]], placed[pairs[:, 1]])).clip(
        SPARE
    )
    shares = lacking / can_shrink[pairs].sum(axis=1).clip(1)
    np.maximum.at(missing, pairs, shares[:, None])
    return missing
