"""Deals symbols evenly, then swaps them until no two cards wait for the same line."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from playpress.games.bingo.grid import Grid

# Past this many swaps, the list is too short to keep all lines apart.
_SWAPS_A_CARD = 1000
_MAX_SWAPS = 150_000

# Indexes of a card's squares.
Line = list[int]


class Pool(NamedTuple):
    """Symbols, and the squares that only they may fill."""

    symbols: Sequence[int]
    squares: Sequence[int]


def deal(
    symbols: int,
    count: int,
    grid: Grid,
    random: Random,
    printed: Sequence[Sequence[int]] = (),
    pools: Sequence[Pool] = (),
) -> list[list[int]]:
    """Each card's symbols, square by square. The `printed` cards come first, unchanged."""
    size = len(grid.squares)
    pools = pools or [Pool(range(symbols), range(size))]
    cards = [list(card) for card in printed]
    uses = Counter(symbol for card in cards for symbol in card)
    while len(cards) < count:
        cards.append(_next_card(pools, uses, random))
        uses.update(cards[-1])

    lines = grid.lines()
    # A full card is one more way to win at the same call, where there are enough to choose from.
    if math.comb(symbols, size) >= 2 * count:
        lines.append(list(range(size)))
    _part_lines(_Lines(cards, lines), range(len(printed), count), pools, random)

    for index in range(len(printed), count):
        while cards[index] in cards[:index]:
            for pool in pools:
                _shuffle_within(cards[index], pool.squares, random)
    return cards


def _next_card(pools: Sequence[Pool], uses: Counter[int], random: Random) -> list[int]:
    held: dict[int, int] = {}
    for symbols, squares in pools:
        shuffled = random.sample(symbols, len(symbols))
        least_used = sorted(shuffled, key=lambda symbol: uses[symbol])[: len(squares)]
        held.update(zip(squares, random.sample(least_used, len(squares)), strict=True))
    return [held[square] for square in sorted(held)]


def _shuffle_within(card: list[int], squares: Sequence[int], random: Random) -> None:
    symbols = [card[square] for square in squares]
    random.shuffle(symbols)
    for square, symbol in zip(squares, symbols, strict=True):
        card[square] = symbol


class _Place(NamedTuple):
    card: int
    square: int


class _Lines:
    """Counts the cards that wait for each set of symbols. Two that wait for one are a clash."""

    def __init__(self, cards: list[list[int]], lines: list[Line]) -> None:
        self.cards, self.lines = cards, lines
        self.clashes = 0
        self._waiting = Counter[int]()
        for card in range(len(cards)):
            for line in lines:
                self._add(card, line)

    def shared(self, card: int) -> list[Line]:
        """Those of a card's lines that another card has too."""
        return [line for line in self.lines if self._waiting[self._symbols(card, line)] > 1]

    def symbol(self, place: _Place) -> int:
        """What a square holds."""
        return self.cards[place.card][place.square]

    def swap(self, first: _Place, second: _Place) -> None:
        """Exchange two squares' symbols, which keeps each symbol's uses."""
        touched = {
            (place.card, number): line
            for place in (first, second)
            for number, line in enumerate(self.lines)
            if place.square in line
        }
        for (card, _), line in touched.items():
            self._remove(card, line)
        moved = self.symbol(first)
        self.cards[first.card][first.square] = self.symbol(second)
        self.cards[second.card][second.square] = moved
        for (card, _), line in touched.items():
            self._add(card, line)

    def _symbols(self, card: int, line: Line) -> int:
        """As a set of bits."""
        return sum(1 << self.cards[card][square] for square in line)

    def _add(self, card: int, line: Line) -> None:
        symbols = self._symbols(card, line)
        self.clashes += self._waiting[symbols]
        self._waiting[symbols] += 1

    def _remove(self, card: int, line: Line) -> None:
        symbols = self._symbols(card, line)
        self._waiting[symbols] -= 1
        self.clashes -= self._waiting[symbols]


def _part_lines(lines: _Lines, movable: range, pools: Sequence[Pool], random: Random) -> None:
    """Each card in turn swaps a square of a shared line, unless that makes more clashes."""
    pool_of = {square: pool for pool in pools for square in pool.squares}
    for turn in range(min(_SWAPS_A_CARD * len(movable), _MAX_SWAPS)):
        if not lines.clashes:
            return
        card, other = movable[turn % len(movable)], random.choice(movable)
        shared = lines.shared(card)
        here = _Place(card, random.choice(random.choice(shared or lines.lines)))
        there = _Place(other, random.choice(pool_of[here.square].squares))
        if not shared:
            continue
        if lines.symbol(here) in lines.cards[other] or lines.symbol(there) in lines.cards[card]:
            # A card would show a symbol twice, so the swap stays within this one.
            there = _Place(card, there.square)
        before = lines.clashes
        lines.swap(here, there)
        if lines.clashes > before:
            lines.swap(here, there)
