"""The errors that users see. Each names the file or option, the cause, and what would work."""

import contextlib
import difflib
from collections.abc import Iterable, Iterator, Sequence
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


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest known word, with a space before it; or nothing."""
    closest = difflib.get_close_matches(word, list(known), n=1)
    return f" Did you mean {closest[0]}?" if closest else ""


def listing(items: Sequence[object], limit: int = 12, last: str = "and") -> str:
    """Join items for a sentence: "a, b and c", or "a, b and 9 more" past the limit."""
    words = [str(item) for item in items[:limit]]
    if len(items) > limit:
        words.append(f"{len(items) - limit:,} more")
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str) -> str:
    """A count with its regular English noun: "1 card", "57 cards"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def clipped(text: str, length: int) -> str:
    """The text, cut to end in an ellipsis if it is longer than `length`."""
    return text if len(text) <= length else f"{text[: length - 1]}…"
