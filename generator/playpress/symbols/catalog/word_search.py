"""Searches the built-in pictures for a word."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from playpress.drawing.emoji import bare_emoji, emoji_in, is_emoji
from playpress.symbols.catalog.languages import languages_for
from playpress.symbols.catalog.names import curated_words, require_language
from playpress.symbols.catalog.readings import readings
from playpress.symbols.catalog.senses import Entry, Sense, index
from playpress.symbols.catalog.spelling import spelling, unaccented
from playpress.symbols.specs import FaceSpec


class Match(NamedTuple):
    """A picture that a search found. `emoji` is the value of a face of its `kind`."""

    emoji: str
    name: str
    kind: Literal["emoji", "figure"] = "emoji"


def search(query: str, lang: str = "en") -> list[Match]:
    """What the word may mean in `lang`, then in other languages, then names that hold it."""
    require_language(lang)
    matches: dict[str, Match] = {}
    for face, name in _found(query.strip(), lang):
        if face.kind == "figure":
            matches.setdefault(face.value, Match(face.value, name, "figure"))
        elif (bare := bare_emoji(face.value)) not in matches and emoji_in(face.value):
            matches[bare] = Match(face.value, name)
    return list(matches.values())


def _found(query: str, lang: str) -> Iterator[tuple[FaceSpec, str]]:
    if is_emoji(query):
        named = [(emoji, words[0]) for emoji, words in curated_words(lang).items()]
        named += [
            (face.value, entry.word) for _, entry in _names(lang) for face in entry.sense.pictures
        ]
        same = (one for one in named if bare_emoji(one[0]) == bare_emoji(query))
        yield from ((FaceSpec("emoji", emoji), name) for emoji, name in same)
        return
    languages = sorted(languages_for(query), key=lambda other: other != lang) or [lang]
    read = [(other, one) for other in languages for one in readings(query, other)]
    for other, (sense, _) in read:
        yield from _faces(sense, sense.name(lang) or sense.name(other) or query)
    if wanted := unaccented(spelling(query)):
        # Where the word is plainly of another language, so are the names that hold it.
        names = _names(read[0][0] if read else languages[0])
        for part in (f" {wanted} ", wanted):
            for entry in (entry for name, entry in names if part in name):
                yield from _faces(entry.sense, entry.word)


def _faces(sense: Sense, name: str) -> Iterator[tuple[FaceSpec, str]]:
    yield from ((face, name) for face in sense.pictures)
    if sense.curated:
        yield FaceSpec("emoji", sense.curated), name


@cache
def _names(lang: str) -> list[tuple[str, Entry]]:
    words = index(lang)
    entries = (one for found in (*words.tabled.values(), *words.official.values()) for one in found)
    return [(f" {unaccented(spelling(entry.word))} ", entry) for entry in entries]
