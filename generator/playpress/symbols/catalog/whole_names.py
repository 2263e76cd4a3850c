"""The strict lookup: a word finds a picture only if it is one of its whole names."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from playpress.drawing.emoji import bare_emoji, is_emoji
from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.lookup import Choice
from playpress.symbols.catalog.names import curated_words, require_language, unicode_names
from playpress.symbols.catalog.spelling import SHORTEST_WITHOUT_ACCENTS, spelling, unaccented
from playpress.symbols.specs import FaceSpec, SymbolSpec

# What vocabulary lists add to a word: "(f.)", "!", and German's ", -n".
_REMARKS = re.compile(r"\s*\(\w{1,4}\.?\)$|,\s*[-¨]+\w{0,3}$|[.!。]+$")


def find_picture(word: str, lang: str = "en") -> str | None:
    """The emoji that a word names, whatever its case, article or regular plural."""
    require_language(lang)
    forms = [form.replace(" ", "") for form in _forms(word, lang)]
    found = [_index(lang).get(form) for form in forms]
    found += [_unaccented_index(lang).get(form) for form in forms]
    return next((emoji for emoji in found if emoji and is_emoji(emoji)), None)


def choose_by_whole_names(specs: Sequence[SymbolSpec], lang: str) -> list[Choice | None]:
    """For each symbol that is all words, the picture that its first word names, if it is free."""
    taken = {bare_emoji(f.value) for spec in specs for f in spec.faces if f.kind == "emoji"}
    choices: list[Choice | None] = [None] * len(specs)
    for at, spec in enumerate(specs):
        if all(face.kind == "text" for face in spec.faces):
            emoji = find_picture(spec.faces[0].value, lang)
            if emoji and bare_emoji(emoji) not in taken:
                taken.add(bare_emoji(emoji))
                choices[at] = Choice(FaceSpec("emoji", emoji), emoji)
    return choices


def _forms(word: str, lang: str) -> Iterator[str]:
    """The word as it is, then without its article, then each singular that it may have."""
    grammar = declared("grammar")[lang]
    whole = spelling(_REMARKS.sub("", word.strip()))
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
    return {spelling(word).replace(" ", ""): emoji for emoji, word in reversed(_vocabulary(lang))}


@cache
def _unaccented_index(lang: str) -> dict[str, str]:
    return {
        unaccented(word): emoji
        for word, emoji in _index(lang).items()
        if len(word) >= SHORTEST_WITHOUT_ACCENTS
    }
