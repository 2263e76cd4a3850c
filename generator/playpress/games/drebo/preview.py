"""Previews a DREBO kit, and has bots play it."""

from contextlib import suppress
from typing import Any

import msgspec

from playpress.games.drebo.class_set import class_set_of
from playpress.games.drebo.design import DEFAULT_SHEETS
from playpress.games.drebo.kit import Kit
from playpress.games.drebo.make import PRINT_OPTIONS, make_game
from playpress.games.drebo.palette import colors_of, parse_palette
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import DEFAULT_COLORS, TITLE, Game, HouseRules
from playpress.games.drebo.simulate import simulate
from playpress.model.errors import InputError
from playpress.pipeline.viewer import Jobs, Viewer
from playpress.publish.svg import write_svg

# For each side. It puts a sheet's win rate within about two points.
_GAMES = 4000


def preview(recipe: DreboRecipe, viewer: Viewer) -> None:
    """Each different page of the kit."""
    game = make_game(recipe, viewer)
    kit = Kit(game, recipe)
    pages, class_set = kit.preview(), class_set_of(kit)
    viewer.send(
        "game",
        title=game.title,
        seed=game.seed,
        sheets=len(game.sheets),
        players=sum(len(table.sheets) for table in game.tables) or None,
        pages=list(pages),
        summary=class_set.describe() if class_set else None,
    )
    for name, page in pages.items():
        viewer.send("page", name=name, svg=write_svg(page))


def fairness(recipe: DreboRecipe, viewer: Viewer) -> None:
    """How often each sheet wins, on each side of the board that prints."""
    game = make_game(recipe, viewer)
    for side in game.sides():
        viewer.send("side", fairness=simulate(game, side=side, games=_GAMES, reporter=viewer))


def settings(recipe: DreboRecipe, viewer: Viewer) -> None:
    """The options that the saved game in the recipe's source stands for."""
    bare = DreboRecipe(source=recipe.source, folder=recipe.folder)
    viewer.send("settings", options=_saved_options(bare))


JOBS: Jobs = {"drebo": preview, "fairness": fairness, "settings": settings}


def _saved_options(recipe: DreboRecipe) -> dict[str, Any]:
    """The options that give a new game this one's title, size, colors and rules; None if usual."""
    game = make_game(recipe)
    found = {"title": game.title, "sheets": len(game.sheets), "palette": _palette(game)}
    usual = {"title": TITLE, "sheets": DEFAULT_SHEETS, "palette": None}
    found |= {name: game.options.get(name) for name in PRINT_OPTIONS}
    found |= {"sheets": DEFAULT_SHEETS} if game.tables else {}
    found |= msgspec.structs.asdict(game.rules)
    usual |= msgspec.structs.asdict(HouseRules())
    return {
        name: value if value != usual.get(name) and _is_allowed(name, value) else None
        for name, value in found.items()
    }


def _palette(game: Game) -> list[str] | None:
    colors = colors_of(game)
    items = [f"{color.name}={color.ink}" for color in colors]
    with suppress(InputError):
        if colors != DEFAULT_COLORS and parse_palette(items):
            return items
    return None


def _is_allowed(name: str, value: Any) -> bool:
    """An edited file may go beyond what its option takes."""
    try:
        DreboRecipe(**{name: value})
    except InputError:
        return False
    return True
