"""Turns a recipe of an earlier version into a current one that deals the same cards.

People own the printed cards. What a release guessed otherwise becomes an explicit option, so no
other code knows a version. docs/formats.md lists the misreadings that are corrected instead.
"""

import dataclasses
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from playpress.games import load_game
from playpress.model.errors import InputError
from playpress.model.options import EDITION, Recipe
from playpress.symbols.options import SymbolOptions

if TYPE_CHECKING:
    from playpress.symbols.table import Table

_Recipe = TypeVar("_Recipe", bound=Recipe)
# The options of a studio project that decide which symbols it has.
_DECIDING = ("fill", "pictures", "faces", "all", "per_card", "free_center", "grid")


def migrated(recipe: _Recipe, piped: bytes | None = None) -> _Recipe:
    """The recipe at the current version. It reads the source, or `piped` in its place.

    If the source cannot be used, the recipe stays as it is, and its build says what is wrong.
    """
    if recipe.edition == EDITION:
        return recipe
    changes: dict[str, Any] = {}
    if isinstance(recipe, SymbolOptions):
        from playpress.jobs.migrations.pins import source_pins

        try:
            changes = source_pins(recipe, recipe.edition, recipe.game, piped)
        except InputError:
            return recipe
    saved = recipe.locate(load_game(recipe.game).saved_file)
    # Old recipes went on naming the game that their first build had continued.
    if "keep" in recipe.chosen() and saved.is_file() and recipe.chosen().get("out") == ".":
        changes["keep"] = saved.name
    return dataclasses.replace(recipe, edition=EDITION, **changes)


def old_table_options(
    table: "Table", edition: int, game: str, options: Mapping[str, Any]
) -> dict[str, Any]:
    """The further options with which an old studio project's game keeps its cards."""
    from playpress.jobs.migrations.pins import table_pins

    try:
        recipe = load_game(game).recipe(**{n: options[n] for n in _DECIDING if n in options})
        return table_pins(table, recipe, edition, game) if isinstance(recipe, SymbolOptions) else {}
    except InputError:
        return {}
