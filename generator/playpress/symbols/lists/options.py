"""What a user can say about a list, and how large a list may be."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playpress.symbols.options import READING_OPTIONS, ReadingOptions, SymbolOptions

MAX_ROWS = 50_000
MAX_CELLS = 2_000_000
MAX_FACES = 12
MAX_CHARACTERS = 200


@dataclass(frozen=True, kw_only=True)
class ListOptions(ReadingOptions):
    """How a list is read, and where the pictures are that its cells name."""

    # Without it, no file is ever looked at.
    beside: Path | None = None
    # File names that count as pictures without a folder.
    known_pictures: Collection[str] = ()
    seed: int = 1


def list_options(reading: SymbolOptions, **where: Any) -> ListOptions:
    """How a recipe says that its list is read."""
    names = (*READING_OPTIONS, "edition", "seed")
    return ListOptions(**{name: getattr(reading, name) for name in names}, **where)
