"""What a user can say about a list, and how large a list may be."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from playpress.symbols.options import READING_OPTIONS, ReadingOptions

MAX_BYTES = 20_000_000
MAX_ROWS = 50_000
MAX_CELLS = 2_000_000
MAX_FACES = 12
MAX_CHARACTERS = 200


@dataclass(frozen=True, slots=True)
class ListOptions:
    """Whatever is left unset is worked out from the file."""

    # Numbers from 1, or names in the header.
    columns: tuple[str, ...] = ()
    # Without it, a symbol is named by its first face.
    name_column: str | None = None
    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    # A name, or a number from 1.
    worksheet: str | None = None
    # Where the picture files that cells name are. Without it, no file is ever looked at.
    folder: Path | None = None
    # File names that count as pictures without a folder.
    known_pictures: Collection[str] = ()


def list_options(
    reading: ReadingOptions, *, folder: Path | None = None, known_pictures: Collection[str] = ()
) -> ListOptions:
    """How a recipe says that its list is read."""
    given = {name: getattr(reading, name) for name in READING_OPTIONS}
    given["columns"] = tuple(map(str, reading.columns))
    return ListOptions(**given, folder=folder, known_pictures=known_pictures)
