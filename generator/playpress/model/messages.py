"""Messages are data: a code and named values, which each front end puts into words.

A folder's messages.toml has the English sentence for each of its codes. docs/architecture.md
gives the syntax.
"""

import difflib
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, Self

_MAX_LISTED = 12


class Message(str):
    """As a string it is the terminal's English, which is also what the Python API gives."""

    code: str
    values: Mapping[str, Any]
    # The names of the symbols and the numbers of the cards that it is about.
    symbols: tuple[str, ...]
    cards: tuple[int, ...]
    # The files, rows or options where it arose, outermost first.
    places: tuple[str, ...]

    def __new__(cls, code: str, /, **values: Any) -> Self:
        return cls._of(code, values, (), (), ())

    @classmethod
    def _of(cls, code: str, values: Mapping[str, Any], *about: tuple[Any, ...]) -> Self:
        *_, places = about
        message = str.__new__(cls, ENGLISH.sentence(code, values, places))
        message.code, message.values = code, values
        message.symbols, message.cards, message.places = about
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return self._of, (self.code, self.values, self.symbols, self.cards, self.places)

    def about(self, *symbols: str, cards: Iterable[int] = ()) -> Self:
        """The message, tied to these symbols and cards too."""
        symbols, numbers = self.symbols + symbols, (*self.cards, *cards)
        return self._of(self.code, self.values, symbols, numbers, self.places)

    def at(self, place: object) -> Self:
        """The message after its place: a file's name, or a message such as "row 3"."""
        places = (place if isinstance(place, Message) else str(place), *self.places)
        return self._of(self.code, self.values, self.symbols, self.cards, places)

    def without_place(self) -> Self:
        """The message without its outermost place."""
        return self._of(self.code, self.values, self.symbols, self.cards, self.places[1:])


class Wording:
    """The terminal's English. Another front end or language overrides the first seven methods."""

    locale = "en"

    def translate(self, english: str, code: str = "") -> str:
        """A sentence in the reader's language."""
        return english

    def template(self, code: str) -> str:
        """The sentence for a code, with its values in braces."""
        return self.translate(templates()[code], code)

    def option(self, flag: str) -> str:
        """What the reader calls an option."""
        return flag

    def number(self, value: float, spec: str) -> str:
        """A number in Python's format `spec`."""
        return format(value, spec)

    def quote(self, value: object) -> str:
        """A user's text in quotation marks."""
        return repr(value)

    def plural(self, count: float) -> int:
        """Which of a plural's forms a count takes."""
        return int(count != 1)

    def word(self, message: Message) -> str:
        """A message in these words. Users' text in its values is never touched."""
        return self.sentence(message.code, message.values, message.places)

    def sentence(self, code: str, values: Mapping[str, Any], places: Sequence[str] = ()) -> str:
        """Like `word`, from a message's parts."""
        text = self.fill(self.template(code), values)
        for place in reversed(places if text else ()):
            text = self.sentence("at", {"place": place, "message": text})
        return text

    def fill(self, template: str, values: Mapping[str, Any]) -> str:
        """A template with its values in place."""
        text = ""
        for literal, name, spec, conversion in _parsed(template):
            text += literal
            if name and name.startswith("--"):
                text += self.option(name)
            elif name:
                value = self._value(values[name], spec or "", conversion)
                # A sentence that is left out takes its space with it.
                text = text + value if value else text.removesuffix(" ")
        return text

    def _value(self, value: Any, spec: str, conversion: str | None) -> str:
        if isinstance(value, Message):
            return self.word(value)
        if conversion and not isinstance(value, list | tuple):
            return self.option(value) if conversion == "f" else self.quote(value)
        if "|" in spec:
            count = len(value) if isinstance(value, list | tuple) else value
            forms = spec.split("|")
            form = forms[min(self.plural(count), len(forms) - 1)]
            return form.replace("#", self.number(count, ","))
        if isinstance(value, list | tuple):
            return self.listed(value, spec, conversion)
        if isinstance(value, int | float):
            return self.number(value, spec)
        return "" if value is None else str(value)

    def listed(self, items: Sequence[object], spec: str = "", conversion: str | None = None) -> str:
        """Items in a row, such as "a, b and 3 more" for the `spec` "and 2"."""
        kind, _, most = (spec or "and").partition(" ")
        joint = {"sentences": " ", "lines": "\n  ", "commas": ", ", "semicolons": "; "}.get(kind)
        limit = len(items) if joint or most == "all" else int(most or _MAX_LISTED)
        words = [word for item in items[:limit] if (word := self._value(item, "", conversion))]
        if len(items) > limit:
            words.append(self.sentence("list-more", {"count": len(items) - limit}))
        if joint or len(words) < 2:
            return (joint or "").join(words)
        code = {"and": "list-and", "or": "list-or"}.get(kind, "list-with")
        first = self.template("list-comma").join(words[:-1])
        return self.sentence(code, {"items": first, "last": words[-1], "word": kind})


ENGLISH = Wording()
# The language of all that goes on paper. A job sets it from its recipe.
PRINT_WORDING: ContextVar[Wording] = ContextVar("PRINT_WORDING", default=ENGLISH)


def printed(code: str, /, **values: Any) -> str:
    """A message for the page, in the players' language."""
    return PRINT_WORDING.get().sentence(code, values)


def did_you_mean(word: str, known: Iterable[str]) -> Message | None:
    """A sentence that suggests the closest known word, if one is close."""
    closest = difflib.get_close_matches(word, list(known), n=1)
    return Message("did-you-mean", word=closest[0]) if closest else None


def template_files() -> Iterator[Path]:
    """Every messages.toml, and every printed.toml, which holds what goes on paper."""
    package = Path(__file__).parent.parent
    for folder in ("*", "*/*", "games/*/*"):
        for name in ("messages", "printed"):
            yield from sorted(package.glob(f"{folder}/{name}.toml"))


@cache
def templates() -> dict[str, str]:
    """The English sentence for every code."""
    tables = (tomllib.loads(path.read_text(encoding="utf-8")) for path in template_files())
    return {code: template for table in tables for code, template in table.items()}


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))
