"""The pages' form fields, made from the recipes' own descriptions of their options."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from playpress.cards.options import BACK_DESIGNS
from playpress.model.options import Option, Recipe
from playpress.studio.project import FILE_OPTIONS

# The studio sets these itself, or from a click on a card or a symbol.
_UNLISTED = ("out", "template", "source", "order", "reroll", "crop_picture")
_LABELS = {
    "cards": "Number of cards",
    "fill": "Top up",
    "lang": "Language",
    "png": "PNG",
    "svg": "SVG",
}
_LANGUAGES = {
    "en": "English",
    "ar": "Arabic",
    "zh": "Chinese",
    "fr": "French",
    "de": "German",
    "id": "Indonesian",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "fa": "Persian",
    "pt": "Portuguese",
    "ru": "Russian",
    "es": "Spanish",
    "tr": "Turkish",
}
_HELP_DEFAULT = re.compile(r"\s*\[default: (.*)\]")


@dataclass(frozen=True, slots=True)
class Field:
    """`control` is text, number, checkbox, select, maybe (yes, no or unset) or file."""

    name: str
    label: str
    about: str
    control: str
    default: Any
    # What the menu says for each value.
    choices: dict[str, str]
    bounds: tuple[int, int] | None


def fields_of(kind: type[Recipe], names: Collection[str]) -> list[Field]:
    """The fields of the named options."""
    return [_field(name, *kind.options()[name]) for name in names]


def sections_of(kind: type[Recipe], without: Collection[str]) -> dict[str, list[Field]]:
    """The fields of all other options by section, with the rulebook last."""
    sections: dict[str, list[Field]] = {}
    for name, (described, default) in kind.options().items():
        offered = described.kind != "path" or name in FILE_OPTIONS[kind.game]
        if offered and name not in (*without, *_UNLISTED):
            sections.setdefault(described.section, []).append(_field(name, described, default))
    return dict(sorted(sections.items(), key=lambda section: section[0] == "Rulebook"))


def _field(name: str, described: Option, default: Any) -> Field:
    stated = _HELP_DEFAULT.search(described.about)
    return Field(
        name,
        _LABELS.get(name, name.replace("_", " ").capitalize()),
        _HELP_DEFAULT.sub("", described.about),
        _control(described, default),
        stated[1] if stated else None if default == () else default,
        _choices(name, described),
        described.bounds,
    )


def _choices(name: str, described: Option) -> dict[str, str]:
    if name == "lang":
        return _LANGUAGES
    values = BACK_DESIGNS if name == "back" else described.choices
    return {value: value.capitalize() for value in values}


def _control(described: Option, default: Any) -> str:
    if described.kind == "flag":
        return "maybe" if default is None else "checkbox"
    if described.choices:
        return "select"
    return {"int": "number", "path": "file"}.get(described.kind, "text")
