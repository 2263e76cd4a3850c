"""Strips: slices of a column, such as a line or a table's row, between which a page may break."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.drawing.scene import Node, place
from playpress.publish.rulebook.document import Heading

_SMALLEST_FIGURE_SCALE = 0.8
# A heading, its rule, and what comes first under it.
_OPENING_STRIPS = 5
_ROUNDING = 1e-6


class Strip(NamedTuple):
    """Nodes under the origin. The space `before` it is dropped at the top of a page."""

    height: float
    nodes: tuple[Node, ...] = ()
    before: float = 0.0
    # Whether it stays on one page with the next strip.
    keep: bool = False
    new_page: bool = False
    heading: Heading | None = None
    # What is repeated above it when it opens a page: the header of its table.
    header: "Strip | None" = None
    # A figure or a row of tiles may shrink a little toward this x, to fit on a page.
    pivot: float | None = None


def height_of(strips: Sequence[Strip]) -> float:
    """From the top of the first to the foot of the last."""
    return sum(s.before + s.height for s in strips) - (strips[0].before if strips else 0)


def tops(strips: Sequence[Strip]) -> Iterator[tuple[Strip, float]]:
    """Each strip with the height at which it starts."""
    y = -strips[0].before if strips else 0
    for strip in strips:
        yield strip, y + strip.before
        y += strip.before + strip.height


def stacked(strips: Sequence[Strip], x: float = 0, y: float = 0) -> tuple[Node, ...]:
    """The strips drawn one under the other."""
    return tuple(place(*s.nodes, x=x, y=y + top) for s, top in tops(strips) if s.nodes)


def spaced(strips: Sequence[Strip], before: float) -> list[Strip]:
    """The strips with this space above the first."""
    return [*(first._replace(before=before) for first in strips[:1]), *strips[1:]]


def together(strips: Sequence[Strip]) -> list[Strip]:
    """The strips kept on one page, if a page can hold them."""
    return [*(strip._replace(keep=True) for strip in strips[:-1]), *strips[-1:]]


def adorned(strips: Sequence[Strip], *nodes: Node) -> list[Strip]:
    """The strips with further nodes drawn from the top of the first."""
    first, *rest = strips or [Strip(0)]
    return [first._replace(nodes=(*nodes, *first.nodes), pivot=None), *rest]


def paginate(strips: Sequence[Strip], height: float) -> list[list[Strip]]:
    """Fill pages in order. What is kept together moves on as one, unless no page could hold it."""
    pages: list[list[Strip]] = [[]]
    used = 0.0
    for run in _kept_runs(strips):
        if pages[-1] and not run[0].new_page:
            run = _squeezed(run, height - used - run[0].before)
        for part in _parts(_squeezed(run, height), height):
            first, needed = part[0], height_of(part)
            if pages[-1] and (first.new_page or used + first.before + needed > height):
                repeats = first.header and first.header.height + needed <= height
                pages.append([first.header] if first.header and repeats else [])
                used = height_of(pages[-1])
            used += needed + (first.before if pages[-1] else 0)
            pages[-1] += part
    return pages


def _kept_runs(strips: Sequence[Strip]) -> list[list[Strip]]:
    runs: list[list[Strip]] = []
    for strip in strips:
        if runs and runs[-1][-1].keep and not strip.new_page:
            runs[-1].append(strip)
        else:
            runs.append([strip])
    return runs


def _parts(run: list[Strip], height: float) -> list[list[Strip]]:
    """A run that no page could hold is split, though not just after its heading."""
    if height_of(run) <= height:
        return [run]
    opening = run[:_OPENING_STRIPS] if height_of(run[:_OPENING_STRIPS]) <= height else []
    rest = ([_shrunk(strip, height)] for strip in run[len(opening) :])
    return [part for part in (opening, *rest) if part]


def _squeezed(run: list[Strip], room: float) -> list[Strip]:
    """The run with smaller figures, if that makes it fit."""
    excess = height_of(run) - room
    figures = sum(strip.height for strip in run if strip.pivot is not None)
    if not 0 < excess <= figures * (1 - _SMALLEST_FIGURE_SCALE):
        return run
    scale = 1 - excess / figures - _ROUNDING
    return [s if s.pivot is None else _shrunk(s, s.height * scale) for s in run]


def _shrunk(strip: Strip, height: float) -> Strip:
    if strip.height <= height:
        return strip
    scale = height / strip.height
    smaller = place(*strip.nodes, x=(strip.pivot or 0) * (1 - scale), scale=scale)
    return strip._replace(height=height, nodes=(smaller,))
