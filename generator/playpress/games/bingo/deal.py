"""Deals symbols evenly, then swaps them until no two cards wait for the same line."""

import math
from collections import Counter
from random import Random
from typing import NamedTuple

# Past this many swaps, the list is too short to keep all lines apart.
_SWAPS_A_CARD, _MAX_SWAPS = 1000, 150_000


class Grid(NamedTuple):
    """A card's squares."""

    rows: int
    columns: int
    free: bool

    @property
    def squares(self) -> list[tuple[int, int]]:
        """Those that hold a symbol, in reading order."""
        center = (self.rows // 2, self.columns // 2) if self.free else None
        return [(r, c) for r in range(self.rows) for c in range(self.columns) if (r, c) != center]

    def lines(self) -> list[list[int]]:
        """Each row, column and diagonal, as indexes of `squares`."""
        lines: dict[tuple[str, int], list[int]] = {}
        for index, (row, column) in enumerate(self.squares):
            keys = [("row", row), ("column", column)]
            offsets = {"down": row - column, "up": row + column + 1 - self.rows}
            keys += [key for key in offsets.items() if not key[1] and self.rows == self.columns]
            for key in keys:
                lines.setdefault(key, []).append(index)
        return list(lines.values())


def deal(symbols: int, count: int, grid: Grid, random: Random) -> list[list[int]]:
    """Each card's symbols, square by square. No two cards are the same."""
    size, uses, cards = len(grid.squares), [0] * symbols, []
    for _ in range(count):
        card = sorted(random.sample(range(symbols), symbols), key=uses.__getitem__)[:size]
        for symbol in card:
            uses[symbol] += 1
        cards.append(random.sample(card, size))
    # A full card is one more way to win at the same call.
    whole = [list(range(size))] * (math.comb(symbols, size) >= 2 * count)
    _part_lines(cards, grid.lines() + whole, random)
    for index, card in enumerate(cards):
        while card in cards[:index]:
            random.shuffle(card)
    return cards


def _part_lines(cards: list[list[int]], lines: list[list[int]], random: Random) -> None:
    """Swaps within a card or between two keep each symbol's uses."""
    size, waiting = len(cards[0]), Counter[int]()

    def keys(card: int, chosen: list[list[int]]) -> list[int]:
        return [sum(1 << cards[card][square] for square in line) for line in chosen]

    def count(card: int, chosen: list[list[int]], step: int) -> int:
        """Adds or takes away these lines, and gives the change in clashes."""
        clashes = 0
        for key in keys(card, chosen):
            clashes += waiting[key] if step > 0 else 1 - waiting[key]
            waiting[key] += step
        return clashes

    def swap(a: int, p: int, b: int, q: int) -> int:
        here, there = ([line for line in lines if square in line] for square in (p, q))
        touched = {a: here, b: there} if a != b else {a: here + [n for n in there if p not in n]}
        change = sum(count(card, chosen, -1) for card, chosen in touched.items())
        cards[a][p], cards[b][q] = cards[b][q], cards[a][p]
        return change + sum(count(card, chosen, 1) for card, chosen in touched.items())

    clashes = sum(count(card, lines, 1) for card in range(len(cards)))
    for turn in range(min(_SWAPS_A_CARD * len(cards), _MAX_SWAPS)):
        if not clashes:
            return
        a, b = turn % len(cards), random.randrange(len(cards))
        shared = [line for line, key in zip(lines, keys(a, lines), strict=True) if waiting[key] > 1]
        p, q = random.choice(random.choice(shared or lines)), random.randrange(size)
        if cards[a][p] in cards[b] or cards[b][q] in cards[a]:
            b = a
        change = swap(a, p, b, q) if shared else 0
        clashes += change + (swap(a, p, b, q) if change > 0 else 0)
