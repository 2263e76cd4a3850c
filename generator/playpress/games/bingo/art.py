"""Draws a player's card, and the caller's cards and checklist."""

from playpress.cards.frame import CardFrame
from playpress.drawing.cut_shape import CutShape, Piece
from playpress.drawing.ink import legible_on
from playpress.drawing.scene import BLACK, Node, Page, Path, Text, place
from playpress.drawing.shapes import on_circle, polygon, rectangle
from playpress.drawing.text import fitted
from playpress.games.bingo.saved import Bingo
from playpress.model.messages import printed
from playpress.model.units import Point
from playpress.publish.imposition import PrintSetup, in_sheets, plan_sheet, sheet_pages
from playpress.symbols.faces import FaceRenderer

_CALL, _ENTRY = CutShape("rectangle", 47, 38), CutShape("rectangle", 64, 14)
_PADDING = 0.86
_STAR = polygon(on_circle(0, 0, 0.15 if n % 2 else 0.36, 36 * n - 90) for n in range(10))


class BingoArt:
    """Draws around the origin. `uses` gathers each face that was placed, with its size."""

    def __init__(self, game: Bingo, faces: FaceRenderer, frame: CardFrame) -> None:
        self.game, self.faces, self.frame = game, faces, frame
        self.uses: list[tuple[str, int, float]] = []
        self.shown = dict(square for card in game.cards for square in card.squares())
        self.called = dict(zip((symbol.name for symbol in game.symbols), game.calls, strict=False))

    def content(self, index: int) -> list[Node]:
        """A card's title, number and grid."""
        card, colors = self.game.cards[index], self.frame.colors
        width, height = self.frame.room()
        head, ink = min(10, height / 9), legible_on(colors.background)
        wide, high = width / len(card.rows[0]), (height - head) / len(card.rows)
        left, top = -width / 2, head - height / 2
        title = Text(self.game.title, left, top - 0.3 * head, 0.62 * head, ink, bold=True)
        number = Text(str(index + 1), -left, title.y, title.size, ink, anchor="end")
        nodes: list[Node] = [fitted(title, width - 2 * head), number]
        faces = dict(card.squares())
        palette = colors.word_palette(plain=self.faces.style.one_color)
        for r, row in enumerate(card.rows):
            for c, name in enumerate(row):
                x, y = left + (c + 0.5) * wide, top + (r + 0.5) * high
                if name is None:
                    inside: Node = place(
                        Path(_STAR, colors.ground(colors.back), ink, 0.01), scale=min(wide, high)
                    )
                else:
                    color = palette[self.faces.number(name) % len(palette)]
                    inside = self.face(name, faces[name], wide, high, color)
                square = Path(rectangle(-wide / 2, -high / 2, wide, high), stroke=ink, width=0.35)
                nodes.append(place(square, inside, x=x, y=y))
        return nodes

    def face(self, name: str, face: int, width: float, height: float, color: str = BLACK) -> Node:
        """A face, as large as a square holds it."""
        drawn = self.faces.named(name, face)
        size = drawn.size_within(_PADDING * width, _PADDING * height, min(width, height) / 2.6)
        self.uses.append((name, face, size))
        return place(drawn.node(color), scale=size)

    def call(self, name: str) -> Node:
        """What the caller draws and reads out."""
        return self.face(name, self.called.get(name, 0), _CALL.width, _CALL.height)

    def caller_pages(self, paper: Point, margin: float, credit: str) -> list[Page]:
        """The calls to cut out, then the checklist."""
        names = [symbol.name for symbol in self.game.symbols]
        heading = Text(printed("bingo-checklist"), 0, 1.8, 5, bold=True, anchor="middle")
        parts = (
            (_CALL, map(self.call, names), printed("bingo-cut-calls")),
            (_ENTRY, [fitted(heading, 58), *map(self._entry, names)], printed("bingo-tick-calls")),
        )
        pages: list[Page] = []
        for shape, nodes, note in parts:
            plan = plan_sheet(
                PrintSetup(shape, paper, "shared", upright=True, margin=margin), paper
            )
            for sheet in in_sheets(list(map(Piece, nodes)), plan):
                pages += sheet_pages(sheet, plan, note, credit)
        return pages

    def _entry(self, name: str) -> Node:
        called, shown = self.called.get(name, 0), self.shown.get(name, 0)
        left = self.face(name, called, 28, 13)
        right = self.face(name, shown, 26, 13)
        if called == shown:
            is_written = self.faces.named(name, called).face.kind in ("text", "caption", "math")
            words = "" if is_written else name
            right = fitted(self.faces.label(words, 3.6), 24)
        tick = Path(rectangle(-30, -2.2, 4.4, 4.4, 0.6), stroke=BLACK)
        return place(tick, place(left, x=-10), place(right, x=18))
