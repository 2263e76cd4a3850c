import hashlib
import itertools
import random
from collections import Counter

import numpy as np
import pytest

import playpress
from playpress.games.dobble.balance import balanced_labels
from playpress.games.dobble.deal import deal_cards, deal_matches
from playpress.games.dobble.field import finite_field
from playpress.games.dobble.plane import ORDERS, plane_lines
from playpress.games.dobble.shorten import even_choice


@pytest.mark.parametrize("size", [2, 4, 8, 9, 25, 27, 49, 64, 81, 125, 128, 243, 251, 256])
def test_fields_obey_the_field_laws(size):
    sums, products = finite_field(size)
    a, b, c = np.random.default_rng(size).integers(size, size=(3, 2000))
    assert (products[a, sums[b, c]] == sums[products[a, b], products[a, c]]).all()
    assert (products[a, products[b, c]] == products[products[a, b], c]).all()
    assert (products[1] == np.arange(size)).all()
    assert ((products[1:] == 1).sum(axis=1) == 1).all()


@pytest.mark.parametrize("order", [order for order in ORDERS if order <= 16])
def test_every_two_cards_share_one_symbol(order):
    cards = [set(card) for card in playpress.plane(order)]
    assert set().union(*cards) == set(range(1, len(cards) + 1))
    assert len(cards) == order**2 + order + 1
    assert {len(card) for card in cards} == {order + 1}
    assert {len(a & b) for a, b in itertools.combinations(cards, 2)} == {1}


@pytest.mark.parametrize("order", [27, 81, 256])
def test_random_pairs_of_large_planes_share_one_symbol(order):
    lines, chance = plane_lines(order), random.Random(order)
    pairs = (chance.sample(range(len(lines)), 2) for _ in range(500))
    assert {len(np.intersect1d(lines[a], lines[b])) for a, b in pairs} == {1}


@pytest.mark.parametrize(
    ("order", "words"),
    [
        (6, r"no such plane exists \(the Bruck.*order 5 .*order 7 "),
        (10, r"no such plane exists \(Lam.*order 9 .*order 11 "),
        (12, "none is known.*order 11 .*order 13 "),
        (14, "no such plane exists"),
        (15, "none is known"),
        (18, "none is known"),
        (1, "smallest deck"),
        (257, "up to order 256"),
    ],
)
def test_orders_without_a_plane_are_told_truthfully(order, words):
    with pytest.raises(playpress.InputError, match=words):
        playpress.plane(order)


@pytest.mark.parametrize("count", range(2, 13))
def test_a_shortened_deck_is_as_even_as_any(count):
    lines = plane_lines(3)

    def spread(rows):
        return np.ptp(np.bincount(lines[rows].ravel(), minlength=13))

    chosen = np.flatnonzero(even_choice(lines, count))
    assert len(chosen) == count
    assert spread(chosen) == min(spread(list(r)) for r in itertools.combinations(range(13), count))


@pytest.mark.parametrize("seed", range(12))
def test_labels_are_balanced_on_every_card_and_symbol(seed):
    chance = random.Random(seed)
    lines = plane_lines(chance.choice([3, 4, 5, 7])).tolist()
    cards, count = chance.sample(lines, chance.randint(2, len(lines))), chance.randint(2, 9)
    labels = balanced_labels(cards, count, chance)
    of_symbols = {}
    for card, row in zip(cards, labels, strict=True):
        for symbol, label in zip(card, row, strict=True):
            of_symbols.setdefault(symbol, []).append(label)
    for used in (*labels, *of_symbols.values()):
        assert np.ptp(np.bincount(used, minlength=count)) <= 1


@pytest.mark.parametrize(
    ("order", "cards", "count", "digest"),
    [
        (2, 7, 3, "6cb90e4f7be6"),
        (7, 57, 8, "a3f584cd0279"),
        (7, 57, 2, "fe3d88644d13"),
        (7, 55, 3, "293631e7ca22"),
        (5, 20, 7, "39db73cdc7ed"),
        (11, 133, 12, "fd0ea99812fe"),
    ],
)
def test_labels_are_those_of_the_first_release(order, cards, count, digest):
    labels = balanced_labels(plane_lines(order).tolist()[:cards], count, random.Random(1))
    assert hashlib.sha256(str(labels).encode()).hexdigest().startswith(digest)


def dealt(order, faces, mode="mixed", keep_colors=False):
    count = order**2 + order + 1
    matches = deal_matches(order, count, 5, two_piles=mode == "split")
    return deal_cards(matches, [faces] * count, mode, "abcdefgh", 5, keep_colors=keep_colors)


def by_symbol(hands, field):
    values = {}
    for hand in hands:
        for symbol, value in zip(hand.symbols, getattr(hand, field), strict=True):
            values.setdefault(symbol, []).append(value)
    return values.values()


def test_each_symbol_takes_each_size_rank_once():
    hands = dealt(7, 1)
    assert all(sorted(ranks) == list(range(8)) for ranks in by_symbol(hands, "ranks"))
    assert all(sorted(hand.ranks) == list(range(8)) for hand in hands)


@pytest.mark.parametrize(("order", "faces", "share"), [(7, 2, 16 / 28), (2, 3, 1), (3, 4, 1)])
def test_mixed_faces_differ_in_as_many_pairs_as_they_can(order, faces, share):
    pairs = [
        p
        for used in by_symbol(dealt(order, faces), "faces")
        for p in itertools.combinations(used, 2)
    ]
    assert sum(a != b for a, b in pairs) / len(pairs) == pytest.approx(share)


def test_two_piles_both_hold_every_symbol_with_their_own_face():
    hands = dealt(7, 2, "split")
    assert Counter(hand.pile for hand in hands) == {1: 29, 2: 28}
    assert all(set(hand.faces) == {hand.pile - 1} for hand in hands)
    assert all(set(faces) == {0, 1} for faces in by_symbol(hands, "faces"))


def test_a_word_keeps_its_color_only_when_asked():
    assert {len(set(colors)) for colors in by_symbol(dealt(7, 1), "colors")} == {8}
    kept = dealt(7, 1, keep_colors=True)
    assert {len(set(colors)) for colors in by_symbol(kept, "colors")} == {1}


def test_cards_are_shuffled_by_the_seed():
    first, again, other = (deal_matches(7, 57, s, two_piles=False).cards for s in (1, 1, 2))
    assert first == again != other
    assert not set.intersection(*map(set, first[:7]))
