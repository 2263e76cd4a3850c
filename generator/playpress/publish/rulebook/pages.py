"""Puts a document on numbered pages, with its bookmarks and its table of contents."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.drawing.scene import Bookmark, Node, Page, Path, place
from playpress.drawing.shapes import line
from playpress.drawing.text import fitted
from playpress.model.errors import InputError
from playpress.model.events import Listener
from playpress.model.units import PAPERS, Point
from playpress.publish.rulebook.blocks import Column
from playpress.publish.rulebook.document import Document, Heading, plain
from playpress.publish.rulebook.lines import Setter
from playpress.publish.rulebook.strips import Strip, paginate, stacked, tops
from playpress.publish.rulebook.style import CAPTION, HAIRLINE, MUTED, Theme, Type

SMALLEST_PAGE = (95.0, 125.0)
# A shorter book is leafed through faster than a table of contents is read.
_FEWEST_PAGES_WITH_CONTENTS = 4
# The scale of the type, by the page's width: A4 and Letter, a booklet's half, and smaller.
_SCALES = ((200, 1.0), (130, 0.84), (0, 0.74))
_MARGIN_SHARE = 0.078
_FOOTER_HEIGHT = 6.0
_LONGEST_FOOTER = 70


class _Frame(NamedTuple):
    """A page in the type's own millimeters, which `scale` turns into real ones."""

    scale: float
    margin: float
    width: float
    height: float


def page_size(paper: Point, booklet: bool) -> Point:
    """The upright page that a paper gives, whole or folded in half."""
    short, long = sorted(paper)
    size = (long / 2, short) if booklet else (short, long)
    if size[0] < SMALLEST_PAGE[0] or size[1] < SMALLEST_PAGE[1]:
        remedy = "leave out --booklet" if booklet else "give --no-rulebook to a build"
        raise InputError(
            f"--paper: a rulebook's page would be {size[0]:.0f} × {size[1]:.0f} mm, and it needs "
            f"{SMALLEST_PAGE[0]:.0f} × {SMALLEST_PAGE[1]:.0f} mm. Choose larger paper, or {remedy}."
        )
    return size


def typeset(document: Document, size: Point, theme: Theme, listener: Listener) -> list[Page]:
    """The book's pages, in reading order."""
    frame, setter = _frame(size), Setter(theme, document.figures)
    column = Column(setter, frame.width, frame.height)

    def laid_out(contents: Sequence[tuple[Heading, int]]) -> list[list[Strip]]:
        strips = dataclasses.replace(column, contents=contents).strips(document.blocks)
        return paginate(strips, frame.height)

    # The table of contents is as tall with any page numbers, so a second pass settles them.
    pages = laid_out([(heading, 0) for heading in document.sections()])
    found = {id(s.heading): number for number, page in enumerate(pages, 1) for s in page}
    listed = [(heading, found[id(heading)]) for heading in document.sections() if heading.phrase]
    pages = laid_out(listed if len(pages) >= _FEWEST_PAGES_WITH_CONTENTS else ())
    scenes = [
        (*stacked(page), *_footer(document.title, number, frame, setter))
        for number, page in enumerate(pages, 1)
    ]
    if setter.unprintable:
        listener.warning(f"The rulebook spells some letters as codes. {setter.unprintable[0]}")
    inset = frame.margin * frame.scale
    return [
        Page(*size, (place(*scene, x=inset, y=inset, scale=frame.scale),), marks)
        for scene, marks in zip(scenes, _bookmarks(pages, frame), strict=True)
    ]


def _frame(size: Point) -> _Frame:
    scale = next(scale for width, scale in _SCALES if size[0] >= width)
    scale *= max(1, size[0] / (PAPERS["a4"][0] * 1.05))
    width, height = size[0] / scale, size[1] / scale
    margin = width * _MARGIN_SHARE
    return _Frame(scale, margin, width - 2 * margin, height - 2 * margin - _FOOTER_HEIGHT)


def _footer(title: str, number: int, frame: _Frame, setter: Setter) -> list[Node]:
    top = frame.height + _FOOTER_HEIGHT - 3
    short = title if len(title) <= _LONGEST_FOOTER else f"{title[: _LONGEST_FOOTER - 1]}…"
    name = fitted(setter.text(short, Type(CAPTION.size, MUTED)), frame.width - 15)
    folio = setter.text(str(number), Type(CAPTION.size, setter.theme.accent, bold=True))
    # Page numbers stand at the outer edge of a spread.
    inner, outer = (0, frame.width) if number % 2 else (frame.width, 0)
    texts = (
        dataclasses.replace(text, x=x, y=top + 4, anchor="end" if x else "start")
        for text, x in ((name, inner), (folio, outer))
    )
    return [Path(line((0, top), (frame.width, top)), stroke=HAIRLINE, width=0.2), *texts]


def _bookmarks(pages: list[list[Strip]], frame: _Frame) -> Iterator[tuple[Bookmark, ...]]:
    """For each page. The title stands level with the sections, and no level is skipped."""
    above: list[int] = []
    for page in pages:
        marks = []
        for strip, top in tops(page):
            if strip.heading and (title := plain(strip.heading.phrase)):
                level = max(2, strip.heading.level)
                above = [*(higher for higher in above if higher < level), level]
                marks.append(Bookmark(title, len(above) - 1, (frame.margin + top) * frame.scale))
        yield tuple(marks)
