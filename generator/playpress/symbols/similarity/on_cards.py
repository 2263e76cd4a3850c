"""Which of a game's faces are twins, or cannot be seen on the card's color."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from playpress.drawing.emoji import emoji_paths
from playpress.drawing.ink import is_lost_on
from playpress.drawing.scene import BLACK, WHITE, Path, Text
from playpress.drawing.shapes import flatten
from playpress.drawing.text import lettering
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.similarity.turned_art import find_twins
from playpress.symbols.specs import FaceSpec, SymbolSpec

_SIDE = 128
_MAX_PAIRS = 12
_WARNINGS = {"turned": "twins-turned", "mirrored": "twins-mirrored", "upright": "twins-upright"}


class _Shown(NamedTuple):
    name: str
    face: FaceSpec


class LookAlikes:
    """Compares emoji, single signs, and the user's pictures by their `thumbnails`."""

    def __init__(
        self, specs: Sequence[SymbolSpec], thumbnails: Mapping[str, Image.Image | None], rotate: int
    ) -> None:
        self._shown = [_Shown(spec.name, face) for spec in specs for face in spec.faces]
        unique = _of_unique_colors([one.face for one in self._shown])
        small = {
            one: thumbnail
            for one in self._shown
            if one.face not in unique and (thumbnail := _thumbnail(one.face, thumbnails))
        }
        compared = list(small)
        self._pairs: dict[str, list[tuple[_Shown, _Shown]]] = {how: [] for how in _WARNINGS}
        for twins in find_twins(list(small.values()), rotate):
            first, second = compared[twins.first], compared[twins.second]
            if first.name != second.name:
                self._pairs[twins.how].append((first, second))
        self.underlined = {one.face for pair in self._pairs["turned"] for one in pair}

    def warnings(self, background: str) -> Iterator[Message]:
        """One for each way of being alike, and one for built-in art that the card hides."""
        for how, pairs in self._pairs.items():
            if pairs:
                yield _about_pairs(_WARNINGS[how], pairs)
        # All emoji show on white, since they have black lines.
        if background != WHITE:
            emoji = (one for one in self._shown if one.face.kind == "emoji")
            painted = ((name, _thumbnail(face, {})) for name, face in emoji)
            hidden = [name for name, small in painted if small and is_lost_on(small, background)]
            if hidden:
                yield Message("symbols-hidden", names=hidden).about(*hidden)


def _about_pairs(code: str, pairs: Sequence[tuple[_Shown, _Shown]]) -> Message:
    named = [Message("twins-pair", first=a.name, second=b.name) for a, b in pairs[:_MAX_PAIRS]]
    if rest := pairs[_MAX_PAIRS:]:
        named.append(Message("list-more", count=len(rest)))
    names = dict.fromkeys(one.name for pair in pairs for one in pair)
    return Message(code, pairs=named).about(*names)


def _of_unique_colors(faces: Sequence[FaceSpec]) -> set[FaceSpec]:
    """Emoji share one palette, so most have no twin and need not be painted. Flags have more."""
    if any(face.kind == "picture" for face in faces):
        return set()
    colors = {}
    for face in faces:
        if face.kind == "emoji" and not "🇦" <= face.value[:1] <= "🇿":
            with suppress(InputError):
                colors[face] = frozenset(path.fill for path in emoji_paths(face.value))
    uses = Counter(colors.values())
    return {face for face, fills in colors.items() if uses[fills] == 1 and len(fills) > 1}


def _thumbnail(face: FaceSpec, thumbnails: Mapping[str, Image.Image | None]) -> Image.Image | None:
    if face.kind == "picture":
        return thumbnails.get(face.value)
    is_sign = face.kind == "text" and len(face.value) == 1 and not face.value.isalnum()
    try:
        return _painted(face.value, is_sign) if is_sign or face.kind == "emoji" else None
    except InputError:  # It is reported, with its place, when it is drawn.
        return None


@lru_cache(maxsize=512)
def _painted(value: str, is_sign: bool) -> Image.Image | None:
    sign = Text(value, 0, 0, 10, bold=True)
    paths = (Path(lettering(sign), BLACK),) if is_sign else emoji_paths(value)
    layers = [(flatten(path.curve, steps=3), path.fill or BLACK) for path in paths]
    if not (everything := [ring for rings, _ in layers for ring in rings]):
        return None
    points = np.concatenate(everything)
    corner, scale = points.min(axis=0), (_SIDE - 1) / np.ptp(points, axis=0).max()
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    for rings, color in layers:
        mask = Image.new("L", picture.size)
        turns = [
            float(r[:, 0] @ np.roll(r[:, 1], 1) - r[:, 1] @ np.roll(r[:, 0], 1)) for r in rings
        ]
        order = sorted(range(len(rings)), key=lambda n: -abs(turns[n]))
        # A ring that runs against the largest is a hole.
        for n in (n for n in order if len(rings[n]) > 2):
            corners = ((rings[n] - corner) * scale).ravel().tolist()
            is_solid = turns[n] * turns[order[0]] > 0
            ImageDraw.Draw(mask).polygon(corners, 255 if is_solid else 0)
        picture.paste(color, mask=mask)
    return picture
