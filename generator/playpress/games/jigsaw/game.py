"""The jigsaw, as the jobs and the front ends see it."""

import dataclasses
from typing import TYPE_CHECKING

from playpress.games.jigsaw.recipe import FEWEST_PAIRS, MOST_PAIRS, JigsawRecipe
from playpress.games.jigsaw.saved import FORMAT, Jigsaw
from playpress.model.findings import Report
from playpress.model.reporter import Reporter
from playpress.pipeline.pairs.game import PairGame
from playpress.pipeline.pairs.recipe import Counts
from playpress.pipeline.protocol import Book

if TYPE_CHECKING:
    from playpress.pipeline.painter import Painter
    from playpress.pipeline.pairs.steps import PairSteps
    from playpress.pipeline.steps import Plan
    from playpress.symbols.choice import Needs
    from playpress.symbols.specs import SymbolSet


class JigsawGame(PairGame[JigsawRecipe, Jigsaw]):
    """Print a jigsaw: cards.pdf, answers.pdf, jigsaw.json and rulebook.pdf.

    SOURCE is a list of 6 to 72 questions and answers, a Tarsia file, a built-in set, or a folder
    or zip of pictures. Edges that touch belong together, and there is just one solution.
    """

    recipe, label = JigsawRecipe, "Jigsaw"
    saved_type, saved_file, saved_format = Jigsaw, "jigsaw.json", FORMAT
    files = ("cards.pdf", "answers.pdf")
    usual_options = ("pairs", "shape", "decoys", "ask", "answer", "pictures", "ink")
    design_options = ("seed", "pairs", "shape", "decoys")
    distinct, faces_may_repeat, takes_decoys = "nothing", True, True

    def steps(self) -> "PairSteps[JigsawRecipe, Jigsaw]":
        from playpress.games.jigsaw.steps import JigsawSteps

        return JigsawSteps()

    def counts_for(self, recipe: JigsawRecipe) -> Counts:
        return Counts(FEWEST_PAIRS, recipe.pairs or recipe.usual_pairs, MOST_PAIRS)

    def needs(self, recipe: JigsawRecipe) -> "Needs":
        return dataclasses.replace(super().needs(recipe), decoy_column=recipe.decoy_column)

    def usable(
        self, recipe: JigsawRecipe, source: "SymbolSet", reporter: Reporter, last: Jigsaw | None
    ) -> "SymbolSet":
        from playpress.games.jigsaw.rows import with_decoys

        return with_decoys(super().usable(recipe, source, reporter, last), recipe, reporter)

    def plan(self, recipe: JigsawRecipe, source: "SymbolSet") -> "Plan[Jigsaw]":
        from playpress.games.jigsaw.rows import pair_count
        from playpress.games.jigsaw.steps import JigsawPlan

        count = pair_count(recipe, source)
        counts = Counts(fewest=count, usual=count, most=count)
        return JigsawPlan(self.steps(), Jigsaw, self.validate, counts, recipe, source)

    def validate(self, game: Jigsaw, label: str) -> Report:
        from playpress.games.jigsaw.check import check_jigsaw

        return check_jigsaw(game, label)

    def book_of(self, game: Jigsaw, painter: "Painter", recipe: JigsawRecipe) -> Book:
        from playpress.games.jigsaw.picture import joined, outline

        # A file that was written by hand has no options to say what its pieces are.
        is_square = len(game.cards[0].sides) == 4
        recipe = dataclasses.replace(recipe, shape="square" if is_square else "triangle")
        book = super().book_of(game, painter, recipe)
        return book._replace(
            figures={**book.figures, "outline": lambda: outline(game)},
            junior=lambda: book.junior()._replace(figure=joined(game, painter)),
        )


GAME = JigsawGame()
