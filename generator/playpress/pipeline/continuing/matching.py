"""Finds an earlier game's symbols in today's list, so that each keeps its cards."""

import dataclasses
import hashlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import Any

from playpress.pipeline.saved import SavedGame
from playpress.symbols.pictures import PictureFile
from playpress.symbols.pictures.preview import previews_agree
from playpress.symbols.saved import Symbol
from playpress.symbols.specs import SymbolSet, SymbolSpec

# Gives the small preview of a symbol's first picture.
Previewer = Callable[[SymbolSpec], str]


class Matcher:
    """Knows a symbol by its picture's file, its first face, its row or its name, in that order."""

    def __init__(self, files: Mapping[str, PictureFile], previewer: Previewer) -> None:
        self.digest = cache(lambda spec: _digest_of(spec, files))
        self._preview = cache(previewer)

    def found(self, last: SavedGame[Any], specs: Sequence[SymbolSpec]) -> dict[int, int]:
        """By its place in the last game, the index of the same symbol among the specs."""
        found: dict[int, int] = {}

        def pair(
            old_key: Callable[[Symbol], Hashable], key: Callable[[SymbolSpec], Hashable]
        ) -> None:
            places = {old_key(old): n for n, old in enumerate(last.symbols) if n not in found}
            for index in sorted(set(range(len(specs))) - set(found.values())):
                if places and (wanted := key(specs[index])) and wanted in places:
                    found[places.pop(wanted)] = index

        if any(symbol.digest for symbol in last.symbols):
            pair(lambda old: old.digest, self.digest)
        # Where two rows start alike, their other faces tell them apart.
        pair(_all_faces, _all_faces)
        pair(_first_face, _first_face)
        pair(lambda old: old.id, lambda spec: spec.id)
        pair(lambda old: old.name, lambda spec: spec.name)
        # A row whose first word was corrected still has its others.
        pair(_further_faces, _further_faces)
        self._pair_by_sight(last.symbols, specs, found)
        return found

    def staying_first(self, last: SavedGame[Any], source: SymbolSet, places: int) -> SymbolSet:
        """The source, with the symbols that stay or come ahead of those that have no place."""
        specs = source.specs
        if len(specs) <= places:
            return source
        staying, waited = set(self.found(last, specs).values()), set(last.left_out)
        ranked = sorted(
            range(len(specs)), key=lambda n: (n not in staying, specs[n].name in waited)
        )
        order = sorted(ranked[:places]) + sorted(ranked[places:])
        return dataclasses.replace(source, specs=tuple(specs[n] for n in order))

    def in_places(self, last: SavedGame[Any], specs: Sequence[SymbolSpec]) -> list[SymbolSpec]:
        """Each symbol in its old place, or else in a vacant one."""
        found = {place: n for place, n in self.found(last, specs).items() if place < len(specs)}
        new = iter(sorted(set(range(len(specs))) - set(found.values())))
        return [specs[found[place] if place in found else next(new)] for place in range(len(specs))]

    def _pair_by_sight(
        self, symbols: Sequence[Symbol], specs: Sequence[SymbolSpec], found: dict[int, int]
    ) -> None:
        """A renamed picture that was saved without a digest is known by its preview."""
        lost = {
            place: preview
            for place, old in enumerate(symbols)
            if place not in found and not old.digest and (preview := _preview_of(old))
        }
        for index, spec in enumerate(specs):
            if not lost or index in found.values() or not self.digest(spec):
                continue
            for place, preview in lost.items():
                if previews_agree(preview, self._preview(spec)):
                    found[place] = index
                    del lost[place]
                    break


def _digest_of(spec: SymbolSpec, files: Mapping[str, PictureFile]) -> str:
    """Of the symbol's first picture file, if it has one."""
    label = next((face.value for face in spec.faces if face.kind == "picture"), None)
    return hashlib.sha256(files[label].read()).hexdigest()[:16] if label else ""


def _contents(symbol: Symbol | SymbolSpec, faces: slice) -> Hashable:
    """A picture's file name says nothing of what it shows."""
    return tuple((f.kind, f.value) for f in symbol.faces[faces] if f.kind != "picture")


def _all_faces(symbol: Symbol | SymbolSpec) -> Hashable:
    return _contents(symbol, slice(None))


def _first_face(symbol: Symbol | SymbolSpec) -> Hashable:
    return _contents(symbol, slice(1))


def _further_faces(symbol: Symbol | SymbolSpec) -> Hashable:
    return _contents(symbol, slice(1, None))


def _preview_of(symbol: Symbol) -> str:
    return next((face.preview for face in symbol.faces if face.preview), "")
