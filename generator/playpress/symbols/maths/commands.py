"""Pieces of LaTeX, for readers of files that write their maths in another way."""

import re
import unicodedata

from playpress.symbols.maths.notation import FUNCTIONS

# Prints in the place of a sign or a formula that cannot be read.
UNREAD = "□"

_INVISIBLE = re.compile("[\u200b\u2061-\u2064\ufeff]")
_RESPELLED = {"\\": "∖", "^": r"\text{^}", "~": "∼", "’": "'", "︷": "⏞", "︸": "⏟"}
_RESPELLED |= {sign: f"\\{sign}" for sign in "{}%&#_$"}
_KNOWN_FUNCTIONS = (
    *FUNCTIONS,
    "lim",
    "sinh",
    "cosh",
    "tanh",
    "cot",
    "sec",
    "csc",
    "arcsin",
    "arccos",
    "arctan",
)
_BRACKETS = {"": ".", "\u2329": "⟨", "\u232a": "⟩", "\u3008": "⟨", "\u3009": "⟩"}
_LARGE_SIGNS = {"∑": r"\sum", "∏": r"\prod", "∫": r"\int"}
# Each command with its marks: the combining one, and those that stand alone.
_ABOVE = {
    r"\hat": "\u0302^ˆ",
    r"\check": "\u030cˇ",
    r"\tilde": "\u0303~˜",
    r"\acute": "\u0301´",
    r"\grave": "\u0300`",
    r"\breve": "\u0306˘",
    r"\dot": "\u0307˙.",
    r"\ddot": "\u0308¨",
    r"\dddot": "\u20db",
    r"\mathring": "\u030a˚",
    r"\overline": "\u0304\u0305¯‾_―",
    r"\vec": "\u20d7",
    r"\overrightarrow": "→",
    r"\overleftarrow": "\u20d6←",
    r"\overleftrightarrow": "\u20e1↔",
    r"\overbrace": "⏞︷",
}
_BELOW = {r"\underline": "\u0332\u0305¯‾_―", r"\underbrace": "⏟︸"}
_COMBINING_AS_SIGNS = {"\u20d0": "↼", "\u20d1": "⇀", "\u0311": "⌢"}


class UnreadableMathsError(Exception):
    """A formula has something that LaTeX, as we set it, would show otherwise."""


def as_text(words: str) -> str:
    """Words within a formula."""
    escaped = re.sub(r"[\\{}$%&#_]", r"\\\g<0>", words)
    return rf"\text{{{escaped}}}" if words else ""


def as_signs(text: str) -> str:
    """Variables, numbers and signs. Only a whole word can be a function: "cost" holds no cosine."""
    text = "".join(_RESPELLED.get(sign, sign) for sign in _INVISIBLE.sub("", text))
    return re.sub(r"(?<![\\a-zA-Z])[a-zA-Z]+", lambda word: _function_or_letters(word[0]), text)


def _function_or_letters(word: str) -> str:
    return as_function(word) if word in _KNOWN_FUNCTIONS else word


def as_function(name: str) -> str:
    """The upright name of a function, such as sinh."""
    return rf"\{name} " if name in _KNOWN_FUNCTIONS else rf"\operatorname{{{name}}}"


def large_sign(sign: str) -> str:
    """A sum, a product or an integral."""
    return _LARGE_SIGNS.get(sign) or as_signs(sign)


def fenced(left: str, inside: str, right: str) -> str:
    """Between brackets that grow with it. Either may be missing."""
    opening, closing = (_BRACKETS.get(end) or as_signs(end) for end in (left, right))
    return rf"\left{opening}{inside}\right{closing}"


def marked(base: str, mark: str, *, below: bool = False) -> str:
    """With an accent, a bar, a brace or another sign above or below it."""
    for command, marks in (_BELOW if below else _ABOVE).items():
        if len(mark) == 1 and mark in marks:
            return f"{command}{{{base}}}"
    mark = _COMBINING_AS_SIGNS.get(mark, mark)
    if not mark or unicodedata.combining(mark[0]):
        raise UnreadableMathsError
    return stacked(base, as_signs(mark), below=below)


def stacked(base: str, other: str, *, below: bool = False) -> str:
    """With a smaller formula above or below it."""
    command = r"\underset" if below else r"\overset"
    return f"{command}{{{other}}}{{{base}}}" if other else base


def scripts(lower: str, upper: str) -> str:
    """An index and an exponent, either of which may be missing."""
    return (f"_{{{lower}}}" if lower else "") + (f"^{{{upper}}}" if upper else "")


def root(under: str, degree: str = "") -> str:
    """A square root, unless it has a degree."""
    return rf"\sqrt[{degree}]{{{under}}}" if degree else rf"\sqrt{{{under}}}"
