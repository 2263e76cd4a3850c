"""Small operations on masks, which spare a dependency on scipy or OpenCV."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from playpress.packing.outline import row_ends

Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]
Edges = tuple[int, int, int, int]


def dilate(values: NDArray[Any], steps: int) -> NDArray[Any]:
    """The largest value within about `steps` pixels of each pixel. It grows a mask evenly."""
    for step in range(steps):
        before, values = values, values.copy()
        np.maximum(values[1:], before[:-1], out=values[1:])
        np.maximum(values[:-1], before[1:], out=values[:-1])
        # Squares and crosses in turn add up to an octagon.
        before = before if step % 2 else values.copy()
        np.maximum(values[:, 1:], before[:, :-1], out=values[:, 1:])
        np.maximum(values[:, :-1], before[:, 1:], out=values[:, :-1])
    return values


def erode(mask: Mask, steps: int) -> Mask:
    """The mask without what lies within about `steps` pixels of its edge."""
    return ~dilate(~mask, steps)


def closing(values: NDArray[Any], steps: int) -> NDArray[Any]:
    """Fills the valleys, or a mask's gaps, that are up to twice `steps` wide."""
    grown = dilate(values, steps)
    return -dilate(-grown, steps) if values.dtype.kind == "f" else ~dilate(~grown, steps)


def opening(values: NDArray[Any], steps: int) -> NDArray[Any]:
    """Levels the ridges, or a mask's strokes, that are up to twice `steps` wide."""
    return -closing(-values, steps) if values.dtype.kind == "f" else ~closing(~values, steps)


def resized(values: NDArray[Any], size: tuple[int, int], box: Any = None) -> Floats:
    """One plane of values, or the part of it in a box, interpolated to a width and height."""
    plane = Image.fromarray(values.astype(np.float32, copy=False))
    return np.asarray(plane.resize(size, Image.Resampling.BILINEAR, box))


def blurred(values: NDArray[Any], cell: float) -> Floats:
    """One plane of values without the detail that is finer than a cell."""
    height, width = values.shape
    coarse = resized(values, (max(1, round(width / cell)), max(1, round(height / cell))))
    return resized(coarse, (width, height))


def inpainted(values: Floats, known: NDArray[Any]) -> Floats:
    """One plane in which what is not known is filled in smoothly from around it."""
    height, width = values.shape
    weight = known.astype(np.float32)
    if max(height, width) == 1:
        return values
    half = ((width + 1) // 2, (height + 1) // 2)
    share = resized(weight, half)
    coarse = inpainted(resized(values * weight, half) / (share + 1e-9), np.minimum(4 * share, 1))
    return values * weight + resized(coarse, (width, height)) * (1 - weight)


def filled(mask: Mask) -> Mask:
    """The mask and all that it encloses."""
    gaps = Components(~mask)
    return ~gaps.mask(gaps.at_border)


def convex_hull(mask: Mask) -> Mask:
    """The smallest convex area around a mask that is not empty."""
    hull = shapely.MultiPoint(row_ends(mask)).convex_hull.buffer(0.1, quad_segs=1)
    return polygon_mask(shapely.get_coordinates(hull), mask.shape[::-1])


def polygon_mask(corners: NDArray[Any], size: tuple[int, ...]) -> Mask:
    """The inside of a polygon, on a canvas of a width and height."""
    canvas = Image.new("L", (size[0], size[1]))
    ImageDraw.Draw(canvas).polygon(corners.round().ravel().tolist(), 1)
    return np.asarray(canvas) > 0


def border(values: NDArray[Any]) -> NDArray[Any]:
    """The pixels along the four sides."""
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def bounds(mask: Mask) -> Edges:
    """Left, top, right and bottom of a mask that is not empty."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return (int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)


def longest_extent(mask: Mask) -> float:
    """The greatest distance across a mask that is not empty, in pixels."""
    x, y = row_ends(mask).T
    angles = np.linspace(0, np.pi, 24, endpoint=False)[:, None]
    spans = np.cos(angles) * x + np.sin(angles) * y
    return float(np.ptp(spans, axis=1).max()) + 1


class Components:
    """The connected parts of a mask, found by joining its runs from row to row.

    `area`, `at_border` and the result of `total` have one entry for each part.
    """

    def __init__(self, mask: Mask) -> None:
        self._shape = height, width = mask.shape
        stride = width + 1
        padded = np.zeros(height * stride + 1, np.bool_)
        padded[1:].reshape(height, stride)[:, :width] = mask
        changes = np.flatnonzero(padded[1:] != padded[:-1])
        self._changes, starts, ends = changes, changes[::2], changes[1::2]
        first = np.searchsorted(ends, starts - stride, side="right")
        counts = np.maximum(np.searchsorted(starts, ends - stride) - first, 0)
        lower = np.repeat(np.arange(len(starts)), counts)
        upper = np.arange(len(lower)) + np.repeat(first - (np.cumsum(counts) - counts), counts)
        roots = _roots(len(starts), lower, upper)
        self._part = (np.cumsum(roots == np.arange(len(roots))) - 1)[roots]
        self._mask, self._lengths = mask, ends - starts
        rows = starts // stride
        outer = (rows == 0) | (rows == height - 1) | (starts % stride == 0)
        outer |= ends % stride == width
        self.area = np.bincount(self._part, self._lengths)
        self.at_border: Mask = np.bincount(self._part, outer) > 0

    def total(self, values: NDArray[Any]) -> NDArray[Any]:
        """The sum of a plane's values over each part."""
        return np.bincount(np.repeat(self._part, self._lengths), values[self._mask])

    def mask(self, chosen: NDArray[Any]) -> NDArray[Any]:
        """A plane in which each part has its entry of `chosen`, and the rest is zero."""
        height, width = self._shape
        values = np.zeros(len(self._changes) + 1, chosen.dtype)
        values[1::2] = chosen[self._part]
        lengths = np.diff(self._changes, prepend=0, append=height * (width + 1))
        return np.repeat(values, lengths).reshape(height, width + 1)[:, :width]


def _roots(count: int, first: NDArray[np.intp], second: NDArray[np.intp]) -> NDArray[np.intp]:
    """Union-find on all links at once: the lowest item that each item is linked to."""
    root = np.arange(count)
    while not np.array_equal(a := root[first], b := root[second]):
        np.minimum.at(root, np.maximum(a, b), np.minimum(a, b))
        while not np.array_equal(jumped := root[root], root):
            root = jumped
    return root
