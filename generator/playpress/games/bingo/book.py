"""What the bingo rulebook says and shows. docs/rulebooks.md describes each variable."""

from dataclasses import dataclass

from playpress.cards.dimensions import cut_shape_of
from playpress.cards.faces import art_credit, saved_faces
from playpress.cards.frame import CardFrame
from playpress.drawing.scene import WHITE, Page, Path, place
from playpress.drawing.shapes import rectangle
from playpress.games.bingo.art import BingoArt
from playpress.games.bingo.saved import Bingo
from playpress.games.protocol import Book
from playpress.model.messages import printed
from playpress.publish.rulebook.style import Theme


@dataclass(frozen=True)
class Facts:
    """All that a template may say of a game."""

    title: str
    seed: int | None
    cards: int
    calls: int
    rows: int
    columns: int
    free: bool
    by_meaning: bool
    credit: str


def book_of(game: Bingo) -> Book:
    """The facts and figures of a valid game."""
    faces, colors = saved_faces(game.symbols, game.options, upright=True)
    art = BingoArt(game, faces, CardFrame(cut_shape_of("rectangle", 180, 125), 4, colors))
    rows = game.cards[0].rows
    differing = [name for name, face in art.called.items() if face != art.shown.get(name, 0)]
    name = (differing or [game.symbols[0].name])[0]

    def cover() -> Page:
        card = art.frame.cut_out(art.frame.front(art.content(0)))
        return Page(72, 56, (place(card, x=36, y=28, scale=0.36, angle=-4),))

    def example() -> Page:
        tile = Path(rectangle(-23.5, -19, 47, 38, 3), WHITE, "#777777")
        parts = (art.call(name), art.face(name, art.shown.get(name, 0), 47, 38))
        tiles = (place(tile, part, x=15 + 36 * n, y=12, scale=0.6) for n, part in enumerate(parts))
        return Page(66, 24, tuple(tiles))

    sizes = (len(game.cards), len(game.symbols), len(rows), len(rows[0]))
    title = " ".join(game.title.split()) or printed("term-bingo")
    facts = Facts(
        title, game.seed, *sizes, None in sum(rows, ()), bool(differing), art_credit(faces.specs)
    )
    theme = Theme(colors.back, faces.style.font, faces.style.lang)
    return Book(vars(facts), {"cover": cover, "example": example}, theme)
