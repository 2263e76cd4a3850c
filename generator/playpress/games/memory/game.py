"""Memory, as the jobs and the front ends see it."""

from typing import TYPE_CHECKING

from playpress.games.memory.recipe import MemoryRecipe
from playpress.games.memory.saved import FORMAT, Memory
from playpress.model.findings import Report
from playpress.pipeline.pairs.game import PairGame
from playpress.pipeline.pairs.recipe import Counts

if TYPE_CHECKING:
    from playpress.pipeline.pairs.steps import PairSteps


class MemoryGame(PairGame[MemoryRecipe, Memory]):
    """Print a memory game: cards.pdf, memory.json and rulebook.pdf.

    SOURCE is a list of questions and answers, a built-in set, or a folder or zip of pictures.
    Print on both sides, or give --fold: the backs let nothing show through.
    """

    recipe, label = MemoryRecipe, "Memory"
    saved_type, saved_file, saved_format = Memory, "memory.json", FORMAT
    files = ("cards.pdf",)
    usual_options = ("players", "ask", "answer", "faces", "pictures", "fold", "ink")
    counts = Counts(fewest=2, usual=12, most=72)
    twin_pictures = True

    def steps(self) -> "PairSteps[MemoryRecipe, Memory]":
        from playpress.games.memory.deal import MemorySteps

        return MemorySteps()

    def validate(self, game: Memory, label: str) -> Report:
        from playpress.games.memory.check import check_memory

        return check_memory(game, label)


GAME = MemoryGame()
