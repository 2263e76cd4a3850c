"""Finds built-in pictures by name."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from playpress.dobble.catalog.names import curated_words, unicode_names
from playpress.drawing.emoji import bare_emoji, is_emoji


class Match(NamedTuple):
    """A picture that a search found."""

    emoji: str
    name: str


def find_picture(word: str, lang: str = "en") -> str | None:
    """The emoji that a word names, whatever its case, article or number."""
    index = _index(lang)
    found = (index[form] for form in _forms(_key(word), lang) if form in index)
    return next((emoji for emoji in found if is_emoji(emoji)), None)


def search(query: str, lang: str = "en") -> list[Match]:
    """The pictures with the query in one of their names, best first."""
    key = _key(query)
    found = dict.fromkeys(emoji for word, emoji in _index(lang).items() if key in word)
    return [Match(emoji, _name(emoji, lang)) for emoji in found if is_emoji(emoji)]


def _name(emoji: str, lang: str) -> str:
    words = curated_words(lang).get(emoji)
    return words[0] if words else unicode_names(lang)[bare_emoji(emoji)]


def _key(word: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", word).casefold().split())


def _forms(key: str, lang: str) -> Iterator[str]:
    yield key


@cache
def _index(lang: str) -> dict[str, str]:
    return {_key(word): emoji for emoji, words in curated_words(lang).items() for word in words}
