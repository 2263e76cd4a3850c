"""deck.json: a Dobble deck as it was printed. docs/formats.md describes each field."""

from typing import Any

import msgspec

from playpress.model.saved import convert_saved
from playpress.model.units import Point
from playpress.symbols.saved import Symbol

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


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """Symbol names and, in the same order, where each is printed."""

    symbols: tuple[str, ...]
    placements: tuple[Placement, ...] = ()
    # In a deck of two piles, 1 or 2: cards are matched with those of the other pile only.
    pile: int = 0


class CardShape(msgspec.Struct, frozen=True):
    """The cut line around the origin, and the space promised between symbols and to the cut."""

    name: str
    width: float
    height: float
    outline: tuple[Point, ...]
    gap: float
    rim: float


class Deck(msgspec.Struct, frozen=True, kw_only=True):
    """A whole deck. Only `symbols` and `cards` are needed; the rest describes the print."""

    format: str = FORMAT
    version: int = VERSION
    title: str = ""
    order: int | None = None
    seed: int | None = None
    # Whether cards may differ in size, by one symbol.
    uneven: bool = False
    options: dict[str, Any] = {}
    shape: CardShape | None = None
    # The names of the symbols that had no place.
    left_out: tuple[str, ...] = ()
    symbols: tuple[Symbol, ...]
    cards: tuple[Card, ...]


def convert_deck(fields: object, label: str) -> Deck:
    """The deck in the JSON of a deck.json; `label` names it in errors."""
    return convert_saved(fields, Deck, FORMAT, VERSION, label)
