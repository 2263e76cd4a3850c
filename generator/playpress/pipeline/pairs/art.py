"""What the cards of pairs have in common: their sizes, their faces and their numbers."""

import math
from collections.abc import Sequence
from random import Random

from playpress.cards.dimensions import CardFormat
from playpress.cards.options import PrintOptions
from playpress.cards.setup import filling_sheet
from playpress.drawing.ink import blend
from playpress.drawing.scene import Node, Text
from playpress.model.units import Point
from playpress.pipeline.painter import Painter
from playpress.pipeline.pairs.recipe import PairRecipe
from playpress.pipeline.pairs.saved import PairCard, Side
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.words import SMALLEST_EM

# A box holds this many lines of its largest words, since short ones would dwarf the others.
_LINES_A_BOX, _LINES_A_CARD = 2.8, 3.4
# Even in a low box, words may grow to a little more than what can just be read.
_LEAST_EM = 1.1 * SMALLEST_EM
# The share of a box's sides that its face may take.
_PADDING = 0.92
_NUMBER_SIZE = 2.2
# A face that has a whole side leaves this much of its height to the number and any mark.
_CLEAR = 3.0
# The share of a box's height that is tried for one line, and the shortfall of 11 pt type.
_LOW_BOX, _EASY_TO_READ = 0.3, 0.82


def filling_sheets(recipe: PairRecipe, sizes: Sequence[Point]) -> CardFormat:
    """Cards of about these sizes, the usual one first, each stretched to fill a whole sheet."""
    options = PrintOptions.of(recipe)
    shape = "square" if sizes[0][0] == sizes[0][1] else "rectangle"
    usual, *larger = (filling_sheet(options, size, shape) for size in sizes)
    return CardFormat([usual], shape, shares_cuts=True, larger=larger)


def face_in(
    side: Side, width: float, height: float, painter: Painter, largest_em: float | None = None
) -> Node:
    """A face around the origin, as large as a box holds it."""
    em = max(_LEAST_EM, largest_em or min(width, height) / _LINES_A_BOX)
    color, width = color_of(side, painter), _PADDING * width
    height = _height_for(side, width, _PADDING * height, em, color, painter.faces)
    return painter.fitted(side.symbol, side.face, width, height, em, color)


def color_of(side: Side, painter: Painter) -> str:
    """It follows from the face alone, so it gives no partner away, and outlasts other edits."""
    palette = painter.frame.colors.word_palette(plain=painter.faces.style.one_color)
    value = painter.faces.named(side.symbol, side.face).face.value
    return Random(f"{side.face} {value}").choice(palette)


def whole_sides(card: PairCard, number: int, painter: Painter) -> list[list[Node]]:
    """For a card each of whose sides is one face."""
    width, height = painter.frame.room()
    em = min(width, height) / _LINES_A_CARD
    faces = (face_in(side, width, height - _CLEAR, painter, em) for side in card.sides if side)
    return [[face, card_number(number, painter)] for face in faces]


def card_number(number: int, painter: Painter) -> Node:
    """It finds a card that is to be replaced. It is faint, so that nobody takes it for a face."""
    width, height = painter.frame.room()
    color = blend(painter.ink, painter.frame.colors.background, 0.45)
    return Text(str(number), width / 2, height / 2 + 1, _NUMBER_SIZE, color, anchor="end")


def _height_for(
    side: Side, width: float, height: float, em: float, color: str, faces: FaceRenderer
) -> float:
    """A formula or a single word reads better unbroken than larger. A low box keeps it so."""
    face = faces.named(side.symbol, side.face).face
    if face.kind != "math" and (face.kind != "text" or " " in face.value):
        return height
    low = faces.fitted(side.symbol, side.face, width, _LOW_BOX * height, em, color)
    if low.shortfall > _EASY_TO_READ:
        return height
    if math.isclose(low.width, width) or math.isclose(low.em, em):
        return _LOW_BOX * height
    # It is tall, as a fraction is, and gains from the whole box unless that breaks it.
    full = faces.fitted(side.symbol, side.face, width, height, em, color)
    return height if math.isclose(full.width / full.em, low.width / low.em) else _LOW_BOX * height
