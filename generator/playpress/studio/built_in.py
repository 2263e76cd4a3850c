"""The names that come with built-in pictures. Unless edited, they follow picture and language."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated

import msgspec
from msgspec.structs import replace

from playpress.drawing.emoji import bare_emoji
from playpress.studio.job import Job
from playpress.studio.project import Face, Project, Symbol
from playpress.symbols import catalog
from playpress.symbols.catalog.names import curated_words, unicode_names

_MAX_MATCHES = 24


class Translation(msgspec.Struct, frozen=True):
    """A project whose built-in names are still in the language `named_in`."""

    project: Project
    named_in: str


class Search(msgspec.Struct, frozen=True):
    """A word to find built-in pictures for."""

    query: Annotated[str, msgspec.Meta(max_length=200)]
    lang: str = "en"


def search(request: Search, job: Job) -> None:
    """Built-in pictures by name."""
    matches = catalog.search(request.query, known_language(request.lang))[:_MAX_MATCHES]
    job.send("matches", matches=[one._asdict() for one in matches])


def translate(request: Translation, job: Job) -> None:
    """Sends the "translated" symbols and usual title, and counts the symbols that changed."""
    project = request.project
    old, new = known_language(request.named_in), known_language(project.options.get("lang"))
    before = project.symbols or []
    symbols = [_translated(symbol, old, new) for symbol in before]
    titles = dict(zip(set_titles(old), set_titles(new), strict=True))
    changed = sum(one != other for one, other in zip(before, symbols, strict=True))
    name = titles.get(project.name, project.name)
    job.send("translated", symbols=symbols, name=name, changed=changed)


def given_names(symbols: Iterable[Symbol], lang: object) -> dict[str, str]:
    """The name of each built-in picture that is a first face, by the face's value."""
    firsts, lang = (symbol[0] for symbol in symbols), known_language(lang)
    return {face.value: name for face in firsts if (name := _given_name(face, lang))}


def set_titles(lang: str) -> list[str]:
    """The titles of all built-in sets."""
    return [one.title for one in sets_in(known_language(lang))]


def known_language(lang: object) -> str:
    """English stands in for a language that has no built-in names."""
    return str(lang) if lang in catalog.LANGUAGES else "en"


def _translated(symbol: Symbol, old: str, new: str) -> Symbol:
    first, *rest = symbol
    before, after = _given_name(first, old), _given_name(first, new)
    if not (before and after):
        return symbol
    if first.name == before:
        first = replace(first, name=after)
    # With further words, the symbol is from the user's own list.
    return [first, Face("text", after)] if rest == [Face("text", before)] else [first, *rest]


def _given_name(face: Face, lang: str) -> str | None:
    if face.kind == "figure":
        return _figure_names(lang).get(face.value)
    if face.kind != "emoji":
        return None
    curated = curated_words(lang).get(face.value)
    return curated[0] if curated else unicode_names(lang).get(bare_emoji(face.value))


@cache
def _figure_names(lang: str) -> dict[str, str]:
    specs = (spec for one in sets_in(lang) for spec in one.specs)
    return {e.faces[0].value: e.name for e in specs if e.faces[0].kind == "figure"}


@cache
def sets_in(lang: str) -> list[catalog.BuiltInSet]:
    """All built-in sets, with their words in a language."""
    return [catalog.load_set(name, lang) for name in catalog.set_names()]
