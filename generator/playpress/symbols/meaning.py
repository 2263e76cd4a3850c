"""When two texts mean the same, and when they print the same."""

import re
import unicodedata
from fractions import Fraction

from playpress.symbols.arithmetic import value_of

Meaning = str | Fraction

_UNSEEN = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_PUNCTUATION = str.maketrans("’‘´`ʼ“”„«»‐‑–—−", "'''''\"\"\"\"\"-----", _UNSEEN)
_SPACE_BY_PUNCTUATION = re.compile(r" ?([^\w ]) ?")
# Cyrillic and Greek letters that have the shape of a Latin one.
_TWINS = str.maketrans("АВЕКМНОРСТХІаеорсухіΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXIaeopcyxiABEZHIKMNOPTYXo")
_ELEMENTS = (
    "A[cglmrstu]|B[aehikr]?|C[adeflmnorsu]?|D[bsy]|E[rsu]|F[elmr]?|G[ade]|H[efgos]?|I[nr]?|Kr?"
    "|L[airuv]|M[cdgnot]|N[abdehiop]?|O[gs]?|P[abdmortu]?|R[abefghnu]|S[bcegimnr]?|T[abcehilms]"
    "|U|V|W|Xe|Yb?|Z[nr]"
)
# Chemical formulas, units with a prefix, genotypes, LaTeX, and functions such as F(x).
_CASED_NOTATIONS = tuple(
    map(
        re.compile,
        (
            rf"(?:{_ELEMENTS}|[\d()+−-])+",
            r"[\d.,]*[kmMGpP](?:[mgsAVWJNΩbB]|Hz|Pa|Wh)",
            r"(?:([A-Za-z])(?i:\1)){1,3}",
            r"\$.+\$|\\\(.+\\\)|[A-Za-z]'?\([a-z]\)",
        ),
    )
)


def text_meaning(text: str) -> Meaning:
    """Equal for texts that differ only in case, spacing or Unicode form, and for equal sums."""
    value = value_of(" ".join(text.split()))
    return text_spelling(text) if value is None else value


def text_spelling(text: str) -> str:
    """Equal for texts that differ only in case, spacing or Unicode form."""
    text = " ".join(text.split())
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


def differ_in_case(first: str, second: str) -> bool:
    """Whether case gives two texts different meanings, as with CO and Co, or mW and MW."""
    texts = [unicodedata.normalize("NFKC", "".join(text.split())) for text in (first, second)]
    if texts[0] == texts[1] or texts[0].lower() != texts[1].lower():
        return False
    return any(all(map(notation.fullmatch, texts)) for notation in _CASED_NOTATIONS)
