"""Deals symbols to cards, and gives each placement its size rank, face and color."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from playpress.games.dobble.balance import balanced_labels
from playpress.games.dobble.every_symbol import cards_using
from playpress.games.dobble.plane import plane_lines
from playpress.games.dobble.shorten import even_choice
from playpress.games.dobble.two_piles import piles_using

_PILE_SWAPS = 1500


class CardPlan(NamedTuple):
    """A card before it is laid out. The lists run in step."""

    symbols: list[int]
    ranks: list[int]
    faces: list[int]
    colors: list[str]
    pile: int


class Matches(NamedTuple):
    """A plane's order, each card's symbols, numbered from 0 without gaps, and its pile."""

    order: int
    cards: list[list[int]]
    piles: list[int]
    symbol_count: int

    @property
    def sizes(self) -> list[int]:
        """How many symbols a card has: one number, or two."""
        return sorted(set(map(len, self.cards)))

    def in_one_pile(self) -> list[int]:
        """The symbols that can never be the match of two piles."""
        held = defaultdict(set)
        for card, pile in zip(self.cards, self.piles, strict=True):
            held[pile].update(card)
        return sorted(held[1] ^ held[2])


def chance(seed: int, purpose: str) -> random.Random:
    """A stream of its own for each purpose, so that one option does not disturb the others."""
    return random.Random(f"{seed}/{purpose}")


def deal_matches(order: int, count: int, seed: int, *, two_piles: bool) -> Matches:
    """`count` cards of the plane in shuffled order, the first pile before the second."""
    lines = plane_lines(order)
    rows = np.flatnonzero(even_choice(lines, count)).tolist()
    shuffler = chance(seed, "cards")
    shuffler.shuffle(rows)
    piles = [0] * count
    if two_piles:
        # The same card in both piles would match itself in everything, so they share one deck.
        half = (count + 1) // 2
        even = even_choice(lines, half) if count == len(lines) else np.ones(len(lines), np.bool_)
        rows.sort(key=lambda row: not even[row])
        piles = _piles(half, count - half)
    points, cards = np.unique(lines[rows], return_inverse=True)
    symbols = np.array(shuffler.sample(range(len(points)), len(points)))
    return Matches(order, np.sort(symbols[cards.reshape(count, -1)]).tolist(), piles, len(points))


def deal_all(count: int, seed: int, *, two_piles: bool) -> Matches:
    """The cards of a part of a plane with just `count` symbols, shuffled."""
    order, lines = cards_using(count)
    shuffler = chance(seed, "cards")
    (cards,) = _shuffled([lines], shuffler)
    if not two_piles:
        return Matches(order, cards, [0] * len(cards), count)
    half = (len(cards) + 1) // 2
    matches = Matches(order, _parted(cards, half, shuffler), _piles(half, len(cards) - half), count)
    if not matches.in_one_pile():
        return matches
    order, *piles = piles_using(count)
    first, second = _shuffled(piles, shuffler)
    return Matches(order, first + second, _piles(len(first), len(second)), count)


def _piles(first: int, second: int) -> list[int]:
    return [1] * first + [2] * second


def _shuffled(
    piles: Sequence[Sequence[Sequence[int]]], shuffler: random.Random
) -> list[list[list[int]]]:
    """Each pile in a new order, with the points numbered anew from 0."""
    points = sorted({point for pile in piles for line in pile for point in line})
    numbers = dict(zip(points, shuffler.sample(range(len(points)), len(points)), strict=True))
    return [
        [sorted(numbers[point] for point in line) for line in shuffler.sample(pile, len(pile))]
        for pile in piles
    ]


def _parted(cards: list[list[int]], half: int, shuffler: random.Random) -> list[list[int]]:
    """In an order that puts as many symbols as it can both into the first `half` and the rest."""

    def in_both(order: list[list[int]]) -> int:
        return len(set().union(*order[:half]) & set().union(*order[half:]))

    for _ in range(_PILE_SWAPS):
        tried, a, b = cards.copy(), shuffler.randrange(half), shuffler.randrange(half, len(cards))
        tried[a], tried[b] = tried[b], tried[a]
        cards = max(tried, cards, key=in_both)
    return cards


def deal_cards(
    matches: Matches,
    face_counts: Sequence[int],
    mode: str,
    palette: Sequence[str],
    seed: int,
    *,
    keep_colors: bool,
) -> list[CardPlan]:
    """With `keep_colors`, a symbol has one color throughout."""
    cards = matches.cards
    labels = balanced_labels(cards, max(map(len, cards)), chance(seed, "ranks"))
    # A smaller card lacks a label, and closes the gap.
    ranks = [[sorted(row).index(label) for label in row] for row in labels]
    faces = _faces(matches, face_counts, mode, chance(seed, "faces"))
    shades = cards if keep_colors else balanced_labels(cards, len(palette), chance(seed, "colors"))
    colors = [[palette[shade % len(palette)] for shade in card] for card in shades]
    return list(map(CardPlan, cards, ranks, faces, colors, matches.piles))


def _faces(
    matches: Matches, counts: Sequence[int], mode: str, source: random.Random
) -> list[list[int]]:
    if mode == "mixed":
        return _mixed(matches.cards, counts, source)
    if mode != "split":
        return [[counts[symbol] - 1 for symbol in card] for card in matches.cards]
    first = matches.piles.count(1)
    second = _mixed(matches.cards[first:], [max(1, count - 1) for count in counts], source)
    return [[0] * len(card) for card in matches.cards[:first]] + [
        [min(face + 1, counts[symbol] - 1) for symbol, face in zip(card, faces, strict=True)]
        for card, faces in zip(matches.cards[first:], second, strict=True)
    ]


def _mixed(cards: list[list[int]], counts: Sequence[int], source: random.Random) -> list[list[int]]:
    several = set(counts) - {1} or {1}
    # Where symbols differ in their number of faces, each takes its own in turn.
    labels = balanced_labels(cards, max(several) if len(several) == 1 else len(cards[0]), source)
    return [
        [label % counts[symbol] for symbol, label in zip(card, row, strict=True)]
        for card, row in zip(cards, labels, strict=True)
    ]
