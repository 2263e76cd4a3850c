"""bingo.json: the cards as they were printed. docs/formats.md describes each field."""

from itertools import chain, repeat
from typing import Any

import msgspec

from playpress.model.saved import convert_saved
from playpress.symbols.saved import Symbol

FORMAT = "playpress.bingo"
VERSION = 1


class Card(msgspec.Struct, frozen=True, omit_defaults=True):
    """Symbols' names, with None for a free square, and the face that each square shows."""

    rows: tuple[tuple[str | None, ...], ...]
    faces: tuple[tuple[int, ...], ...] = ()

    def squares(self) -> list[tuple[str, int]]:
        """Each symbol with its face, in reading order."""
        pairs = zip(sum(self.rows, ()), chain(*self.faces, repeat(0)), strict=False)
        return [(name, face) for name, face in pairs if name is not None]


class Bingo(msgspec.Struct, frozen=True, kw_only=True):
    """Only `symbols` and `cards` are needed. `calls` has each symbol's face for the caller."""

    format: str = FORMAT
    version: int = VERSION
    title: str = ""
    seed: int | None = None
    options: dict[str, Any] = {}
    symbols: tuple[Symbol, ...]
    calls: tuple[int, ...] = ()
    cards: tuple[Card, ...]


def convert_bingo(fields: object, label: str) -> Bingo:
    """The game in the JSON of a bingo.json, without judging it."""
    return convert_saved(fields, Bingo, FORMAT, VERSION, label)
