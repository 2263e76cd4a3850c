"""How large a deck is: its order, its cards, and which symbols are left out."""

import contextlib
from collections.abc import Sequence

from playpress.games.dobble.every_symbol import FEWEST, MOST, cards_using
from playpress.games.dobble.plane import ORDERS, deck_size, describe_order, require_plane
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.choice import take_symbols
from playpress.symbols.specs import SymbolSet, SymbolSpec

DEFAULT_ORDER = 7
# Enough for the full deck of order 32.
MAX_PLACEMENTS = 35_000


def choose_order(symbol_set: SymbolSet, recipe: DobbleRecipe, reporter: Reporter) -> int:
    """The order that was asked for, or the one that suits the symbols."""
    if (asked := asked_order(recipe)) is not None:
        return asked
    count = len(symbol_set.specs)
    if symbol_set.kind == "set":
        return DEFAULT_ORDER
    order = _order_filled_by(count) or ORDERS[0]
    if recipe.fill:
        order = _order_holding(count) or order
    if symbol_set.kind == "lesson":
        return min(order, DEFAULT_ORDER)
    if not _is_printable(order):
        reporter.note(Message("order-capped", count=count, order=describe_order(DEFAULT_ORDER)))
        return DEFAULT_ORDER
    if order > DEFAULT_ORDER:
        reporter.note(
            Message(
                "order-large", count=count, order=describe_order(order), usual=DEFAULT_ORDER + 1
            )
        )
    return order


def every_symbol(symbol_set: SymbolSet) -> tuple[int, Sequence[Sequence[int]]]:
    """For --all: the order of the plane, and the cards' points in it."""
    count = len(symbol_set.specs)
    with contextlib.suppress(LookupError):
        if FEWEST <= count <= MOST:
            return cards_using(count)
    code = "all-too-few" if count < FEWEST else "all-too-many"
    values = {"count": count, "more": FEWEST - count, "most": MOST}
    raise InputError(Message(code, source=symbol_set.label, **values))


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


def deck_symbols(
    symbol_set: SymbolSet, needed: int, order: int, recipe: DobbleRecipe, reporter: Reporter
) -> list[SymbolSpec]:
    """Just `needed` symbols: the first on offer, and built-in ones if it may be topped up."""
    count, own = len(symbol_set.specs), symbol_set.kind != "set"
    if own and count < needed and not recipe.fill:
        filled = _order_filled_by(count)
        facts = {"count": count, "per_card": order + 1, "order": order, "needed": needed}
        hint = filled and Message(
            "or-smaller-deck", per_card=filled + 1, order=filled, cards=deck_size(filled)
        )
        raise InputError(
            Message(
                "too-few-symbols", source=symbol_set.label, more=needed - count, hint=hint, **facts
            )
        )
    if own and count > needed:
        larger, advice = next_order(count), [Message("try-all")] * (count <= MOST)
        if larger and asked_order(recipe) is None and recipe.cards is None:
            more = deck_size(larger) - count
            advice.append(Message("all-would-fit", more=more, order=describe_order(larger)))
        spare = [spec.name for spec in symbol_set.specs[needed:]]
        reporter.note(
            Message("symbols-left-out", used=needed, count=count, names=spare, advice=advice)
        )
    return take_symbols(symbol_set, needed, recipe, reporter, color=recipe.ink == "color")


def _order_filled_by(count: int) -> int | None:
    return max((order for order in ORDERS if deck_size(order) <= count), default=None)


def _order_holding(count: int) -> int | None:
    return min((order for order in ORDERS if deck_size(order) >= count), default=None)


def _is_printable(order: int) -> bool:
    return deck_size(order) * (order + 1) <= MAX_PLACEMENTS
