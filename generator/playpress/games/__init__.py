"""The games. Each is one folder, and is imported when it is asked for."""

import importlib
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playpress.intake.read_as import ReadAs
    from playpress.model.saved import SavedFile
    from playpress.pipeline.protocol import Game, Verdict

# Each game's folder, and its line in the overview of commands.
GAMES = {
    "dobble": "Print a Dobble deck from built-in art, your pictures or a list.",
    "drebo": "Print the dice game DREBO, complete.",
    "bingo": "Print bingo cards for a class, from the same symbols.",
    "jigsaw": "Print a jigsaw of triangles or squares whose touching edges match.",
    "dominoes": "Print dominoes that make one chain of questions and answers.",
    "loop": 'Print an "I have, who has" game that goes once around the class.',
    "memory": "Print a memory game of pairs to turn up.",
    "flashcards": "Print flashcards, with each answer behind its question.",
}
# The game of a recipe that names none, and of a file that playpress did not save.
DEFAULT_GAME = "dobble"


def load_game(name: str) -> "Game[Any]":
    """One of the GAMES."""
    game: Game[Any] = importlib.import_module(f"{__name__}.{name}.game").GAME
    return game


def all_games() -> Iterator["Game[Any]"]:
    """Each of the GAMES, as far as the caller goes."""
    return map(load_game, GAMES)


def judge_foreign(
    source: bytes | Iterable[Iterable[object]], label: str, read_as: "ReadAs"
) -> "Verdict | SavedFile":
    """Judge any file or bare cards as a deck, unless playpress saved it for another game."""
    verdicts = importlib.import_module(f"{__name__}.{DEFAULT_GAME}.check.verdict")
    found: Verdict | SavedFile = verdicts.judge_foreign(source, label, read_as)
    return found


def game_of_format(saved_format: object) -> "Game[Any] | None":
    """The game that saves files of a format."""
    return next((game for game in all_games() if game.saved_format == saved_format), None)
