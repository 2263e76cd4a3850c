"""Skips rows that print or mean the same as an earlier one: two cards would match twice."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Iterable

from playpress.drawing.emoji import bare_emoji
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.lists.meaning import text_look, text_meaning
from playpress.symbols.specs import FaceSpec, SymbolSpec

_MAX_WARNINGS = 10


def without_repeats(
    specs: Iterable[SymbolSpec], label: str, reporter: Reporter
) -> list[SymbolSpec]:
    """The entries that share no face with an earlier one."""
    kept: list[SymbolSpec] = []
    seen: dict[Hashable, tuple[SymbolSpec, FaceSpec]] = {}
    repeats: list[Message] = []
    for spec in specs:
        keys = {key: (spec, face) for face in spec.faces for key in _keys(face)}
        if seen.keys().isdisjoint(keys):
            kept.append(spec)
            seen |= keys
            continue
        key = next(key for key in keys if key in seen)
        (earlier, original), face = seen[key], keys[key][1]
        rows = {"row": spec.origin, "earlier": earlier.origin}
        repeats.append(Message("list-repeat-of", **rows))
        if len(repeats) <= _MAX_WARNINGS:
            repeat = Message("list-repeat", text=face.value, earlier_text=original.value, **rows)
            reporter.warning(repeat.about(earlier.name).at(label))
    if untold := repeats[_MAX_WARNINGS:]:
        reporter.warning(Message("list-more-repeats", repeats=untold).at(label))
    return kept


def _keys(face: FaceSpec) -> tuple[Hashable, ...]:
    if face.kind == "text":
        return (text_meaning(face.value), ("look", text_look(face.value)))
    return ((face.kind, bare_emoji(face.value)),)


def named_apart(specs: list[SymbolSpec]) -> list[SymbolSpec]:
    """A picture keeps its whole file name where the short one is taken: cat.png and cat.jpg."""
    taken = {spec.name.lower() for spec in specs if spec.faces[0].kind != "picture"}
    named = []
    for spec in specs:
        if spec.faces[0].kind == "picture":
            if spec.name.lower() in taken:
                spec = dataclasses.replace(spec, name=spec.faces[0].value)
            taken.add(spec.name.lower())
        named.append(spec)
    return named


def numbered_apart(specs: list[SymbolSpec]) -> list[SymbolSpec]:
    """A name that an earlier symbol has gets a number: cat, cat (2)."""
    written = {spec.name for spec in specs}
    uses: Counter[str] = Counter()
    named = []
    for spec in specs:
        name = spec.name
        uses[name] += 1
        if uses[name] > 1:
            while f"{name} ({uses[name]})" in written:
                uses[name] += 1
            spec = dataclasses.replace(spec, name=f"{name} ({uses[name]})")
        named.append(spec)
    return named
