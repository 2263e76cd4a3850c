"""The loop, as the jobs and the front ends see it."""

from typing import TYPE_CHECKING

from playpress.games.loop.recipe import LoopRecipe
from playpress.games.loop.saved import FORMAT, Loop
from playpress.model.findings import Report
from playpress.pipeline.pairs.game import PairGame
from playpress.pipeline.pairs.recipe import Counts

if TYPE_CHECKING:
    from playpress.pipeline.pairs.steps import PairSteps


class LoopGame(PairGame[LoopRecipe, Loop]):
    """Print a loop game: cards.pdf, answers.pdf, loop.json and rulebook.pdf.

    SOURCE is a list of questions and answers, a built-in set, or a folder or zip of pictures.
    Each pupil has a card, such as "I have 56. Who has 6 x 9?", and all cards make one circle.
    """

    recipe, label = LoopRecipe, "Loop"
    saved_type, saved_file, saved_format = Loop, "loop.json", FORMAT
    files = ("cards.pdf", "answers.pdf")
    usual_options = ("players", "ask", "answer", "i_have", "who_has", "pictures", "ink")
    counts = Counts(fewest=3, usual=30, most=100)

    def counts_for(self, recipe: LoopRecipe) -> Counts:
        """Of a built-in set, each pupil gets one card."""
        fewest, usual, most = self.counts
        return Counts(fewest, min(max(recipe.players or usual, fewest), most), most)

    def steps(self) -> "PairSteps[LoopRecipe, Loop]":
        from playpress.games.loop.deal import LoopSteps

        return LoopSteps()

    def validate(self, game: Loop, label: str) -> Report:
        from playpress.games.loop.check import check_loop

        return check_loop(game, label)


GAME = LoopGame()
