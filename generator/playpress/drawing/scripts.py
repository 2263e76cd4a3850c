"""What characters say about their text: its script, its direction, and its language."""

import functools
import re
import unicodedata

import uharfbuzz

CJK_LANGUAGES = ("ja", "ko", "zh")
_HAN = "Hani"
_KANA = {"Hira", "Kana"}
_LEVEL = re.compile(r"Level\(\s*(\d+)")
# The classes of character without which all text runs left to right.
_REORDERING = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))
# Each national standard lists its everyday characters first, up to this code.
_EVERYDAY = {
    "zh-Hans": ("gb2312", b"\xd7\xff"),
    "zh-Hant": ("big5", b"\xc6\x7e"),
    "ja": ("euc_jp", b"\xcf\xff"),
}


@functools.lru_cache(maxsize=8192)
def script_of(character: str) -> str | None:
    """Its ISO 15924 code, or None for digits, marks and signs that all scripts share."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def is_right_to_left(text: str) -> bool:
    """Whether the first letter belongs to a script such as Arabic or Hebrew."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(strong, "L") != "L"


def embedding_levels(line: str, right_to_left: bool | None) -> list[int]:
    """Each character's level by Unicode's bidirectional algorithm: odd ones run right to left."""
    if not right_to_left and _REORDERING.isdisjoint(map(unicodedata.bidirectional, line)):
        return [0] * len(line)
    from bidi import get_display

    # Only its report gives the levels, one for each byte. Its pure Python twin ignores brackets.
    base = None if right_to_left is None else "LR"[right_to_left]
    report = get_display(line, base_dir=base, debug=True).rpartition("levels: [")[2]
    pairs = zip(line.encode(), _LEVEL.findall(report), strict=False)
    return [int(level) for byte, level in pairs if byte & 0xC0 != 0x80]


def has_han(text: str) -> bool:
    """Whether it has Chinese characters, whose forms differ from country to country."""
    return not text.isascii() and _HAN in map(script_of, text)


def language_of(text: str, lang: str) -> str:
    """The language to shape a text in: `lang`, unless its Chinese characters show another."""
    return han_language(text, lang) if has_han(text) else lang


def han_language(text: str, lang: str = "", beside: str = "") -> str:
    """Whose forms of the Chinese characters suit the text, if `lang` does not say.

    Kana and Hangul decide, and so do kana `beside` it if Japanese has all its characters.
    Otherwise it is the standard with the most of them in everyday use, and Chinese in a tie.
    """
    if lang != "zh" and lang.partition("-")[0] in CJK_LANGUAGES:
        return lang
    characters = {character for character in set(text) if script_of(character) == _HAN}
    fits = {tag: sum(is_everyday(c, tag) for c in characters) for tag in _EVERYDAY}
    if lang == "zh":
        return max(("zh-Hans", "zh-Hant"), key=fits.__getitem__)
    scripts = set(map(script_of, set(text)))
    if all(character.encode("shift_jis", "ignore") for character in characters):
        scripts |= _KANA & set(map(script_of, set(beside)))
    if "Hang" in scripts:
        return "ko"
    return "ja" if scripts & _KANA else max(fits, key=fits.__getitem__)


def is_everyday(character: str, tag: str) -> bool:
    """Whether a Chinese character is a common one in zh-Hans, zh-Hant or ja."""
    codec, last = _EVERYDAY[tag]
    code = character.encode(codec, "ignore")
    return len(code) == 2 and code <= last
