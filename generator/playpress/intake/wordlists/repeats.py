"""Skips rows that print or mean the same as an earlier one: two cards would match twice."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Iterable

from playpress.drawing.emoji import bare_emoji
from playpress.intake.wordlists.meaning import text_look, text_meaning
from playpress.model.entries import Entry, FaceSpec
from playpress.model.errors import counted, listing
from playpress.model.events import Listener

_MOST_WARNINGS = 10


def without_repeats(entries: Iterable[Entry], label: str, listener: Listener) -> list[Entry]:
    """The entries that share no face with an earlier one."""
    kept: list[Entry] = []
    seen: dict[Hashable, tuple[Entry, FaceSpec]] = {}
    untold: list[str] = []
    warnings = 0
    for entry in entries:
        keys = {key: (entry, face) for face in entry.faces for key in _keys(face)}
        if seen.keys().isdisjoint(keys):
            kept.append(entry)
            seen |= keys
            continue
        key = next(key for key in keys if key in seen)
        (earlier, original), face = seen[key], keys[key][1]
        if (warnings := warnings + 1) > _MOST_WARNINGS:
            untold.append(f"{entry.origin} (as {earlier.origin})")
            continue
        listener.warning(
            f'{label}: skipped {entry.origin}, because its "{face.value}" would match '
            f'"{original.value}" in {earlier.origin}.',
            (earlier.name,),
        )
    if untold:
        count = counted(len(untold), "more repeat")
        listener.warning(f"{label}: skipped {count}: {listing(untold, limit=40)}.")
    return kept


def _keys(face: FaceSpec) -> tuple[Hashable, ...]:
    if face.kind == "text":
        return (text_meaning(face.value), ("look", text_look(face.value)))
    return ((face.kind, bare_emoji(face.value)),)


def named_apart(entries: list[Entry]) -> list[Entry]:
    """A picture keeps its whole file name where the short one is taken: cat.png and cat.jpg."""
    taken = {entry.name.lower() for entry in entries if entry.faces[0].kind != "picture"}
    named = []
    for entry in entries:
        if entry.faces[0].kind == "picture":
            if entry.name.lower() in taken:
                entry = dataclasses.replace(entry, name=entry.faces[0].value)
            taken.add(entry.name.lower())
        named.append(entry)
    return named


def numbered_apart(entries: list[Entry]) -> list[Entry]:
    """A name that an earlier symbol has gets a number: cat, cat (2)."""
    written = {entry.name for entry in entries}
    uses: Counter[str] = Counter()
    named = []
    for entry in entries:
        name = entry.name
        uses[name] += 1
        if uses[name] > 1:
            while f"{name} ({uses[name]})" in written:
                uses[name] += 1
            entry = dataclasses.replace(entry, name=f"{name} ({uses[name]})")
        named.append(entry)
    return named
