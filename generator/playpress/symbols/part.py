"""Part of a long source: the entries at some places, or some at random."""

import re
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.specs import SymbolSpec

_Entry = TypeVar("_Entry")
_RANGE = re.compile(r"(\d{1,9})(?: *([-–]) *(\d{0,9}))?")


def at_places(entries: Sequence[_Entry], ranges: Sequence[str | int]) -> list[_Entry]:
    """Those that --rows names, in its order. A range may run past the end, or leave it out."""
    places: dict[int, None] = {}
    for text in map(str, ranges):
        found = _RANGE.fullmatch(text)
        if not found or not 1 <= (first := int(found[1])) <= int(found[3] or first):
            raise InputError(Message("part-bad-rows", text=text))
        if first > len(entries):
            raise InputError(Message("part-past-end", number=first, count=len(entries)))
        last = int(found[3] or len(entries)) if found[2] else first
        places |= dict.fromkeys(range(first - 1, min(last, len(entries))))
    return [entries[at] for at in places] if ranges else list(entries)


def sampled(entries: Sequence[_Entry], count: int | None, seed: int) -> list[_Entry]:
    """In their own order. A larger sample with the same seed holds the smaller one."""
    random = Random(f"sample {seed}")
    lots = sorted((random.random(), at) for at in range(len(entries)))
    return [entries[at] for at in sorted(at for _, at in lots[:count])]


def part_note(specs: Sequence[SymbolSpec], total: int) -> Message:
    """Tells what was picked."""
    ends = {"first": specs[0].name, "last": specs[-1].name}
    return Message("part-picked", count=len(specs), total=total, **ends)
