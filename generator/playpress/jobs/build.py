"""Builds what a recipe describes, and saves it with the recipe that rebuilds it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playpress.games import load_game
from playpress.jobs.migrations import migrated
from playpress.jobs.output import OutputFolder, output_folder
from playpress.jobs.recipes import encode_recipe
from playpress.model.locales import locales, printing_in
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.reporter import Reporter
from playpress.model.saved import File
from playpress.pipeline.protocol import Context, Game
from playpress.symbols.options import PIPED_LIST_FILE

if TYPE_CHECKING:
    from playpress.symbols.table import Table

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
    recipe: Recipe, reporter: Reporter, piped: bytes | None = None, table: "Table | None" = None
) -> Built:
    """`piped` and `table` stand in for the recipe's source: see `Context`."""
    if not isinstance(recipe, Recipe) or not hasattr(recipe, "game"):
        raise TypeError("Give a game's recipe. load_recipe reads one from a file.")
    game, folder = load_game(recipe.game), output_folder(recipe)

    def claim(names: Sequence[str]) -> None:
        book = [folder.name_for(_RULEBOOK, game.name)] if recipe.rulebook else []
        folder.require_free([*names, *book], game.name)

    with folder.held(reporter):
        recipe = game.completed(migrated(recipe, piped))
        if not recipe.locale and (lang := recipe.chosen().get("lang")) in locales()[1:]:
            reporter.note(Message("locale-offered", locale=lang))
        with printing_in(recipe.locale, reporter):
            return _build(game, recipe, Context(reporter, folder, claim, table, piped), folder)


def _build(game: Game[Any], recipe: Recipe, context: Context, folder: OutputFolder) -> Built:
    reporter, piped = context.reporter, context.piped
    writer = None
    if recipe.rulebook or recipe.handout or recipe.junior:
        from playpress.jobs.rulebook import BookWriter

        writer = BookWriter(game, recipe)
    made = game.make(recipe, context)

    def files() -> Iterator[File]:
        yield from made.files
        if made.book is None:
            return
        if writer:
            yield from writer.files(made.book(), "pdf", reporter)
        if piped is not None:
            yield PIPED_LIST_FILE, piped
        source = None if piped is None else folder.name_for(PIPED_LIST_FILE, game.name)
        yield _recipe_file(recipe, folder, reporter, source)

    reprint = f"{game.name} reprint"
    job = reprint if made.partial else game.name
    inputs = [path for name, path in recipe.inputs().items() if recipe.options()[name][0].saved]
    stays = [*inputs, *(folder.path / name for name in made.stays)]
    placed = folder.beside_others(files(), game.name, reporter, [*game.files, game.saved_file])
    with folder.held(reporter, create=True):
        # A reprint does not outlive its game.
        return Built(folder.path, folder.write(placed, job, stays, {job, reprint}), made.summary)


def _recipe_file(
    recipe: Recipe, folder: OutputFolder, reporter: Reporter, source: str | None
) -> File:
    name = RECIPE_FILE
    if folder.is_taken(name):
        name = SPARE_RECIPE_FILE
        reporter.note(Message("recipe-is-yours", file=RECIPE_FILE, spare=name))
    return name, encode_recipe(recipe, folder.path, source)
