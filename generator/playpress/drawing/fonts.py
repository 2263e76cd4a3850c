"""Finds a font for each character: the user's own, a built-in one, or one on the system."""

import functools
import os
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import uharfbuzz

from playpress.model.errors import InputError
from playpress.model.messages import Message

# Glyphs are measured in thousandths of an em, whatever their font's own units.
EM = 1000
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# The file names of CJK fonts that come with Linux, macOS and Windows, best first.
_SYSTEM_FONT_HINTS = (
    *("notosanscjk", "sourcehansans", "notosanssc", "notosansjp", "notosanskr", "wqy"),
    *("pingfang", "hiragino", "ヒラキ", "applesdgothic", "stheiti", "arial unicode"),
    *("msyh", "yugoth", "meiryo", "malgun", "msjh", "msgothic", "simsun"),
    *("droidsansfallback", "ipag", "ipaexg", "takao", "nanumgothic"),
)
_CJK_NAMES = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")


@dataclass(frozen=True, eq=False)
class Font:
    """A HarfBuzz font at one weight."""

    shaper: Any

    def covers(self, characters: str) -> bool:
        """Whether it has a glyph for each character, composed or decomposed."""
        return any(
            all(self.shaper.get_nominal_glyph(ord(character)) for character in form)
            for form in (characters, unicodedata.normalize("NFD", characters))
        )


@functools.lru_cache(maxsize=128)
def _load(path: Path, bold: bool) -> Font:
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(str(path))))
    shaper.scale = (EM, EM)
    shaper.set_variations({"wght": 700 if bold else 400})
    return Font(shaper)


def _package_fonts(package: str) -> list[Path]:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        return []
    files = Path(spec.origin).parent.iterdir()
    return sorted((file for file in files if file.suffix in FONT_SUFFIXES), key=lambda f: f.name)


@functools.cache
def _built_in_fonts(italic: bool) -> list[Path]:
    first = ["NotoSans-Italic[wght].ttf"] * italic + ["NotoSans[wght].ttf"]
    fonts = {path.name: path for path in _package_fonts("manimgx_fonts")}
    leading = [fonts.pop(name) for name in first]
    scripts = [path for name, path in fonts.items() if "Italic" not in name and "Emoji" not in name]
    emoji = [path for name, path in fonts.items() if "Emoji" in name]
    return [*leading, *scripts, *emoji, *_package_fonts("manimgx_fonts_cjk")]


@functools.cache
def system_fonts() -> list[Path]:
    """Every font file in the usual folders of Linux, macOS and Windows."""
    folders = [
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.fonts", "~/.local/share/fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
        "~/AppData/Local/Microsoft/Windows/Fonts",
    ]
    return sorted(
        Path(parent, name)
        for folder in folders
        for parent, _, names in os.walk(os.path.expanduser(folder))  # noqa: PTH111 (no home is fine)
        for name in names
        if name.lower().endswith(FONT_SUFFIXES)
    )


def _system_cjk_fonts(bold: bool) -> list[Path]:
    fonts = sorted(system_fonts(), key=lambda path: ("bold" in path.name.lower()) != bold)
    return [
        path
        for hint in _SYSTEM_FONT_HINTS
        for path in fonts
        if hint in unicodedata.normalize("NFD", path.name.lower())
    ]


def _candidates(bold: bool, italic: bool, own: str | None) -> Iterator[Path]:
    if own:
        yield Path(own)
    yield from _built_in_fonts(italic)
    yield from _system_cjk_fonts(bold)


@functools.lru_cache(maxsize=8192)
def find_font(characters: str, bold: bool, italic: bool, own: str | None) -> Font | None:
    """The first font that has all the characters."""
    fonts = (_load(path, bold) for path in _candidates(bold, italic, own))
    return next((font for font in fonts if font.covers(characters)), None)


def missing_glyph(character: str, text: str) -> InputError:
    """The error for a character that no font has."""
    name = unicodedata.name(character, Message("font-unnamed-character"))
    installable = any(w in name for w in _CJK_NAMES) and not _package_fonts("manimgx_fonts_cjk")
    code = "font-lacks-cjk" if installable else "font-lacks-character"
    return InputError(Message(code, number=ord(character), name=name, text=text))


def locate_font(name: str) -> str:
    """The file for --font: a path, or the file name of an installed font."""

    def squeezed(text: str) -> str:
        return "".join(filter(str.isalnum, text.lower()))

    path = Path(name)
    if not os.path.isfile(name):  # noqa: PTH113 (Path's raises if a name is too long)
        wanted = [squeezed(name) + ending for ending in ("bold", "", "regular")]
        installed = [f for stem in wanted for f in system_fonts() if squeezed(f.stem) == stem]
        if not installed:
            raise InputError(Message("font-missing", name=name))
        path = installed[0]
    try:
        face = _load(path.resolve(), True).shaper.face
    except uharfbuzz.HarfBuzzError:
        raise InputError(Message("font-unreadable", name=name)) from None
    if not face.unicodes or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise InputError(Message("font-without-outlines", name=name))
    return str(path.resolve())
