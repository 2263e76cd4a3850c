"""The forms under which a word of a list may be filed, such as among a user's pictures."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from playpress.symbols.catalog.readings import (
    POSSIBLE,
    alternatives,
    readings,
    rules,
    split_remarks,
    topics_of,
    without_prefix,
)
from playpress.symbols.catalog.senses import ACTIONS, index, key
from playpress.symbols.catalog.spelling import spelling

WordClass = Literal["noun", "verb", ""]
_SHORTEST_STEM = 3


class Word(NamedTuple):
    """A spelling without spaces, and what an article, a "to" or a remark says that it is."""

    key: str
    word_class: WordClass
    remarks: tuple[str, ...]


def words_in(cell: str, lang: str) -> list[Word]:
    """The whole cell, its first meaning, and other words for that. Later meanings mislead."""
    text, remarks = split_remarks(cell)
    topics = topics_of(remarks)
    remarked: WordClass = "verb" if ACTIONS in topics else "noun" if "noun" in topics else ""
    said = tuple(remark for remark in remarks if not set(topics_of([remark])) & {ACTIONS, "noun"})
    meanings = [meaning for meaning, weight in alternatives(text, lang) if weight > POSSIBLE]
    words = []
    for meaning in (text, *meanings):
        words.append(Word(key(meaning), remarked, said))
        bare, word_class = without_markers(meaning, lang)
        if word_class:
            words.append(Word(key(bare), remarked or word_class, said))
    return [word for word in dict.fromkeys(words) if word.key]


def without_markers(text: str, lang: str) -> tuple[str, WordClass]:
    """The word without its article or its "to", and what that made of it."""
    text = spelling(text)
    markers: dict[str, WordClass] = {"verb": "verb", "article": "noun"}
    for part, word_class in markers.items():
        if (rest := without_prefix(text, lang, part)) not in (text, ""):
            return rest, word_class
    return text, ""


def singulars(word: str, lang: str) -> Iterator[str]:
    """What it may be the plural of. "shorts" and "glasses" are words of their own."""
    for singular in _stems(word, lang, ("plurals", "variants")):
        senses = {entry.sense for entry in index(lang).tabled.get(word, ())}
        if not senses or senses & {reading.sense for reading in readings(singular, lang)[:1]}:
            yield singular


def infinitives(word: str, lang: str) -> Iterator[str]:
    """What it may be a participle of."""
    return _stems(word, lang, ("participles",))


def _stems(word: str, lang: str, kinds: tuple[str, ...]) -> Iterator[str]:
    for kind, pattern, ending in rules(lang):
        if kind in kinds and pattern.search(word):
            stem = key(pattern.sub(ending, word, count=1))
            if stem != word and (len(stem) >= _SHORTEST_STEM or not stem.isascii()):
                yield stem
