"""Turns a line of text in any script into glyphs, from left to right."""

import functools
import itertools
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import uharfbuzz

from playpress.drawing.fonts import Font, find_font, missing_glyph

# python-bidi's resolver predates these, and they print nothing.
_ISOLATES = dict.fromkeys(range(0x2066, 0x206A))
_JOINER = "\u200d"


class Style(NamedTuple):
    """What decides the glyphs. See scene.Text."""

    bold: bool = False
    italic: bool = False
    font: str | None = None
    lang: str = ""


class Cluster(NamedTuple):
    """The glyphs that print some characters: (id, x, y), in thousandths of an em."""

    text: str
    font: Font
    glyphs: tuple[tuple[int, int, int], ...]
    advance: int


class _Run(NamedTuple):
    text: str
    font: Font
    level: int


@functools.lru_cache(maxsize=8192)
def shape(text: str, style: Style) -> tuple[Cluster, ...]:
    """The clusters of one line. A character that no font has is an InputError."""
    runs = _runs(_printable(text), style)
    return tuple(cluster for run in _in_visual_order(runs) for cluster in _shape_run(run, style))


def is_right_to_left(text: str) -> bool:
    """Whether the first letter belongs to a script such as Arabic or Hebrew."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def graphemes(text: str) -> list[str]:
    """The characters, each with the marks and joiners that cannot be parted from it."""
    units: list[str] = []
    for character in text:
        attached = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        attached |= "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        if units and (attached or units[-1].endswith(_JOINER)):
            units[-1] += character
        else:
            units.append(character)
    return units


def _printable(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_ISOLATES)
    return "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)


def _needs_glyph(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Cf", "Zs")
    return not invisible and "VARIATION SELECTOR" not in unicodedata.name(character, "")


def _font_of(unit: str, style: Style, previous: Font | None, text: str) -> Font:
    visible = "".join(filter(_needs_glyph, unit))
    # Spaces and punctuation stay in their word's font, which spaces them to suit.
    if previous and not visible[:1].isalnum() and previous.covers(visible or " "):
        return previous
    if font := find_font(visible or " ", style.bold, style.italic, style.font):
        return font
    lacking = [c for c in visible if not find_font(c, style.bold, style.italic, style.font)]
    raise missing_glyph(lacking[0] if lacking else visible[-1], text)


def _runs(text: str, style: Style) -> list[_Run]:
    if text.isascii() and not style.font:
        return [_Run(text, _font_of("a", style, None, text), 0)] if text else []
    levels = _levels(text)
    runs: list[_Run] = []
    position = 0
    for unit in graphemes(text):
        last = runs[-1] if runs and runs[-1].level == levels[position] else None
        font = _font_of(unit, style, last.font if last else None, text)
        if last and last.font is font:
            runs[-1] = last._replace(text=last.text + unit)
        else:
            runs.append(_Run(unit, font, levels[position]))
        position += len(unit)
    return runs


def _levels(text: str) -> list[int]:
    """The embedding level of each character: odd ones run right to left."""
    if not any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return [0] * len(text)
    from bidi import algorithm

    base = int(is_right_to_left(text))
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(text, storage)
    characters = list(storage["chars"])
    for character in characters:
        character["type"] = character["type"] or "L"  # newer than Python's tables
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in characters]


def _in_visual_order(runs: list[_Run]) -> list[_Run]:
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = itertools.groupby(runs, lambda run: run.level >= level)  # noqa: B023
        runs = [run for deep, part in stretches for run in list(part)[:: -1 if deep else 1]]
    return runs


def _shape_run(run: _Run, style: Style) -> Iterator[Cluster]:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in run.text])
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    # Left unset, the language would come from the locale, and the bytes with it.
    buffer.language = style.lang or "und"
    buffer.guess_segment_properties()
    # Beginning readers should see f and i, not their ligature.
    uharfbuzz.shape(run.font.shaper, buffer, {"liga": False})
    placed = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
    starts = sorted({info.cluster for info, _ in placed})
    ends = dict(itertools.pairwise([*starts, len(run.text)]))
    for start, members in itertools.groupby(placed, lambda pair: pair[0].cluster):
        glyphs, pen = [], 0
        for info, position in members:
            if not info.codepoint:
                raise missing_glyph(run.text[start], run.text)
            glyphs.append((info.codepoint, pen + position.x_offset, -position.y_offset))
            pen += position.x_advance
        yield Cluster(run.text[start : ends[start]], run.font, tuple(glyphs), pen)
