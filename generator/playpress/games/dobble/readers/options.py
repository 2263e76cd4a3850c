"""How large a deck file may be."""

from playpress.intake.tables import MAX_CELLS
from playpress.model.errors import InputError
from playpress.model.messages import Message

# The plane of order 256 has 65,793 cards of 257 symbols, and fits all of these.
MAX_BYTES = 256 << 20
MAX_CARDS = 70_000
MAX_PER_CARD = 1_000
_LIMITS = {"bytes": MAX_BYTES, "lines": 200_000, "cells": MAX_CELLS, "symbols": 2_000_000}
_LIMITS |= {"cards": MAX_CARDS, "size": MAX_PER_CARD}


class UnreadableError(InputError):
    """Why something is no deck. `read.py` adds the name of the file."""


def within(count: int, what: str) -> None:
    """Refuse a file that has more of something than the limit."""
    if count > _LIMITS[what]:
        raise UnreadableError(Message(f"read-limit-{what}", limit=_LIMITS[what]))
