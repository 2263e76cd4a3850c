"""Builds what a recipe describes, and saves it with the recipe that rebuilds it."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from playpress.games import DEFAULT_GAME, load_game
from playpress.games.protocol import Context
from playpress.jobs.migrations import migrated
from playpress.jobs.output import REPRINT, OutputFolder, output_folder
from playpress.jobs.recipes import encode_recipe
from playpress.model.locales import locales, printing_in
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.reporter import Reporter
from playpress.model.saved import File, inherited
from playpress.symbols.options import PIPED_LIST_FILE

if TYPE_CHECKING:
    from playpress.symbols.specs import SymbolSet

RECIPE_FILE = "recipe.toml"
# Where a build's recipe goes when recipe.toml is the user's own.
SPARE_RECIPE_FILE = "last-build.toml"
_RULEBOOK = "rulebook.pdf"


@dataclass(frozen=True, slots=True)
class Built:
    """A finished build: its folder, the files written there, and a line that describes it."""

    folder: Path
    files: tuple[Path, ...]
    summary: str


def build_game(
    recipe: Recipe,
    reporter: Reporter,
    piped: bytes | None = None,
    symbols: "SymbolSet | None" = None,
) -> Built:
    """`piped` and `symbols` stand in for the recipe's source: see `Context`."""
    if not isinstance(recipe, Recipe) or not hasattr(recipe, "game"):
        raise TypeError("Give a game's recipe. load_recipe reads one from a file.")
    recipe = migrated(recipe, piped)
    folder = output_folder(recipe)
    kept = inherited(load_game(recipe.game).inherited(recipe)) | recipe.chosen()
    recipe = dataclasses.replace(recipe, locale=kept.get("locale"), credit=kept.get("credit"))
    if not recipe.locale and kept.get("lang") in locales()[1:]:
        reporter.note(Message("locale-offered", locale=kept["lang"]))
    with folder.held(reporter), printing_in(recipe.locale, reporter):
        return _build(recipe, Context(reporter, folder, symbols, piped), folder)


def _build(recipe: Recipe, context: Context, folder: OutputFolder) -> Built:
    game, reporter, piped = load_game(recipe.game), context.reporter, context.piped
    inputs = recipe.inputs().values()
    # A saved file that is printed again, perhaps after an edit, stays as it is.
    is_input = (folder.path / game.saved_file).resolve() in map(Path.resolve, inputs)
    is_input &= not game.continues
    if not game.adds_to_folder(recipe, folder):
        book = folder.name_for(_RULEBOOK, game.name)
        names = [
            *game.files,
            *[game.saved_file] * (not is_input and not game.continues),
            *[book] * recipe.rulebook,
        ]
        folder.require_free(names, game.name)
    writer = None
    if recipe.rulebook or recipe.handout:
        from playpress.jobs.rulebook import BookWriter

        writer = BookWriter(game, recipe)
    made = game.make(recipe, context)

    def files() -> Iterator[File]:
        yield from (file for file in made.files if not (is_input and file[0] == game.saved_file))
        if made.book is None:
            return
        if writer:
            yield from writer.files(made.book(), "pdf", reporter)
        if piped is not None:
            yield PIPED_LIST_FILE, piped
        source = None if piped is None else folder.name_for(PIPED_LIST_FILE, game.name)
        yield _recipe_file(recipe, folder, reporter, source)

    job = REPRINT if made.partial else game.name
    # A reprint does not outlive its deck.
    replaces = {job, REPRINT} if job == DEFAULT_GAME else {job}
    placed = folder.beside_others(files(), game.name, reporter, [*game.files, game.saved_file])
    with folder.held(reporter, create=True):
        return Built(folder.path, folder.write(placed, job, inputs, replaces), made.summary)


def _recipe_file(
    recipe: Recipe, folder: OutputFolder, reporter: Reporter, source: str | None
) -> File:
    name = RECIPE_FILE
    if folder.is_taken(name):
        name = SPARE_RECIPE_FILE
        reporter.note(Message("recipe-is-yours", file=RECIPE_FILE, spare=name))
    return name, encode_recipe(recipe, folder.path, source)
