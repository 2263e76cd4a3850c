"""Previews a deck: its size, and a few of its real cards."""

import statistics
from collections.abc import Sequence
from functools import partial

from playpress.games.dobble.make import DeckPlan, plan_deck
from playpress.games.dobble.plane import deck_size
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Card
from playpress.games.dobble.sizing import next_order
from playpress.games.preview import Jobs, Viewer, card_svg, paper_needed
from playpress.model.messages import Message
from playpress.model.reporter import QUIET
from playpress.symbols.pictures import warn_of_blur


def preview(recipe: DobbleRecipe, viewer: Viewer) -> None:
    """The first card goes out before the others."""
    larger = _next_size(len(viewer.symbols.specs))
    viewer.show_offer(next=larger)
    _send_tally(recipe, None, larger, viewer)
    # Reading pictures is most of the wait, so the first card's are read before the others.
    planned = partial(plan_deck, recipe, viewer.symbols, cache=viewer.pictures)
    deal = planned(QUIET, for_cards=())
    backs = deal.files(viewer).backs
    shown = _send_deck(deal, viewer, two_sided=bool(backs))
    _send_tally(recipe, deal, larger, viewer)
    first = viewer.card if viewer.card in shown else shown[0]
    early = planned(QUIET, for_cards=[first - 1]) if viewer.symbols.files else deal
    cards = _send_cards(early, [first], viewer)
    if first == viewer.card:
        return
    plan = planned(viewer)
    cards += _send_cards(plan, shown[1:], viewer)
    viewer.send("backs", svgs=[card_svg(back, plan.setup.cut_shape) for back in backs.values()])
    plan.layout.face_renderer.symbols(viewer)
    # Every symbol is the largest on some card, so these cards tell how large each will print.
    largest = statistics.fmean(max(at.size for at in card.placements) for card in cards)
    pictures = list(plan.layout.face_renderer.pictures.values())
    warn_of_blur(pictures, [largest] * len(pictures), viewer)


JOBS: Jobs = {"dobble": preview}


def _send_deck(plan: DeckPlan, viewer: Viewer, *, two_sided: bool) -> list[int]:
    layout, recipe, printed = plan.layout, plan.recipe, plan.printed_numbers
    page = viewer.turn_to(printed, plan.setup.cut_shape)
    counts = {"total": len(layout.plans), "per_card": plan.order + 1}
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
        deck = {"total": len(plan.layout.plans), "per_card": plan.order + 1}
        text = Message(
            "tally-topped-up" if added > 0 else "tally", count=count, added=added, **deck
        )
    hints, action = [Message("tally-left-out", count=-added)] * (added < 0), None
    if added > 0 and recipe.fill:
        action = {"label": Message("tally-only-mine"), "options": {"fill": None}}
    elif larger and added <= 0 and not (plan and recipe.per_card):
        hints.append(Message("tally-next", **larger))
        if added or not plan:
            action = {"label": Message("tally-top-up"), "options": {"fill": True}}
    viewer.send("tally", text=text, hints=hints, action=action)
