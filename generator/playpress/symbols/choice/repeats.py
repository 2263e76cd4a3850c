"""Finds symbols that print or mean the same as an earlier one: two cards would match twice."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import NamedTuple

from playpress.drawing.emoji import bare_emoji
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.meaning import differ_in_case, text_look, text_meaning, text_spelling
from playpress.symbols.specs import FaceSpec, SymbolSpec

_MAX_WARNINGS = 10

# The faces of a symbol that no other may have.
Judged = Callable[[SymbolSpec], Sequence[FaceSpec]]


class Repeat(NamedTuple):
    """A symbol's face, and the earlier one that it would match."""

    spec: SymbolSpec
    face: FaceSpec
    earlier: SymbolSpec
    earlier_face: FaceSpec

    def values(self) -> dict[str, str]:
        """For a message."""
        return {
            "row": self.spec.origin,
            "text": self.face.value,
            "earlier": self.earlier.origin,
            "earlier_text": self.earlier_face.value,
        }


def faces_in(columns: Collection[int], spec: SymbolSpec) -> list[FaceSpec]:
    """The symbol's faces from these columns."""
    return [face for face in spec.faces if face.column in columns]


def without_repeats(
    specs: Iterable[SymbolSpec], judged: Judged, *, by_value: bool = True
) -> tuple[list[SymbolSpec], list[Repeat]]:
    """Those that repeat no earlier one, and the others. `by_value`, 3 × 8 repeats 4 × 6."""
    kept: list[SymbolSpec] = []
    repeats: list[Repeat] = []
    seen: dict[Hashable, list[tuple[SymbolSpec, FaceSpec]]] = {}
    for spec in specs:
        keys = [(key, face) for face in judged(spec) for key in _keys(face, by_value)]
        found = [
            Repeat(spec, face, earlier, earlier_face)
            for key, face in keys
            for earlier, earlier_face in seen.get(key, ())
            if not differ_in_case(earlier_face.value, face.value)
        ]
        if found:
            repeats.append(found[0])
            continue
        kept.append(spec)
        for key, face in keys:
            seen.setdefault(key, []).append((spec, face))
    return kept, repeats


def _keys(face: FaceSpec, by_value: bool) -> tuple[Hashable, ...]:
    if face.kind == "text":
        meaning = text_meaning(face.value) if by_value else text_spelling(face.value)
        return (meaning, ("look", text_look(face.value)))
    if face.kind == "figure" and by_value:
        return (figure_meaning(face.value),)
    return ((face.kind, bare_emoji(face.value)),)


def warn_of_repeats(repeats: Sequence[Repeat], label: str, reporter: Reporter) -> None:
    """The first few in full, and the rest in one line."""
    for repeat in repeats[:_MAX_WARNINGS]:
        message = Message("list-repeat", **repeat.values())
        reporter.warning(message.about(repeat.earlier.name).at(label))
    more = [Message("list-repeat-of", **repeat.values()) for repeat in repeats[_MAX_WARNINGS:]]
    if more:
        reporter.warning(Message("list-more-repeats", repeats=more).at(label))
