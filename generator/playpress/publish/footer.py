"""The line at the foot of a sheet: a ruler that shows whether it printed at 100%, and notes."""

from playpress.drawing.scene import Node, Path, Text, place
from playpress.drawing.shapes import line
from playpress.drawing.text import fitted, width_of
from playpress.model.messages import printed
from playpress.model.units import INCH, PRINTER_MARGIN, Point

FOOTER_HEIGHT = 5.0

_GRAY = "#555555"
_TEXT_SIZE = 2.2
_RULER_MM = 50
_RULER_INCHES = 2


def footer(
    paper: Point, *notes: str, at_side: bool = False, margin: float = PRINTER_MARGIN
) -> Node:
    """The strip of FOOTER_HEIGHT just inside the printer's margin, at the foot or the right."""
    width, height = paper
    length = (height if at_side else width) - 2 * margin - 0.6
    label = Text(printed("footer-ruler"), 2 * INCH + 1.5, 0.8, _TEXT_SIZE, _GRAY)
    if length <= 2 * (label.x + width_of(label)):
        label = Text("50 mm", label.x, label.y, _TEXT_SIZE, _GRAY)
    words = Text(" · ".join(filter(None, notes)), length, 0.8, _TEXT_SIZE, _GRAY, anchor="end")
    nodes: list[Node] = []
    room = length
    if length > 2 * label.x:
        nodes = [_ruler(), label]
        room -= label.x + width_of(label) + 4
    nodes.append(fitted(words, room))
    inset = margin + 0.3
    if at_side:
        return place(*nodes, x=width - inset - 1.7, y=height - inset, angle=-90)
    return place(*nodes, x=inset, y=height - inset - 1.7)


def _ruler() -> Path:
    ticks: list[Point] = [(mm, -1.7 if mm % 10 == 0 else -0.9) for mm in range(0, _RULER_MM + 1, 5)]
    ticks += [(n * INCH / 4, 0.9 if n % 4 else 1.7) for n in range(4 * _RULER_INCHES + 1)]
    strokes = (segment for x, reach in ticks for segment in line((x, 0), (x, reach)))
    return Path((*line((0, 0), (_RULER_INCHES * INCH, 0)), *strokes), stroke=_GRAY, width=0.15)
