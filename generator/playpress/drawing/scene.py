"""The scene: what is printed, in millimeters, with y running down. Colors are `#rrggbb`."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from playpress.drawing.raster import Raster
from playpress.model.units import Point

# ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ()), as in SVG.
Segment: TypeAlias = tuple[str, tuple[float, ...]]
Curve: TypeAlias = tuple[Segment, ...]

BLACK = "#000000"
WHITE = "#ffffff"


class Transform(NamedTuple):
    """An affine map, in the order of SVG's matrix(). `outer @ inner` applies `inner` first."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def __matmul__(self, inner: "Transform") -> "Transform":
        a, b, c, d, _, _ = self
        return Transform(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.apply(inner.e, inner.f),
        )

    def apply(self, x: float, y: float) -> Point:
        """Where a point goes."""
        return (self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f)


def placing(x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> Transform:
    """Scale, turn clockwise by `angle` degrees, then move the origin to x, y."""
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    return Transform(cos, sin, -sin, cos, x, y)


@dataclass(frozen=True, slots=True)
class Path:
    """A curve, filled by the nonzero rule and then stroked with round joins."""

    curve: Curve
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    round_caps: bool = False


@dataclass(frozen=True, slots=True)
class Text:
    """One line of searchable text in any script. y is its baseline, and `size` its em in mm."""

    text: str
    x: float
    y: float
    size: float
    color: str = BLACK
    bold: bool = False
    italic: bool = False
    anchor: Literal["start", "middle", "end"] = "start"
    # A font file to try before the built-in fonts.
    font: str | None = None
    # A language tag picks among letter forms, such as the Japanese and Chinese ones.
    lang: str = ""
    # The direction of the paragraph that the line is part of. Without one, its first letter's.
    right_to_left: bool | None = None


@dataclass(frozen=True, slots=True)
class Image:
    """Pixels, stretched over the rectangle with its top left corner at x, y."""

    raster: Raster
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True, slots=True)
class Group:
    """Nodes drawn in order under one transform. The clip is in the children's coordinates."""

    children: tuple["Node", ...]
    transform: Transform = Transform()  # noqa: RUF009 (a tuple)
    clip: Curve | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Stamp:
    """A node that a file stores once, however often this same object is drawn."""

    node: "Node"


Node: TypeAlias = Path | Text | Image | Group | Stamp


def place(*nodes: Node, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> Group:
    """Group nodes, scaled, turned clockwise and moved to x, y."""
    return Group(nodes, placing(x, y, scale, angle))


@dataclass(frozen=True, slots=True)
class Bookmark:
    """An entry in a PDF's outline, leading to height y of its page. Level 0 is the top."""

    title: str
    level: int = 0
    y: float = 0.0


@dataclass(frozen=True, slots=True)
class Page:
    """A page, with the origin at its top left corner."""

    width: float
    height: float
    nodes: tuple[Node, ...]
    bookmarks: tuple[Bookmark, ...] = ()
    # For print shops: the page is the bleed box, and the trim box is this far inside it.
    trim: float | None = None
