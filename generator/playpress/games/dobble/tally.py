"""The studio's line on what a list makes, and on what would make more of it."""

from playpress.games.dobble.every_symbol import FEWEST, MOST
from playpress.games.dobble.plane import deck_size
from playpress.games.dobble.planning import DeckPlan
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck
from playpress.games.dobble.sizing import next_order
from playpress.model.messages import Message
from playpress.pipeline.steps import Plan

_JUST_THESE = {"all": True, "fill": None, "per_card": None, "cards": None}
_TOP_UP = {"fill": True, "all": None}


def tally(recipe: DobbleRecipe, count: int, plan: Plan[Deck] | None) -> dict[str, object]:
    """For `count` symbols: a text, hints, and an action with the options that it sets."""
    if not isinstance(plan, DeckPlan):
        action = _action(Message("tally-top-up"), _TOP_UP) if count < FEWEST else None
        return {
            "text": Message("tally-count", count=count),
            "hints": _next(count),
            "action": action,
        }
    added = plan.symbols - count
    deck = {"count": count, "total": len(plan.matches.cards), "each": plan.matches.sizes}
    if added > 0:
        text, label = Message("tally-topped-up", added=added, **deck), Message("tally-only-mine")
    else:
        text, label = Message("tally", **deck), Message("tally-use-all")
    hints = [Message("tally-left-out", count=-added)] if added < 0 else []
    if added <= 0 and not (recipe.per_card or recipe.all):
        hints += _next(count)
    action = _action(label, _JUST_THESE) if added and FEWEST <= count <= MOST else None
    return {"text": text, "hints": hints, "action": action}


def _action(label: Message, options: object) -> dict[str, object]:
    return {"label": label, "options": options}


def _next(count: int) -> list[Message]:
    """On the smallest deck that so many symbols do not fill."""
    if (order := next_order(count)) is None:
        return []
    cards = deck_size(order)
    return [Message("tally-next", more=cards - count, cards=cards, per_card=order + 1)]
