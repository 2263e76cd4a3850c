"""`playpress rulebook`: writes a rulebook alone."""

from pathlib import Path
from typing import Any, Literal

import click

from playpress.cli.console import Console
from playpress.cli.flags import RecipeCommand, flags_of, given
from playpress.games import GAMES
from playpress.jobs.saved_games import book_options, read_saved
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import flag_of

_USUAL = ("kind", "handout", "booklet", "template", "copy_templates", "locale", "paper", "out")


@click.command(cls=RecipeCommand, params=flags_of(book_options()), usual=_USUAL)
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

    GAME is a game's name, for the one that its command prints by default; or a saved file such
    as deck.json, or the folder that holds it, for that very game.

    \b
    playpress rulebook drebo --booklet
    playpress rulebook my-deck/deck.json --format html
    playpress rulebook dobble --copy-templates
    """
    from playpress.jobs.rulebook import write_rulebook

    options = given(values)
    if (file or copy_templates) and game.lower() not in GAMES:
        code = "templates-need-game" if copy_templates else "file-needs-game"
        raise InputError(Message(code, file=file, game=game, games=list(GAMES)))
    if copy_templates:
        _copy(game.lower(), options)
        return
    source = game if file is None else Path(read_saved(Path(file), game.lower()).label)
    with Console() as console:
        book, *figures = write_rulebook(source, kind, reporter=console, **options)
    click.echo(book)
    if figures:
        click.echo(Message("folder-of-files", folder=figures[0].parent, count=len(figures)))


def _copy(game: str, options: dict[str, Any]) -> None:
    from playpress.jobs.rulebook import copy_templates

    if unused := [flag_of(name) for name in options if name != "out"]:
        raise InputError(Message("templates-take-no-options", flags=unused))
    files = copy_templates(game, options.get("out"))
    click.echo("\n".join(map(str, files)))
    click.echo(f"Edit them, then run: playpress rulebook {game} --template {files[0]}", err=True)
