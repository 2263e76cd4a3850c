"""The base of the games of pairs. Its methods load the pipeline when they are called."""

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from playpress.model.reporter import Reporter
from playpress.model.saved import convert_saved
from playpress.pipeline.card_game import CardGame
from playpress.pipeline.pairs.recipe import Counts, Distinct, MatchingRecipe, R
from playpress.pipeline.pairs.saved import VERSION, P
from playpress.pipeline.protocol import Book

if TYPE_CHECKING:
    from playpress.pipeline.painter import Painter
    from playpress.pipeline.pairs.steps import PairSteps
    from playpress.pipeline.steps import Plan
    from playpress.symbols.choice import Needs
    from playpress.symbols.specs import SymbolSet


class PairGame(CardGame[R, P]):
    """A game adds its `steps`, and a validator that shares no method with them."""

    saved_type: type[P]
    counts: ClassVar[Counts]
    # What no two rows may share. With "questions", two of them may have one answer.
    distinct: ClassVar[Distinct] = "faces"
    # Whether a term is asked and its long definition is the answer, rather than the other way.
    long_answers: ClassVar[bool] = False
    # Whether it has a use for answers whose question is empty.
    takes_decoys: ClassVar[bool] = False
    # Whether a picture's partner is the same picture rather than its name, unless options say.
    twin_pictures: ClassVar[bool] = False

    @abstractmethod
    def steps(self) -> "PairSteps[R, P]":
        """How its cards are dealt and painted."""

    def counts_for(self, recipe: R) -> Counts:
        """The `counts`, unless an option bears on them."""
        return self.counts

    def needs(self, recipe: R) -> "Needs":
        from playpress.symbols.choice import Needs

        if isinstance(recipe, MatchingRecipe) and recipe.faces == "first":
            return Needs(distinct="first face")
        return Needs(
            questions=True,
            distinct=self.distinct,
            complete=not self.takes_decoys,
            long_answers=self.long_answers,
        )

    def usable(
        self, recipe: R, source: "SymbolSet", reporter: Reporter, last: P | None
    ) -> "SymbolSet":
        from playpress.pipeline.pairs.rows import RowRules, paired

        usual = self.counts_for(recipe).usual
        rules = RowRules(usual, self.distinct, self.takes_decoys, self.twin_pictures)
        return paired(source, recipe, rules, reporter, last)

    def plan(self, recipe: R, source: "SymbolSet") -> "Plan[P]":
        from playpress.pipeline.pairs.plan import PairPlan

        counts = self.counts_for(recipe)
        return PairPlan(self.steps(), self.saved_type, self.validate, counts, recipe, source)

    def read(self, fields: object, label: str) -> P:
        return convert_saved(fields, self.saved_type, self.saved_format, VERSION, label)

    def book_facts(self, recipe: R) -> type:
        from playpress.pipeline.pairs.book import Facts

        return Facts

    def book_of(self, game: P, painter: "Painter", recipe: R) -> Book:
        from playpress.pipeline.pairs.book import book_of

        return book_of(game, self.steps(), recipe, painter)
