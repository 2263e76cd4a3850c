"""What is known of full decks: which sizes can exist, and which cards complete a partial one."""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from playpress.games.dobble.check.pairs import Incidence
from playpress.model.findings import Finding
from playpress.model.messages import Message

# Lam, Thiel and Swiercz searched this order through by computer.
_SEARCHED_ORDER = 10


def full_size(per_card: int) -> int:
    """The cards, and the symbols, of a full deck."""
    return per_card * per_card - per_card + 1


def size_findings(deck: Incidence, valid: bool) -> Iterator[Finding]:
    """Say so if no deck like this can be, or can be full."""
    per_card = deck.listed.usual_size
    order, full = per_card - 1, full_size(per_card)
    if order < 2:
        return
    values = {"size": per_card, "order": order, "full": full, "cards": len(deck)}
    if not valid and len(deck) > full and deck.uses.max() < len(deck):
        yield Finding("too-many-cards", "error", Message("check-too-many", **values))
    if not _is_prime_power(order) and (not valid or 2 * len(deck) > full):
        proof = _why_impossible(order)
        below = next(n for n in range(order, 1, -1) if _is_prime_power(n)) + 1
        above = next(n for n in range(order, 2 * order) if _is_prime_power(n)) + 1
        code = "check-use-size" if len(deck) >= full else "check-use-size-for-full"
        advice = Message(code, below=below, above=above)
        message = Message(proof or "check-plane-unknown", advice=advice, **values)
        hopeless = bool(proof) and not valid and len(deck) >= full
        yield Finding("no-such-plane", "error" if hopeless else "note", message)


def modulo_fails(per_card: int, cards: int) -> bool:
    """Whether this is a full deck of order 4, 8, 9 or the like, which people generate wrongly."""
    order = per_card - 1
    is_full = cards == full_size(per_card)
    return is_full and order >= 4 and _is_prime_power(order) and _least_factor(order) != order


def missing_cards(deck: Incidence) -> list[list[int]]:
    """The cards that complete a valid deck to a plane; none, unless they all follow by force.

    In a plane, any two symbols are together on one card. So if a symbol lacks just one card,
    that card holds all the symbols that it has not been with.
    """
    size = deck.listed.usual_size
    lacking = size - deck.uses
    if size < 3 or len(lacking) != full_size(size) or lacking.min() < 0:
        return []
    found: list[list[int]] = []
    while len(forced := np.flatnonzero(lacking == 1)):
        symbol = int(forced[0])
        apart = np.ones(len(lacking), bool)
        for card in deck.holders(symbol).tolist():
            apart[deck.cards.row(card)] = False
        for earlier in found:
            if symbol in earlier:
                apart[earlier] = False
        apart[symbol] = True
        symbols = np.flatnonzero(apart)
        meets_all = len(symbols) == size and (deck.matches(symbols) == 1).all()
        if not meets_all or any(apart[earlier].sum() != 1 for earlier in found):
            return []
        found.append(symbols.tolist())
        lacking[symbols] -= 1
    return [] if lacking.any() else found


def _why_impossible(order: int) -> str:
    """The code of the proof that no plane has this order, if there is one."""
    if order == _SEARCHED_ORDER:
        return "check-plane-searched"
    two_squares = any(isqrt(order - a * a) ** 2 == order - a * a for a in range(isqrt(order) + 1))
    return "check-plane-theorem" if order % 4 in (1, 2) and not two_squares else ""


def _least_factor(number: int) -> int:
    return next(factor for factor in range(2, number + 1) if number % factor == 0)


def _is_prime_power(number: int) -> bool:
    return pow(_least_factor(number), number.bit_length(), number) == 0
