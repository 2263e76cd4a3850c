"""Overlaps, gaps and the rim, measured exactly on the outlines that deck.json records."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from playpress.games.dobble.saved import Placement
from playpress.model.findings import Finding, all_quoted, quoted
from playpress.model.messages import Message
from playpress.pipeline.saved import CardShape

# Saved coordinates are rounded, so a distance may fall short by this many millimeters.
TOLERANCE = 0.01

Points = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Placed:
    """A symbol on a card, with the outline of the face that it shows there."""

    name: str
    outline: Points
    placement: Placement

    def corners(self) -> Points:
        """The outline on the card. As y runs down, this rotation is clockwise."""
        at = self.placement
        cos, sin = np.cos(np.radians(at.angle)), np.sin(np.radians(at.angle))
        turn: Points = at.size * np.array([[cos, sin], [-sin, cos]])
        return self.outline @ turn + (at.x, at.y)


class Ruler:
    """Measures cards of one shape. Without a shape, only overlaps can be told."""

    def __init__(self, shape: CardShape | None) -> None:
        self.gap = shape.gap if shape else 0.0
        self.rim = shape.rim if shape else 0.0
        self.card = shapely.Polygon(shape.outline) if shape else None
        self.cut = shapely.LinearRing(shape.outline) if shape else None
        shapely.prepare([self.card, self.cut])

    def measure(self, number: int, symbols: list[Placed]) -> Iterator[Finding]:
        """What is wrong with the layout of one card."""
        if not symbols:
            return
        shapes = np.array([shapely.polygons(symbol.corners()) for symbol in symbols])
        shapely.prepare(shapes)
        for first, second in self._close_pairs(shapes):
            names = (symbols[first].name, symbols[second].name)
            apart = shapes[first].distance(shapes[second])
            kind, code = ("gap", "check-gap") if apart else ("overlap", "check-overlap")
            message = Message(code, card=number, names=all_quoted(names), mm=apart, gap=self.gap)
            yield Finding(kind, "error", message, (number,), names)
        if self.card is not None:
            outside = ~shapely.dwithin(self.card, shapes, 0.0) | shapely.crosses(self.cut, shapes)
            outside |= shapely.contains(shapes, self.cut)
            near = shapely.dwithin(self.cut, shapes, self.rim - TOLERANCE)
            for index in np.flatnonzero(outside | near):
                name, apart = symbols[index].name, shapes[index].distance(self.cut)
                code = "check-outside" if outside[index] else "check-rim"
                message = Message(code, card=number, name=quoted(name), mm=apart, rim=self.rim)
                yield Finding("rim", "error", message, (number,), (name,))

    def _close_pairs(self, shapes: NDArray[np.object_]) -> list[tuple[int, int]]:
        reach = max(self.gap - TOLERANCE, 0.0)
        bounds = shapely.bounds(shapes)
        before = (bounds[:, None, :2] <= bounds[None, :, 2:] + reach).all(axis=2)
        first, second = np.nonzero(np.triu(before & before.T, 1))
        close = shapely.dwithin(shapes[first], shapes[second], reach)
        return list(zip(first[close].tolist(), second[close].tolist(), strict=True))
