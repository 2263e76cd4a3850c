"""What cutting machines read: a Silhouette's registration marks, and cut lines as DXF."""

from collections.abc import Iterable

from playpress.drawing.scene import BLACK, Curve, Node, Path
from playpress.drawing.shapes import flatten, rectangle
from playpress.model.units import Point

# The defaults of silhouette-card-maker. Its specification centers the square on the inset, but
# its code, for which its templates are cut, puts the square's corner there.
INSET, LENGTH, THICKNESS = 10.0, 5.0, 1.0
# The sensor needs white paper this far from the edge.
MARK_ZONE = INSET + LENGTH + 3.0
_STEPS_A_BEND = 24


def registration_marks(paper: Point, count: int) -> Node:
    """An angle in each corner; or with three marks, a square at the top left and two angles."""
    width, height = paper
    start, side = INSET - THICKNESS / 2, LENGTH + THICKNESS
    curve: Curve = rectangle(start, start, side, side) if count == 3 else ()
    for right, low in [(True, False), (False, True), (False, False), (True, True)][: 2 * count - 4]:
        for wide, high in ((LENGTH, THICKNESS), (THICKNESS, LENGTH)):
            x, y = width - start - wide if right else start, height - start - high if low else start
            curve += rectangle(x, y, wide, high)
    return Path(curve, BLACK)


def write_dxf(curves: Iterable[Curve], paper: Point) -> bytes:
    """Closed polylines in millimeters, with y running up from the page's bottom left corner."""
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009"]
    tags += [9, "$INSUNITS", 70, 4, 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"]
    for ring in (ring for curve in curves for ring in flatten(curve, _STEPS_A_BEND)):
        tags += [0, "POLYLINE", 8, "cut", 66, 1, 10, 0, 20, 0, 30, 0, 70, 1]
        for x, y in dict.fromkeys(map(tuple, ring.round(3).tolist())):
            tags += [0, "VERTEX", 8, "cut", 10, f"{x:.3f}", 20, f"{paper[1] - y:.3f}", 30, 0]
        tags += [0, "SEQEND", 8, "cut"]
    return "".join(f"{tag}\r\n" for tag in (*tags, 0, "ENDSEC", 0, "EOF")).encode()
