"""Skips rows that print or mean the same as an earlier one: two cards would match twice."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Iterable

from playpress.drawing.emoji import bare_emoji
from playpress.model.messages import Message
from playpress.model.options import EDITION
from playpress.model.reporter import Reporter
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.lists.meaning import differ_in_case, text_look, text_meaning
from playpress.symbols.specs import FaceSpec, SymbolSpec

_MAX_WARNINGS = 10


def without_repeats(
    specs: Iterable[SymbolSpec], label: str, reporter: Reporter, edition: int = EDITION
) -> list[SymbolSpec]:
    """The entries that share no face with an earlier one."""
    kept: list[SymbolSpec] = []
    seen: dict[Hashable, list[tuple[SymbolSpec, FaceSpec]]] = {}
    repeats: list[Message] = []
    for spec in specs:
        keys = [(key, face) for face in spec.faces for key in _keys(face, edition)]
        clashes = [
            (earlier, original, face)
            for key, face in keys
            for earlier, original in seen.get(key, ())
            if edition == 1 or not differ_in_case(original.value, face.value)
        ]
        if not clashes:
            kept.append(spec)
            for key, face in keys:
                seen.setdefault(key, []).append((spec, face))
            continue
        earlier, original, face = clashes[0]
        rows = {"row": spec.origin, "earlier": earlier.origin}
        repeats.append(Message("list-repeat-of", **rows))
        if len(repeats) <= _MAX_WARNINGS:
            repeat = Message("list-repeat", text=face.value, earlier_text=original.value, **rows)
            reporter.warning(repeat.about(earlier.name).at(label))
    if untold := repeats[_MAX_WARNINGS:]:
        reporter.warning(Message("list-more-repeats", repeats=untold).at(label))
    return kept


def _keys(face: FaceSpec, edition: int) -> tuple[Hashable, ...]:
    if face.kind == "text":
        return (text_meaning(face.value), ("look", text_look(face.value)))
    if face.kind == "figure" and edition > 1:
        return (figure_meaning(face.value),)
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
