"""Count the matches of every pair of cards, 64 pairs in each machine word.

For a block of cards, each symbol gets a row of bits that says which of them show it. Running
through another card's symbols with `twice |= once & row; once |= row` then tells which cards of
the block it never meets and which it meets again. The cost does not depend on how wrong a deck is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from playpress.games.dobble.readers.cards import Cards, Numbers

Bits = NDArray[np.uint64]

# Cards on each side of a tile. Its working arrays stay in the processor's cache.
_TILE = 1024


class Incidence:
    """Which symbols each card shows, without repeats, and which cards show each symbol.

    With `piles`, a card is matched only with those whose pile differs from its own. Cards may
    differ in size by `slack` symbols.
    """

    def __init__(self, listed: Cards, piles: Numbers | None = None, slack: int = 0) -> None:
        self.slack = slack
        self.listed = listed
        self.piles = piles
        self.cards = _without_repeats(listed)
        self.uses: Numbers = np.bincount(self.cards.ids, minlength=len(listed.names))

    def __len__(self) -> int:
        return len(self.cards)

    @cached_property
    def sizes_allowed(self) -> range:
        """The sizes within the slack of each other that most cards have."""
        if not self.slack:
            return range(self.listed.usual_size, self.listed.usual_size + 1)
        counts = np.bincount(self.listed.sizes)
        least = max(range(len(counts)), key=lambda n: counts[n : n + self.slack + 1].sum())
        return range(least, least + self.slack + 1)

    def fits(self, sizes: Numbers) -> NDArray[np.bool_]:
        """For each size, whether a card may have it."""
        return (sizes >= self.sizes_allowed.start) & (sizes < self.sizes_allowed.stop)

    @cached_property
    def is_even(self) -> bool:
        """Whether the deck is meant to have one size of card, as any part of a plane has."""
        return not self.slack or not np.ptp(self.listed.sizes)

    @cached_property
    def _holders(self) -> tuple[Numbers, Numbers]:
        owners = np.repeat(np.arange(len(self), dtype=np.int32), self.cards.sizes)
        starts = np.concatenate(([0], np.cumsum(self.uses)))
        return owners[np.argsort(self.cards.ids, kind="stable")], starts

    def holders(self, symbol: int) -> Numbers:
        """The cards that show a symbol, in order."""
        owners, starts = self._holders
        return owners[starts[symbol] : starts[symbol + 1]]

    def matches(self, symbols: Numbers) -> Numbers:
        """For each card, how many of these symbols it shows."""
        met = [self.holders(symbol) for symbol in symbols.tolist()]
        return np.bincount(np.concatenate([np.zeros(0, np.int32), *met]), minlength=len(self))

    def rivals(self, card: int) -> NDArray[np.bool_]:
        """For each card, whether it has to match this one."""
        kinds = np.arange(len(self)) if self.piles is None else self.piles
        return np.asarray(kinds != kinds[card])

    def conflicts(self, card: int) -> Numbers:
        """The cards that should share exactly one symbol with this one, and do not."""
        return np.flatnonzero((self.matches(self.cards.row(card)) != 1) & self.rivals(card))


@dataclass(frozen=True, eq=False)
class PairCounts:
    """For each card, how many others it never matches, and how many it matches too often."""

    unmatched: Numbers
    overmatched: Numbers

    @property
    def conflicts(self) -> Numbers:
        """For each card, the number of bad pairs that it is part of."""
        return self.unmatched + self.overmatched

    @property
    def bad_pairs(self) -> int:
        """The pairs that do not share exactly one symbol."""
        return int(self.conflicts.sum()) // 2


def count_pairs(deck: Incidence) -> PairCounts:
    """Compare every card with every other."""
    # Longest first, so that the cards with an nth symbol are the first ones of each tile.
    order = np.argsort(-deck.cards.sizes, kind="stable")
    tiles = [order[start : start + _TILE] for start in range(0, len(order), _TILE)]
    slots = [list(_slots(deck.cards, tile)) for tile in tiles]
    counts = PairCounts(np.zeros(len(deck), np.int64), np.zeros(len(deck), np.int64))
    for index, columns in enumerate(tiles):
        row_of, table = _bit_table(slots[index], len(columns), len(deck.uses))
        for rows, row_slots in zip(tiles[index:], slots[index:], strict=True):
            once, twice = _meet(row_slots, len(rows), row_of, table)
            wanted = _wanted(deck, rows, columns)
            _tally(counts.unmatched, ~once & wanted, rows, columns)
            _tally(counts.overmatched, twice & wanted, rows, columns)
    return counts


def _without_repeats(listed: Cards) -> Cards:
    """The same cards, each with its symbols sorted and listed once."""
    width = max(len(listed.names), 1)
    keys = np.repeat(np.arange(len(listed), dtype=np.int64) * width, listed.sizes)
    keys += listed.ids
    keys.sort()
    if (repeated := keys[1:] == keys[:-1]).any():
        keys = keys[np.concatenate(([True], ~repeated))]
    starts = np.searchsorted(keys, np.arange(len(listed) + 1, dtype=np.int64) * width)
    keys %= width
    return Cards(listed.names, keys.astype(np.int32), starts)


def _slots(cards: Cards, tile: Numbers) -> Iterator[Numbers]:
    """The first symbol of each card, then the second of each that has one, and so on."""
    sizes, starts = cards.sizes[tile], cards.starts[tile]
    for slot in range(int(sizes[0])):
        yield cards.ids[starts[sizes > slot] + slot]


def _bit_table(slots: list[Numbers], cards: int, symbols: int) -> tuple[Numbers, Bits]:
    """A row of bits for each symbol of a tile. All other symbols share the empty row 0."""
    row_of = np.zeros(symbols, np.int32)
    for slot in slots:
        row_of[slot] = 1
    present = np.flatnonzero(row_of)
    row_of[present] = np.arange(1, len(present) + 1)
    table = np.zeros((len(present) + 1, (cards + 63) // 64 * 8), np.uint8)
    for slot in slots:
        column = np.arange(len(slot))
        np.bitwise_or.at(table, (row_of[slot], column >> 3), (128 >> (column & 7)).astype(np.uint8))
    return row_of, table.view(np.uint64)


def _meet(slots: list[Numbers], cards: int, row_of: Numbers, table: Bits) -> tuple[Bits, Bits]:
    once, twice, taken, both = np.zeros((4, cards, table.shape[1]), np.uint64)
    for slot in slots:
        part = slice(len(slot))
        table.take(row_of.take(slot), axis=0, out=taken[part], mode="clip")
        np.bitwise_and(once[part], taken[part], out=both[part])
        twice[part] |= both[part]
        once[part] |= taken[part]
    return once, twice


def _wanted(deck: Incidence, rows: Numbers, columns: Numbers) -> Bits:
    """The pairs of a tile that have to match, each counted once."""
    wanted = np.zeros((len(rows), (len(columns) + 63) // 64 * 64), bool)
    part = wanted[:, : len(columns)]
    part[:] = np.tri(len(rows), k=-1, dtype=bool) if rows is columns else True
    if deck.piles is not None:
        part &= deck.piles[rows, None] != deck.piles[columns]
    return np.packbits(wanted, axis=1).view(np.uint64)


def _tally(counts: Numbers, bad: Bits, rows: Numbers, columns: Numbers) -> None:
    if bad.any():
        counts[rows] += np.bitwise_count(bad).sum(axis=1, dtype=np.int64)
        bits = np.unpackbits(bad.view(np.uint8), axis=1, count=len(columns))
        counts[columns] += bits.sum(axis=0, dtype=np.uint16)
