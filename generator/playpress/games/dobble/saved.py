"""deck.json: a Dobble deck as it was printed. docs/formats.md describes each field."""

from collections.abc import Hashable
from itertools import chain, repeat

import msgspec

from playpress.model.saved import convert_saved
from playpress.pipeline.saved import SavedCard, SavedGame, Shown

FORMAT = "playpress.deck"
VERSION = 1


class Placement(msgspec.Struct, frozen=True, omit_defaults=True):
    """An outline is scaled by `size`, turned clockwise by `angle` degrees and moved to x, y.

    The origin is the card's center, and y runs down.
    """

    x: float
    y: float
    size: float
    angle: float
    face: int = 0
    color: str = ""
    # The size that it was meant to have among the card's symbols, from 1 for the smallest.
    rank: int = 0


class Card(SavedCard, frozen=True):
    """Symbol names and, in the same order, where each is printed."""

    symbols: tuple[str, ...]
    placements: tuple[Placement, ...] = ()
    # In a deck of two piles, 1 or 2: cards are matched with those of the other pile only.
    pile: int = 0
    # By a set's letter, the card that it has in place of this one.
    in_sets: dict[str, "Card"] | None = None

    def shown(self) -> list[Shown]:
        faces = chain((at.face for at in self.placements), repeat(0))
        own = zip(self.symbols, faces, strict=False)
        return [*own, *(face for card in self._versions() for face in card.shown())]

    def layout(self) -> Hashable:
        others = (tuple(self.in_sets or ()), *(card.layout() for card in self._versions()))
        return (self.placements, self.pile, others)

    def in_set(self, letter: str) -> "Card":
        """The card of one set alone."""
        return msgspec.structs.replace((self.in_sets or {}).get(letter, self), in_sets=None)

    def _versions(self) -> list["Card"]:
        return list((self.in_sets or {}).values())


class Deck(SavedGame[Card], frozen=True, kw_only=True):
    """A whole deck."""

    format: str = FORMAT
    version: int = VERSION
    order: int | None = None
    # Whether cards may differ in size, by one symbol.
    uneven: bool = False

    def letters(self) -> list[str]:
        """Of the sets that differ from the first."""
        return sorted({letter for card in self.cards for letter in card.in_sets or ()})

    def of_set(self, letter: str = "A") -> "Deck":
        """The deck that one group plays with."""
        cards = tuple(card.in_set(letter) for card in self.cards)
        return msgspec.structs.replace(self, cards=cards)

    def plane_order(self) -> int:
        """The order, also of a file that does not state it."""
        return self.order or max(len(card.symbols) for card in self.cards) - 1


def convert_deck(fields: object, label: str) -> Deck:
    """The deck in the JSON of a deck.json; `label` names it in errors."""
    return convert_saved(fields, Deck, FORMAT, VERSION, label)
