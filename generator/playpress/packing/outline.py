"""Trace one simple polygon around all the ink of a drawing.

Holes are filled, separate parts are bridged and deep bays are closed, so that no other symbol
can be placed inside a drawing. Lengths here are shares of the drawing's larger side.
"""

from collections.abc import Sequence
from typing import Any, cast

import numpy as np
import shapely
from numpy.typing import NDArray

from playpress.drawing.cache import remembered

Points = NDArray[np.float64]
Parts = NDArray[Any]

# How far simplifying may move an edge. The outline grows by as much, so no ink sticks out.
TOLERANCE = 0.0015
# A disc of this radius rolls around the ink; what it cannot reach is closed.
BAY_RADIUS = 0.018
# A larger disc finds the space between separate parts.
BRIDGE_RADIUS = 0.5
# Specks and limbs that nearly touch a part with this share of the ink need no such bridge.
MAIN_PART = 0.6
# A bay is closed when its area exceeds this share of its mouth squared. A half disc has 0.39.
DEEPEST_BAY = 0.55
# A bay of less area than this is too small to hold a symbol, and stays open.
SMALLEST_BAY = 0.08
# Larger or more speckled masks are traced in blocks of pixels, which bounds the time.
MAX_PIXELS_A_SIDE = 800
MAX_RINGS = 150


def trace_mask(ink: NDArray[np.bool_]) -> Points:
    """The outline of a mask, where pixel (row, column) spans x from column to column + 1."""
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not rows.size:
        raise ValueError("The mask has no ink.")
    ink = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    height, width = ink.shape
    block = 1
    while max(ink.shape) > MAX_PIXELS_A_SIDE or len(rings := _outer_rings(ink)) > MAX_RINGS:
        ink, block = _halved(ink), block * 2
    corners = [np.minimum(_without_stairs(ring) * block, (width, height)) for ring in rings]
    return cast(Points, trace_contours(corners) + np.array([columns[0], rows[0]]))


def trace_contours(contours: Sequence[Points]) -> Points:
    """The outline of closed contours, which may cross. Whatever any of them encloses is ink."""
    rings = [contour for contour in contours if len(contour) >= 3]
    points = np.concatenate(rings) if rings else np.zeros((1, 2))
    corner, side = points.min(axis=0), float(np.ptp(points, axis=0).max())
    if not side:
        raise ValueError("The contours have no ink.")
    ring_of = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    lines = shapely.linearrings((points - corner) / side, indices=ring_of)
    body = _close_bays(_join(_solid_parts(lines)))
    grown = body.buffer(TOLERANCE * 1.1, join_style="mitre", mitre_limit=1.5)
    # Rounding can leave a speck beside the body.
    grown = max(shapely.get_parts(grown), key=shapely.area)
    return cast(Points, shapely.get_coordinates(grown.exterior)[:-1] * side + corner)


def trace_once(contours: Sequence[Points]) -> Points:
    """Like `trace_contours`, but kept in the cache."""
    return remembered(("outline", contours), np.ndarray, lambda: trace_contours(contours))


def row_ends(mask: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The x and y of the first and the last pixel in each row, which span the mask's hull."""
    rows = np.flatnonzero(mask.any(axis=1))
    last = mask.shape[1] - 1 - mask[rows, ::-1].argmax(axis=1)
    return np.column_stack([np.concatenate([mask[rows].argmax(axis=1), last]), np.tile(rows, 2)])


def _halved(ink: NDArray[np.bool_]) -> NDArray[np.bool_]:
    even = np.pad(ink, ((0, ink.shape[0] % 2), (0, ink.shape[1] % 2)))
    rows = even[::2] | even[1::2]
    return rows[:, ::2] | rows[:, 1::2]


def _outer_rings(ink: NDArray[np.bool_]) -> list[Points]:
    """The corners of each patch of ink, clockwise from its top left.

    Only the runs of pixel edges are walked. A contour library would visit every pixel.
    """
    padded = np.pad(ink, 1)
    above, below = padded[:-1], padded[1:]
    # The start and the end of each run: along tops to the right, and along bottoms to the left.
    tops, bottoms = (
        np.flatnonzero(edges[:, 1:] != edges[:, :-1]) for edges in (below > above, above > below)
    )
    y, x = np.divmod(np.concatenate([tops, bottoms[::-1]]), ink.shape[1] + 1)
    # Down each column, corners are joined in twos. Patches that only meet at a corner stay apart.
    joined = np.lexsort((np.arange(len(x)) < len(tops), y, x))
    partner = np.empty_like(joined)
    partner[joined] = joined.reshape(-1, 2)[:, ::-1].ravel()
    following = dict(enumerate((partner[1::2] // 2).tolist()))
    runs, rings = np.column_stack([x, y]).astype(np.float64).reshape(-1, 2, 2), []
    for run in range(len(tops) // 2):
        walk = []
        while run in following:
            walk.append(run)
            run = following.pop(run)
        if walk:
            ring = runs[walk].reshape(-1, 2)
            # The ring around a hole reaches above its first top.
            if ring[0, 1] == ring[:, 1].min():
                rings.append(ring)
    return rings


def _without_stairs(corners: Points) -> Points:
    """A ring without the inner corners of one-pixel stairs."""
    arriving = corners - np.roll(corners, 1, axis=0)
    leaving = np.roll(arriving, -1, axis=0)
    stair = np.minimum(np.abs(arriving).sum(axis=1), np.abs(leaving).sum(axis=1)) == 1
    return cast(Points, corners[~(stair & (_cross(arriving, leaving) < 0))])


def _cross(first: Points, second: Points) -> Points:
    return first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]


def _solid_parts(rings: Any) -> Parts:
    """The separate parts of the ink, simplified and without holes."""
    areas = shapely.polygons(rings)
    crossed = ~shapely.is_valid(areas)
    areas[crossed] = shapely.make_valid(areas[crossed], method="structure", keep_collapsed=False)
    areas = areas[np.argsort(-shapely.area(areas), kind="stable")]
    if areas[0].is_empty:
        return np.array([shapely.multilinestrings(rings).convex_hull.buffer(TOLERANCE, 1)])
    # Most contours of a drawing lie inside its largest, and skipping them spares the union.
    shapely.prepare(areas[0])
    outside = areas[1:][~shapely.contains(areas[0], areas[1:])]
    parts = _filled(shapely.union_all([areas[0], *outside]))
    return _filled(shapely.union_all(shapely.simplify(parts, TOLERANCE)))


def _filled(area: Any) -> Parts:
    parts = shapely.get_parts(area)
    rings = shapely.get_exterior_ring(parts[shapely.area(parts) > 0])
    return cast(Parts, shapely.polygons(rings))


def _closing(area: Any, radius: float) -> Any:
    """What a disc rolling outside cannot reach, a little short so that only bays stand out."""
    swollen = shapely.union_all(_filled(area.buffer(radius, quad_segs=5)))
    return swollen.buffer(-radius - TOLERANCE / 2, quad_segs=3)


def _smoothed(ink: Any) -> Parts:
    """The parts that remain when cracks and narrow bays are filled."""
    return _filled(shapely.union_all(_filled(ink.union(_closing(ink, BAY_RADIUS)))))


def _join(parts: Parts) -> shapely.Polygon:
    """One polygon from the parts and the space between them."""
    areas = shapely.area(parts)
    if len(parts) == 1 or areas.max() >= MAIN_PART * areas.sum():
        parts = _smoothed(shapely.union_all(parts))
    if len(parts) > 1:
        ink = shapely.union_all(parts)
        spaces = shapely.get_parts(_closing(ink, BRIDGE_RADIUS).difference(ink))
        spaces = shapely.buffer(spaces, TOLERANCE / 2, join_style="bevel")
        touched = shapely.intersects(spaces[:, None], parts).sum(axis=1)
        parts = _smoothed(shapely.union_all([ink, *spaces[touched > 1]]))
    whole = shapely.union_all(parts)
    return cast(shapely.Polygon, whole if whole.geom_type == "Polygon" else whole.convex_hull)


def _close_bays(body: shapely.Polygon) -> shapely.Polygon:
    """Cut straight across each bay that is deep enough to wrap another symbol."""
    ring = shapely.get_coordinates(body.exterior)[:-1]
    hull = set(map(tuple, shapely.get_coordinates(body.convex_hull).tolist()))
    capes = [index for index, point in enumerate(ring.tolist()) if tuple(point) in hull]
    twice = np.concatenate([ring, ring])
    keep = np.ones(len(ring), np.bool_)
    for start, end in zip(capes, [*capes[1:], capes[0] + len(ring)], strict=True):
        if end - start > 1:
            shore = twice[start : end + 1] - twice[start]
            area = abs(_cross(shore[:-1], shore[1:]).sum()) / 2
            if area > max(SMALLEST_BAY, DEEPEST_BAY * (shore[-1] ** 2).sum()):
                keep[np.arange(start + 1, end) % len(ring)] = False
    closed = shapely.Polygon(ring[keep])
    if not closed.is_valid:
        return cast(shapely.Polygon, body.convex_hull)
    return cast(shapely.Polygon, closed.simplify(TOLERANCE / 25))
