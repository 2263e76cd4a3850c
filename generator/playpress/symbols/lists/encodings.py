"""Tells the Windows code pages for Latin letters apart, by whether a language has those letters.

Each byte is a letter in all of them, so statistics take a short Turkish list for Icelandic.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from playpress.symbols.lists.headings import languages_in


class Alphabet(NamedTuple):
    """A language's own `letters`.

    Some are what others look like when misread. A text in those has one of their `telltales`, and
    borrows no letters.
    """

    lang: str
    encoding: str
    letters: str
    telltales: str = ""


class Fit(NamedTuple):
    """The shares of the foreign letters that a language lacks: unheard of, and Western."""

    strays: float
    borrowed: float


class Rival(NamedTuple):
    """Another encoding, and a word as it reads there and in the chosen one."""

    encoding: str
    word: str
    chosen_word: str
    is_plausible: bool


# Those of French, German, Italian, Portuguese and Spanish, which may stand beside any language.
_WESTERN = "àáâãäçèéêëìíîïñòóôõöùúûüÿœßºªµ"
# Model-labelled.
_ALPHABETS = (
    Alphabet("", "Windows-1252", "åæø"),
    Alphabet("is", "Windows-1252", "áðéíóúýþæö", telltales="áíóæ"),
    Alphabet("fo", "Windows-1252", "áðíóúýæø", telltales="ð"),
    Alphabet("et", "Windows-1252", "äöõüšž", telltales="õä"),
    Alphabet("tr", "Windows-1254", "ıİşğçöü"),
    Alphabet("pl", "Windows-1250", "ąćęłńóśźż"),
    Alphabet("cs", "Windows-1250", "áčďéěíňóřšťúůýž"),
    Alphabet("sk", "Windows-1250", "áäčďéíĺľňóôŕšťúýž"),
    Alphabet("hr", "Windows-1250", "čćđšž"),
    Alphabet("hu", "Windows-1250", "áéíóöőúüű"),
    Alphabet("ro", "Windows-1250", "ăâîşţ"),
    Alphabet("lt", "Windows-1257", "ąčęėįšųūž"),
    Alphabet("lv", "Windows-1257", "āčēģīķļņšūž"),
    Alphabet("et", "Windows-1257", "äöõüšž", telltales="õä"),
)
# Portuguese has õ only before an e.
_UNHEARD = re.compile("õ(?!e)")
_USUAL = "Windows-1252"
_CYRILLIC = "Windows-1251"
# What is guessed where nothing else fits.
_MAC = "MacRoman"
# Any letter beyond ASCII, and a sign inside a word that has no business there.
_FOREIGN = re.compile(r"(?![\0-\x7f²³¹¼½¾])\w|(?<=[a-z])[^\0-\x7f’‘´·–—…\xa0\xad](?=[a-z])")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
# A title may stand above the header.
_HEADER_LINES = 2
_SAMPLE = 1 << 14
# The share of the foreign letters that may be those of names and loanwords.
_STRAYS = 0.05
# The share of its letters that a Latin word with accents stays under.
_ACCENTED = 0.4


def likeliest_encoding(content: bytes, guess: str) -> str:
    """The `guess`, unless a language explains the letters better, or as well and is the header."""
    alphabets = (*_ALPHABETS, Alphabet("", _MAC, "åæø")) if guess == _MAC else _ALPHABETS
    sample = _sample(content)
    if all(alphabet.encoding != guess for alphabet in alphabets) and not _has_accents(sample):
        return guess
    named = _named_languages(content, guess)
    fits = {alphabet: _fit(sample, alphabet) for alphabet in alphabets}

    def rank(alphabet: Alphabet) -> tuple[float, bool, bool, bool, float]:
        strays, borrowed = fits[alphabet]
        lang, encoding = alphabet.lang, alphabet.encoding
        return strays, lang not in named, encoding != guess, encoding != _USUAL, borrowed

    best = min(fits, key=rank)
    is_clear = fits[best].strays <= _STRAYS and _can_read(content, best.encoding)
    return best.encoding if is_clear else guess


def rivals_of(content: bytes, chosen: str) -> Iterator[Rival]:
    """The encodings in which a word reads otherwise, the likeliest first."""
    sample = _sample(content)
    fits = {_CYRILLIC: Fit(1, 1)}
    for alphabet in _ALPHABETS:
        fit = _fit(sample, alphabet)
        fits[alphabet.encoding] = min(fit, fits.get(alphabet.encoding, fit))
    if chosen not in fits:
        return
    is_settled = len(_named_languages(content, chosen)) > 1
    words = _WORD.findall(sample)
    for encoding in sorted(fits, key=fits.__getitem__):
        readings = ((w.decode(encoding, "replace"), w.decode(chosen, "replace")) for w in words)
        unlike = next((pair for pair in readings if pair[0] != pair[1]), None)
        if unlike and _can_read(content, encoding):
            is_plausible = fits[encoding].strays <= _STRAYS and not is_settled
            yield Rival(encoding, *unlike, is_plausible=is_plausible)


def _named_languages(content: bytes, encoding: str) -> set[str]:
    header = content[:_SAMPLE].decode(encoding, "replace").splitlines()[:_HEADER_LINES]
    return languages_in(re.sub(r"\W", " ", " ".join(header)))


def _sample(content: bytes) -> bytes:
    return b"\n".join(line for line in content.splitlines() if not line.isascii())[:_SAMPLE]


def _has_accents(sample: bytes) -> bool:
    """Whether the foreign bytes are a few letters of Latin words, and no script of their own."""
    words = b"".join(word for word in _WORD.findall(sample) if not word.isascii())
    return sum(not chr(byte).isascii() for byte in words) < _ACCENTED * len(words)


def _fit(sample: bytes, alphabet: Alphabet) -> Fit:
    text = sample.decode(alphabet.encoding, "replace")
    found = _FOREIGN.findall(text)
    own = alphabet.letters
    if alphabet.telltales and set(alphabet.telltales).isdisjoint(map(str.lower, found)):
        own = ""
    others = [letter for letter in found if letter not in own + own.upper()]
    loans = "" if alphabet.telltales else _WESTERN
    strays = [letter for letter in others if letter.lower() not in loans]
    misplaced = len(_UNHEARD.findall(text)) if loans and "õ" not in own else 0
    count = max(len(found), 1)
    return Fit((len(strays) + misplaced) / count, (len(others) - len(strays)) / count)


def _can_read(content: bytes, encoding: str) -> bool:
    return "\ufffd" not in content.decode(encoding, "replace")
