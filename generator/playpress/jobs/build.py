"""Builds what a recipe describes, and saves it with the recipe that rebuilds it."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import decode_deck, encode_deck
from playpress.games.drebo.recipe import DreboRecipe
from playpress.jobs.output import File, OutputFolder, output_folder
from playpress.jobs.recipes import encode_recipe
from playpress.model.errors import InputError, counted
from playpress.model.options import Recipe
from playpress.model.reporter import Reporter

if TYPE_CHECKING:
    from playpress.games.dobble.make import DeckPlan

RECIPE_FILE = "recipe.toml"
# Where a build's recipe goes when recipe.toml is the user's own.
SPARE_RECIPE_FILE = "last-build.toml"
PIPED_LIST_FILE = "piped-list.txt"
_REPRINT = "reprint"
_RULEBOOK = "rulebook.pdf"


@dataclass(frozen=True, slots=True)
class Built:
    """A finished build: its folder, the files written there, and a line that describes it."""

    folder: Path
    files: tuple[Path, ...]
    summary: str


def build_game(recipe: Recipe, reporter: Reporter, piped: bytes | None = None) -> Built:
    """`piped` is the list on standard input, for a deck whose source is "-"."""
    if isinstance(recipe, DobbleRecipe):
        return _build_dobble(recipe, output_folder(recipe), reporter, piped)
    if isinstance(recipe, DreboRecipe):
        return _build_drebo(recipe, output_folder(recipe), reporter)
    raise TypeError("Give a DobbleRecipe or a DreboRecipe. load_recipe reads one from a file.")


def _build_dobble(
    recipe: DobbleRecipe, folder: OutputFolder, reporter: Reporter, piped: bytes | None
) -> Built:
    from playpress.cards.files import DeckFiles
    from playpress.games.dobble.make import make_deck, plan_deck
    from playpress.games.dobble.sizing import asked_order
    from playpress.symbols.sources import open_source

    asked_order(recipe)  # Refuses an impossible order before the source is read.
    # A reprint into the whole deck's folder leaves that deck as it is.
    beside_deck = bool(recipe.only) and folder.job_of("cards.pdf") == recipe.game
    if not beside_deck:
        folder.require_free(["cards.pdf", "deck.json", *[_RULEBOOK] * recipe.rulebook])
    _check_rulebook_options(recipe)
    plan = plan_deck(recipe, open_source(recipe, reporter, piped), reporter)
    _compare_with_last(plan, folder, reporter)
    deck_files = DeckFiles(plan, reporter)
    deck = make_deck(plan, reporter)
    summary = (
        f"{deck.title}: {counted(len(deck.cards), 'card')} of {plan.order + 1} symbols, "
        f"{len(deck.symbols):,} in all, {plan.layout.dimensions.describe()}, seed {deck.seed}"
    )
    if beside_deck:
        extras = ((f"{_REPRINT}/{name}", data) for name, data in deck_files.extras(deck, reporter))
        reprint = itertools.chain([(f"{_REPRINT}.pdf", deck_files.cards_pdf(deck))], extras)
        return Built(folder.path, folder.write(reprint, _REPRINT), summary)

    def files() -> Iterator[File]:
        yield "cards.pdf", deck_files.cards_pdf(deck)
        yield "deck.json", encode_deck(deck)
        if recipe.rulebook:
            from playpress.jobs.rulebook import dobble_rulebook

            yield _RULEBOOK, dobble_rulebook(deck, plan.renderer, recipe, reporter)
        yield from deck_files.extras(deck, reporter)
        if piped is not None:
            yield PIPED_LIST_FILE, piped
        yield _recipe_file(recipe, folder, reporter, None if piped is None else PIPED_LIST_FILE)

    job = _REPRINT if recipe.only else recipe.game
    return Built(folder.path, folder.write(files(), job, recipe.inputs().values()), summary)


def _build_drebo(recipe: DreboRecipe, folder: OutputFolder, reporter: Reporter) -> Built:
    from playpress.games.drebo.make import KIT_FILES, kit_files, make_game

    inputs = _own_inputs(recipe, folder)
    names = [*KIT_FILES, *[_RULEBOOK] * recipe.rulebook]
    folder.require_free([name for name in names if name not in inputs])
    _check_rulebook_options(recipe)
    game = make_game(recipe, reporter)

    def files() -> Iterator[File]:
        yield from (file for file in kit_files(game, recipe) if file[0] not in inputs)
        if recipe.rulebook:
            from playpress.jobs.rulebook import drebo_rulebook

            yield _RULEBOOK, drebo_rulebook(game, recipe, reporter)
        yield _recipe_file(recipe, folder, reporter)

    summary = f"{game.title}: a two-sided board, {len(game.sheets)} sheets, aids and pieces"
    return Built(folder.path, folder.write(files(), recipe.game, recipe.inputs().values()), summary)


def _check_rulebook_options(recipe: Recipe) -> None:
    if recipe.rulebook:
        from playpress.jobs.rulebook import check_rulebook_options

        check_rulebook_options(recipe)


def _own_inputs(recipe: Recipe, folder: OutputFolder) -> list[str]:
    """Inputs in the output folder, such as an edited drebo.json, which stay as they are."""
    inputs = (path.resolve() for path in recipe.inputs().values())
    return [path.name for path in inputs if path.parent == folder.path.resolve()]


def _compare_with_last(plan: "DeckPlan", folder: OutputFolder, reporter: Reporter) -> None:
    """A reprint or a reroll is meant to fit the deck that the folder holds."""
    recipe, layout = plan.recipe, plan.layout
    if not (recipe.only or recipe.reroll) or folder.job_of("deck.json") != recipe.game:
        return
    saved = folder.path / "deck.json"
    last = decode_deck(saved.read_bytes(), str(saved))
    dealt = [
        tuple(layout.face_renderer.specs[n].name for n in card_plan.symbols)
        for card_plan in layout.plans
    ]
    if dealt != [card.symbols for card in last.cards]:
        if recipe.only:
            raise InputError(
                f"--only: these cards would not fit the deck in {folder.path}, because the source "
                "or the options have changed since. Undo that, or give a new --out."
            )
    elif undone := sorted(set(last.options.get("reroll", ())) - set(recipe.reroll)):
        reporter.warning(
            f"The last build also had --reroll {','.join(map(str, undone))}. Add that to keep "
            "those layouts."
        )


def _recipe_file(
    recipe: Recipe, folder: OutputFolder, reporter: Reporter, source: str | None = None
) -> File:
    name = RECIPE_FILE
    if folder.is_taken(name):
        name = SPARE_RECIPE_FILE
        reporter.note(f"{RECIPE_FILE} is yours, so this build's recipe is saved as {name}.")
    return name, encode_recipe(recipe, folder.path, source)
