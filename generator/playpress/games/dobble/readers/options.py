"""How a caller overrides the reading of a deck file, and how large a file may be."""

from dataclasses import dataclass
from typing import Literal, get_args

from playpress.model.errors import InputError, listing
from playpress.model.messages import Message

Layout = Literal["rows", "columns", "matrix", "matrix-columns"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)
SEPARATOR_NAMES = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "space": " "}

# The plane of order 256 has 65,793 cards of 257 symbols, and fits all of these.
MAX_BYTES = 256 << 20
MAX_LINES = 200_000
MAX_CARDS = 70_000
MAX_PER_CARD = 1_000
MAX_SYMBOLS = 2_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadAs:
    """Whatever is left at None is worked out from the file. docs/check.md explains each field."""

    layout: Layout | None = None
    separator: str | None = None
    skip_rows: int | None = None
    skip_columns: int | None = None
    worksheet: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            raise InputError(f"--layout: choose {listing(LAYOUTS, last='or')}.")
        if self.separator is not None and len(self.separator_character or "") != 1:
            names = listing(list(SEPARATOR_NAMES), last="or")
            raise InputError(f"--separator: give one character, or the word {names}.")
        for flag, skip in (("--skip-rows", self.skip_rows), ("--skip-columns", self.skip_columns)):
            if skip is not None and (not isinstance(skip, int) or skip < 0):
                raise InputError(f"{flag}: give a whole number, 0 or more.")

    @property
    def separator_character(self) -> str | None:
        """The separator itself, if it was given by name."""
        return self.separator and {**SEPARATOR_NAMES, r"\t": "\t", "pipe": "|"}.get(
            self.separator, self.separator
        )


class UnreadableError(InputError):
    """Why something is no deck. `read.py` adds the name of the file."""


def within(count: int, limit: int, what: str) -> None:
    """Refuse a file that has more of something than the limit."""
    if count > limit:
        raise UnreadableError(Message(f"read-limit-{what}", limit=limit))
