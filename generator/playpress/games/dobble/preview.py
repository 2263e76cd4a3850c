"""Previews a deck: its size, and a few of its real cards."""

import statistics
from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from playpress.drawing.scene import Page, place
from playpress.games.dobble.continuing import read_last
from playpress.games.dobble.every_symbol import FEWEST, MOST
from playpress.games.dobble.layout import parse_spots
from playpress.games.dobble.make import DeckPlan, plan_deck, require_known_cards
from playpress.games.dobble.plane import deck_size
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Card, Deck
from playpress.games.dobble.sizing import next_order
from playpress.games.preview import Jobs, Viewer, card_svg, paper_needed
from playpress.intake.manifest import digest_of
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import QUIET
from playpress.publish.svg import write_svg
from playpress.symbols.pictures import warn_of_blur

_VALIDATED: deque[str | None] = deque(maxlen=20)


def preview(recipe: DobbleRecipe, viewer: Viewer) -> None:
    """The first card goes out before the others."""
    larger = _next_size(len(viewer.symbols.specs))
    viewer.show_offer(next=larger)
    _send_tally(recipe, None, larger, viewer)
    # Reading pictures is most of the wait, so the first card's are read before the others.
    planned = _planner(recipe, viewer)
    deal = planned(QUIET, for_cards=())
    backs = deal.files(viewer).backs
    shown = _send_deck(deal, viewer, two_sided=bool(backs))
    _send_tally(recipe, deal, larger, viewer)
    if viewer.card in shown:
        _send_cards(planned(QUIET), [viewer.card], viewer)
        return
    early = planned(QUIET, for_cards=[shown[0] - 1]) if viewer.symbols.files else deal
    cards = _send_cards(early, shown[:1], viewer)
    plan = planned(viewer)
    # A twin among the other pictures gives one of the first card's a bar.
    sent = early.layout.faces(shown[0] - 1) == plan.layout.faces(shown[0] - 1)
    cards += _send_cards(plan, shown[sent:], viewer)
    viewer.send("backs", svgs=[card_svg(back, plan.setup.cut_shape) for back in backs.values()])
    plan.layout.face_renderer.symbols(viewer)
    # Every symbol is the largest on some card, so these cards tell how large each will print.
    largest = statistics.fmean(max(at.size for at in card.placements) for card in cards)
    pictures = list(plan.layout.face_renderer.pictures.values())
    warn_of_blur(pictures, [largest] * len(pictures), viewer)


def arrange(recipe: DobbleRecipe, viewer: Viewer) -> None:
    """One card in "pieces"; or after a move, the "spots" where its symbols have settled."""
    index = (viewer.card or 1) - 1
    plan = _planner(recipe, viewer)(QUIET)
    require_known_cards(recipe, len(plan.layout.plans), [index + 1])
    layout, shape = plan.layout, plan.setup.cut_shape
    if viewer.moved is not None:
        spots = parse_spots(viewer.spots)
        fits = viewer.moved < len(spots) == len(layout.plans[index].symbols)
        if not (fits and (settled := layout.settled(index, spots, viewer.moved))):
            raise InputError(Message("no-room-to-move"))
        viewer.send("spots", spots=[(at.x, at.y, at.size, at.angle) for at in settled.placements])
        return
    (card,) = layout.cards([index], viewer)
    pieces = [
        {
            "name": name,
            "svg": write_svg(
                Page(
                    1.2,
                    1.2,
                    (place(plan.renderer.face(name, at.face).node(at.color), x=0.6, y=0.6),),
                )
            ),
            "outline": plan.renderer.face(name, at.face).face.outline,
            "spot": (at.x, at.y, at.size, at.angle),
        }
        for name, at in zip(card.symbols, card.placements, strict=True)
    ]
    ground = card_svg(plan.renderer.frame.front((), card.pile), shape)
    viewer.send("pieces", ground=ground, width=shape.width, height=shape.height, pieces=pieces)


JOBS: Jobs = {"dobble": preview, "arrange": arrange}


def _planner(recipe: DobbleRecipe, viewer: Viewer) -> partial[DeckPlan]:
    last = _kept_deck(recipe.locate(recipe.keep)) if recipe.keep else None
    return partial(plan_deck, recipe, viewer.symbols, cache=viewer.pictures, last=last)


def _kept_deck(path: Path) -> Deck:
    """Each change of a project previews it anew, so a deck is validated once."""
    digest = digest_of(path)
    deck = read_last(path, trusted=digest in _VALIDATED)
    _VALIDATED.append(digest)
    return deck


def _send_deck(plan: DeckPlan, viewer: Viewer, *, two_sided: bool) -> list[int]:
    layout, recipe, printed = plan.layout, plan.recipe, plan.printed_numbers
    page = viewer.turn_to(printed, plan.setup.cut_shape)
    counts = {"total": len(layout.plans), "per_card": plan.sizes[-1], "each": plan.sizes}
    paper = paper_needed(plan.setup, recipe.paper, len(printed), recipe.copies, two_sided=two_sided)
    summary = [Message("preview-deck", **counts), layout.dimensions.describe(), paper]
    about = {"title": plan.title, "summary": summary, "shape": layout.dimensions.shape}
    viewer.show_deck(layout.face_renderer.specs, **about, **counts, **page)
    return list(page["cards"])


def _send_cards(plan: DeckPlan, numbers: Sequence[int], viewer: Viewer) -> list[Card]:
    cards = plan.layout.cards([number - 1 for number in numbers], viewer) if numbers else []
    first_set = 0 if plan.recipe.copies > 1 else None
    for number, card in zip(numbers, cards, strict=True):
        svg = card_svg(plan.renderer.front(card, first_set), plan.setup.cut_shape)
        viewer.send("card", number=number, symbols=card.symbols, svg=svg)
    return cards


def _next_size(count: int) -> dict[str, int] | None:
    """The smallest deck that so many symbols do not fill."""
    if (order := next_order(count)) is None:
        return None
    return {"more": deck_size(order) - count, "cards": deck_size(order), "per_card": order + 1}


def _send_tally(
    recipe: DobbleRecipe, plan: DeckPlan | None, larger: dict[str, int] | None, viewer: Viewer
) -> None:
    """What the symbols make, and what would make more of them."""
    count = len(viewer.symbols.specs)
    text, added = Message("tally-count", count=count), 0
    if plan:
        added = len(plan.layout.face_renderer.specs) - count
        deck = {"total": len(plan.layout.plans), "each": plan.sizes}
        text = Message(
            "tally-topped-up" if added > 0 else "tally", count=count, added=added, **deck
        )
    hints, action = [Message("tally-left-out", count=-added)] * (added < 0), None
    exactly = {"all": True, "fill": None, "per_card": None, "cards": None}
    if added and FEWEST <= count <= MOST:
        action = {
            "label": Message("tally-only-mine" if added > 0 else "tally-use-all"),
            "options": exactly,
        }
    elif count < FEWEST and not plan:
        action = {"label": Message("tally-top-up"), "options": {"fill": True, "all": None}}
    if larger and added <= 0 and not (plan and (recipe.per_card or recipe.all)):
        hints.append(Message("tally-next", **larger))
    viewer.send("tally", text=text, hints=hints, action=action)
