"""The pages' form fields, made from the recipes' own descriptions of their options."""

import re
from dataclasses import dataclass
from typing import Any

from playpress.games import all_games
from playpress.model.options import Recipe
from playpress.studio.project import file_options
from playpress.studio.wording import PageWording, label_of, texts
from playpress.symbols.options import READING_OPTIONS

# Another control sets these, or a click on a card or a symbol.
_UNLISTED = ("order", "reroll", "crop_picture", "placed", "fresh", "cut_apart")
_HELP_DEFAULT = re.compile(r"\s*\[default: (.*)\]")
_FLAG = re.compile(r"--[a-z][a-z-]*")


@dataclass(frozen=True, slots=True)
class Field:
    """`control` is text, number, checkbox, maybe (yes, no or unset), color, palette or file."""

    name: str
    label: str
    about: str
    control: str
    default: Any
    # What the menu says for each value.
    choices: dict[str, str]
    bounds: tuple[int, int] | None


class Form:
    """A page takes the fields that it keeps in sight, and folds the rest away."""

    def __init__(self, kind: type[Recipe], wording: PageWording) -> None:
        self._kind, self.options, self._wording = kind, kind.options(), wording
        self.reading = [self.field(name) for name in READING_OPTIONS if name in self.options]
        self._taken = {*_UNLISTED, *READING_OPTIONS}

    def take(self, name: str) -> Field:
        """A field that `rest` then leaves out."""
        self._taken.add(name)
        return self.field(name)

    def rest(self) -> dict[str, list[Field]]:
        """By section, with the rulebook last."""
        sections: dict[str, list[Field]] = {}
        for name, (described, _) in self.options.items():
            offered = described.kind != "path" or name in file_options(self._kind)
            if offered and not described.hidden and name not in self._taken:
                sections.setdefault(described.section, []).append(self.field(name))
        ordered = sorted(sections.items(), key=lambda section: section[0] == "Rulebook")
        return {self._wording.translate(title): fields for title, fields in ordered}

    def field(self, name: str) -> Field:
        """The field of an option."""
        (described, default), page = self.options[name], self._kind.game
        control = {"int": "number", "path": "file"}.get(described.kind, "text")
        control = {"COLOR": "color", "COLORS": "palette"}.get(described.metavar or "", control)
        if described.kind == "flag":
            control = "maybe" if default is None else "checkbox"
        choices = {value: value.capitalize() for value in described.choices}
        named = texts()["choices"].get(name, {}) | texts()["choices"].get(f"{page}.{name}", {})
        choices |= {k: v for k, v in named.items() if k in choices or not (k and described.choices)}
        if stated := _HELP_DEFAULT.search(described.about):
            default = stated[1]
        say = self._wording.translate
        about = say(texts()["about"].get(name) or _HELP_DEFAULT.sub("", described.about))
        about = _FLAG.sub(lambda flag: self._wording.option(flag[0]), about)
        choices = {
            key: say(text) if _is_worded(name, text) else text for key, text in choices.items()
        }
        default = None if default == () else default
        return Field(
            name, say(label_of(name, page)), about, control, default, choices, described.bounds
        )


def _is_worded(name: str, choice: str) -> bool:
    """Sizes need no translation, and a locale is named in its own language."""
    return name != "locale" and not any(map(str.isdigit, choice))


def english_texts() -> list[str]:
    """All that the forms say, for the catalogs."""
    said = list(texts()["labels"].values())

    class Listening(PageWording):
        def translate(self, english: str, code: str = "") -> str:
            said.extend([] if code else [english])
            return english

    for game in all_games():
        form = Form(game.recipe, Listening("en", game.name))
        form.rest()
        for name in form.options:
            form.field(name)
    return said
