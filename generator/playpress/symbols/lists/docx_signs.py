"""Signs that a Word file gives as a place in a font of symbols, such as ÷ as B8 in Symbol."""

import re
from xml.etree.ElementTree import Element

from playpress.symbols.maths.commands import UNREAD

_SYMBOL_FONTS = ("Symbol", "Webdings", "Wingdings", "Wingdings 2", "Wingdings 3")
# Word moves the signs of these fonts into Unicode's private area.
_PRIVATE = range(0xF020, 0xF100)
# What Word makes of -->, <== and the like. Unicode's own twins of these are in few fonts.
_TYPED_ARROWS = {0xE0: "→", 0xE8: "→", 0xF0: "→", 0xDF: "←", 0xE7: "←", 0xEF: "←", 0xF3: "↔"}


def is_on(switch: Element | None) -> bool:
    """Whether a property such as bold is set."""
    return switch is not None and switch.get("val") not in ("0", "false", "off")


def shown_text(run: Element, child: Element) -> str:
    """What a run's text or symbol shows, with UNREAD for each sign that is not known."""
    if child.tag == "sym":
        code = child.get("char", "")
        is_code = re.fullmatch(r"[0-9A-Fa-f]{1,4}", code)
        return _sign(child.get("font", ""), int(code, 16)) if is_code else UNREAD
    fonts = run.find("rPr/rFonts")
    font = "" if fonts is None else fonts.get("ascii") or fonts.get("hAnsi", "")
    has_signs = font.title() in _SYMBOL_FONTS
    return "".join(
        _sign(font, ord(letter))
        if ord(letter) in _PRIVATE or (has_signs and " " < letter <= "ÿ")
        else letter
        for letter in child.text or ""
    )


def _sign(font: str, code: int) -> str:
    from mammoth.docx.dingbats import dingbats

    font = font.title()
    if font not in _SYMBOL_FONTS and code not in _PRIVATE:
        return chr(code) if chr(code).isprintable() else UNREAD
    place = code & 0xFF
    if font == "Wingdings" and place in _TYPED_ARROWS:
        return _TYPED_ARROWS[place]
    sign = dingbats.get((font, place))
    return chr(sign) if sign else UNREAD
