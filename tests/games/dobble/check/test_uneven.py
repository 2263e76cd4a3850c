import pytest

import playpress
from playpress.games.dobble.saved import Card, Deck
from playpress.jobs.check import examine
from playpress.model.saved import encode_saved
from playpress.symbols.saved import Symbol
from support.checked_decks import codes, plane

# The card that alone needs a symbol is gone, and so is the symbol.
UNEVEN = [["a", "b"], ["a", "c", "d"], ["a", "e", "f"], ["b", "c", "e"], ["b", "d", "f"]]
PENCIL = [["a", "b", "c", "d"], *([name, "z"] for name in "abcd")]


def saved(cards, **fields):
    symbols = tuple(Symbol(name) for name in sorted({name for card in cards for name in card}))
    deck = Deck(symbols=symbols, cards=tuple(Card(tuple(card)) for card in cards), **fields)
    return encode_saved(deck)


@pytest.mark.parametrize("cards", [UNEVEN, plane(3)[:-1]])
def test_a_deck_that_declares_itself_uneven_passes_without_a_word(cards):
    assert examine(saved(cards, uneven=True), "a").report.findings == ()


def test_the_declaration_allows_one_symbol_and_no_bad_pair():
    assert "uneven-cards" in codes(examine(saved(UNEVEN), "a").report)
    assert "uneven-cards" in codes(examine(saved(PENCIL, uneven=True), "a").report)
    assert "no-match" in codes(examine(saved([["a"], *UNEVEN[1:]], uneven=True), "a").report)


def test_any_deck_may_be_allowed_to_be_uneven(tmp_path):
    (path := tmp_path / "deck.json").write_bytes(saved(PENCIL))
    for source in (UNEVEN, PENCIL, path):
        assert "uneven-cards" in codes(playpress.validate(source))
        assert playpress.validate(source, allow_uneven=True).findings == ()
    assert not playpress.validate([*UNEVEN, []], allow_uneven=True).valid


def test_the_number_of_cards_can_be_demanded():
    assert playpress.validate(plane(3), expect_cards=13).findings == ()
    (error,) = playpress.validate(plane(3)[1:], expect_cards=13).errors
    assert error.message == "there are 12 cards, and --expect-cards asks for 13"
