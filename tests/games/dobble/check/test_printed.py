import math

import pytest
from msgspec.structs import replace

from playpress.games.dobble.check.deck import check_deck
from playpress.games.dobble.saved import Card, Deck
from playpress.symbols.saved import Face, Symbol
from support.checked_decks import SQUARE, codes, laid_out, plane, with_card


def moved(**changes):
    """The last symbol of card 3, placed otherwise."""
    deck = laid_out()
    *others, last = deck.cards[2].placements
    return with_card(deck, 2, placements=(*others, replace(last, **changes)))


def test_a_sound_layout_has_no_findings():
    assert check_deck(laid_out()).findings == ()


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"x": 9}, "overlap"),
        ({"x": 0, "size": 6}, "overlap"),
        ({"x": 11.48}, "gap"),
        ({"x": 12, "angle": 20}, "gap"),
        ({"x": 35}, "rim"),
        ({"x": 40}, "rim"),
        ({"x": 400}, "rim"),
        ({"size": 2.9}, "too-small"),
        ({"x": math.nan}, "bad-layout"),
        ({"size": math.inf}, "bad-layout"),
        ({"size": -10}, "bad-layout"),
        ({"face": 1}, "bad-layout"),
        ({"face": -1}, "bad-layout"),
    ],
)
def test_each_fault_of_a_placement_is_an_error_on_its_card(changes, code):
    (finding,) = check_deck(moved(**changes)).findings
    assert (finding.code, finding.severity, finding.cards) == (code, "error", (3,))


def test_rounding_is_forgiven():
    assert check_deck(moved(x=11.495)).valid


def test_a_small_but_legible_symbol_is_a_warning():
    report = check_deck(moved(size=4))
    assert report.valid
    assert [finding.code for finding in report.warnings] == ["too-small"]


def test_angles_turn_clockwise():
    needle = Face("figure", "needle", ((0, -0.01), (1, 0), (0, 0.01)))
    deck = moved(x=0, y=-12, angle=90)
    name = deck.cards[2].symbols[2]
    symbols = tuple(Symbol(name, (needle,)) if s.name == name else s for s in deck.symbols)
    assert codes(check_deck(replace(deck, symbols=symbols))) == {"overlap"}


def test_only_different_symbols_can_print_alike():
    deck = laid_out()
    twin = Face("text", "1", SQUARE, look="1")
    assert check_deck(replace(deck, symbols=(Symbol("1", (twin, twin)), *deck.symbols[1:]))).valid
    (finding,) = check_deck(
        replace(deck, symbols=(*deck.symbols[:6], Symbol("7", (twin,))))
    ).findings
    assert (finding.code, finding.symbols) == ("look-alike", ("1", "7"))


def test_edits_by_hand_give_findings():
    deck = laid_out()
    names = deck.cards[0].symbols
    assert "bad-layout" in codes(check_deck(with_card(deck, 0, symbols=names[:2])))
    assert "undeclared-symbol" in codes(check_deck(with_card(deck, 0, symbols=("x", *names[1:]))))
    assert codes(check_deck(replace(deck, symbols=deck.symbols * 2))) == {"duplicate-name"}
    assert codes(check_deck(replace(deck, shape=replace(deck.shape, outline=())))) == {"bad-layout"}


def bare(cards, piles=None):
    return Deck(
        symbols=tuple(Symbol(name) for name in sorted({name for card in cards for name in card})),
        cards=tuple(Card(tuple(c), pile=piles[i] if piles else 0) for i, c in enumerate(cards)),
    )


def test_the_minimal_fields_are_enough():
    report = check_deck(bare(plane(3)), "mine")
    assert (report.path, report.valid, report.cards, report.symbols) == ("mine", True, 13, 13)


def test_only_pairs_across_piles_count():
    rows_and_columns = ["ab", "cd", "ac", "bd"]
    assert check_deck(bare(rows_and_columns, [1, 1, 2, 2])).findings == ()
    assert check_deck(bare(rows_and_columns, [1, 2, 1, 2])).bad_pairs == 2


@pytest.mark.parametrize("piles", [[1] * 7, [1, 2, 0, 1, 2, 1, 2], [1, 2, 10**30, 1, 2, 1, 2]])
def test_piles_are_1_and_2(piles):
    assert "bad-pile" in codes(check_deck(bare(plane(2), piles)))


def test_a_layout_that_cannot_be_measured_is_not_valid():
    deck = laid_out()
    flat = ((0, 0), (1, 1), (2, 2))
    for changes in (
        {"shape": None},
        {"shape": replace(deck.shape, width=0)},
        {"shape": replace(deck.shape, outline=flat)},
        {"symbols": tuple(Symbol(symbol.name) for symbol in deck.symbols)},
        {"symbols": (Symbol("1", (Face("text", "1", flat),)), *deck.symbols[1:])},
    ):
        assert {found.code for found in check_deck(replace(deck, **changes)).errors} == {
            "bad-layout"
        }
