"""`playpress rulebook`: writes a rulebook alone."""

from pathlib import Path
from typing import Any, Literal

import click

from playpress.cli.console import Console
from playpress.cli.flags import RecipeCommand, flags_of, given
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.errors import InputError, counted, listing
from playpress.model.options import flag_of

_GAMES = ("dobble", "drebo")
_OPTIONS = (
    *("out", "title", "seed", "paper"),
    *("order", "per_card", "cards"),
    *("booklet", "template", "scoring"),
)


@click.command(cls=RecipeCommand, params=flags_of(DobbleRecipe, _OPTIONS))
@click.argument("game")
@click.argument("file", required=False)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["pdf", "html", "md"], case_sensitive=False),
    default="pdf",
    show_default=True,
    help="HTML is one file; Markdown has a folder of figures.",
)
@click.option(
    "--copy-templates",
    is_flag=True,
    help="Write no book: copy the templates and scoring to --out, or to GAME-templates/.",
)
def rulebook(
    game: str,
    file: str | None,
    kind: Literal["pdf", "html", "md"],
    copy_templates: bool,
    **values: Any,
) -> None:
    """Write a rulebook alone, as PDF, HTML or Markdown.

    GAME is dobble or drebo, for the game that its command prints by default; or a saved
    deck.json or drebo.json, or the folder that holds it, for that very game.

    \b
    playpress rulebook drebo --booklet
    playpress rulebook my-deck/deck.json --format html
    playpress rulebook dobble --copy-templates
    """
    from playpress.jobs.rulebook import write_rulebook

    options = given(values)
    if (file or copy_templates) and game.lower() not in _GAMES:
        needing = "--copy-templates" if copy_templates else f"With {file} after it, GAME"
        raise InputError(f"{needing} needs dobble or drebo, not {game}.")
    if copy_templates:
        _copy(game.lower(), options)
        return
    with Console() as console:
        book, *figures = write_rulebook(_source(game, file), kind, reporter=console, **options)
    click.echo(book)
    if figures:
        click.echo(f"{figures[0].parent} ({counted(len(figures), 'file')})")


def _source(game: str, file: str | None) -> str | Path:
    from playpress.jobs.rulebook_games import read_saved

    return game if file is None else Path(read_saved(Path(file), game.lower()).label)


def _copy(game: str, options: dict[str, Any]) -> None:
    from playpress.jobs.rulebook import copy_templates

    if unused := [flag_of(name) for name in options if name != "out"]:
        raise InputError(f"--copy-templates writes no book, so leave out {listing(unused)}.")
    files = copy_templates(game, options.get("out"))
    click.echo("\n".join(map(str, files)))
    click.echo(f"Edit them, then run: playpress rulebook {game} --template {files[0]}", err=True)
