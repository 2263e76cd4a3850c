"""What the search knows of an outline: points along it, and a grid of distances to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from playpress.model.units import Point

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Indexes = NDArray[np.intp]

CELLS = 64
# A grid is computed in bands of rows, whose arrays stay in the processor's cache.
BANDS = 8
# How far a grid reaches past its outline, and how far simplifying may move an edge,
# as shares of the longest extent.
GRID_MARGIN = 0.3
CARD_GRID_MARGIN = 0.03
TOLERANCE = 0.002
CARD_TOLERANCE = 0.0002
# Few points are enough to compare layouts, and more are not worth their time.
# The winner is settled with many.
ROUGH_POINTS = 24
FINE_POINTS = 128
# At most this share of the points go to corners and tips. The rest are evenly spread.
CORNER_SHARE = 0.8
# Few neighbors reach far into a bay, so this deep in one the points are this much sparser.
BAY_DEPTH = 0.08
BAY_DENSITY = 0.3


@dataclass(frozen=True, eq=False)
class Body:
    """An outline, moved so that it turns and grows about `pivot`."""

    outline: Doubles
    pivot: Doubles
    area: float
    hull_area: float
    hull_length: float
    radius: float
    rough: Floats
    fine: Floats
    # The grid spans this far each way from the pivot.
    span: float
    # For each cell, (a, b, c) such that the signed distance near it is a*x + b*y + c.
    planes: Floats
    distances: Floats
    in_hull: NDArray[np.bool_]


def polygon_of(corners: ArrayLike) -> shapely.Polygon:
    """The same as shapely.Polygon(corners), without its Python loop over them."""
    return cast(shapely.Polygon, shapely.polygons(np.asarray(corners, np.float64)))


@lru_cache(maxsize=1024)
def symbol_body(outline: tuple[Point, ...]) -> Body:
    """A solid shape: distances are negative inside it."""
    return _body(polygon_of(outline), TOLERANCE, GRID_MARGIN, 1)


@lru_cache(maxsize=16)
def card_body(outline: tuple[Point, ...]) -> Body:
    """A hollow shape: distances are negative outside it."""
    card = polygon_of(outline)
    extent = 2 * shapely.minimum_bounding_radius(card)
    return _body(card, CARD_TOLERANCE * extent, CARD_GRID_MARGIN * extent, -1)


class Atlas:
    """The bodies of a batch in shared arrays, so that one look-up serves every card."""

    def __init__(self, bodies: Sequence[Body]) -> None:
        self.area = np.array([body.area for body in bodies], np.float32)
        self.radius = np.array([body.radius for body in bodies], np.float32)
        self.cells_per_unit = np.array([CELLS / 2 / body.span for body in bodies], np.float32)
        self.rough = np.stack([body.rough for body in bodies], axis=2)
        self.fine = np.stack([body.fine for body in bodies], axis=2)
        self.planes = np.concatenate([body.planes for body in bodies])
        self.distances = np.concatenate([body.distances for body in bodies])
        self.in_hull = np.concatenate([body.in_hull for body in bodies])


def _body(polygon: shapely.Polygon, tolerance: float, margin: float, sign: int) -> Body:
    outline = shapely.get_coordinates(polygon)[:-1]
    hull = polygon.convex_hull
    pivot = shapely.get_coordinates(hull.centroid)[0]
    simple = shapely.orient_polygons(polygon.simplify(tolerance))
    ring = shapely.get_coordinates(simple) - pivot
    span = float(np.abs(ring).max()) + margin
    centers = (np.arange(CELLS) + 0.5 - CELLS / 2) * (2 * span / CELLS)
    padded = hull.buffer(span / CELLS, quad_segs=1)
    rough, fine = _samples(ring, ROUGH_POINTS, FINE_POINTS)
    planes, distances = _field(ring.astype(np.float32), centers.astype(np.float32))
    return Body(
        outline=outline,
        pivot=pivot,
        area=polygon.area,
        hull_area=hull.area,
        hull_length=hull.length,
        radius=float(np.hypot(*ring.T).max()),
        rough=rough,
        fine=fine,
        span=span,
        planes=sign * planes,
        distances=sign * distances,
        in_hull=shapely.contains_xy(
            padded, centers + pivot[0], centers[:, None] + pivot[1]
        ).ravel(),
    )


def _samples(ring: Doubles, *counts: int) -> Iterator[Floats]:
    """Points at equal steps of a walk that lingers at outer corners and hurries through bays."""
    edges = np.diff(ring, axis=0)
    lengths, headings = np.hypot(*edges.T), np.arctan2(edges[:, 1], edges[:, 0])
    turns = ((headings - np.roll(headings, 1) + np.pi) % (2 * np.pi) - np.pi).clip(0)
    sunk = shapely.distance(shapely.points(ring), polygon_of(ring).convex_hull.boundary)
    exposure = BAY_DENSITY + (1 - BAY_DENSITY) * np.exp(-sunk / BAY_DEPTH)
    lengths, turns = lengths * (exposure[1:] + exposure[:-1]), turns * exposure[:-1]
    stops = np.repeat(ring, 2, axis=0)[:-1]
    for count in counts:
        pauses = np.minimum(turns / turns.sum(), 1 / count)
        pauses *= min(1, CORNER_SHARE / pauses.sum())
        walks = lengths / lengths.sum() * (1 - pauses.sum())
        times = np.concatenate([[0], np.stack([pauses, walks], axis=1).cumsum()])
        steps = (np.arange(count) + 0.5) / count
        yield np.array([np.interp(steps, times, stop) for stop in stops.T], np.float32)


def _field(ring: Floats, centers: Floats) -> tuple[Floats, Floats]:
    """The tangent plane and the value of the signed distance at each cell, row by row."""
    x, y = np.tile(centers, CELLS), np.repeat(centers, CELLS)
    start, run = ring[:-1], np.diff(ring, axis=0)
    length = np.hypot(*run.T).clip(1e-9)
    along_x, along_y = (run / length[:, None]).T
    # From the middle of each edge, how far each column and each row lies along it and to its side.
    half, (middle_x, middle_y) = length / 2, (start + run / 2).T
    dx, dy = centers[:, None] - middle_x, centers[:, None] - middle_y
    by_column, by_row = (
        np.array([dx * along_x, dx * along_y]),
        np.array([dy * along_y, -dy * along_x]),
    )

    def nearest_edges(rows: Floats) -> Indexes:
        along, aside = offsets = by_column[:, None] + rows[:, :, None]
        along -= np.minimum(np.maximum(along, -half), half)
        offsets *= offsets
        along += aside
        return np.asarray(along.argmin(axis=2).ravel())

    nearest = np.concatenate([nearest_edges(rows) for rows in np.split(by_row, BANDS, axis=1)])
    row, column = np.divmod(np.arange(CELLS**2), CELLS)
    along, aside = (
        of_column.take(column * len(half) + nearest) + of_row.take(row * len(half) + nearest)
        for of_column, of_row in zip(by_column, by_row, strict=True)
    )
    beyond = along - along.clip(-half[nearest], half[nearest])
    aside[(beyond == 0) & (aside == 0)] = 1e-9
    inside = shapely.contains_xy(polygon_of(ring), x, y)
    distance = np.hypot(beyond, aside) * np.where(inside, np.float32(-1), np.float32(1))
    along_x, along_y = along_x[nearest], along_y[nearest]
    a = (beyond * along_x + aside * along_y) / distance
    b = (beyond * along_y - aside * along_x) / distance
    # The fourth column pads a row to 16 bytes, which numpy copies fastest.
    return np.stack([a, b, distance - a * x - b * y, np.zeros_like(a)], axis=1), distance
