"""Designs a game whose sheets are level by symmetry. docs/fairness.md gives the argument."""

from random import Random

from playpress.games.drebo.design.boards import design_boards
from playpress.games.drebo.design.sheets import design_sheets
from playpress.games.drebo.saved import DEFAULT_COLORS, Game

DEFAULT_SHEETS = 8


def design_game(seed: int = 1, sheets: int = DEFAULT_SHEETS) -> Game:
    """The game of a seed. Its boards are the same for any number of sheets."""
    random = Random(seed)
    # A quarter turn of either board cycles the first four of these, and keeps the last.
    colors = random.sample([color.name for color in DEFAULT_COLORS], len(DEFAULT_COLORS))
    boards = design_boards(colors, random)
    designed = design_sheets(colors, sheets, random)
    return Game(seed=seed, colors=DEFAULT_COLORS, boards=boards, sheets=designed)
