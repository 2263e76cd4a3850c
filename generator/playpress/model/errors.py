"""The errors that users see. Each names the file or option, the cause, and what would work."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from playpress.model.messages import Message


class PlaypressError(Exception):
    """Base of every error that playpress raises on purpose."""

    exit_status = 2

    if TYPE_CHECKING:

        def __init__(self, message: Message) -> None: ...

    @property
    def message(self) -> Message:
        """The error as data. A caller of the API may have raised it with plain text."""
        given = next(iter(self.args), None)
        return given if isinstance(given, Message) else Message("text", text=str(self))

    def __str__(self) -> str:
        return str.__str__(super().__str__())


class InputError(PlaypressError):
    """A file or an option cannot be used."""


class RuleError(PlaypressError):
    """A game breaks one of its rules, so nothing was written."""

    exit_status = 1


@contextlib.contextmanager
def naming(place: object) -> Iterator[None]:
    """Puts a place, such as a file's name, in front of any InputError."""
    try:
        yield
    except InputError as error:
        raise InputError(error.message.at(place)) from None


def clipped(text: str, length: int) -> str:
    """The text, cut to end in an ellipsis if it is longer than `length`."""
    return text if len(text) <= length else f"{text[: length - 1]}…"
