"""Small operations on masks, which spare a dependency on scipy or OpenCV."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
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


def border(values: NDArray[Any]) -> NDArray[Any]:
    """The pixels along the four sides."""
    return np.concatenate([values[0], values[-1], values[:, 0], values[:, -1]])


def bounds(mask: Mask) -> Edges:
    """Left, top, right and bottom of a mask that is not empty."""
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    return (int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)


def longest_extent(mask: Mask) -> float:
    """The greatest distance across a mask that is not empty, in pixels."""
    rows = np.flatnonzero(mask.any(axis=1))
    ends = np.concatenate([mask.argmax(axis=1)[rows], mask.shape[1] - mask[rows, ::-1].argmax(1)])
    angles = np.linspace(0, np.pi, 24, endpoint=False)[:, None]
    spans = np.cos(angles) * ends + np.sin(angles) * np.tile(rows, 2)
    return float(np.ptp(spans, axis=1).max()) + 1


class Components:
    """The connected patches of a mask, found by joining its runs from row to row."""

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
        patch = _roots(len(starts), lower, upper)
        rows = starts // stride
        outer = (rows == 0) | (rows == height - 1) | (starts % stride == 0)
        outer |= ends % stride == width
        # For each run: the area of its patch, and whether that patch reaches the border.
        self.area = np.bincount(patch, ends - starts)[patch]
        self.at_border: Mask = np.bincount(patch, outer)[patch] > 0

    def mask(self, chosen: Mask) -> Mask:
        """The mask of the runs chosen by a test of `area` or `at_border`."""
        height, width = self._shape
        values = np.zeros(len(self._changes) + 1, np.bool_)
        values[1::2] = chosen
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
