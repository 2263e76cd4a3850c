"""What playpress chose for a printed game, which stays as it is: pictures, top-ups and formulas."""

from collections.abc import Mapping, Sequence
from typing import Any

from playpress.pipeline.saved import SavedGame
from playpress.symbols.choice import BuiltIn
from playpress.symbols.maths import as_typed, with_formulas
from playpress.symbols.saved import Symbol
from playpress.symbols.specs import FaceSpec, SymbolSpec

# With other values of these, the user asks for other art.
_OPTIONS = ("lang", "pictures", "faces", "ink")


def built_in_art(
    last: SavedGame[Any],
    specs: Sequence[SymbolSpec],
    found: Mapping[int, int],
    options: Mapping[str, Any],
) -> BuiltIn:
    """`found` has, by its place in the last game, the index of each symbol among today's specs."""
    if any(last.options.get(name) != options.get(name) for name in _OPTIONS):
        return BuiltIn()
    pictures: dict[str, FaceSpec | None] = {}
    for place, index in found.items():
        faces, own = _faces_of(last.symbols[place]), specs[index].faces
        further = [face for face in faces if face.kind != "text"]
        has_same_words = [f.value for f in faces if f.kind == "text"] == [f.value for f in own]
        if has_same_words and all(face.kind != "picture" for face in further):
            pictures[specs[index].id] = further[0] if further else None
    return BuiltIn(pictures, _top_ups(last, found) if last.options.get("fill") else ())


def has_plain_maths(last: SavedGame[Any]) -> bool:
    """Whether it prints as typed what would now be set as formulas."""
    if any(face.kind == "math" for symbol in last.symbols for face in symbol.faces):
        return False
    specs = [SymbolSpec(symbol.name, _faces_of(symbol)) for symbol in last.symbols]
    return bool(last.shape) and with_formulas(specs, stacked=False) != specs


def _top_ups(last: SavedGame[Any], found: Mapping[int, int]) -> list[SymbolSpec]:
    """They have no row. Where no symbol has one, they are those behind the last of the user's."""
    has_rows = any(symbol.id for symbol in last.symbols)
    start = 0 if has_rows else max(found, default=-1) + 1
    return [
        SymbolSpec(symbol.name, _faces_of(symbol))
        for place, symbol in enumerate(last.symbols)
        if place >= start and place not in found and not symbol.id
        if symbol.faces and all(face.kind != "picture" for face in symbol.faces)
    ]


def _faces_of(symbol: Symbol) -> tuple[FaceSpec, ...]:
    """As they were before captions and formulas were made of them."""
    return tuple(
        FaceSpec("text", as_typed(face.value), face.lang)
        if face.kind == "math"
        else FaceSpec(face.kind, face.value, face.lang)
        for face in symbol.faces
        if face.kind != "caption"
    )
