"""Art: a drawing together with the outline that it is packed by."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from playpress.drawing.scene import Group, Node, Stamp, Transform
from playpress.model.units import Point

# An outline lies slightly outside its ink, so rounding by 0.002 mm on a card is harmless.
OUTLINE_DECIMALS = 4


@dataclass(frozen=True, slots=True)
class Art:
    """Centered on the origin, with 1 as its longest extent, so that scale is size in mm."""

    stamp: Stamp
    outline: tuple[Point, ...]
    # How many of the drawing's own units (pixels, ems) that longest extent spans.
    extent: float
    # Takes the drawing's own coordinates to the art's.
    to_unit: Transform


def make_art(node: Node, outline: NDArray[np.float64]) -> Art:
    """Center and scale a drawing and its outline, which are given in the same coordinates."""
    angles = np.linspace(0, np.pi, 90, endpoint=False)
    spans = np.outer(outline[:, 0], np.cos(angles)) + np.outer(outline[:, 1], np.sin(angles))
    extent = float(np.ptp(spans, axis=0).max())
    center = (outline.min(axis=0) + outline.max(axis=0)) / 2
    x, y = (-center / extent).tolist()
    to_unit = Transform(1 / extent, 0, 0, 1 / extent, x, y)
    points = np.round((outline - center) / extent, OUTLINE_DECIMALS) + 0.0
    return Art(Stamp(Group((node,), to_unit)), tuple(map(tuple, points.tolist())), extent, to_unit)
