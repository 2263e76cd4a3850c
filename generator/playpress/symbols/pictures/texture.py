"""Tells drawings from photos by their texture."""

import numpy as np
from PIL import Image

from playpress.symbols.pictures.masks import Mask

# Flatness above which a picture is a drawing. Photos reach 0.2, and flat art 0.9.
FLAT = 0.35
# Saved with loss, a drawing is flat only within this many levels, but still has few colors.
LOSSY_NOISE = 2
FEW_COLORS, FEW_COLORS_SHARE = 10, 0.7
_RUN = (1, 3, 6)
_STRIDE = 7


def flatness(picture: Image.Image, ink: Mask, noise: int = 0) -> float:
    """The share of the ink that starts a run of one color, across or down."""
    reach = _RUN[-1]
    rows, columns = np.nonzero(ink[:-reach:_STRIDE, :-reach:_STRIDE])
    if not rows.size:
        return 1.0
    pixels = np.asarray(picture).reshape(ink.size, -1)
    starts = (rows * picture.width + columns) * _STRIDE
    here = pixels.take(starts, axis=0).astype(np.int16)

    def stays(down: int, across: int) -> Mask:
        there = pixels.take(starts + down * picture.width + across, axis=0)
        return np.asarray((np.abs(there - here) <= noise).all(axis=1))

    across = np.logical_and.reduce([stays(0, step) for step in _RUN])
    down = np.logical_and.reduce([stays(step, 0) for step in _RUN])
    return float((across | down).mean())


def is_drawn(picture: Image.Image, ink: Mask) -> bool:
    """Whether the ink of an RGB picture is a drawing, even one that was saved with loss."""
    if flatness(picture, ink) >= FLAT:
        return True
    colors = np.asarray(picture)[::_STRIDE, ::_STRIDE][ink[::_STRIDE, ::_STRIDE]]
    counts = np.sort(np.bincount((colors >> 4) @ np.array([256, 16, 1])))
    few_colors = counts[-FEW_COLORS:].sum() >= FEW_COLORS_SHARE * len(colors)
    return bool(few_colors) and flatness(picture, ink, LOSSY_NOISE) >= FLAT
