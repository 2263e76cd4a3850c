"""`playpress dobble` and `playpress drebo`."""

from typing import Any

import click

from playpress.cli.console import run_build
from playpress.cli.flags import RecipeCommand, flags_of, given
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe


@click.command(cls=RecipeCommand, params=flags_of(DobbleRecipe))
def dobble(**values: Any) -> None:
    """Print a Dobble deck: cards.pdf, deck.json and rulebook.pdf.

    SOURCE is a built-in set (see `playpress symbols`), a folder or zip of pictures, a word list,
    or - for a list on standard input.

    \b
    playpress dobble animals --per-card 6
    playpress dobble my-pictures/ --back dots --box
    playpress dobble words.csv --copies 6 --ink gray
    """
    run_build(DobbleRecipe(**given(values)))


@click.command(cls=RecipeCommand, params=flags_of(DreboRecipe))
def drebo(**values: Any) -> None:
    """Print DREBO: the board, playing sheets, player aids, pieces and rulebook.

    SOURCE is a saved or edited drebo.json to print again. Without it, the seed designs the game.
    """
    run_build(DreboRecipe(**given(values)))
