"""Which of a deck's faces are twins or cannot be seen, and the bar that tells twins apart."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from playpress.drawing.art import Art, make_art
from playpress.drawing.emoji import emoji_paths
from playpress.drawing.scene import BLACK, WHITE, Group, Path, Text
from playpress.drawing.shapes import flatten, rectangle
from playpress.drawing.text import lettering
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.packing.outline import trace_contours
from playpress.symbols.pictures import Picture
from playpress.symbols.pictures.edges import is_lost_on
from playpress.symbols.pictures.preview import with_bar
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.twins import find_twins

_SIDE = 128
# The bar, as shares of the art's extent: its distance, its thickness and its least length.
_GAP, _THICKNESS, _MIN_LENGTH = 0.045, 0.055, 0.35
_MAX_PAIRS = 12


class LookAlikes:
    """Compares pictures, emoji and single signs. underline.py knows letters and digits."""

    def __init__(
        self, specs: Sequence[SymbolSpec], pictures: Mapping[str, Picture], rotate: int
    ) -> None:
        self._named = [(spec.name, face) for spec in specs for face in spec.faces]
        unique = _of_unique_colors([face for _, face in self._named])
        self._faces = [
            (name, face, thumbnail)
            for name, face in self._named
            if face not in unique and (thumbnail := _thumbnail(face, pictures))
        ]
        self._twins = [
            (self._faces[first], self._faces[second], how)
            for first, second, how in find_twins([one[2] for one in self._faces], rotate)
            if self._faces[first][0] != self._faces[second][0]
        ]
        self.underlined = {one[1] for *pair, how in self._twins if how == "turned" for one in pair}

    def warnings(self, background: str) -> Iterator[Message]:
        """One for each way of being alike, and one for built-in art that the card hides."""
        for code, way in (
            ("twins-turned", "turned"),
            ("twins-mirrored", "mirrored"),
            ("twins-upright", "upright"),
        ):
            if pairs := [(a[0], b[0]) for a, b, how in self._twins if how == way]:
                named = [Message("twins-pair", first=a, second=b) for a, b in pairs[:_MAX_PAIRS]]
                if rest := pairs[_MAX_PAIRS:]:
                    named.append(Message("list-more", count=len(rest)))
                names = dict.fromkeys(name for pair in pairs for name in pair)
                yield Message(code, pairs=named).about(*names)
        # All emoji show on white, since they have black lines.
        emoji = [one for one in self._named if one[1].kind == "emoji" and background != WHITE]
        painted = ((name, _thumbnail(face, {})) for name, face in emoji)
        if hidden := [name for name, small in painted if small and is_lost_on(small, background)]:
            yield Message("symbols-hidden", names=hidden).about(*hidden)


def underlined(art: Art, color: str, preview: str = "") -> tuple[Art, str]:
    """The art with a bar under it, as 6 and 9 have, and a picture's preview to match."""
    outline = np.array(art.outline)
    (left, top), (right, bottom) = outline.min(axis=0).tolist(), outline.max(axis=0).tolist()
    half = max((right - left) * 0.45, _MIN_LENGTH / 2)
    bar = rectangle(-half, bottom + _GAP, 2 * half, _THICKNESS)
    # Nothing may tuck in between, or the bar could seem to be a neighbor's.
    bridge = rectangle(-half, (top + bottom) / 2, 2 * half, (bottom - top) / 2 + _GAP + _THICKNESS)
    grown = trace_contours([outline, *flatten(bridge)])
    lined = make_art(Group((art.stamp, Path(bar, color))), grown)
    if preview:
        edges = (-half, bottom + _GAP, half, bottom + _GAP + _THICKNESS)
        preview = with_bar(preview, outline, grown, edges, color)
    # The extent stays in the picture's pixels, by which blur is judged.
    return replace(lined, extent=lined.extent * art.extent), preview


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


def _thumbnail(face: FaceSpec, pictures: Mapping[str, Picture]) -> Image.Image | None:
    if face.kind == "picture":
        return pictures[face.value].thumbnail if face.value in pictures else None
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
            ImageDraw.Draw(mask).polygon(corners, 255 * (turns[n] * turns[order[0]] > 0))
        picture.paste(color, mask=mask)
    return picture
