"""Options, defined once for flags, recipe files, the Python API and the studio."""

import dataclasses
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal

from playpress.model.errors import InputError, listing, suggestion

Kind = Literal["text", "int", "flag", "length", "path", "cards", "names", "pairs"]
Length = str | float
Location = str | os.PathLike[str]

LONGEST_TITLE = 200
LARGEST_SEED = 2**63 - 1
_MAX_CARD_NUMBERS = 100_000


@dataclass(frozen=True)
class Option:
    """How one field of a recipe is explained and checked."""

    kind: Kind
    section: str
    about: str
    metavar: str | None = None
    choices: tuple[str, ...] = ()
    bounds: tuple[int, int] | None = None


def option(default: object, kind: Kind, section: str, about: str, **details: Any) -> Any:
    """A field of a recipe; `details` are the further fields of `Option`."""
    described = Option(kind, section, about, **details)
    return dataclasses.field(default=default, metadata={"option": described})


def flag_of(name: str) -> str:
    """How messages and the command line spell a field."""
    return name.upper() if name == "source" else "--" + name.replace("_", "-")


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """What the recipes of all games share. A value that cannot be used is an InputError."""

    game: ClassVar[str]

    out: Location | None = option(
        None, "path", "General", "Where the files go.  [default: output/GAME]", metavar="DIR"
    )
    title: str | None = option(None, "text", "General", "The game's name, as printed.")
    seed: int = option(
        1, "int", "General", "Another seed gives another game.", bounds=(0, LARGEST_SEED)
    )
    paper: str = option(
        "a4", "text", "General", "a4, letter, a3, a5, legal, tabloid, or 200x280mm.", metavar="NAME"
    )
    rulebook: bool = option(True, "flag", "Rulebook", "Write rulebook.pdf.")
    booklet: bool = option(False, "flag", "Rulebook", "Impose the rulebook for folding.")
    template: Location | None = option(
        None, "path", "Rulebook", "Your own Jinja template for the rulebook.", metavar="FILE"
    )
    # Relative paths start here: at the working folder, or beside a recipe file.
    folder: Location = "."

    def __post_init__(self) -> None:
        for name, (described, default) in self.options().items():
            value = getattr(self, name)
            if value is not default:
                object.__setattr__(self, name, _cleaned(value, described, flag_of(name)))
        if len(self.title or "") > LONGEST_TITLE:
            raise InputError(f"--title: a title has at most {LONGEST_TITLE} characters.")

    @classmethod
    def options(cls) -> dict[str, tuple[Option, Any]]:
        """Each option's description and default, by name."""
        fields = (field for field in dataclasses.fields(cls) if field.metadata)
        return {field.name: (field.metadata["option"], field.default) for field in fields}

    def chosen(self) -> dict[str, Any]:
        """The options that differ from their defaults."""
        defaults = {name: default for name, (_, default) in self.options().items()}
        return {
            name: getattr(self, name) for name in defaults if getattr(self, name) != defaults[name]
        }

    def inputs(self) -> dict[str, Path]:
        """The files that options name. A name that leads to none is built in, such as a set's."""
        kinds = {name: described.kind for name, (described, _) in self.options().items()}
        named = {name: value for name, value in self.chosen().items() if kinds[name] == "path"}
        paths = {name: self.locate(value) for name, value in named.items() if name != "out"}
        return {name: path for name, path in paths.items() if os.path.lexists(path)}

    def locate(self, path: Location) -> Path:
        """Where a path in this recipe leads."""
        return Path(self.folder, os.path.expanduser(path))  # noqa: PTH111 (`~x` may be a name)


def _cleaned(value: Any, described: Option, flag: str) -> Any:
    clean, expected = _KINDS[described.kind]
    try:
        cleaned = clean(value)
    except (TypeError, ValueError):
        raise InputError(f"{flag}: {value!r} cannot be used. Give {expected}.") from None
    if described.bounds and not described.bounds[0] <= cleaned <= described.bounds[1]:
        low, high = described.bounds
        raise InputError(f"{flag}: {cleaned} is out of range. Give a number from {low} to {high}.")
    if not described.choices:
        return cleaned
    if described.kind == "pairs":
        return {key: _choice(item, described.choices, flag) for key, item in cleaned.items()}
    return _choice(cleaned, described.choices, flag)


def _choice(value: str, choices: tuple[str, ...], flag: str) -> str:
    if value.lower() not in choices:
        raise InputError(
            f"{flag}: {value!r} is not a choice.{suggestion(value.lower(), choices)} "
            f"Choose {listing(choices, len(choices), 'or')}."
        )
    return value.lower()


def _exactly(*types: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if not isinstance(value, types) or (isinstance(value, bool) and bool not in types):
            raise TypeError
        return value

    return check


def _text(value: Any) -> str:
    # Bytes that the locale could not decode arrive as surrogates, which no output can hold.
    return str(_exactly(str)(value).encode().decode())


def _path(value: Any) -> str:
    path = os.fsdecode(value)
    if not path or "\0" in path:
        raise ValueError
    return path


def _names(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple) else str(_exactly(str, int)(value)).split(",")
    return tuple(name for item in items if (name := str(_exactly(str, int)(item)).strip()))


def _cards(value: Any) -> tuple[int, ...]:
    numbers: list[int] = []
    for part in " ".join(_names(value)).replace(",", " ").split():
        found = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
        if not found or not 1 <= int(found[1]) <= int(found[2] or found[1]):
            raise ValueError
        numbers += range(int(found[1]), int(found[2] or found[1]) + 1)
        if len(numbers) > _MAX_CARD_NUMBERS:
            raise ValueError
    return tuple(numbers)


def _pairs(value: Any) -> dict[str, str]:
    if isinstance(value, Mapping):
        return {_text(key): _text(item) for key, item in value.items()}
    items = [value] if isinstance(value, str) else value
    return dict(_text(item).rsplit("=", 1) for item in items)


_KINDS: dict[Kind, tuple[Callable[[Any], Any], str]] = {
    "text": (_text, "text in UTF-8, which a recipe puts in quotes"),
    "int": (_exactly(int), "a whole number, without quotes"),
    "flag": (_exactly(bool), "true or false, without quotes"),
    "length": (_exactly(str, int, float), 'a length such as "85mm" or "3.5in"'),
    "path": (_path, "a path, which a recipe puts in quotes"),
    "cards": (_cards, "card numbers from 1, such as 12,31 or 1-6"),
    "names": (_names, "names or numbers with commas between"),
    "pairs": (_pairs, "NAME=VALUE"),
}
