"""Imposes pages for printing on both sides, stacking, and folding down the middle."""

from collections.abc import Sequence

from playpress.drawing.scene import Bookmark, Page, Path, place
from playpress.drawing.shapes import line
from playpress.model.messages import printed
from playpress.publish.rulebook.style import HAIRLINE

_MARGIN = 14
_LINE_STEP = 9


def impose_booklet(pages: Sequence[Page]) -> list[Page]:
    """The sides of the sheets, outermost first. Pages to spare are ruled for notes."""
    width, height = pages[0].width, pages[0].height
    for_notes = [_ruled(width, height)] * (-len(pages) % 4)
    leaves = [*pages, *for_notes]
    sides = []
    for side in range(len(leaves) // 2):
        pair = (side, len(leaves) - 1 - side)
        left, right = pair if side % 2 else pair[::-1]
        nodes = (*leaves[left].nodes, place(*leaves[right].nodes, x=width))
        numbers = {"sheet": side // 2 + 1, "left": left + 1, "right": right + 1}
        mark = Bookmark(printed("booklet-back" if side % 2 else "booklet-front", **numbers))
        sides.append(Page(2 * width, height, nodes, (mark,)))
    return sides


def _ruled(width: float, height: float) -> Page:
    rows = range(_MARGIN + _LINE_STEP, int(height) - _MARGIN, _LINE_STEP)
    rules = sum((line((_MARGIN, y), (width - _MARGIN, y)) for y in rows), ())
    return Page(width, height, (Path(rules, stroke=HAIRLINE, width=0.2),))
