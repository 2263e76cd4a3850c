"""Which sheets share a leaf of paper, and so how many players a kit seats."""

from collections.abc import Sequence
from typing import TypeVar

from playpress.games.drebo.recipe import DreboRecipe

Item = TypeVar("Item")

# The usual number of players, each of whom needs a leaf.
TABLE = 4


def leaves_of(sheets: Sequence[Item]) -> list[Sequence[Item]]:
    """Each leaf's front and back. The last sheets get a leaf each, if a table would lack one."""
    paired = 2 * max(0, min(len(sheets) // 2, len(sheets) - TABLE))
    doubles = [sheets[start : start + 2] for start in range(0, paired, 2)]
    return [*doubles, *([sheet] for sheet in sheets[paired:])]


def seats(sheets: int, recipe: DreboRecipe) -> int:
    """How many players can hold different sheets, when the recipe prints them."""
    apart = recipe.single_sided or recipe.copies > 1 or recipe.per_page > 1
    return sheets if apart else len(leaves_of(range(sheets)))
