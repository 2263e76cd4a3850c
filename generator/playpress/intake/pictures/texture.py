"""Tells drawings from photos by their texture."""

import numpy as np
from PIL import Image

from playpress.intake.pictures.masks import Mask

# Flatness above which a picture is a drawing. Photos reach 0.2, and flat art 0.9.
FLAT = 0.35
# Saved with loss, a drawing is flat only within this many levels, but still has few colors.
LOSSY_NOISE = 2
FEW_COLORS, FEW_COLORS_SHARE = 10, 0.7
_RUN = (1, 3, 6)
_STRIDE = 4


def flatness(picture: Image.Image, ink: Mask, noise: int = 0) -> float:
    """The share of the ink that starts a run of one color, across or down."""
    height, width = picture.height - _RUN[-1], picture.width - _RUN[-1]
    pixels, inked = np.asarray(picture), ink[:height:_STRIDE, :width:_STRIDE]
    if min(height, width) < 1 or not inked.any():
        return 1.0
    here = pixels[:height:_STRIDE, :width:_STRIDE][inked].astype(np.int16)

    def stays(down: int, across: int) -> Mask:
        there = pixels[down : height + down : _STRIDE, across : width + across : _STRIDE][inked]
        return np.asarray(~(np.abs(there - here) > noise).any(axis=1))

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
