"""When two texts mean the same, and when they print the same."""

import re
import unicodedata
from fractions import Fraction

from playpress.symbols.lists.arithmetic import value_of

Meaning = str | Fraction

_UNSEEN = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_PUNCTUATION = str.maketrans("’‘´`ʼ“”„«»‐‑–—−", "'''''\"\"\"\"\"-----", _UNSEEN)
_SPACE_BY_PUNCTUATION = re.compile(r" ?([^\w ]) ?")
# Cyrillic and Greek letters that have the shape of a Latin one.
_TWINS = str.maketrans("АВЕКМНОРСТХІаеорсухіΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXIaeopcyxiABEZHIKMNOPTYXo")


def text_meaning(text: str) -> Meaning:
    """Equal for texts that differ only in case, spacing or Unicode form, and for equal sums."""
    text = " ".join(text.split())
    if (value := value_of(text)) is not None:
        return value
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))
    # Not casefold, which would take "Maße" for "Masse".
    text = text.lower().replace("ς", "σ")
    if text.isalpha():
        return text
    return _SPACE_BY_PUNCTUATION.sub(r"\1", re.sub(r"^0(?=\d:\d\d$)", "", text))


def text_look(text: str) -> str:
    """Equal for texts that print alike though their letters are from different alphabets."""
    return text if text.isascii() else text.translate(_TWINS)
