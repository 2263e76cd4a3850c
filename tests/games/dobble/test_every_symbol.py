"""Decks of exactly the symbols that were given."""

import hashlib
import itertools
import json
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import playpress
from playpress import DobbleRecipe
from playpress.games.dobble.deal import deal_all
from playpress.games.dobble.every_symbol import cards_using
from support.printed import page_texts
from support.remarks import refused


def assert_sound(cards, count):
    uses = Counter(itertools.chain(*cards))
    assert len(uses) == count
    assert min(uses.values()) >= 2
    assert max(map(len, cards)) - min(map(len, cards)) <= 1
    assert all(len(set(a) & set(b)) == 1 for a, b in itertools.combinations(cards, 2))


def test_the_decks_are_as_large_as_the_best_known_and_never_change():
    best = {12: 10, 18: 12, 24: 14, 28: 19, 30: 26, 40: 19, 50: 29, 55: 44}
    found = {count: cards_using(count)[1] for count in best}
    assert {count: len(cards) for count, cards in found.items()} == best
    # People own these cards, so another search would need another version of the recipe.
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:12] == "b0c95fb4d8b3"


@settings(max_examples=12)
@given(st.integers(7, 100))
def test_any_count_makes_a_deck(count):
    assert_sound(cards_using(count)[1], count)


@settings(max_examples=12)
@given(st.integers(7, 57), st.integers(0, 99))
@example(24, 1)
def test_two_piles_both_hold_every_symbol_and_match_once(count, seed):
    matches = deal_all(count, seed, two_piles=True)
    half = matches.piles.count(1)
    first, second = matches.cards[:half], matches.cards[half:]
    assert set(itertools.chain(*first)) == set(itertools.chain(*second)) == set(range(count))
    assert {len(set(a) & set(b)) for a in first for b in second} == {1}
    assert len(first) - len(second) in (0, 1)
    assert matches.sizes[-1] - matches.sizes[0] <= 1


@pytest.mark.parametrize("faces", ["first", "mixed", "split", "caption"])
def test_every_word_prints_and_the_deck_passes(tmp_path, faces):
    words = [a + b for a in ("ba", "lo", "mi") for b in ("k", "ra", "sun", "to", "ve", "x")]
    (tmp_path / "w.csv").write_text("".join(f"{word};{word}-{word[0]}e\n" for word in words))
    options = {"all": True, "faces": faces, "effort": "fast", "rulebook": faces == "first"}
    playpress.build(DobbleRecipe(source="w.csv", folder=tmp_path, out=".", **options))
    saved = json.loads((tmp_path / "deck.json").read_bytes())
    if faces != "split":
        assert_sound([card["symbols"] for card in saved["cards"]], 18)
    assert saved["uneven"]
    assert playpress.validate(tmp_path / "deck.json").findings == ()
    if faces == "first":
        assert "12 cards with 4 or 5 symbols on each" in page_texts(tmp_path / "rulebook.pdf")[0]


def test_it_goes_with_no_other_size():
    with refused("all-sets-size", flags=["--per-card"]):
        DobbleRecipe(all=True, per_card=4)
