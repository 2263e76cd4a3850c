"""Spellings that count as the same word."""

import re
import unicodedata

# In shorter words an accent often makes another word: "mais" is not "maïs".
SHORTEST_WITHOUT_ACCENTS = 5
# Spellings that writers use freely: hiragana for katakana, е for ё, Arabic letters for Persian.
_SPELLINGS = {
    **{katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)},
    **str.maketrans("ёأإآیک’´`-_\u200c", "еااايك'''   "),
    **str.maketrans({"œ": "oe", "\u0307": ""}),
    **dict.fromkeys(range(0x064B, 0x0653)),  # Arabic vowel signs
}


def spelling(word: str) -> str:
    """The word in lower case, with single spaces for its hyphens."""
    if word.isascii() and word.isalpha():
        return word.lower()
    word = unicodedata.normalize("NFKC", word.translate(_SPELLINGS))
    return " ".join(word.casefold().translate(_SPELLINGS).split())


def unaccented(word: str) -> str:
    """The word as it is typed on a keyboard without accents."""
    if word.isascii():
        return word
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).replace("ı", "i")
