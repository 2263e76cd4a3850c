"""`playpress build`: builds what a recipe file describes."""

import dataclasses
import os
from pathlib import Path
from typing import Any

import click

from playpress.cli.console import run_build
from playpress.cli.flags import flags_of, given
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.errors import InputError, listing
from playpress.model.options import flag_of

_OVERRIDES = ("out", "title", "seed", "paper", "effort", "reroll", "only", "copies")


@click.command(params=flags_of(DobbleRecipe, _OVERRIDES))
@click.argument("path", metavar="RECIPE")
def build(path: str, **values: Any) -> None:
    """Build what a TOML recipe describes. Every build saves one, as recipe.toml.

    The flags change the recipe for this build; --reroll adds to the cards it has rerolled.
    """
    from playpress.jobs.recipes import load_recipe

    is_folder = os.path.isdir(path)  # noqa: PTH112 (`Path.is_dir` raises for too long a name)
    recipe = load_recipe(Path(path, "recipe.toml") if is_folder else path)
    changes = given(values)
    if foreign := [flag_of(name) for name in changes if name not in recipe.options()]:
        raise InputError(
            f"{listing(foreign)}: {path} describes {recipe.game}, which has no such option."
        )
    if "out" in changes:
        changes["out"] = Path(changes["out"]).absolute()
    if isinstance(recipe, DobbleRecipe) and "reroll" in changes:
        changes["reroll"] = (*recipe.reroll, *DobbleRecipe(reroll=changes["reroll"]).reroll)
    recipe = dataclasses.replace(recipe, **changes)
    try:
        run_build(recipe)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
