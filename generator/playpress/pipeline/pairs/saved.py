"""The saved file of a game of pairs. docs/pairs.md describes each field."""

from collections.abc import Hashable, Mapping
from typing import TypeVar

import msgspec

from playpress.pipeline.saved import SavedCard, SavedGame, Shown

VERSION = 1
# The faces of a symbol in a game that playpress deals. A decoy has only one.
QUESTION, ANSWER = 0, 1


class Side(msgspec.Struct, frozen=True):
    """A face on a card."""

    symbol: str
    face: int = 0


class PairCard(SavedCard, frozen=True):
    """None is a blank edge, Start or Finish."""

    sides: tuple[Side | None, ...]

    def shown(self) -> list[Shown]:
        return [(side.symbol, side.face) for side in self.sides if side]

    def layout(self) -> Hashable:
        return tuple(side is None for side in self.sides)


class SavedPairs(SavedGame[PairCard], frozen=True, kw_only=True):
    """Each game gives it its own `format`."""

    version: int = VERSION

    def on_all_cards(self) -> Mapping[str, object]:
        return {"word_colors": self.options.get("word_colors", "black")}


P = TypeVar("P", bound=SavedPairs)
