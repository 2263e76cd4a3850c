"""The game of dominoes, as the jobs and the front ends see it."""

from typing import TYPE_CHECKING

from playpress.games.dominoes.recipe import DominoesRecipe
from playpress.games.dominoes.saved import FORMAT, Dominoes
from playpress.model.findings import Report
from playpress.pipeline.pairs.game import PairGame
from playpress.pipeline.pairs.recipe import Counts

if TYPE_CHECKING:
    from playpress.pipeline.pairs.steps import PairSteps


class DominoesGame(PairGame[DominoesRecipe, Dominoes]):
    """Print dominoes: cards.pdf, answers.pdf, dominoes.json and rulebook.pdf.

    SOURCE is a list of questions and answers, a built-in set, or a folder or zip of pictures.
    The dominoes make just one chain, from Start to Finish.
    """

    recipe, label = DominoesRecipe, "Dominoes"
    saved_type, saved_file, saved_format = Dominoes, "dominoes.json", FORMAT
    files = ("cards.pdf", "answers.pdf")
    usual_options = ("players", "ask", "answer", "ring", "pictures", "ink")
    counts = Counts(fewest=3, usual=27, most=100)
    design_options = ("seed", "ring")

    def steps(self) -> "PairSteps[DominoesRecipe, Dominoes]":
        from playpress.games.dominoes.deal import DominoesSteps

        return DominoesSteps()

    def validate(self, game: Dominoes, label: str) -> Report:
        from playpress.games.dominoes.check import check_dominoes

        return check_dominoes(game, label)


GAME = DominoesGame()
