"""Pairs that have nothing to do with each other: memory, and flashcards."""

from collections.abc import Sequence
from random import Random

from playpress.pipeline.pairs.recipe import R
from playpress.pipeline.pairs.saved import ANSWER, QUESTION, P, PairCard, Side
from playpress.pipeline.pairs.steps import PairSteps
from playpress.symbols.saved import Symbol


class LooseSteps(PairSteps[R, P]):
    """A row's cards depend on no other row, so the printed ones are among those of any deal."""

    resizes = True

    def mended(
        self, recipe: R, symbols: Sequence[Symbol], kept: Sequence[PairCard], random: Random
    ) -> Sequence[PairCard]:
        return self.arrange(recipe, symbols, random)


def sides_of(symbol: Symbol) -> tuple[Side, Side]:
    """Its question and its answer."""
    return Side(symbol.name, QUESTION), Side(symbol.name, ANSWER)
