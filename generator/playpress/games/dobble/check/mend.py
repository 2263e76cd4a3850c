"""The smallest edit that makes a card match all the cards that we trust. Names play no part."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import chain, islice

from playpress.games.dobble.check.pairs import Incidence

# A card that needs more symbols changed than this is simply another card.
MAX_CHANGES = 3


@dataclass(frozen=True, slots=True)
class Edit:
    """Symbols to take off a card, and symbols to put on it."""

    removed: tuple[int, ...]
    added: tuple[int, ...]

    @property
    def size(self) -> int:
        """The number of changes, where a replacement is one."""
        return max(len(self.removed), len(self.added))

    def applied(self, symbols: Iterable[int]) -> list[int]:
        """The mended card. Each new symbol takes the place of an old one, while there are any."""
        card, added = list(symbols), list(self.added)
        for symbol in self.removed:
            at = len(card) - 1 - card[::-1].index(symbol)
            card[at : at + 1] = added[:1]
            del added[:1]
        return card + added


class Trusted:
    """The cards that match each other. Each card that is mended joins them."""

    def __init__(self, deck: Incidence, suspects: Collection[int]) -> None:
        self.deck = deck
        self.cards = set(range(len(deck))).difference(suspects)
        self._suspects = set(suspects)
        self._mended: dict[int, set[int]] = {}

    def holders(self, symbol: int) -> set[int]:
        """The trusted cards that show a symbol."""
        mended = (card for card, symbols in self._mended.items() if symbol in symbols)
        return set(self.deck.holders(symbol).tolist()).difference(self._suspects).union(mended)

    def admit(self, card: int, edit: Edit) -> None:
        """Trust a card as the edit leaves it."""
        self._mended[card] = set(edit.applied(self.deck.listed.row(card).tolist()))
        self.cards.add(card)

    def edit_for(self, card: int, size: int) -> Edit | None:
        """The smallest edit after which a card has `size` symbols and matches, if there is one."""
        listed = self.deck.listed.row(card).tolist()
        holders = {symbol: self.holders(symbol) for symbol in listed}
        most = min(MAX_CHANGES, max(1, size // 2))
        edits = []
        for kept in _without_doubles(holders, most):
            unmet = self.cards.difference(*(holders[symbol] for symbol in kept))
            for added in self._meeting(unmet, most):
                spare = len(kept) + len(added) - size
                idle = self._idle([symbol for symbol in kept if not holders[symbol]], added)
                if 0 <= spare <= len(idle):
                    removed = Counter(listed) - Counter(kept - set(idle[:spare]))
                    edits.append(Edit(tuple(removed.elements()), added))
        best = min(edits, key=lambda edit: edit.size, default=None)
        return best if best and (best.size <= most or not best.added) else None

    def _meeting(self, unmet: set[int], most: int) -> Iterator[tuple[int, ...]]:
        """Ways to meet each of these cards once, and no other, with at most `most` symbols."""
        if not unmet:
            yield ()
        elif most:
            card = min(unmet)
            for symbol in sorted(self._mended.get(card) or self.deck.cards.row(card).tolist()):
                if (holders := self.holders(symbol)) <= unmet:
                    for rest in islice(self._meeting(unmet - holders, most - 1), 1):
                        yield (symbol, *rest)

    def _idle(self, symbols: list[int], added: tuple[int, ...]) -> list[int]:
        """Symbols that match nothing are all equally spare, so spelling picks the first to go."""
        names = self.deck.cards.names

        def likeness(symbol: int) -> float:
            spelled = names[symbol][:60].casefold()
            others = (names[other][:60].casefold() for other in added)
            return max((SequenceMatcher(None, spelled, o).ratio() for o in others), default=0.0)

        return sorted(symbols, key=lambda symbol: (-likeness(symbol), -symbol))


def _without_doubles(holders: dict[int, set[int]], most: int) -> Iterator[set[int]]:
    """What is left of a card after removing at most `most` symbols, so that none meets it twice."""
    met = Counter(chain.from_iterable(holders.values()))
    twice = next((card for card, times in met.items() if times > 1), None)
    if twice is None:
        yield set(holders)
    elif most:
        # Of any two symbols that this card shares, one has to go.
        for symbol in [symbol for symbol, cards in holders.items() if twice in cards][:2]:
            yield from _without_doubles({s: c for s, c in holders.items() if s != symbol}, most - 1)
