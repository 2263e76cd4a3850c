"""Dobble, as the jobs and the front ends see it."""

from collections.abc import Iterable
from typing import Any

from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.protocol import Book, Context, Game, Made, Verdict
from playpress.intake.manifest import Manifest
from playpress.intake.read_as import ReadAs
from playpress.model.reporter import Reporter
from playpress.model.saved import SavedFile


class Dobble(Game[DobbleRecipe]):
    """Print a Dobble deck: cards.pdf, deck.json and rulebook.pdf.

    SOURCE is a built-in set (see `playpress symbols`), a folder or zip of pictures, a word list,
    or - for a list on standard input.

    \b
    playpress dobble animals --per-card 6
    playpress dobble my-pictures/ --back dots --box
    playpress dobble words.csv --all --copies 6 --ink gray
    """

    recipe, label = DobbleRecipe, "Dobble"
    saved_file, saved_format = "deck.json", "playpress.deck"
    files = ("cards.pdf",)
    continues = True
    design_options = ("seed", "order", "per_card", "cards")

    def adds_to_folder(self, recipe: DobbleRecipe, folder: Manifest) -> bool:
        return bool(recipe.only) and folder.job_of("cards.pdf") == self.name

    def make(self, recipe: DobbleRecipe, context: Context) -> Made:
        from playpress.games.dobble.build import build_deck

        return build_deck(recipe, context, self.adds_to_folder(recipe, context.folder))

    def check(self, fields: dict[str, Any], label: str) -> Verdict:
        from playpress.games.dobble.check.verdict import judge_saved

        return judge_saved(fields, label)

    def check_foreign(
        self, source: bytes | Iterable[Iterable[object]], label: str, read_as: ReadAs
    ) -> Verdict | SavedFile:
        from playpress.games.dobble.check.verdict import judge_foreign

        return judge_foreign(source, label, read_as)

    def book_facts(self, recipe: DobbleRecipe) -> type:
        from playpress.games.dobble.book import Facts, scoring_of

        scoring_of(recipe)
        return Facts

    def book(self, recipe: DobbleRecipe, saved: dict[str, Any] | None, reporter: Reporter) -> Book:
        from playpress.games.dobble import book

        deck = (
            book.default_deck(recipe, reporter)
            if saved is None
            else book.saved_deck(saved, recipe.title)
        )
        return book.book_of(*deck, recipe)


GAME = Dobble()
