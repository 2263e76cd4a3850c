"""Writes a game's rulebook: for a build, or alone from a saved file or the defaults."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.rulebook.scoring import SCORING_FILE, Scoring, parse_scoring
from playpress.games.dobble.saved import Deck
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import Game
from playpress.jobs.output import File, OutputFolder, output_folder
from playpress.model.data import data_folder
from playpress.model.errors import InputError, listing
from playpress.model.options import Location, Recipe
from playpress.model.reporter import Reporter
from playpress.model.units import Point, parse_paper
from playpress.publish.pdf import write_pdf
from playpress.publish.rulebook.booklet import impose_booklet
from playpress.publish.rulebook.document import Document
from playpress.publish.rulebook.markdown import write_markdown
from playpress.publish.rulebook.pages import page_size, typeset
from playpress.publish.rulebook.sources import SHARED_TEMPLATES, read_text
from playpress.publish.rulebook.style import Theme
from playpress.publish.rulebook.templates import Template

if TYPE_CHECKING:
    from playpress.games.dobble.card import CardRenderer

FORMATS = ("pdf", "html", "md")
_QUIET = Reporter()


class _Book(NamedTuple):
    template: Template
    document: Document
    theme: Theme


def check_rulebook_options(recipe: Recipe) -> None:
    """Refuse a template, a scoring file or a paper that cannot be used, before any slow work."""
    page_size(_paper(recipe), recipe.booklet)
    if isinstance(recipe, DobbleRecipe):
        _scoring(recipe)
    if recipe.template:
        _template(recipe)


def dobble_rulebook(
    deck: Deck, renderer: "CardRenderer", recipe: DobbleRecipe, reporter: Reporter = _QUIET
) -> bytes:
    """The PDF for a valid deck."""
    return _pdf(_dobble_book(deck, renderer, recipe), _paper(recipe), recipe.booklet, reporter)


def drebo_rulebook(game: Game, recipe: DreboRecipe, reporter: Reporter = _QUIET) -> bytes:
    """The PDF for a valid game."""
    return _pdf(_drebo_book(game, recipe), _paper(recipe), recipe.booklet, reporter)


def write_rulebook(
    game: Location,
    format: Literal["pdf", "html", "md"] = "pdf",  # noqa: A002 (the flag's name)
    *,
    reporter: Reporter | None = None,
    **options: Any,
) -> tuple[Path, ...]:
    """Write a rulebook alone, and return its files, the book first.

    `game` is "dobble", "drebo", a saved deck.json or drebo.json, or a build's folder. The options
    are out, paper, title, booklet, template and scoring; and, for a game that is not a saved one,
    seed, order, per_card and cards.
    """
    from playpress.jobs import rulebook_games as games

    reporter = reporter or _QUIET
    if format not in FORMATS:
        raise InputError(
            f"--format: {format!r} is not a choice. Choose {listing(FORMATS, 3, 'or')}."
        )
    recipe, saved = games.open_game(game, options)
    if recipe.booklet and format != "pdf":
        raise InputError(f"--booklet folds a PDF, and --format {format} has no pages. Drop one.")
    folder = output_folder(recipe)
    folder.require_free([f"rulebook.{format}"])
    check_rulebook_options(recipe)
    if isinstance(recipe, DobbleRecipe):
        book = _dobble_book(*games.deck_for(recipe, saved, reporter), recipe)
    else:
        assert isinstance(recipe, DreboRecipe)
        book = _drebo_book(games.drebo_for(recipe, saved), recipe)
    files = folder.write(_files(book, format, recipe, reporter))
    if saved is None and folder.holds(built := games.SAVED_FILES[recipe.game]):
        reporter.warning(
            f"This rulebook is not made from the {built} beside it. For that game's, run: "
            f"playpress rulebook {folder.path} --out {folder.path}"
        )
    return files


def copy_templates(game: str, out: Location | None = None) -> tuple[Path, ...]:
    """Copy a game's built-in templates, and Dobble's scoring, to start one's own from."""
    own = [f"{game}.md.jinja", *[SCORING_FILE] * (game == DobbleRecipe.game)]
    paths = [data_folder("rulebooks") / name for name in own]
    paths += [data_folder("templates") / name for name in SHARED_TEMPLATES]
    folder = OutputFolder(Path(out or f"{game}-templates").expanduser())
    return folder.write((path.name, path.read_bytes()) for path in paths)


def _dobble_book(deck: Deck, renderer: "CardRenderer", recipe: DobbleRecipe) -> _Book:
    from playpress.games.dobble.rulebook.facts import facts_of
    from playpress.games.dobble.rulebook.figures import figures_of

    template, style = _template(recipe), renderer.face_renderer.style
    facts = facts_of(deck, _scoring(recipe))
    document = template.document(vars(facts), figures_of(deck, renderer))
    return _Book(template, document, Theme(renderer.colors.back, style.font, style.lang))


def _drebo_book(game: Game, recipe: DreboRecipe) -> _Book:
    from playpress.games.drebo.leaves import seats
    from playpress.games.drebo.palette import colors_of
    from playpress.games.drebo.rulebook.example import play_example
    from playpress.games.drebo.rulebook.facts import facts_of
    from playpress.games.drebo.rulebook.figures import figures_of

    template, turns = _template(recipe), play_example(game)
    facts = facts_of(game, turns, seats(len(game.sheets), recipe))
    document = template.document(vars(facts), figures_of(game, turns))
    return _Book(template, document, Theme(colors_of(game)[0].ink))


def _template(recipe: Recipe) -> Template:
    own = recipe.locate(recipe.template) if recipe.template else None
    return Template(recipe.game, own, _variable_names(recipe))


def _variable_names(recipe: Recipe) -> list[str]:
    if isinstance(recipe, DobbleRecipe):
        from playpress.games.dobble.rulebook import facts as dobble

        return [field.name for field in dataclasses.fields(dobble.Facts)]
    from playpress.games.drebo.rulebook import facts as drebo

    return [field.name for field in dataclasses.fields(drebo.Facts)]


def _scoring(recipe: DobbleRecipe) -> Scoring:
    """The built-in points, with those of the mini-games that the user's file names replaced."""
    paths = [data_folder("rulebooks") / SCORING_FILE]
    paths += [recipe.locate(recipe.scoring)] if recipe.scoring else []
    tables = (parse_scoring(read_text(path, "--scoring"), f"--scoring: {path}") for path in paths)
    return {game: awards for table in tables for game, awards in table.items()}


def _paper(recipe: Recipe) -> Point:
    if isinstance(recipe, DobbleRecipe):
        from playpress.cards.setup import sheet_name

        return parse_paper(sheet_name(recipe))
    return parse_paper(recipe.paper)


def _files(book: _Book, kind: str, recipe: Recipe, reporter: Reporter) -> Iterator[File]:
    if kind == "md":
        yield from write_markdown(book.document).items()
    elif kind == "html":
        yield "rulebook.html", book.template.html(book.document, book.theme).encode()
    else:
        yield "rulebook.pdf", _pdf(book, _paper(recipe), recipe.booklet, reporter)


def _pdf(book: _Book, paper: Point, booklet: bool, reporter: Reporter) -> bytes:
    pages = typeset(book.document, page_size(paper, booklet), book.theme, reporter)
    title = f"{book.document.title}: rulebook"
    if booklet:
        return write_pdf(impose_booklet(pages), title, duplex="short")
    return write_pdf(pages, title)
