"""Keeps pictures that look the same out of one deck."""

from collections.abc import Iterable
from functools import cache

from playpress.drawing.emoji import bare_emoji, emoji_in
from playpress.symbols.catalog.files import declared
from playpress.symbols.specs import FaceSpec

_SKIN_TONES = dict.fromkeys(range(0x1F3FB, 0x1F400))


class DistinctArt:
    """The pictures in a deck. A `choosy` one has plenty to pick from, so avoids similar ones."""

    def __init__(self, faces: Iterable[FaceSpec], *, choosy: bool = False) -> None:
        self._alike = _groups(choosy)
        self._barred: set[str] = set()
        for face in faces:
            self.add(face)

    def add(self, face: FaceSpec) -> None:
        """Note a face that is in the deck."""
        for part in _parts(face):
            self._barred |= self._alike.get(part, {part})

    def admits(self, face: FaceSpec) -> bool:
        """Whether the face is in the art, which lags behind Unicode, and like none in the deck."""
        parts = _parts(face)
        return bool(parts) and self._barred.isdisjoint(parts)


def is_group(face: FaceSpec) -> bool:
    """Whether the face is several pictures in a frame."""
    return len(_parts(face)) > 1


def _parts(face: FaceSpec) -> list[str]:
    """A player would match the apple in a group of fruit with the apple on its own."""
    if face.kind == "emoji":
        return [bare_emoji(part).translate(_SKIN_TONES) for part in emoji_in(face.value)]
    return [face.value.replace(" ", "_")] if face.kind == "figure" else []


@cache
def _groups(choosy: bool) -> dict[str, set[str]]:
    alike: dict[str, set[str]] = {}
    for group in declared("distinct_art")["same"] + (declared("top_up")["alike"] if choosy else []):
        members = bare_emoji(group).split()
        for member in members:
            alike.setdefault(member, set()).update(members)
    return alike
