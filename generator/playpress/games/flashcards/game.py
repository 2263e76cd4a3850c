"""A pack of flashcards, as the jobs and the front ends see it."""

import dataclasses
from typing import TYPE_CHECKING

from playpress.games.flashcards.recipe import FlashcardsRecipe
from playpress.games.flashcards.saved import FORMAT, Flashcards
from playpress.model.findings import Report
from playpress.pipeline.pairs.game import PairGame
from playpress.pipeline.pairs.recipe import Counts

if TYPE_CHECKING:
    from playpress.pipeline.pairs.steps import PairSteps


class FlashcardsGame(PairGame[FlashcardsRecipe, Flashcards]):
    """Print flashcards: cards.pdf, flashcards.json and rulebook.pdf.

    SOURCE is a list of questions and answers, a built-in set, or a folder or zip of pictures.
    Each answer is behind its question. Print on both sides, or give --fold.
    """

    recipe, label = FlashcardsRecipe, "Flashcards"
    saved_type, saved_file, saved_format = Flashcards, "flashcards.json", FORMAT
    files = ("cards.pdf",)
    usual_options = ("players", "ask", "answer", "fold", "flip", "pictures", "ink")
    counts = Counts(fewest=1, usual=40, most=1000)
    distinct = "questions"
    faces_may_repeat = True
    long_answers = True

    def completed(self, recipe: FlashcardsRecipe) -> FlashcardsRecipe:
        """A class's cards go through a photocopier, which prints one side."""
        recipe = super().completed(recipe)
        return dataclasses.replace(recipe, fold=True) if recipe.players else recipe

    def steps(self) -> "PairSteps[FlashcardsRecipe, Flashcards]":
        from playpress.games.flashcards.deal import FlashcardsSteps

        return FlashcardsSteps()

    def validate(self, game: Flashcards, label: str) -> Report:
        from playpress.games.flashcards.check import check_flashcards

        return check_flashcards(game, label)


GAME = FlashcardsGame()
