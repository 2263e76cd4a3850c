"""The title as a logo: a letter on each of a row of tumbling tiles."""

import unicodedata
from collections.abc import Sequence

from playpress.drawing.ink import legible_on
from playpress.drawing.scene import WHITE, Node, Path, Text, place
from playpress.drawing.shapes import rectangle
from playpress.drawing.text import fitted, lettering, width_of
from playpress.games.drebo.art.style import INK, box, centered
from playpress.games.drebo.saved import Color

_TILE = 20.0
_PITCH = 21.2
_SHADOW = 1.3
_LEANS = (-7, 5, -4, 7, -5)
_MAX_TILES = 10
# Scripts whose letters can stand alone, from left to right.
_SEPARATE_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "DIGIT", "SPACE", "EXCLAMATION")


def logo(title: str, colors: Sequence[Color], width: float, height: float) -> Node:
    """The logo around the origin, as large as fits."""
    letters = unicodedata.normalize("NFC", title)
    if len(letters) > _MAX_TILES or not all(map(_stands_alone, letters)):
        return _banner(title, colors[0].ink, width, height)
    tiles = [
        place(
            *_tile(letter, colors[index % len(colors)].ink),
            x=(index - (len(letters) - 1) / 2) * _PITCH,
            angle=_LEANS[index % len(_LEANS)],
        )
        for index, letter in enumerate(letters)
        if letter != " "
    ]
    # A leaning tile and its shadow take more room than its side.
    scale = min(width / (len(letters) * _PITCH + 4), height / (_TILE + 5))
    return place(*tiles, scale=scale)


def _stands_alone(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith(_SEPARATE_SCRIPTS)


def _tile(letter: str, ink: str) -> list[Node]:
    glyph = lettering(fitted(centered(letter, 0, 0, 16), _TILE - 5))
    color = legible_on(ink, INK, above=0.68)
    if ink == WHITE:
        return [box(0, 0, _TILE, WHITE, INK, 0.4), Path(glyph, WHITE, color, 0.45)]
    shadow = box(_SHADOW * 0.7, _SHADOW, _TILE, INK, INK, 0.9)
    return [shadow, box(0, 0, _TILE, ink, INK, 0.9), Path(glyph, color, color, 0.7)]


def _banner(title: str, ink: str, width: float, height: float) -> Node:
    tall = height * 0.72
    size = fitted(Text(title, 0, 0, tall * 0.58, bold=True), width - tall).size
    words = centered(title, 0, 0, size)
    wide = width_of(words) + tall * 0.8
    plate = rectangle(-wide / 2, -tall / 2, wide, tall, tall * 0.18)
    shadow = place(Path(plate, ink, INK, tall * 0.04), x=tall * 0.07, y=tall * 0.11)
    return place(shadow, Path(plate, WHITE, INK, tall * 0.04), words)
