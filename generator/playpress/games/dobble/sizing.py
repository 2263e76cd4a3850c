"""How large a deck is, and what the user should know of that."""

import dataclasses
from collections.abc import Iterator

from playpress.games.dobble.deal import Matches
from playpress.games.dobble.every_symbol import FEWEST, MOST
from playpress.games.dobble.plane import ORDERS, deck_size, describe_order, require_plane
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.choice import how_to_narrow
from playpress.symbols.specs import SymbolSet

DEFAULT_ORDER = 7
# Enough for the full deck of order 32.
MAX_PLACEMENTS = 35_000
# Nobody finds a match among more words than this.
_MOST_WORDS_A_CARD = 10
_NEARLY, _MANY_MORE = 2, 1.25


def choose_order(source: SymbolSet, recipe: DobbleRecipe) -> int:
    """The order that was asked for, or the one that suits the symbols."""
    if (asked := asked_order(recipe)) is not None:
        return asked
    if source.kind == "set":
        return DEFAULT_ORDER
    order = _natural_order(source, recipe)
    if source.kind == "lesson":
        return min(order, DEFAULT_ORDER)
    is_crowded = source.kind in ("list", "typed") and order + 1 > _MOST_WORDS_A_CARD
    if not _is_printable(order) or (is_crowded and not recipe.any_size):
        return DEFAULT_ORDER
    return order


def size_notes(source: SymbolSet, matches: Matches, recipe: DobbleRecipe) -> Iterator[Message]:
    """On a size that nobody asked for, and that may surprise."""
    if recipe.all or asked_order(recipe) is not None or source.kind in ("set", "lesson"):
        return
    facts = {"count": len(source.specs), "order": describe_order(matches.order)}
    if matches.order < _natural_order(source, recipe):
        yield Message("order-capped", advice=how_to_narrow(source), **facts)
    elif matches.order > DEFAULT_ORDER:
        yield Message("order-large", usual=DEFAULT_ORDER + 1, **facts)


def fuller_decks(matches: Matches) -> Iterator[Message]:
    """A symbol or two more or less may fill a plane, which has many more cards."""
    count, now = matches.symbol_count, len(matches.cards)
    for full in map(deck_size, ORDERS):
        if abs(full - count) <= _NEARLY and full >= _MANY_MORE * now:
            if full < count:
                yield Message("deck-fewer-better", less=count - full, cards=full, now=now)
            else:
                yield Message("deck-more-better", more=full - count, cards=full, now=now)


def count_for_all(source: SymbolSet) -> int:
    """The number of symbols, if --all can make a deck of so many."""
    count = len(source.specs)
    if count < FEWEST:
        raise InputError(
            Message("all-too-few", source=source.label, count=count, more=FEWEST - count)
        )
    if count > MOST:
        raise InputError(Message("all-too-many", source=source.label, count=count, most=MOST))
    return count


def asked_order(recipe: DobbleRecipe) -> int | None:
    """The order from --order or --per-card, if either is given."""
    if recipe.per_card is None:
        if recipe.order is not None:
            require_plane(recipe.order, Message("option-with", flag="--order", value=recipe.order))
        return recipe.order
    if recipe.order not in (None, recipe.per_card - 1):
        raise InputError(Message("order-disagrees", order=recipe.order, per_card=recipe.per_card))
    require_plane(
        recipe.per_card - 1, Message("option-with", flag="--per-card", value=recipe.per_card)
    )
    return recipe.per_card - 1


def next_order(count: int) -> int | None:
    """The smallest order that so many symbols do not fill, if its full deck can be printed."""
    order = _order_holding(count + 1)
    return order if order and _is_printable(order) else None


def card_count(order: int, asked: int | None) -> int:
    """How many cards the deck has."""
    full = deck_size(order)
    count = full if asked is None else asked
    if not 2 <= count <= full:
        larger = _order_holding(count) or order
        more = Message("cards-more", order=describe_order(larger), per_card=larger + 1)
        facts = {"count": count, "per_card": order + 1, "order": order, "most": full}
        raise InputError(
            Message("cards-out-of-range", hint=more if larger > order else None, **facts)
        )
    if (placements := count * (order + 1)) > MAX_PLACEMENTS:
        facts = {"count": count, "per_card": order + 1, "fewer": MAX_PLACEMENTS // (order + 1)}
        raise InputError(
            Message("deck-too-large", placements=placements, most=MAX_PLACEMENTS, **facts)
        )
    return count


def require_enough(source: SymbolSet, matches: Matches, recipe: DobbleRecipe) -> None:
    """Only a built-in set is topped up without being asked."""
    count, needed, order = len(source.specs), matches.symbol_count, matches.order
    if count >= needed or source.kind == "set" or recipe.fill:
        return
    hint = None
    if filled := _order_filled_by(count):
        hint = Message(
            "or-smaller-deck", per_card=filled + 1, order=filled, cards=deck_size(filled)
        )
    facts = {"count": count, "per_card": order + 1, "order": order, "needed": needed}
    raise InputError(
        Message("too-few-symbols", source=source.label, more=needed - count, hint=hint, **facts)
    )


def advice_on_surplus(source: SymbolSet, recipe: DobbleRecipe) -> list[Message]:
    """How the symbols that are left out would get a place."""
    count = len(source.specs)
    advice = [Message("try-all")] if count <= MOST else []
    larger = next_order(count)
    if larger and asked_order(recipe) is None and recipe.cards is None:
        filled = dataclasses.replace(recipe, fill=True)
        if choose_order(source, filled) == larger:
            more = deck_size(larger) - count
            advice.append(Message("all-would-fit", more=more, order=describe_order(larger)))
    return advice


def _natural_order(source: SymbolSet, recipe: DobbleRecipe) -> int:
    """The largest order that the symbols fill; or with --fill, the smallest that holds them."""
    count = len(source.specs)
    filled = _order_filled_by(count) or ORDERS[0]
    return (_order_holding(count) or filled) if recipe.fill else filled


def _order_filled_by(count: int) -> int | None:
    return max((order for order in ORDERS if deck_size(order) <= count), default=None)


def _order_holding(count: int) -> int | None:
    return min((order for order in ORDERS if deck_size(order) >= count), default=None)


def _is_printable(order: int) -> bool:
    return deck_size(order) * (order + 1) <= MAX_PLACEMENTS
