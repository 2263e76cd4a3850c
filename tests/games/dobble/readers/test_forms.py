"""Each way to keep a deck gives the same cards, whether the deck is valid or not."""

import random

import pytest

from playpress.games.dobble.readers.read import read_decks
from playpress.intake.read_as import ReadAs
from support.checked_decks import plane, shuffled, worded
from support.deck_forms import FORMS


def changed(cards, index, change):
    return [change(card) if at == index else card for at, card in enumerate(cards)]


def decks():
    for order, count in ((2, 7), (3, 13), (7, 55), (7, 12)):
        for numbers in (plane(order)[:count], shuffled(plane(order), random.Random(order))[:count]):
            if count == 12 and numbers[0][0] == numbers[7][0]:
                continue
            for cards in (numbers, worded(numbers)):
                other = next(name for name in cards[-1] if name not in cards[0])
                yield cards
                yield changed(cards, 0, lambda card, other=other: [other, *card[1:]])
                yield changed(cards, 0, lambda card: card[:-1])
                yield changed(cards, 3, lambda card: [*card, "999"])
                yield changed(cards, count - 1, lambda card: [*card[:-1], card[-1] + "00"])


def structure(cards):
    """For each symbol, the cards that show it: a deck apart from its names."""
    names = {name for card in cards for name in card}
    return sorted([at for at, card in enumerate(cards) if name in card] for name in names)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_cards(form):
    for cards in list(decks())[::3]:
        content = FORMS[form](cards)
        *_, reading = read_decks(
            content.encode() if isinstance(content, str) else content, "a", ReadAs()
        )
        assert structure(list(reading.cards)) == structure(cards), (reading.how, content)
