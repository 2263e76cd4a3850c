"""How a game shows itself before it is built. Each game's preview.py sends events to a viewer."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from playpress.drawing.cut_shape import CutShape
from playpress.drawing.scene import Group, Node, Page, place
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.publish.imposition import PrintSetup, plan_sheet
from playpress.publish.svg import write_svg
from playpress.symbols.pictures import PictureCache
from playpress.symbols.specs import SymbolSet, SymbolSpec

CARDS_A_PAGE = 6


class Viewer(Reporter):
    """Wants a `page` of cards, counted from 0, or just the `card` of that number."""

    page = 0
    card: int | None = None
    # On that card, where the symbols stand, and which of them was just moved there.
    spots = ""
    moved: int | None = None
    pictures: PictureCache | None = None
    # Of a game whose recipe has a source of symbols.
    symbols: SymbolSet

    def send(self, event: str, **fields: object) -> None:
        """Something to show."""

    def show_offer(self, **fields: object) -> None:
        """The `symbols` are worth showing, whatever goes wrong later."""

    def show_deck(self, specs: Sequence[SymbolSpec], **fields: object) -> None:
        """The symbols that the game uses, and what is known of its cards."""
        self.send("deck", **fields)

    def turn_to(self, numbers: Sequence[int], cut_shape: CutShape) -> dict[str, Any]:
        """Which of these `cards` are on the page, or on the last one."""
        pages = math.ceil(len(numbers) / CARDS_A_PAGE)
        page = min(self.page, pages - 1)
        cards = list(numbers[page * CARDS_A_PAGE :][:CARDS_A_PAGE])
        aspect = cut_shape.width / cut_shape.height
        return {"page": page, "pages": pages, "cards": cards, "aspect": aspect}


# By the name of its route, each job that a game's page may ask for. It gets the recipe.
Jobs = dict[str, Callable[[Any, Viewer], None]]


def card_svg(side: Node, cut_shape: CutShape) -> str:
    """One side of a card, cut out."""
    width, height = cut_shape.width, cut_shape.height
    cut = place(Group((side,), clip=cut_shape.curve()), x=width / 2, y=height / 2)
    return write_svg(Page(width, height, (cut,)))


def paper_needed(
    setup: PrintSetup, paper: str, cards: int, copies: int, *, two_sided: bool
) -> Message:
    """How many sheets the cards take."""
    if setup.paper is None:
        return Message("preview-page-each")
    sheets = copies * math.ceil(cards / len(plan_sheet(setup, setup.paper).slots))
    code = "preview-two-sided" if two_sided else "preview-sheets"
    return Message(code, sheets=sheets, paper=paper.capitalize())
