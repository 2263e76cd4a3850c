"""Deals symbols to cards, and gives each placement its size rank, face and color."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from playpress.games.dobble.balance import balanced_labels
from playpress.games.dobble.plane import plane_lines
from playpress.games.dobble.shorten import even_choice

_PILE_SWAPS = 1500


class CardPlan(NamedTuple):
    """A card before it is laid out. The lists run in step."""

    symbols: list[int]
    ranks: list[int]
    faces: list[int]
    colors: list[str]
    pile: int


class Matches(NamedTuple):
    """Each card's symbols, numbered from 0 without gaps, and its pile."""

    cards: list[list[int]]
    piles: list[int]
    symbol_count: int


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
        piles = [1] * half + [2] * (count - half)
    points, cards = np.unique(lines[rows], return_inverse=True)
    symbols = np.array(shuffler.sample(range(len(points)), len(points)))
    return Matches(np.sort(symbols[cards.reshape(count, -1)]).tolist(), piles, len(points))


def deal_all(lines: Sequence[Sequence[int]], seed: int, *, two_piles: bool) -> Matches:
    """The cards of a part of a plane, shuffled. Two piles get each symbol as far as they can."""
    shuffler, points = chance(seed, "cards"), sorted({point for line in lines for point in line})
    numbers = dict(zip(points, shuffler.sample(range(len(points)), len(points)), strict=True))
    cards = [
        sorted(numbers[point] for point in line) for line in shuffler.sample(lines, len(lines))
    ]
    half = (len(cards) + 1) // 2
    if not two_piles:
        return Matches(cards, [0] * len(cards), len(points))

    def in_both(order: list[list[int]]) -> int:
        return len(set().union(*order[:half]) & set().union(*order[half:]))

    for _ in range(_PILE_SWAPS):
        tried, a, b = cards.copy(), shuffler.randrange(half), shuffler.randrange(half, len(cards))
        tried[a], tried[b] = tried[b], tried[a]
        cards = max(tried, cards, key=in_both)
    return Matches(cards, [1] * half + [2] * (len(cards) - half), len(points))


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
