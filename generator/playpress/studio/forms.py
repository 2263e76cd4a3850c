"""The pages' form fields and list of games, made from the games' own descriptions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from playpress.cards.options import CARD_PAPER, CardRecipe
from playpress.games import GAMES, all_games
from playpress.model.options import Option
from playpress.pipeline.protocol import Game
from playpress.studio.built_in import sets_in
from playpress.studio.projects.format import file_options
from playpress.studio.wording import PageWording, label_of, text_for, texts
from playpress.symbols.options import FILE_OPTIONS

# Another control sets these, or a click on a card or a symbol.
_UNLISTED = (
    "order",
    "reroll",
    "crop_picture",
    "placed",
    "fresh",
    "printed",
    "cut_apart",
    "where",
    "columns",
)
# The grid has an easier way to these, so their fields are folded away.
_IN_GRID = ("ask", "answer", "pictures")
_OF_A_COLUMN = ("ask", "answer", "name_column", "decoys")
_HELP_DEFAULT = re.compile(r"\s*\[default: (.*)\]")
_FLAG = re.compile(r"--[a-z][a-z-]*")


@dataclass(frozen=True, slots=True)
class Field:
    """`control` is text, number, checkbox, maybe (or unset), column, color, palette or file."""

    name: str
    label: str
    about: str
    control: str
    default: Any
    placeholder: str
    # What the menu says for each value.
    choices: dict[str, str]
    bounds: tuple[int, int] | None


class GameEntry(NamedTuple):
    """A game in the gallery, with a `line` on what it is."""

    name: str
    label: str
    line: str


def game_entries(wording: PageWording) -> list[GameEntry]:
    """A game that texts.toml does not describe has the line of its command."""
    lines, say = GAMES | texts()["games"], wording.translate
    return [GameEntry(game.name, say(game.label), say(lines[game.name])) for game in all_games()]


class Form:
    """A page takes the fields that it keeps in sight, and folds the rest away."""

    def __init__(self, game: Game[Any], wording: PageWording) -> None:
        self._game, self.options, self._wording = game, game.recipe.options(), wording
        self._taken = {*_UNLISTED, *FILE_OPTIONS}

    def take(self, name: str) -> Field:
        """A field that `rest` then leaves out."""
        self._taken.add(name)
        return self.field(name)

    def usual(self, *picked: str) -> list[Field]:
        """Takes those to keep in sight: the game's usual ones, unless the page has `picked`."""
        names = picked or self._game.usual_options
        return [self.take(name) for name in names if self._is_left(name) and name not in _IN_GRID]

    def rest(self) -> dict[str, list[Field]]:
        """By section, with the rulebook last."""
        sections: dict[str, list[Field]] = {}
        for name in filter(self._is_left, self.options):
            sections.setdefault(self.options[name][0].section, []).append(self.field(name))
        ordered = sorted(sections.items(), key=lambda section: section[0] == "Rulebook")
        return {self._wording.translate(title): fields for title, fields in ordered}

    def _is_left(self, name: str) -> bool:
        if name in self._taken or name not in self.options or self.options[name][0].hidden:
            return False
        return self.options[name][0].kind != "path" or name in file_options(self._game.recipe)

    def field(self, name: str) -> Field:
        """The field of an option."""
        described, default = self.options[name]
        if stated := _HELP_DEFAULT.search(described.about):
            default = stated[1]
        say = self._wording.translate
        page = self._game.name
        about = say(text_for("about", name, page) or _HELP_DEFAULT.sub("", described.about))
        about = _FLAG.sub(lambda flag: self._wording.option(flag[0]), about)
        default = None if default == () else default
        if placeholder := text_for("placeholders", name, page):
            placeholder = say(placeholder)
        elif default is not None:
            placeholder = str(default)
        menu = self._menu(name, described.choices)
        if default:
            # Unset, the option is its default, so no entry can stand for "none".
            menu.pop("", None)
        return Field(
            name,
            say(label_of(name, page)),
            about,
            "column" if name in _OF_A_COLUMN else _control(*self.options[name]),
            default,
            placeholder,
            menu,
            described.bounds,
        )

    def _menu(self, name: str, values: Sequence[str]) -> dict[str, str]:
        """texts.toml words an option's own `values`, or lists some if any will do."""
        menus = texts()["choices"]
        worded = menus.get(name, {}) | menus.get(f"{self._game.name}.{name}", {})
        menu = {value: value.capitalize() for value in values}
        for value, text in worded.items():
            if value in values or not values or value == "":
                menu[value] = text
        if not issubclass(self._game.recipe, CardRecipe):
            menu.pop(CARD_PAPER, None)
        say = self._wording.translate
        return {
            value: say(text) if _is_worded(name, text) else text for value, text in menu.items()
        }


def _control(described: Option, default: object) -> str:
    if described.kind == "flag":
        return "maybe" if default is None else "checkbox"
    by_metavar = {"COLOR": "color", "COLORS": "palette"}.get(described.metavar or "")
    return by_metavar or {"int": "number", "path": "file"}.get(described.kind, "text")


def _is_worded(name: str, choice: str) -> bool:
    """Sizes need no translation, and a locale is named in its own language."""
    return name != "locale" and not any(map(str.isdigit, choice))


def english_texts() -> list[str]:
    """All that the forms, the gallery and the sets' columns say, for the catalogs."""
    said = list(texts()["labels"].values())

    class Listening(PageWording):
        def translate(self, english: str, code: str = "") -> str:
            if not code:
                said.append(english)
            return english

    said += [column.name for one in sets_in("en") for column in one.table.columns]
    game_entries(Listening("en"))
    for game in all_games():
        form = Form(game, Listening("en", game.name))
        form.rest()
        for name in form.options:
            form.field(name)
    return said
