"""Turns a line of text in any script into glyphs, from left to right."""

import functools
import itertools
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import uharfbuzz

from playpress.drawing.fonts import Font, find_font, missing_glyph
from playpress.drawing.scripts import embedding_levels, language_of, script_of

_JOINER = "\u200d"


class Style(NamedTuple):
    """What decides the glyphs. See scene.Text."""

    bold: bool = False
    italic: bool = False
    font: str | None = None
    lang: str = ""
    right_to_left: bool | None = None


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
    script: str | None


@functools.lru_cache(maxsize=8192)
def shape(text: str, style: Style) -> tuple[Cluster, ...]:
    """The clusters of one line. A character that no font has is an InputError."""
    return tuple(cluster for shaped in _shaped_runs(text, style) for cluster in _clusters(*shaped))


@functools.lru_cache(maxsize=8192)
def advance(text: str, style: Style) -> int:
    """The sum of the clusters' advances. Most lines are only measured, and need no clusters."""
    buffers = [buffer for _, buffer in _shaped_runs(text, style)]
    return sum([place.x_advance for buffer in buffers for place in buffer.glyph_positions])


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
    text = unicodedata.normalize("NFC", text)
    if text.isprintable():
        return text
    return "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)


def _needs_glyph(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Cf", "Zs")
    return not invisible and "VARIATION SELECTOR" not in unicodedata.name(character, "")


def _font_of(unit: str, style: Style, neighbor: Font | None, text: str) -> Font:
    def find(characters: str) -> Font | None:
        return find_font(characters, style.bold, style.italic, style.font, style.lang)

    visible = "".join(filter(_needs_glyph, unit))
    # Spaces and punctuation stay in their word's font, which spaces them to suit.
    if neighbor and not visible[:1].isalnum() and neighbor.covers(visible or " "):
        return neighbor
    if font := find(visible or " "):
        return font
    raise missing_glyph(next((c for c in visible if not find(c)), visible[-1]), text)


def _runs(text: str, style: Style) -> list[_Run]:
    """Stretches of one font, direction and script, in the order of reading."""
    if text.isascii() and not style.font and not style.right_to_left:
        return [_Run(text, _font_of("a", style, None, text), 0, None)]
    levels = embedding_levels(text, style.right_to_left)
    # What all scripts share goes with the letter before it, or else with the first letter.
    first = next(filter(script_of, text), None)
    script, font = first and script_of(first), _font_of(first, style, None, text) if first else None
    runs: list[_Run] = []
    position = 0
    for unit in graphemes(text):
        script = script_of(unit[0]) or script
        turns = bool(runs) and runs[-1].level != levels[position]
        font = _font_of(unit, style, None if turns else font, text)
        run = _Run(unit, font, levels[position], script)
        if runs and runs[-1][1:] == run[1:]:
            run = run._replace(text=runs.pop().text + unit)
        runs.append(run)
        position += len(unit)
    return runs


def _in_visual_order(runs: list[_Run]) -> list[_Run]:
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        stretches = itertools.groupby(runs, lambda run: run.level >= level)  # noqa: B023
        runs = [run for deep, part in stretches for run in list(part)[:: -1 if deep else 1]]
    return runs


def _shaped_runs(text: str, style: Style) -> Iterator[tuple[_Run, uharfbuzz.Buffer]]:
    text = _printable(text)
    lang = language_of(text, style.lang)
    for run in _in_visual_order(_runs(text, style._replace(lang=lang))) if text else []:
        yield run, _shaped(run, lang)


def _shaped(run: _Run, lang: str) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, run.text)))
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    # Left unset, the language would come from the locale, and the bytes with it.
    buffer.language = lang or "und"
    if run.script:
        buffer.script = run.script
    buffer.guess_segment_properties()
    # Beginning readers should see f and i, not their ligature.
    uharfbuzz.shape(run.font.shaper, buffer, {"liga": False})
    return buffer


def _clusters(run: _Run, buffer: uharfbuzz.Buffer) -> Iterator[Cluster]:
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
