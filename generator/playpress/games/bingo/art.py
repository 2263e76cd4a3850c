"""Paints a player's card."""

from playpress.cards.backs import title_block
from playpress.drawing.scene import BLACK, Node, Path, Text, place
from playpress.drawing.shapes import on_circle, polygon, rectangle
from playpress.drawing.text import fitted
from playpress.games.bingo.saved import Card
from playpress.pipeline.painter import Painter

_MAX_HEAD_HEIGHT = 10
_LINE_WIDTH = 0.35
# The share of a square's sides that its face may take.
_PADDING = 0.86
# A square holds this many lines of its largest words, since short ones would dwarf the others.
_LINES_A_SQUARE = 2.6
_STAR = polygon(on_circle(0, 0, 0.15 if n % 2 else 0.36, 36 * n - 90) for n in range(10))


def card_front(card: Card, number: int, title: str, free_text: str, painter: Painter) -> list[Node]:
    """The title and the card's number, above the grid."""
    width, height = painter.frame.room()
    head = min(_MAX_HEAD_HEIGHT, height / 9)
    left, top = -width / 2, head - height / 2
    baseline, size = top - 0.3 * head, 0.62 * head
    nodes: list[Node] = [
        fitted(Text(title, left, baseline, size, painter.ink, bold=True), width - 2 * head),
        Text(str(number), -left, baseline, size, painter.ink, anchor="end"),
    ]

    wide, high = width / len(card.rows[0]), (height - head) / len(card.rows)
    border = Path(
        rectangle(-wide / 2, -high / 2, wide, high), stroke=painter.ink, width=_LINE_WIDTH
    )
    faces = dict(card.shown())
    for row, names in enumerate(card.rows):
        for column, name in enumerate(names):
            if name is None:
                inside = _free_square(free_text, wide, high, painter)
            else:
                inside = face_in(name, faces[name], wide, high, painter, painter.word_color(name))
            x, y = left + (column + 0.5) * wide, top + (row + 0.5) * high
            nodes.append(place(border, inside, x=x, y=y))
    return nodes


def face_in(
    name: str, face: int, width: float, height: float, painter: Painter, color: str = BLACK
) -> Node:
    """A face, as large as a square holds it."""
    largest_em = min(width, height) / _LINES_A_SQUARE
    return painter.fitted(name, face, _PADDING * width, _PADDING * height, largest_em, color)


def _free_square(text: str, width: float, height: float, painter: Painter) -> Node:
    colors, side = painter.frame.colors, min(width, height)
    star = Path(_STAR, colors.ground(colors.back), painter.ink, 0.01)
    if not text:
        return place(star, scale=side)
    words = title_block(text, _PADDING * width, 0.34 * height, painter.ink)
    return place(place(star, scale=0.55 * side, y=-0.22 * height), place(*words, y=0.22 * height))
