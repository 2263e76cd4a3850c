"""Every option of a jigsaw."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from playpress.cards.options import BackOptions
from playpress.model.options import Length, option
from playpress.pipeline.pairs.recipe import MatchingRecipe

FEWEST_PAIRS, MOST_PAIRS = 6, 72
# What --decoys may be, if it names no column.
SPARE_ROWS, NO_DECOYS = "spare", "none"

_deck = partial(option, section="The deck")


@dataclass(frozen=True, kw_only=True)
class JigsawRecipe(BackOptions, MatchingRecipe):
    """A jigsaw to print. Each field is the `playpress jigsaw` flag of the same name."""

    game: ClassVar[str] = "jigsaw"

    pairs: int | None = _deck(
        None,
        "int",
        about="Unset, all of a list. 18 make a triangle, and 30 a hexagon.",
        bounds=(FEWEST_PAIRS, MOST_PAIRS),
        after="source",
    )
    shape: Literal["triangle", "square"] = _deck(
        "triangle", "text", about="Of the pieces.", choices=("triangle", "square"), after="pairs"
    )
    decoys: str | None = _deck(
        None,
        "text",
        about="Wrong answers for the border: a column, spare for rows left over, or none.",
        metavar="COLUMN",
        after="shape",
    )
    size: Length | None = option(
        None, "length", "The cards", "A piece's side. Unset, pieces grow if the text is long."
    )

    @property
    def sides(self) -> int:
        """Of each piece."""
        return 3 if self.shape == "triangle" else 4

    @property
    def usual_pairs(self) -> int:
        """Those of Tarsia's hexagon, or of its square."""
        return 30 if self.shape == "triangle" else 24

    @property
    def decoy_column(self) -> str | None:
        """The column of wrong answers, if --decoys names one."""
        return None if self.decoys in (SPARE_ROWS, NO_DECOYS) else self.decoys
