"""Decks for the validator's tests, made without the code that it checks."""

import itertools
import math

import msgspec

from playpress.games.dobble.saved import Card, Deck, Placement
from playpress.pipeline.saved import CardShape
from playpress.symbols.saved import Face, Symbol

SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


def plane(order):
    """Cards of numbers from 1, by arithmetic modulo the order: a valid deck if that is a prime."""
    return list(plane_cards(order))


def plane_cards(order):
    """Like `plane`, a card at a time."""
    points = range(order)
    for slope, b in itertools.product(points, points):
        symbols = [x * order + (slope * x + b) % order for x in points] + [order**2 + slope]
        yield [str(symbol + 1) for symbol in symbols]
    for x in points:
        yield [str(x * order + y + 1) for y in points] + [str(order**2 + order + 1)]
    yield [str(order**2 + slope + 1) for slope in range(order + 1)]


def worded(cards):
    """The same cards with made-up words, no two of them spelled much alike."""
    parts = ["bak", "cel", "dim", "fop", "gur", "hyn", "jow", "luv", "mex", "niz", "pat", "ros"]
    return [
        [parts[(n := int(s)) % 12] + parts[n // 12 % 12] + parts[(n + n // 12) % 12] for s in card]
        for card in cards
    ]


def bad_pairs(cards):
    """The slow and plain count."""
    return sum(len(a & b) != 1 for a, b in itertools.combinations(map(set, cards), 2))


def codes(report):
    return {finding.code for finding in report.findings}


def laid_out():
    """The plane of order 2 on round cards: 10 mm squares in a row, 15 mm from center to center."""
    circle = tuple(
        (42.5 * math.cos(math.radians(a)), 42.5 * math.sin(math.radians(a))) for a in range(360)
    )
    places = tuple(Placement(x, 0, 10, 0) for x in (-15, 0, 15))
    return Deck(
        shape=CardShape("round", 85, 85, circle, gap=1.5, rim=3),
        symbols=tuple(
            Symbol(name, (Face("text", name, SQUARE, look=name, legible_size=3),))
            for name in "1234567"
        ),
        cards=tuple(Card(tuple(card), places) for card in plane(2)),
    )


def with_card(deck, index, **changes):
    cards = list(deck.cards)
    cards[index] = msgspec.structs.replace(cards[index], **changes)
    return msgspec.structs.replace(deck, cards=tuple(cards))


def shuffled(cards, rng):
    """The same deck with its cards, and the symbols on each, in another order."""
    return [rng.sample(card, len(card)) for card in rng.sample(cards, len(cards))]
