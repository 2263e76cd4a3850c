"""Each game's command, made from its recipe."""

from typing import Any

import click

from playpress.cli.console import run_build
from playpress.cli.flags import RecipeCommand, flags_of, given
from playpress.games import load_game


def game_command(name: str) -> click.Command:
    """`playpress NAME`."""
    game = load_game(name)

    def run(**values: Any) -> None:
        run_build(game.recipe(**given(values)))

    return RecipeCommand(
        name, callback=run, params=flags_of(game.recipe.options()), help=game.__doc__
    )
