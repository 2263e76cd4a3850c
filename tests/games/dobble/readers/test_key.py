"""A key to the symbols, over the cards or under them, is no card and hides none."""

import pytest

from playpress.jobs.check import examine
from playpress.model.errors import InputError
from support.checked_decks import plane, worded

# A line of the key, a symbol on a card, the separator, and a card's line.
FORMS = [
    ("s{n}: {name}.png", "s{n}", " ", "c{number}: {symbols}"),
    ("s{n} = {name}", "s{n}", " ", "{symbols}"),
    ("{n}: {name}", "{n}", " ", "{number}: {symbols}"),
    ("{n}. a red {name}", "{n}", ", ", "Card {number}: {symbols}"),
    ("{n}) {name}", "{name}", " ", "{number}) {symbols}"),
    ("Symbol {n}: {name}", "{name}", ", ", "Card {number}: {symbols}"),
    ("{n},{name}.png", "{n}", ",", "{symbols}"),
    ("{name}: pictures/{name}.png", "{name}", " ", "{symbols}"),
    ("{n} - {name}", "{n}", ", ", "deck.add([{symbols}]);"),
]
ORDERS = ["{key}\n{cards}\n", "{cards}\n{key}\n", "Symbols:\n{key}\n\nCards:\n{cards}\n"]


def deck_file(form, order, cards):
    entry, symbol, separator, line = form
    numbers = sorted({n for card in cards for n in card}, key=int)
    names = dict(zip(numbers, *worded([numbers]), strict=True))
    key = [entry.format(n=n, name=name) for n, name in names.items()]
    shown = [separator.join(symbol.format(n=n, name=names[n]) for n in card) for card in cards]
    lines = [line.format(number=at, symbols=text) for at, text in enumerate(shown, 1)]
    return order.format(key="\n".join(key), cards="\n".join(lines)).encode()


@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("form", FORMS)
def test_a_key_is_left_out(form, order):
    for cards in (plane(3), plane(7)[:55]):
        report = examine(deck_file(form, order, cards), "a").report
        assert (report.errors, report.warnings, report.cards) == ((), (), len(cards))
        assert "a key to the symbols left out" in report.reading


@pytest.mark.parametrize("order", ORDERS[:2])
@pytest.mark.parametrize("form", FORMS)
def test_a_half_typed_card_beside_a_key_is_not_lost(form, order):
    for at in (0, 12):
        for size in (1, 2):
            cards = plane(3)
            cards[at] = cards[at][:size]
            try:
                report = examine(deck_file(form, order, cards), "a").report
            except InputError:
                continue
            assert report.errors or report.warnings


def test_cards_that_all_share_one_symbol_are_no_key():
    for count in range(8, 20):
        cards = plane(7)[:count]
        text = "\n".join(f"c{at}: {' '.join(card)}" for at, card in enumerate(cards, 1))
        assert examine(text.encode(), "a").report.cards == count
