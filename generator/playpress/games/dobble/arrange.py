"""The studio's job of arranging one card by hand."""

from playpress.drawing.scene import Page, place
from playpress.games.dobble.deck import DeckDeal
from playpress.games.dobble.layout import parse_spots
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Card, Deck, Placement
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.pipeline.preview import card_svg, dealt
from playpress.pipeline.rules import CardRules
from playpress.pipeline.steps import require_known_cards
from playpress.pipeline.viewer import Viewer
from playpress.publish.svg import write_svg
from playpress.symbols.faces import Drawn

# A symbol is 1 across, and may lie a little off the middle of its image.
_PIECE_SIDE = 1.2


def arrange(rules: CardRules[DobbleRecipe, Deck], recipe: DobbleRecipe, viewer: Viewer) -> None:
    """One card in "pieces"; or after a move, the "spots" where its symbols have settled."""
    run, number = dealt(rules, recipe, viewer), viewer.card or 1
    require_known_cards("--only", [number], len(run.deal.cards))
    assert isinstance(run.deal, DeckDeal)
    if viewer.moved is not None:
        settled = run.deal.layout.settled(number - 1, parse_spots(viewer.spots), viewer.moved)
        if settled is None:
            raise InputError(Message("no-room-to-move"))
        viewer.send("spots", spots=[_spot(at) for at in settled.placements])
        return
    card: Card = run.laid_out([number])[number]
    pieces = [
        _piece(name, run.materials.faces.named(name, at.face), at)
        for name, at in zip(card.symbols, card.placements, strict=True)
    ]
    shape = run.files.setup.cut_shape
    ground = card_svg(run.materials.frame.front((), card.pile), shape)
    viewer.send("pieces", ground=ground, width=shape.width, height=shape.height, pieces=pieces)


def _piece(name: str, drawn: Drawn, at: Placement) -> dict[str, object]:
    centered = place(drawn.node(at.color), x=_PIECE_SIDE / 2, y=_PIECE_SIDE / 2)
    svg = write_svg(Page(_PIECE_SIDE, _PIECE_SIDE, (centered,)))
    return {"name": name, "svg": svg, "outline": drawn.face.outline, "spot": _spot(at)}


def _spot(at: Placement) -> tuple[float, float, float, float]:
    return (at.x, at.y, at.size, at.angle)
