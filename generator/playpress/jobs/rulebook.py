"""Writes a game's rulebook: for a build, or alone from a saved file or the defaults."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from playpress.games import GAMES, load_game
from playpress.intake.files import is_file
from playpress.jobs.output import OutputFolder, output_folder, settle
from playpress.jobs.saved_games import Saved, book_options, read_saved
from playpress.jobs.template_pictures import pictures_in
from playpress.model.data import data_folder
from playpress.model.errors import InputError, naming
from playpress.model.findings import require_valid
from playpress.model.locales import printing_in
from playpress.model.messages import PRINT_WORDING, Message, printed
from playpress.model.options import Location, Recipe, flag_of
from playpress.model.reporter import QUIET, Reporter
from playpress.model.saved import File, inherited
from playpress.model.units import parse_paper
from playpress.pipeline.junior import junior_pages
from playpress.pipeline.protocol import Book, Game
from playpress.publish.pdf import write_pdf
from playpress.publish.rulebook.booklet import impose_booklet
from playpress.publish.rulebook.markdown import write_markdown
from playpress.publish.rulebook.pages import page_size, typeset, typeset_on_one_page
from playpress.publish.rulebook.sources import SHARED_TEMPLATES
from playpress.publish.rulebook.templates import Template

FORMATS = ("pdf", "html", "md")


class BookWriter:
    """Made before any slow work, to refuse a template or a paper that cannot be used."""

    def __init__(self, game: Game[Any], recipe: Recipe) -> None:
        self._page = page_size(parse_paper(recipe.sheet()), recipe.booklet)
        self._recipe, self._margin, self._name = recipe, recipe.edge(), game.name
        variables = [field.name for field in dataclasses.fields(game.book_facts(recipe))] + [
            "maker"
        ]
        self._own = own = recipe.locate(recipe.template) if recipe.template else None
        self._template = Template(game.name, own, variables)

    def files(self, book: Book, kind: str, reporter: Reporter) -> Iterator[File]:
        """The book in one of the FORMATS, and then its figures if they are apart."""
        facts = {**book.facts, "maker": self._recipe.credit or ""}
        if self._recipe.rulebook:
            yield from self._book(book._replace(facts=facts), kind, reporter)
        if self._recipe.handout:
            document = Template(f"{self._name}-handout", None, ()).document(facts, book.figures)
            theme = dataclasses.replace(book.theme, lang=PRINT_WORDING.get().locale)
            size = page_size(parse_paper(self._recipe.sheet()), booklet=False)
            page = typeset_on_one_page(document, size, theme, reporter, self._margin)
            yield "handout.pdf", write_pdf([page], printed("handout-title", title=document.title))
        if self._recipe.junior:
            junior = book.junior()
            pages = junior_pages(junior, parse_paper(self._recipe.sheet()), self._margin)
            yield "junior.pdf", write_pdf(pages, printed("handout-title", title=junior.title))

    def _book(self, book: Book, kind: str, reporter: Reporter) -> Iterator[File]:
        beside = pictures_in(self._own.parent) if self._own else {}
        document = self._template.document(book.facts, {**beside, **book.figures})
        if kind == "md":
            yield from write_markdown(document).items()
        elif kind == "html":
            yield "rulebook.html", self._template.html(document, book.theme).encode()
        else:
            pages = typeset(document, self._page, book.theme, reporter, self._margin)
            title = printed("rulebook-title", title=document.title)
            if self._recipe.booklet:
                yield "rulebook.pdf", write_pdf(impose_booklet(pages), title, duplex="short")
            else:
                yield "rulebook.pdf", write_pdf(pages, title)


def write_rulebook(
    source: Location, kind: str = "pdf", /, *, reporter: Reporter = QUIET, **options: Any
) -> tuple[Path, ...]:
    """Write the rulebook of a game's name, its saved file or its folder. The book comes first."""
    if kind not in FORMATS:
        raise InputError(
            Message("option-no-choice", flag="--format", value=kind, hint=None, choices=FORMATS)
        )
    name = source.lower() if isinstance(source, str) else ""
    if name not in GAMES:
        settle(Path(source).parent if is_file(Path(source)) else Path(source))
    saved = None if name in GAMES else read_saved(Path(source))
    game = saved.game if saved else load_game(name)
    recipe = _recipe_of(
        game, saved, {key: value for key, value in options.items() if value is not None}
    )
    if recipe.booklet and kind != "pdf":
        raise InputError(Message("booklet-needs-pdf", format=kind))
    folder = output_folder(recipe)
    folder.require_free([folder.name_for(f"rulebook.{kind}", game.name)])
    with printing_in(recipe.locale, reporter):
        writer = BookWriter(game, recipe)
        if saved:
            report = game.check(saved.fields, saved.label).report
            require_valid(report, Message("rulebook-of-invalid", file=saved.label))
            with naming(saved.label):
                book = game.book(recipe, saved.fields, reporter)
        else:
            book = game.book(recipe, None, reporter)
        with folder.held(reporter, create=True):
            # Markdown links to its figures by name, so it cannot stand aside.
            made = writer.files(book, kind, reporter)
            placed = made if kind == "md" else folder.beside_others(made, game.name, reporter)
            files = folder.write(placed, f"{game.name} rulebook", replaces=())
    if saved is None and folder.holds(game.saved_file):
        reporter.warning(
            Message("rulebook-of-other", file=game.saved_file, folder=str(folder.path))
        )
    return files


def copy_templates(game: str, out: Location | None = None) -> tuple[Path, ...]:
    """Copy a game's built-in templates and their data, to start one's own from."""
    paths = sorted(data_folder("rulebooks").glob(f"{game}[.-]*"), key=lambda path: len(path.name))
    paths += [data_folder("templates") / name for name in SHARED_TEMPLATES]
    folder = OutputFolder(Path(out or f"{game}-templates").expanduser())
    return folder.write((path.name, path.read_bytes()) for path in paths)


def _recipe_of(game: Game[Any], saved: Saved | None, options: dict[str, Any]) -> Recipe:
    known = book_options()
    for key in options:
        if key not in known:
            raise InputError(Message("rulebook-no-option", name=key, known=list(known)))
        if key not in book_options(game):
            raise InputError(Message("option-of-other-game", flags=[flag_of(key)], game=game.name))
        if saved and key in game.design_options:
            raise InputError(Message("option-makes-new-game", flag=flag_of(key), file=saved.label))
    kept = saved.fields.get("options") if saved else None
    recipe: Recipe = game.recipe(**inherited(kept) | options)
    return recipe
