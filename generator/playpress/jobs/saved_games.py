"""Finds the game that a rulebook alone is written for, and the options that it takes."""

import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from playpress.games import GAMES, all_games, game_of_format, load_game
from playpress.intake.files import require_unzipped
from playpress.jobs.check import read_game_file
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.model.options import Option
from playpress.model.saved import parse_json
from playpress.pipeline.protocol import Game

# A JSON object, perhaps after a byte order mark, that names one of our formats.
_SAVED_GAME = re.compile(rb"[\x80-\xff]{0,3}\s*\{.*playpress\.", re.DOTALL)


class Saved(NamedTuple):
    """A saved game that is not validated yet."""

    game: Game[Any]
    label: str
    fields: dict[str, Any]


def book_options(game: Game[Any] | None = None) -> dict[str, tuple[Option, Any]]:
    """The options of a rulebook alone, for one game or for any."""
    found: dict[str, tuple[Option, Any]] = {}
    for one in [game] if game else all_games():
        for name, entry in one.recipe.options().items():
            of_book = entry[0].section in ("General", "Rulebook") and name != "rulebook"
            if of_book or name in one.design_options:
                found.setdefault(name, entry)
    return found


def read_saved(path: Path, name: str | None = None) -> Saved:
    """A saved file, or the one in a build's folder. With a `name`, it must be of that game."""
    names = [game.saved_file for game in ([load_game(name)] if name else all_games())]

    def refusal(code: str, **values: object) -> InputError:
        advice = Message("name-a-game", games=list(GAMES), files=names)
        return InputError(Message(code, file=str(path), advice=advice, **values))

    if not os.path.lexists(path):
        raise refusal("game-missing", hint=did_you_mean(str(path).lower(), GAMES))
    require_unzipped(path, *names)
    if path.is_dir():
        if len(found := [one for one in names if (path / one).is_file()]) != 1:
            raise refusal("games-several" if found else "games-none", names=found or names)
        path /= found[0]
    content = read_game_file(path)
    if path.suffix.lower() != ".json" and not _SAVED_GAME.match(content.replace(b"\0", b"")):
        raise refusal("game-not-saved")
    fields = parse_json(content, str(path))
    if not isinstance(fields, dict) or not (game := game_of_format(fields.get("format"))):
        raise refusal("game-without-format")
    if name not in (None, game.name):
        raise refusal("game-is-other", found=game.name, game=name)
    return Saved(game, str(path), fields)
