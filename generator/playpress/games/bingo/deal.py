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


def deal(
    symbols: int, count: int, grid: Grid, random: Random, printed: Sequence[Sequence[int]] = ()
) -> list[list[int]]:
    """Each card's symbols, square by square. The `printed` cards come first, unchanged."""
    size = len(grid.squares)
    cards = [list(card) for card in printed]
    uses = Counter(symbol for card in cards for symbol in card)
    while len(cards) < count:
        shuffled = random.sample(range(symbols), symbols)
        least_used = sorted(shuffled, key=lambda symbol: uses[symbol])[:size]
        uses.update(least_used)
        cards.append(random.sample(least_used, size))

    lines = grid.lines()
    # A full card is one more way to win at the same call, where there are enough to choose from.
    if math.comb(symbols, size) >= 2 * count:
        lines.append(list(range(size)))
    _part_lines(_Lines(cards, lines), range(len(printed), count), random)

    for index in range(len(printed), count):
        while cards[index] in cards[:index]:
            random.shuffle(cards[index])
    return cards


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


def _part_lines(lines: _Lines, movable: range, random: Random) -> None:
    """Each card in turn swaps a square of a shared line, unless that makes more clashes."""
    for turn in range(min(_SWAPS_A_CARD * len(movable), _MAX_SWAPS)):
        if not lines.clashes:
            return
        card, other = movable[turn % len(movable)], random.choice(movable)
        shared = lines.shared(card)
        here = _Place(card, random.choice(random.choice(shared or lines.lines)))
        there = _Place(other, random.randrange(len(lines.cards[other])))
        if not shared:
            continue
        if lines.symbol(here) in lines.cards[other] or lines.symbol(there) in lines.cards[card]:
            # A card would show a symbol twice, so the swap stays within this one.
            there = _Place(card, there.square)
        before = lines.clashes
        lines.swap(here, there)
        if lines.clashes > before:
            lines.swap(here, there)
