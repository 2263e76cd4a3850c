"""The games. Each is one folder, and is imported when it is asked for."""

import importlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from playpress.games.protocol import Game

# Each game's folder, and its line in the overview of commands.
GAMES = {
    "dobble": "Print a Dobble deck from built-in art, your pictures or a list.",
    "drebo": "Print the dice game DREBO, complete.",
    "bingo": "Print bingo cards for a class, from the same symbols.",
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


def game_of_format(saved_format: object) -> "Game[Any] | None":
    """The game that saves files of a format."""
    return next((game for game in all_games() if game.saved_format == saved_format), None)
