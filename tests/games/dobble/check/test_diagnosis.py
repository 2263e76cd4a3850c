import itertools
import random

import pytest

from playpress.games.dobble.check.deck import examine_cards
from playpress.games.dobble.readers.cards import Cards
from playpress.jobs.check import check
from support.checked_decks import bad_pairs, codes, plane, shuffled


def examined(cards):
    return examine_cards(Cards.of(cards), "deck")


def corrupt(card, code, names, rng):
    at, other = rng.randrange(len(card)), rng.choice(sorted(names - set(card)))
    card[at : at + 1] = {
        "wrong-symbol": [other],
        "misspelled-symbol": [f"typo {rng.random()}"],
        "missing-symbol": [],
        "extra-symbol": [card[at], rng.choice([other, f"new {rng.random()}"])],
        "repeated-symbol": [card[at], card[at]],
    }[code]


CODES = ["wrong-symbol", "misspelled-symbol", "missing-symbol", "extra-symbol", "repeated-symbol"]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(("order", "count"), [(2, 7), (3, 13), (5, 30), (7, 55), (7, 45)])
def test_a_single_corruption_is_blamed_on_its_card_and_undone(order, count, code):
    for seed in range(20):
        rng = random.Random(seed)
        good = shuffled(plane(order), rng)[:count]
        cards, index = [list(card) for card in good], rng.randrange(count)
        corrupt(cards[index], code, set(itertools.chain(*good)), rng)
        result = examined(cards)
        cause = result.report.findings[0]
        assert (cause.code, cause.cards) == (code, (index + 1,))
        assert list(map(set, result.mended)) == list(map(set, good))


def test_several_wrong_cards_are_all_found():
    for seed in range(20):
        rng = random.Random(seed)
        good = shuffled(plane(7), rng)
        cards, indexes = [list(card) for card in good], sorted(rng.sample(range(57), 6))
        for index in indexes:
            corrupt(cards[index], rng.choice(CODES[:4]), set(itertools.chain(*good)), rng)
        result = examined(cards)
        assert [f.cards for f in result.report.findings[:6]] == [(i + 1,) for i in indexes]
        assert list(map(set, result.mended)) == list(map(set, good))


def test_the_blamed_cards_are_as_few_as_can_be():
    for seed in range(40):
        rng = random.Random(seed)
        cards = shuffled(plane(3), rng)[:9]
        for _ in range(4):
            corrupt(rng.choice(cards), "wrong-symbol", set(map(str, range(1, 14))), rng)
        kept = next(
            count
            for count in range(9, 0, -1)
            if any(not bad_pairs(some) for some in itertools.combinations(cards, count))
        )
        report = check(cards)
        blamed = [f for f in report.findings if f.code.startswith(("wrong-", "misspelled-"))]
        assert len(blamed) == 9 - kept or "duplicate-card" in codes(report)


def test_a_misspelling_is_told_by_structure():
    cards = [["hummer" if name == "1" else name for name in card] for card in plane(3)]
    cards[3][0] = "hammer"
    cause = check(cards).findings[0]
    assert cause.message == "card 4: `hammer` appears only here; the other cards have `hummer`"


def test_a_symbol_doubled_in_place_of_another():
    cards = plane(3)
    cards[0][1] = cards[0][0]
    assert check(cards).findings[0].message == "card 1: replace the second `1` with `4`"


def test_a_copy_is_dropped_or_gives_way_to_the_card_that_it_hid():
    good = plane(5)
    assert list(map(list, examined([*good, good[4]]).mended)) == good
    result = examined([*good[:9], good[4], *good[10:]])
    assert (result.report.findings[0].code, result.report.findings[0].cards) == (
        "wrong-card",
        (10,),
    )
    assert list(map(set, result.mended)) == list(map(set, good))


def test_a_card_from_another_game_is_taken_out():
    result = examined([*plane(3), list("abcd")])
    assert (result.report.findings[0].code, result.report.findings[0].cards) == (
        "wrong-card",
        (14,),
    )
    assert list(map(list, result.mended)) == plane(3)


def test_a_wrong_method_is_not_blamed_on_cards():
    result = examined(plane(8))
    assert result.mended is None
    message = result.report.findings[0].message
    assert (message.code, message.values["order"]) == ("check-widespread-modulo", 8)
