"""Paints a piece: each face stands on its edge, inside the wedge that is its own."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from playpress.drawing.scene import Node, Path, place
from playpress.drawing.shapes import polygon, rectangle
from playpress.games.jigsaw.wedge import Standing, Wedge, stand
from playpress.pipeline.painter import Painter, Use
from playpress.pipeline.pairs.art import color_of
from playpress.pipeline.pairs.saved import Side
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.similarity.on_cards import LookAlikes
from playpress.symbols.similarity.turned_text import may_turn, needs_underline
from playpress.symbols.specs import FaceSpec
from playpress.symbols.words import SMALLEST_EM

# As shares of a piece's side: the largest em, and the least space between two wedges.
_LARGEST_EM, _WEDGE_GAP = 0.085, 0.035
# Even on a small piece, words may grow beyond what can just be read.
_LEAST_LARGEST_EM = 1.3 * SMALLEST_EM
# The bar under a face that could be read upside down, in ems, and the height that it takes.
_BAR_HEIGHT, _BAR_ROOM, _SHORTEST_BAR = 0.09, 0.16, 0.55
# The degrees that a triangle's first side faces as it is printed, and a square's.
_FIRST_SIDE = {3: -30, 4: -90}


class Piece(NamedTuple):
    """A regular polygon around the origin, whose first side faces right. Lengths are in mm."""

    sides: int
    length: float
    # Between a face and its edge.
    rim: float

    @property
    def inradius(self) -> float:
        """From its middle to that of a side."""
        return self.length / 2 / math.tan(math.pi / self.sides)

    def corners(self) -> list[complex]:
        """Clockwise, from where the first side starts."""
        radius = self.length / 2 / math.sin(math.pi / self.sides)
        angles = (math.pi * (2 * corner - 1) / self.sides for corner in range(self.sides))
        return [cmath.rect(radius, angle) for angle in angles]

    def edge(self, fill: str | None, stroke: str | None, width: float) -> Path:
        """Its outline."""
        return Path(polygon((z.real, z.imag) for z in self.corners()), fill, stroke, width)

    def wedge(self) -> Wedge:
        """The room for one face."""
        taper = self.length / self.inradius
        gap = _WEDGE_GAP * self.length / math.cos(math.pi / self.sides)
        largest_em = max(_LARGEST_EM * self.length, _LEAST_LARGEST_EM)
        return Wedge(self.length - gap, taper, largest_em).above(self.rim)

    def on_side(self, number: int, node: Node) -> Node:
        """What stands in a wedge, moved to a side."""
        on_bottom = place(node, y=self.inradius - self.rim)
        return place(on_bottom, angle=360 * number / self.sides - 90)


def piece_front(sides: Sequence[Side | None], painter: Painter) -> list[Node]:
    """A piece, to the size of the painter's card."""
    card = painter.frame.cut_shape
    piece = Piece(len(sides), card.width, painter.frame.rim)
    nodes = list(_faces(piece, sides, painter))
    return [place(*nodes, y=card.height / 2 - piece.inradius, angle=_FIRST_SIDE[piece.sides])]


def _faces(piece: Piece, sides: Sequence[Side | None], painter: Painter) -> Iterator[Node]:
    for number, side in enumerate(sides):
        if side:
            face = face_on(piece, side, painter.faces, color_of(side, painter))
            painter.uses.append(Use(side.symbol, side.face, face.size, face.shortfall))
            yield piece.on_side(number, face.node)


def face_on(piece: Piece, side: Side, faces: FaceRenderer, color: str) -> Standing:
    """A face in its wedge. One that would be another if it were turned stands on a bar."""
    wedge = piece.wedge()
    if faces.specs[faces.number(side.symbol)].faces[side.face] not in _turning(faces):
        return stand(faces, side.symbol, side.face, wedge, color)
    em = wedge.largest_em
    face = stand(faces, side.symbol, side.face, wedge.above(_BAR_ROOM * em), color)
    width, height = max(face.width, _SHORTEST_BAR * em), _BAR_HEIGHT * em
    bar = Path(rectangle(-width / 2, -height, width, height), color)
    return face._replace(node=place(place(face.node, y=-_BAR_ROOM * em), bar))


@lru_cache(maxsize=1)
def _turning(faces: FaceRenderer) -> set[FaceSpec]:
    """The faces that can be misread on a piece that lies any way round, as 6 and 9 can."""
    every = {face for spec in faces.specs for face in spec.faces}
    texts = {face.value for face in every if face.kind == "text"}
    thumbnails = {label: picture.thumbnail for label, picture in faces.pictures.items()}
    return {
        *(face for face in every if face.kind == "text" and needs_underline(face.value, texts)),
        *(face for face in every if face.kind == "math" and may_turn(face.value)),
        *LookAlikes(faces.specs, thumbnails, rotate=180).underlined,
    }
