"""Paints the front of a card."""

from playpress.drawing.scene import Node, place
from playpress.games.dobble.saved import Card
from playpress.pipeline.painter import Painter


class CardRenderer:
    """Paints one deck's cards and faces, around the origin and in millimeters."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.frame, self.face = painter.frame, painter.faces.named
        self.cut_shape, self.colors = painter.frame.cut_shape, painter.frame.colors

    def content(self, card: Card) -> list[Node]:
        """The symbols in their places."""
        nodes: list[Node] = []
        for name, at in zip(card.symbols, card.placements, strict=True):
            face = self._painter.sized(name, at.face, at.size, at.color)
            nodes.append(place(face, x=at.x, y=at.y, scale=at.size, angle=at.angle))
        return nodes

    def cut_out(self, card: Card) -> Node:
        """The card as it lies on the table."""
        return self.frame.cut_out(self.frame.front(self.content(card), card.pile))
