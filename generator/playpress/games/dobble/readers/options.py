"""How large a deck file may be."""

from playpress.intake.tables import MAX_CELLS
from playpress.model.errors import InputError
from playpress.model.messages import Message

# The plane of order 256 has 65,793 cards of 257 symbols, and fits all of these.
MAX_CARDS = 70_000
MAX_PER_CARD = 1_000
_LIMITS = {
    "read-limit-lines": 200_000,
    "read-limit-cells": MAX_CELLS,
    "read-limit-symbols": 2_000_000,
    "read-limit-cards": MAX_CARDS,
    "read-limit-size": MAX_PER_CARD,
}


class UnreadableError(InputError):
    """Why something is no deck. `read.py` adds the name of the file."""


def within(count: int, code: str) -> None:
    """Refuse a file that has more of something than the limit with this message."""
    if count > _LIMITS[code]:
        raise UnreadableError(Message(code, limit=_LIMITS[code]))
