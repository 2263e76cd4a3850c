"""Recipes as TOML files. docs/formats.md describes them."""

import os
from pathlib import Path, PurePath
from typing import Any

import tomli_w

from playpress.games import DEFAULT_GAME, GAMES, all_games, load_game
from playpress.intake.decoding import decode_text
from playpress.intake.files import read_file
from playpress.jobs.migrations import migrated
from playpress.model.errors import InputError, naming
from playpress.model.messages import Message, did_you_mean
from playpress.model.options import EDITION, Location, Recipe
from playpress.model.saved import parse_toml

FORMAT = "playpress.recipe"


def load_recipe(path: Location) -> Recipe:
    """Read a recipe file. Its paths are relative to the folder that it is in."""
    return migrated(read_recipe(path))


def read_recipe(path: Location) -> Recipe:
    """The recipe as it is written. Unlike its migration, this opens no file that it names."""
    label = str(path)
    if label.lower().endswith(".zip"):
        raise InputError(Message("recipe-is-zip", file=label))
    text = decode_text(read_file(Path(path), 1, Message("recipe-advice"), label), label).text
    table = parse_toml(text, label, Message("recipe-not-toml"))
    with naming(label):
        return _recipe_of(table, Path(path).parent)


def encode_recipe(recipe: Recipe, folder: Path, source: str | None = None) -> bytes:
    """A file that rebuilds the same game when it is kept in `folder`, perhaps with its source."""
    values = {"seed": recipe.seed} | recipe.chosen() | {"out": "."}
    values |= {name: _relative(path, folder) for name, path in recipe.inputs().items()}
    values = {name: value for name, value in values.items() if recipe.options()[name][0].saved}
    values |= {"source": source} if source else {}
    table = {"format": FORMAT, "version": recipe.edition, "game": recipe.game}
    table |= {name.replace("_", "-"): value for name, value in values.items()}
    heading = "# Build this again with: playpress build recipe.toml\n"
    return (heading + tomli_w.dumps(table)).encode(errors="replace")


def _relative(path: Path, folder: Path) -> str:
    try:
        return PurePath(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:  # another drive, on Windows
        return path.resolve().as_posix()


def _recipe_of(table: dict[str, Any], folder: Path) -> Recipe:
    if not table:
        raise InputError(Message("recipe-empty", games=[f'game = "{name}"' for name in GAMES]))
    if table.pop("format", FORMAT) != FORMAT:
        raise InputError(Message("recipe-other-format", format=FORMAT))
    version = table.pop("version", 1)
    if type(version) is not int or version < 1:
        raise InputError(Message("recipe-bad-version", found=repr(version), version=EDITION))
    if version > EDITION:
        raise InputError(Message("recipe-too-new", found=repr(version), version=EDITION))
    game = str(table.pop("game", DEFAULT_GAME)).lower()
    if game not in GAMES:
        hint = did_you_mean(game, GAMES)
        raise InputError(Message("recipe-no-game", game=game, hint=hint, games=list(GAMES)))
    kind: type[Recipe] = load_game(game).recipe
    values = {}
    for key, value in table.items():
        name = key.replace("-", "_")
        if name not in kind.options():
            raise InputError(_unknown_key(key, value, kind))
        if name in values:
            raise InputError(Message("recipe-key-twice", key=key))
        values[name] = value
    return kind(folder=folder, edition=version, **values)


def _unknown_key(key: str, value: object, kind: type[Recipe]) -> Message:
    for other in all_games():
        if key.replace("-", "_") in other.recipe.options():
            return Message("recipe-key-of-other", key=key, other=other.name, game=kind.game)
    hint = did_you_mean(key.lower(), ["game", *(name.replace("_", "-") for name in kind.options())])
    if isinstance(value, dict) and not hint:
        return Message("recipe-has-table", key=key)
    return Message("recipe-no-option", key=key, hint=hint, game=kind.game)
