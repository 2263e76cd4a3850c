"""Paints the front of a card."""

from playpress.cards.frame import CardFrame
from playpress.drawing.scene import Node, place
from playpress.games.dobble.saved import Card
from playpress.symbols.faces import FaceRenderer


class CardRenderer:
    """Paints one deck's cards and faces, around the origin and in millimeters."""

    def __init__(self, face_renderer: FaceRenderer, frame: CardFrame) -> None:
        self.face_renderer, self.frame, self.face = face_renderer, frame, face_renderer.named
        self.cut_shape, self.colors = frame.cut_shape, frame.colors

    def content(self, card: Card) -> list[Node]:
        """The symbols in their places."""
        faces = (
            (self.face(name, at.face), at)
            for name, at in zip(card.symbols, card.placements, strict=True)
        )
        return [
            place(face.node(at.color), x=at.x, y=at.y, scale=at.size, angle=at.angle)
            for face, at in faces
        ]

    def front(self, card: Card, set_number: int | None = None) -> Node:
        """The card, running on past its cut."""
        return self.frame.front(self.content(card), card.pile, set_number)

    def cut_out(self, card: Card) -> Node:
        """The card as it lies on the table."""
        return self.frame.cut_out(self.front(card))
