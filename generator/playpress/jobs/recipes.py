"""Recipes as TOML files. docs/formats.md describes them."""

import os
import tomllib
from pathlib import Path, PurePath
from typing import Any

import tomli_w

from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.intake.decoding import decode_text
from playpress.intake.files import read_small
from playpress.model.errors import InputError, listing, suggestion
from playpress.model.options import Location, Recipe

FORMAT = "playpress.recipe"
VERSION = 1
RECIPES: dict[str, type[Recipe]] = {kind.game: kind for kind in (DobbleRecipe, DreboRecipe)}


def load_recipe(path: Location) -> Recipe:
    """Read a recipe file. Its paths are relative to the folder that it is in."""
    label = str(path)
    text = decode_text(read_small(Path(path), label, "Name a .toml file."), label).text
    try:
        return _recipe_of(tomllib.loads(text), Path(path).parent)
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        raise InputError(
            f'{label} is not TOML: {error}. Write a line for each option, such as size = "85mm", '
            "with straight quotes, and with / in paths."
        ) from None
    except InputError as error:
        raise InputError(f"{label}: {error}") from None


def encode_recipe(recipe: Recipe, folder: Path, source: str | None = None) -> bytes:
    """A file that rebuilds the same game when it is kept in `folder`, perhaps with its source."""
    values = {"seed": recipe.seed} | recipe.chosen() | {"out": "."}
    values |= {name: _relative(path, folder) for name, path in recipe.inputs().items()}
    values |= {"source": source} if source else {}
    table = {"format": FORMAT, "version": VERSION, "game": recipe.game}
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
        raise InputError('it is empty. A recipe starts with game = "dobble" or game = "drebo".')
    if table.pop("format", FORMAT) != FORMAT:
        raise InputError(f'"format" must be "{FORMAT}", or be left out.')
    version = table.pop("version", VERSION)
    if type(version) is not int or not 1 <= version <= VERSION:
        raise InputError(
            f"it has version {version!r}, and this playpress reads up to version {VERSION}. "
            "Upgrade playpress to build it."
        )
    game = str(table.pop("game", "dobble")).lower()
    if game not in RECIPES:
        games = listing(list(RECIPES), last="or")
        raise InputError(f"there is no game {game!r}.{suggestion(game, RECIPES)} Choose {games}.")
    values = {}
    for key, value in table.items():
        name = key.replace("-", "_")
        if name not in RECIPES[game].options():
            raise InputError(_unknown_key(key, value, game))
        if name in values:
            raise InputError(f"{key} is given twice, with - and with _. Keep one.")
        values[name] = value
    return RECIPES[game](folder=folder, **values)


def _unknown_key(key: str, value: object, game: str) -> str:
    def keys(kind: type[Recipe]) -> list[str]:
        return [name.replace("_", "-") for name in kind.options()]

    for other, kind in RECIPES.items():
        if key.replace("_", "-") in keys(kind):
            return f'{key} is an option of {other}, not of {game}. Give game = "{other}".'
    hint = suggestion(key.lower(), ["game", *keys(RECIPES[game])])
    if isinstance(value, dict) and not hint:
        return f"[{key}] is not needed: all options stand at the top of the file."
    return f"there is no option {key!r}.{hint} `playpress {game} --help` lists them all."
