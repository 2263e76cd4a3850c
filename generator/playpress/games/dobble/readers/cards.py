"""Cards as arrays of numbers, compact enough for the largest planes."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.integer]
# Fewer cards than this can match, count up or differ throughout by chance.
ENOUGH_CARDS = 5


@dataclass(frozen=True, eq=False)
class Cards:
    """Card `i` shows the symbols `ids[starts[i]:starts[i + 1]]`, which index `names`."""

    names: tuple[str, ...]
    ids: Numbers
    starts: Numbers

    @classmethod
    def of(cls, cards: Iterable[Iterable[str]]) -> "Cards":
        """Number the symbols in the order in which they first appear."""
        number: defaultdict[str, int] = defaultdict(count().__next__)
        ids, starts = array("i"), [0]
        for card in cards:
            ids.fromlist(list(map(number.__getitem__, card)))
            starts.append(len(ids))
        return cls(tuple(number), np.frombuffer(ids, np.intc), np.array(starts))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        return (self.named(self.row(card).tolist()) for card in range(len(self)))

    @cached_property
    def sizes(self) -> Numbers:
        """How many symbols each card lists."""
        return np.diff(self.starts)

    @cached_property
    def usual_size(self) -> int:
        """The most common size of a card; in a tie, the earlier card's."""
        if not len(self):
            return 0
        return int(self.sizes[np.argmax(np.bincount(self.sizes)[self.sizes])])

    def row(self, card: int) -> Numbers:
        """The symbol numbers of one card, counted from 0."""
        return self.ids[self.starts[card] : self.starts[card + 1]]

    def named(self, symbols: Iterable[int]) -> tuple[str, ...]:
        """The names of some symbol numbers."""
        return tuple(map(self.names.__getitem__, symbols))
