"""A two-sided page that shows how far a printer shifts the back of a sheet."""

from playpress.drawing.scene import BLACK, Curve, Node, Page, Path, Text, place
from playpress.drawing.shapes import circle, line
from playpress.drawing.text import wrapped
from playpress.model.messages import printed
from playpress.model.units import Point
from playpress.publish.footer import footer

_REACH = 8
_MARGIN = 14.0


def calibration_pages(paper: Point, flip: str, offset: Point, margin: float) -> list[Page]:
    """A cross on the front, and on the back a grid with a ring at the present `offset`."""
    width, height = paper
    x, y = width / 2, height / 2
    how = "calibration-long" if flip == "long" else "calibration-short"
    steps = map(printed, (how, "calibration-pin", "calibration-read", "calibration-give"))
    left = max(_MARGIN, margin)
    words: list[Node] = [Text(printed("calibration-title"), left, left + 8, 6, bold=True)]
    top = left + 16
    for step in steps:
        lines = wrapped(Text(step, left, top, 3.4), width - 2 * left)
        words += lines
        top = lines[-1].y + 5.5
    cross = line((-15, 0), (15, 0)) + line((0, -15), (0, 15)) + circle(0, 0, 3)
    front = (
        *words,
        place(Path(cross, stroke=BLACK, width=0.15), x=x, y=y),
        footer(paper, printed("calibration-front"), margin=margin),
    )
    back = (*words, *_grid(x, y, offset), footer(paper, printed("calibration-back"), margin=margin))
    return [Page(width, height, front), Page(width, height, back)]


def _grid(x: float, y: float, offset: Point) -> list[Node]:
    def rules(marks: range) -> Curve:
        across = (line((-_REACH, mark), (_REACH, mark)) for mark in marks)
        down = (line((mark, -_REACH), (mark, _REACH)) for mark in marks)
        return sum((*across, *down), ())

    numbered = range(-_REACH, _REACH + 1, 2)
    scale: list[Node] = [
        Path(rules(range(-_REACH, _REACH + 1)), stroke="#999999", width=0.08),
        Path(rules(range(-_REACH, _REACH + 1, 4)), stroke=BLACK, width=0.15),
        *(Text(str(mark), mark, -_REACH - 1, 1.7, anchor="middle") for mark in numbered),
        *(Text(str(mark), -_REACH - 1, mark + 0.6, 1.7, anchor="end") for mark in numbered),
        Text(printed("calibration-across"), 0, -_REACH - 4, 2.6, anchor="middle"),
        Text(printed("calibration-down"), -_REACH - 4, 0.9, 2.6, anchor="end"),
    ]
    # With the right offset given, the hole falls in this ring.
    ring = Path(circle(*offset, 0.7), stroke="#c62828", width=0.2)
    return [place(*scale, ring, x=x, y=y)]
