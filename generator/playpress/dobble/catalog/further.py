"""Tops up a deck with pictures, and past those with numbers."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache

from playpress.dobble.catalog.figures import figure_meaning
from playpress.dobble.catalog.files import declared
from playpress.dobble.catalog.lookup import find_picture
from playpress.dobble.catalog.names import LANGUAGES, picture_entry, require_language
from playpress.drawing.emoji import bare_emoji
from playpress.intake.wordlists.meaning import Meaning, text_meaning
from playpress.model.entries import Entry, FaceSpec


def further_entries(taken: Sequence[Entry], count: int, lang: str = "en") -> list[Entry]:
    """`count` more symbols, none of which looks like or means the same as one that is taken."""
    require_language(lang)
    if count <= 0:
        return []
    words = {entry.name for entry in taken} | set(_values(taken, "text"))
    meanings = {text_meaning(word) for word in words}
    meanings.update(map(figure_meaning, _values(taken, "figure")))
    offers = itertools.chain(_pictures(_shown(taken), lang), _numbers())
    return list(itertools.islice(_unheard(offers, meanings), count))


def _values(entries: Sequence[Entry], kind: str) -> list[str]:
    return [face.value for entry in entries for face in entry.faces if face.kind == kind]


def _shown(taken: Sequence[Entry]) -> set[str]:
    """The pictures that the entries show or name, in any language: --lang is often left out."""
    wordy = [entry for entry in taken if not _values([entry], "emoji")]
    words = {entry.name for entry in wordy} | set(_values(wordy, "text"))
    words.update(word for figure in _values(wordy, "figure") for word in figure.split())
    named = (find_picture(word, tongue) for word in words for tongue in LANGUAGES)
    return {bare_emoji(emoji) for emoji in (*_values(taken, "emoji"), *named) if emoji}


def _pictures(shown: set[str], lang: str) -> Iterator[Entry]:
    for english in declared("further")["pictures"]:
        entry = picture_entry(english, lang)
        emoji = bare_emoji(entry.faces[0].value)
        if shown.isdisjoint(_lookalikes().get(emoji, {emoji})):
            shown.add(emoji)
            yield entry


@cache
def _lookalikes() -> dict[str, set[str]]:
    alike: dict[str, set[str]] = {}
    for group in declared("further")["alike"]:
        members = bare_emoji(group).split()
        for emoji in members:
            alike.setdefault(emoji, set()).update(members)
    return alike


def _numbers() -> Iterator[Entry]:
    return (Entry(text, (FaceSpec("text", text),)) for text in map(str, itertools.count(1)))


def _unheard(offers: Iterator[Entry], meanings: set[Meaning]) -> Iterator[Entry]:
    return (entry for entry in offers if text_meaning(entry.name) not in meanings)
