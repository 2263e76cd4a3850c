import pytest
from msgspec.structs import replace

from playpress.games.dobble.rulebook.facts import KeyFace, example_of, facts_of
from playpress.games.dobble.saved import Card, Deck
from playpress.symbols.saved import Face, Symbol
from support.rulebooks import bare_deck


@pytest.mark.parametrize(
    ("order", "count", "players"), [(2, 2, 0), (2, 3, 2), (2, 7, 3), (3, 13, 6), (7, 55, 8)]
)
def test_a_deck_seats_as_many_as_it_can(order, count, players):
    facts = facts_of(bare_deck(order, count), {})
    assert facts.most_players == players
    assert [seating.players for seating in facts.seatings] == list(range(2, players + 1))


@pytest.mark.parametrize(("first", "players"), [(7, 3), (4, 2), (12, 6)])
def test_two_piles_seat_as_many_as_get_two_cards_of_pile_one(first, players):
    piles = [1] * first + [2] * (13 - first)
    assert facts_of(bare_deck(3, piles=piles), {}).most_players == players


def test_the_seatings_agree_with_dealing_the_cards():
    for seating in facts_of(bare_deck(7, 55), {}).seatings:
        assert seating.well_hand * seating.players + seating.well_middle == 55
        assert 1 <= seating.well_middle <= seating.players
        assert 0 <= 55 - seating.potato_rounds * seating.players < seating.players
        pile, rounds = 55, 0
        while pile > 1:
            pile, rounds = pile - min(seating.players, pile - 1), rounds + 1
        assert seating.catch_rounds == rounds


def test_the_example_of_two_piles_takes_a_card_from_each():
    left, right, match = example_of(bare_deck(piles=[1, 1, 1, 1, 2, 2, 2]))
    assert (left.pile, right.pile) == (1, 2)
    assert set(left.symbols) & set(right.symbols) == {match}


def test_piles_mix_only_if_cards_of_one_pile_match_too():
    assert facts_of(bare_deck(piles=[1, 1, 1, 1, 2, 2, 2]), {}).piles_mix
    grid = [Card(tuple(names), pile=1 + n // 2) for n, names in enumerate(["ab", "cd", "ac", "bd"])]
    facts = facts_of(Deck(symbols=tuple(map(Symbol, "abcd")), cards=tuple(grid)), {})
    assert (facts.piles, facts.piles_mix, facts.full_deck) == ((2, 2), False, None)


def test_the_key_is_in_reading_order():
    names = ["10", "Zebra", "9", "école", "apple", "fox", "Dog"]
    key = facts_of(bare_deck(names=names), {}).symbols
    assert [entry.name for entry in key] == ["9", "10", "apple", "Dog", "école", "fox", "Zebra"]


def test_the_key_has_each_face_once_and_the_name_only_if_no_face_says_it():
    deck = bare_deck(names=["cat", "dog"])
    faces = {
        "cat": (Face("emoji", "🐱"), Face("text", "cat"), Face("caption", "cat")),
        "dog": (Face("emoji", "🐶"),),
    }
    symbols = tuple(Symbol(s.name, faces.get(s.name, ())) for s in deck.symbols)
    cat, dog, word, *_ = facts_of(replace(deck, symbols=symbols), {}).symbols
    assert [face.text for face in (*cat.faces, *dog.faces)] == ["", "cat", "", "dog"]
    assert word.faces == (KeyFace("word2"),)
