"""Finds built-in pictures by name. A word finds a picture only if it is one of its whole names."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from playpress.drawing.emoji import bare_emoji, is_emoji
from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.names import curated_words, require_language, unicode_names

# In shorter words an accent often makes another word: "mais" is not "maïs".
_SHORTEST_WITHOUT_ACCENTS = 5
# Spellings that writers use freely: hiragana for katakana, е for ё, Arabic letters for Persian.
_SPELLINGS = {
    **{katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)},
    **str.maketrans("ёأإآیک’´`-_\u200c", "еااايك'''   "),
    **str.maketrans({"œ": "oe", "\u0307": ""}),
    **dict.fromkeys(range(0x064B, 0x0653)),  # Arabic vowel signs
}
# What vocabulary lists add to a word: "(f.)", "!", and German's ", -n".
_REMARKS = re.compile(r"\s*\(\w{1,4}\.?\)$|,\s*[-¨]+\w{0,3}$|[.!。]+$")


class Match(NamedTuple):
    """A picture that a search found."""

    emoji: str
    name: str


def find_picture(word: str, lang: str = "en") -> str | None:
    """The emoji that a word names, whatever its case, article or regular plural."""
    require_language(lang)
    forms = [form.replace(" ", "") for form in _forms(word, lang)]
    found = [_index(lang).get(form) for form in forms]
    found += [_unaccented_index(lang).get(form) for form in forms]
    return next((emoji for emoji in found if emoji and is_emoji(emoji)), None)


def search(query: str, lang: str = "en") -> list[Match]:
    """The pictures whose names hold the query: whole names first, then whole words, then parts."""
    best = find_picture(query, lang)
    wanted = _unaccented(_spelling(query))
    ranks = {best: 0} if best else {}
    for emoji, word in _vocabulary(lang):
        name = _unaccented(_spelling(word))
        if bare_emoji(emoji) == bare_emoji(query) or f" {wanted} " in f" {name} ":
            ranks[emoji] = min(ranks.get(emoji, 1), 1)
        elif wanted and wanted in name:
            ranks.setdefault(emoji, 2)
    names = dict(reversed(_vocabulary(lang)))
    ranked = sorted(ranks, key=ranks.__getitem__)
    return [Match(emoji, names[emoji]) for emoji in ranked if is_emoji(emoji)]


def _spelling(word: str) -> str:
    word = unicodedata.normalize("NFKC", word.translate(_SPELLINGS))
    return " ".join(word.casefold().translate(_SPELLINGS).split())


def _unaccented(word: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).replace("ı", "i")


def _forms(word: str, lang: str) -> Iterator[str]:
    """The word as it is, then without its article, then each singular that it may have."""
    grammar = declared("grammar")[lang]
    whole = _spelling(_REMARKS.sub("", word.strip()))
    noun = re.sub(f"^(?:{grammar.get('article', '')})", "", whole)
    yield from (whole, noun)
    if not (grammar.get("capital_nouns") and word.islower()):
        for plural, singular in grammar["plurals"]:
            yield re.sub(plural, singular, noun)


@cache
def _vocabulary(lang: str) -> list[tuple[str, str]]:
    """Each picture with each of its names. The earlier of two pictures gets a name they share."""
    curated = curated_words(lang)
    spelled = {bare_emoji(emoji): emoji for emoji in curated}
    return [
        *((emoji, words[0]) for emoji, words in curated.items()),
        *((emoji, word) for emoji, words in curated.items() for word in words[1:]),
        *((spelled.get(emoji, emoji), name) for emoji, name in unicode_names(lang).items()),
    ]


@cache
def _index(lang: str) -> dict[str, str]:
    return {_spelling(word).replace(" ", ""): emoji for emoji, word in reversed(_vocabulary(lang))}


@cache
def _unaccented_index(lang: str) -> dict[str, str]:
    return {
        _unaccented(word): emoji
        for word, emoji in _index(lang).items()
        if len(word) >= _SHORTEST_WITHOUT_ACCENTS
    }
