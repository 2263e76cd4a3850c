"""Curves for common shapes, and curves as points."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from playpress.drawing.scene import Curve, Segment, Transform
from playpress.model.units import Point

CLOSE: Segment = ("Z", ())


def line(*points: Point) -> Curve:
    """An open line through the points."""
    return tuple(("L" if index else "M", tuple(point)) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Curve:
    """A closed line through the points."""
    return (*line(*points), CLOSE)


def on_circle(x: float, y: float, radius: float, angle: float) -> Point:
    """The point at `angle` degrees clockwise from three o'clock."""
    return (x + radius * math.cos(math.radians(angle)), y + radius * math.sin(math.radians(angle)))


def arc(
    x: float, y: float, radius: float, start: float, end: float, *, join: bool = False
) -> Curve:
    """An arc between two angles, as `on_circle` counts them. `join` continues an open curve."""
    count = max(1, math.ceil(abs(end - start) / 90))
    step = (end - start) / count
    handle = radius * 4 / 3 * math.tan(math.radians(step) / 4)
    segments: list[Segment] = [("L" if join else "M", on_circle(x, y, radius, start))]
    for index in range(count):
        first, last = start + index * step, start + (index + 1) * step
        origin, target = on_circle(x, y, radius, first), on_circle(x, y, radius, last)
        handles = (*on_circle(*origin, handle, first + 90), *on_circle(*target, handle, last - 90))
        segments.append(("C", (*handles, *target)))
    return tuple(segments)


def circle(x: float, y: float, radius: float) -> Curve:
    """A circle around x, y."""
    return (*arc(x, y, radius, 0, 360), CLOSE)


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Curve:
    """A rectangle from its top left corner, with corners rounded by `radius`."""
    if radius <= 0:
        return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
    return (
        *arc(left, top, radius, 180, 270),
        *arc(right, top, radius, 270, 360, join=True),
        *arc(right, bottom, radius, 0, 90, join=True),
        *arc(left, bottom, radius, 90, 180, join=True),
        CLOSE,
    )


def transformed(curve: Curve, transform: Transform) -> Curve:
    """The curve with each of its points moved."""
    apply = transform.apply
    return tuple([(verb, sum(map(apply, xy[::2], xy[1::2]), ())) for verb, xy in curve])


def flatten(curve: Curve, steps: int = 6) -> list[NDArray[np.float64]]:
    """The points of each contour, with `steps` straight parts for each bend."""
    shares = [step / steps for step in range(1, steps + 1)]
    weights = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]
    contours: list[list[Point]] = []
    for verb, xy in curve:
        if verb == "M":
            contours.append([(xy[0], xy[1])])
        elif verb == "L":
            contours[-1].append((xy[0], xy[1]))
        elif verb == "C":
            x0, y0 = contours[-1][-1]
            x1, y1, x2, y2, x3, y3 = xy
            contours[-1] += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in weights
            ]
    return [np.array(contour, np.float64) for contour in contours if len(contour) > 1]


def bounds(curve: Curve) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    points = np.concatenate(flatten(curve))
    left, top = points.min(axis=0).tolist()
    right, bottom = points.max(axis=0).tolist()
    return (left, top, right, bottom)
