"""Every option of a game of dominoes."""

from dataclasses import dataclass
from typing import ClassVar

from playpress.cards.options import BackOptions, BoxOptions
from playpress.model.options import option
from playpress.pipeline.pairs.recipe import MatchingRecipe


@dataclass(frozen=True, kw_only=True)
class DominoesRecipe(MatchingRecipe, BoxOptions, BackOptions):
    """Dominoes to print. Each field is the `playpress dominoes` flag of the same name."""

    game: ClassVar[str] = "dominoes"

    ring: bool = option(
        False, "flag", "The deck", "Close the chain, without Start and Finish.", after="source"
    )
