"""What a recipe deals, in short. Run it as a script on recipes to record a release."""

import dataclasses
import hashlib
import json
import sys
import tempfile
from itertools import chain
from pathlib import Path

import playpress


def dealt(path, folder):
    """A line for each card, with its symbols. Bingo's also have the faces that they show."""
    recipe = playpress.load_recipe(path)
    playpress.build(dataclasses.replace(recipe, out=folder))
    name = "deck" if recipe.game == "dobble" else recipe.game
    saved = json.loads((folder / f"{name}.json").read_bytes())
    if recipe.game == "dobble":
        return [" ".join(card["symbols"]) for card in saved["cards"]]
    if recipe.game == "bingo":
        return [_shown(card, saved["symbols"]) for card in saved["cards"]]
    game = json.dumps([saved["boards"], saved["sheets"]]).encode()
    return [hashlib.sha256(game).hexdigest()]


def _shown(card, symbols):
    faces = {symbol["name"]: symbol["faces"] for symbol in symbols}
    squares = zip(chain(*card["rows"]), chain(*card["faces"]), strict=True)
    return " | ".join(faces[name][face]["value"] for name, face in squares)


if __name__ == "__main__":
    games = {}
    for path in map(Path, sys.argv[1:]):
        with tempfile.TemporaryDirectory() as temporary:
            games[path.stem] = dealt(path, Path(temporary))
    print(json.dumps(games, indent=1, ensure_ascii=False))
