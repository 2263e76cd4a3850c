"""When two texts print or mean the same."""

import unicodedata
from fractions import Fraction

Meaning = str | Fraction


def text_meaning(text: str) -> Meaning:
    """A value that is equal for texts that players would take as a match."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
