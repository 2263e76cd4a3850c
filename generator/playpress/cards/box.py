"""A tuck box for a deck, as a net to cut, fold and glue."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from playpress.cards.backs import title_block
from playpress.drawing.ink import legible_on
from playpress.drawing.scene import BLACK, Curve, Group, Node, Path, Text, place
from playpress.drawing.shapes import line, polygon, rectangle
from playpress.drawing.text import fitted
from playpress.model.messages import printed
from playpress.model.units import Point

# Room around the cards, so that they slide in.
_PLAY = 2.0
_THINNEST = 6.0
_TUCK, _GLUE = 14.0, 9.0


class Net(NamedTuple):
    """A drawing around the origin, and its size."""

    node: Node
    width: float
    height: float
    # For a cutting machine.
    cut: Curve = ()
    folds: Curve = ()


@dataclass(frozen=True)
class Box:
    """`sample` is a card of the given width and height, and `stack` the deck's thickness."""

    card_size: Point
    stack: float
    sample: Node
    color: str
    title: str
    small_print: Sequence[str]

    @property
    def inside(self) -> tuple[float, float, float]:
        """Width, height and depth."""
        width, height = self.card_size
        return (width + _PLAY, height + _PLAY, max(self.stack + _PLAY, _THINNEST))

    def whole(self) -> Net:
        """The box in one piece."""
        return self._net((self._back(), self._front()), (True, False))

    def halves(self) -> list[Net]:
        """The box in two pieces, for paper that cannot hold the whole."""
        return [self._net((self._back(),), (True,)), self._net((self._front(),), (False,))]

    def _net(self, panels: Sequence[Node], lids_on_top: Sequence[bool]) -> Net:
        """Each panel has a lid and, to its right, a side. A glue tab ends the row."""
        width, height, depth = self.inside
        total = len(panels) * (width + depth) + _GLUE
        ink = legible_on(self.color)
        side = title_block(self.title, height * 0.8, min(depth * 0.5, 9), ink)
        lid = title_block(self.title, width * 0.8, min(depth * 0.5, 9), ink)
        nodes: list[Node] = []
        edges: dict[int, list[Point]] = {-1: [], 1: []}
        folds: Curve = ()
        for index, (panel, on_top) in enumerate(zip(panels, lids_on_top, strict=True)):
            left = index * (width + depth) - total / 2
            middle, right = left + width, left + width + depth
            sign = -1 if on_top else 1
            hinge, brink = sign * height / 2, sign * (height / 2 + depth)
            nodes += [
                Path(rectangle(left, -height / 2, width + depth, height), self.color),
                Path(rectangle(left, min(hinge, brink), width, depth), self.color),
                place(panel, x=left + width / 2),
                place(*side, x=middle + depth / 2, angle=90),
                place(*lid, x=left + width / 2, y=(hinge + brink) / 2, angle=180 if on_top else 0),
            ]
            for way, edge in edges.items():
                edge += [(left + x, way * (height / 2 + y)) for x, y in self._edge(way == sign)]
                folds += line((middle, way * height / 2), (right, way * height / 2))
            folds += line((left, hinge), (middle, hinge)) + line((left, brink), (middle, brink))
            folds += sum((line((x, -height / 2), (x, height / 2)) for x in (middle, right)), ())
        tab = [(total / 2, 3 - height / 2), (total / 2, height / 2 - 3)]
        glue = Text(printed("glue"), 0, 1, 3, "#777777", anchor="middle")
        cut = polygon([*edges[-1], *tab, *reversed(edges[1])])
        nodes += [
            place(glue, x=(total - _GLUE) / 2, angle=90),
            Path(folds, stroke="#999999", width=0.2, dash=(1.5, 1.5)),
            Path(cut, stroke=BLACK, width=0.25),
        ]
        return Net(Group(tuple(nodes)), total, height + 2 * (depth + _TUCK), cut, folds)

    def _edge(self, has_lid: bool) -> list[Point]:
        """The cut along one panel and its side, as distances along and outward."""
        width, _, depth = self.inside
        flap = min(depth * 0.8 + 4, width / 3, depth + _TUCK)
        lid = [(0, depth), (0.5, depth), (1.5, depth + _TUCK - 5), (7, depth + _TUCK)]
        points = [*lid, *((width - x, y) for x, y in reversed(lid))] if has_lid else []
        taper = min(3, depth / 4)
        dust_flap = [(width + taper, flap), (width + depth - taper, flap), (width + depth, 0)]
        return [(0, 0), *points, (width, 0), *dust_flap]

    def _front(self) -> Node:
        width, height, _ = self.inside
        words = title_block(self.title, width * 0.86, height * 0.13, legible_on(self.color))
        return Group(
            (place(*words, y=-height * 0.37), place(self.sample, y=height * 0.1, scale=0.7))
        )

    def _back(self) -> Node:
        width, height, _ = self.inside
        ink = legible_on(self.color)
        lines = (
            fitted(
                Text(words, 0, height * (0.12 + 0.1 * row), 3.6, ink, anchor="middle"), width * 0.86
            )
            for row, words in enumerate(self.small_print)
        )
        words = title_block(self.title, width * 0.8, height * 0.28, ink)
        return Group((place(*words, y=-height * 0.18), *lines))
