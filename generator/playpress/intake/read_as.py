"""What a caller knows of a deck file: how to read it, and what it should hold."""

from dataclasses import dataclass
from typing import Literal, get_args

from playpress.intake.tables import SEPARATOR_NAMES, named_separator
from playpress.model.errors import InputError
from playpress.model.messages import Message

Layout = Literal["rows", "columns", "matrix", "matrix-columns"]
LAYOUTS: tuple[Layout, ...] = get_args(Layout)


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadAs:
    """Whatever is left at None is worked out from the file. docs/check.md explains each field."""

    layout: Layout | None = None
    separator: str | None = None
    skip_rows: int | None = None
    skip_columns: int | None = None
    worksheet: str | None = None
    encoding: str | None = None
    allow_uneven: bool = False
    expect_cards: int | None = None

    def __post_init__(self) -> None:
        if self.layout not in (None, *LAYOUTS):
            raise InputError(Message("read-bad-layout", choices=LAYOUTS))
        if self.separator is not None and len(self.separator_character or "") != 1:
            raise InputError(Message("read-bad-separator", names=list(SEPARATOR_NAMES)))
        counts = {"--skip-rows": self.skip_rows, "--skip-columns": self.skip_columns}
        for flag, skip in (counts | {"--expect-cards": self.expect_cards}).items():
            if skip is not None and (not isinstance(skip, int) or skip < 0):
                raise InputError(Message("read-bad-skip", flag=flag))

    @property
    def separator_character(self) -> str | None:
        """The separator itself, if it was given by name."""
        return self.separator and named_separator(self.separator)
