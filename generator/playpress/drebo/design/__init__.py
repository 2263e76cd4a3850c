"""Designs a game whose sheets are level by symmetry. docs/fairness.md gives the argument."""

from random import Random

from playpress.drebo.design.boards import design_boards
from playpress.drebo.design.sheets import design_sheets
from playpress.model.drebo import USUAL_COLORS, Game

USUAL_SHEETS = 8


def design_game(seed: int = 1, sheets: int = USUAL_SHEETS) -> Game:
    """The game of a seed. Its boards are the same for any number of sheets."""
    random = Random(seed)
    # A quarter turn of either board cycles the first four of these, and keeps the last.
    colors = random.sample([color.name for color in USUAL_COLORS], len(USUAL_COLORS))
    boards = design_boards(colors, random)
    return Game(
        seed=seed, colors=USUAL_COLORS, boards=boards, sheets=design_sheets(colors, sheets, random)
    )
