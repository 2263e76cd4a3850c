"""Shuffled orders of the calls, and when each card wins in them."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

# Shuffles that are tried for an order with one clear winner, and that a game's length is told by.
_TRIES = 20
_SAMPLES = 41


class Call(NamedTuple):
    """A symbol, the face that is read out, and one that cards show."""

    name: str
    called: int
    shown: int


class Order(NamedTuple):
    """The symbols as they are called; and the calls at which each card has a line, and is full."""

    symbols: Sequence[int]
    wins: Sequence[int]
    full: Sequence[int]

    @property
    def winners(self) -> list[int]:
        """The cards that have a line first."""
        first = min(self.wins)
        return [card for card, call in enumerate(self.wins) if call == first]


class Length(NamedTuple):
    """The usual number of calls until the first card has a line, and until one is full."""

    line: int
    full: int


@dataclass(frozen=True)
class Caller:
    """Each card is its symbols' numbers, square by square, and each line is some of the squares."""

    symbols: int
    cards: Sequence[Sequence[int]]
    lines: Sequence[Sequence[int]]
    seed: int

    def orders(self, count: int) -> list[Order]:
        """Where chance allows, each has a single winner, and another one than those before."""
        random = Random(f"{self.seed}/orders")
        orders: list[Order] = []
        have_won: set[int] = set()
        for _ in range(count):
            for _ in range(_TRIES):
                order = self._shuffled(random)
                if len(order.winners) == 1 and have_won.isdisjoint(order.winners):
                    break
            have_won.update(order.winners)
            orders.append(order)
        return orders

    def usual_length(self) -> Length:
        """The medians of some games."""
        random = Random(f"{self.seed}/length")
        orders = [self._shuffled(random) for _ in range(_SAMPLES)]
        return Length(
            statistics.median_low(min(order.wins) for order in orders),
            statistics.median_low(min(order.full) for order in orders),
        )

    def _shuffled(self, random: Random) -> Order:
        symbols = random.sample(range(self.symbols), self.symbols)
        called_at = {symbol: call for call, symbol in enumerate(symbols, 1)}
        wins, full = [], []
        for card in self.cards:
            marked_at = [called_at[symbol] for symbol in card]
            wins.append(min(max(marked_at[square] for square in line) for line in self.lines))
            full.append(max(marked_at))
        return Order(symbols, wins, full)
