"""Tops up a built-in set or a lesson with pictures, then numbers."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cache

from playpress.drawing.emoji import bare_emoji
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.catalog.files import declared
from playpress.symbols.catalog.names import LANGUAGES, picture_symbol, require_language
from playpress.symbols.catalog.whole_names import find_picture
from playpress.symbols.meaning import text_meaning
from playpress.symbols.specs import FaceSpec, SymbolSpec


def top_up_symbols(taken: Sequence[SymbolSpec], count: int, lang: str = "en") -> list[SymbolSpec]:
    """`count` more symbols, none of which looks like or means the same as one that is taken."""
    require_language(lang)
    if count <= 0:
        return []
    words = {spec.name for spec in taken} | set(_values(taken, "text"))
    meanings = {text_meaning(word) for word in words}
    meanings.update(map(figure_meaning, _values(taken, "figure")))
    candidates = itertools.chain(_pictures(_used_pictures(taken), lang), _numbers())
    unused = (spec for spec in candidates if text_meaning(spec.name) not in meanings)
    return list(itertools.islice(unused, count))


def _values(specs: Sequence[SymbolSpec], kind: str) -> list[str]:
    return [face.value for spec in specs for face in spec.faces if face.kind == kind]


def _used_pictures(taken: Sequence[SymbolSpec]) -> set[str]:
    """The pictures that the symbols show or name, in any language: --lang is often left out."""
    unpictured = [spec for spec in taken if not _values([spec], "emoji")]
    words = {spec.name for spec in unpictured} | set(_values(unpictured, "text"))
    words.update(word for figure in _values(unpictured, "figure") for word in figure.split())
    named = (find_picture(word, language) for word in words for language in LANGUAGES)
    return {bare_emoji(emoji) for emoji in (*_values(taken, "emoji"), *named) if emoji}


def _pictures(used: set[str], lang: str) -> Iterator[SymbolSpec]:
    for english in declared("top_up")["pictures"]:
        spec = picture_symbol(english, lang)
        emoji = bare_emoji(spec.faces[0].value)
        if used.isdisjoint(_lookalikes().get(emoji, {emoji})):
            used.add(emoji)
            yield spec


@cache
def _lookalikes() -> dict[str, set[str]]:
    alike: dict[str, set[str]] = {}
    for group in declared("top_up")["alike"]:
        members = bare_emoji(group).split()
        for emoji in members:
            alike.setdefault(emoji, set()).update(members)
    return alike


def _numbers() -> Iterator[SymbolSpec]:
    return (SymbolSpec(text, (FaceSpec("text", text),)) for text in map(str, itertools.count(1)))
