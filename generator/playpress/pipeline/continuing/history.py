"""The saved games that a build may continue: its folder's, and those that were set aside there."""

import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from playpress.cards.options import CardRecipe
from playpress.intake.files import read_file
from playpress.intake.manifest import Manifest, digest_of
from playpress.model.errors import InputError
from playpress.model.findings import require_valid
from playpress.model.messages import Message
from playpress.model.saved import EARLIER, parse_json
from playpress.pipeline.rules import CardRules
from playpress.pipeline.saved import S, with_all_symbols

_MAX_MEGABYTES = 256
# The digests of files that have passed. The studio previews a project anew after each change.
_VALID: deque[str | None] = deque(maxlen=20)


class Earlier(NamedTuple, Generic[S]):
    """A valid saved game, with just the symbols that are on its cards."""

    game: S
    path: Path


class History(Generic[S]):
    """`current` is the folder's own game, and `named` the one that --keep names."""

    def __init__(self, rules: CardRules[Any, S], recipe: CardRecipe, folder: Manifest) -> None:
        self._rules, self.folder = rules, folder
        self.current = self._current()
        self.named = named_game(rules, recipe)
        if self.named and self.current and self.named.path.samefile(self.current.path):
            self.named = self.current

    def set_aside(self) -> Iterator[Earlier[S]]:
        """The games that a build could not continue, the latest first."""
        for name in reversed(self.names_aside().values()):
            try:
                yield _read(self._rules, self.folder.path / name, trusted=self.folder.holds(name))
            except InputError:
                # One that this version cannot read stays where it is.
                continue

    def names_aside(self) -> dict[int, str]:
        """Their files in the folder, by number."""
        stem = Path(self._rules.saved_file).stem
        paths = (self.folder.path / EARLIER).glob(f"{stem}-*.json")
        found = filter(None, (re.fullmatch(rf"{stem}-(\d+)\.json", path.name) for path in paths))
        return dict(sorted((int(name[1]), f"{EARLIER}/{name[0]}") for name in found))

    def next_name(self) -> str:
        """Where the current game goes if it is set aside."""
        number = max(self.names_aside(), default=0) + 1
        return f"{EARLIER}/{Path(self._rules.saved_file).stem}-{number}.json"

    def is_aside(self, earlier: Earlier[S]) -> bool:
        """Whether it is one of those set aside."""
        return earlier.path.resolve().parent == (self.folder.path / EARLIER).resolve()

    def _current(self) -> Earlier[S] | None:
        name = self._rules.saved_file
        path = self.folder.path / name
        if self.folder.holds(name):
            return _read(self._rules, path, trusted=True)
        try:
            return _read(self._rules, path) if path.is_file() else None
        except InputError:
            # A file that playpress did not write may be anything, and is then only in the way.
            return None


def named_game(rules: CardRules[Any, S], recipe: CardRecipe) -> Earlier[S] | None:
    """The game that --keep names, by its file or its folder."""
    if recipe.keep is None or recipe.fresh:
        return None
    path = recipe.locate(recipe.keep)
    if path.is_dir():
        path /= rules.saved_file
    if path.parent.name == EARLIER and path.parent.is_dir() and not path.exists():
        there = sorted(one.name for one in path.parent.glob("*.json"))
        raise InputError(Message("keep-not-aside", file=str(path), others=there))
    return _read(rules, path)


def _read(rules: CardRules[Any, S], path: Path, *, trusted: bool = False) -> Earlier[S]:
    content = read_file(path, _MAX_MEGABYTES, Message("keep-advice", file=rules.saved_file))
    game = rules.read(parse_json(content, str(path)), str(path))
    if not trusted and (digest := digest_of(path)) not in _VALID:
        require_valid(rules.validate(game, str(path)), Message("keep-invalid", file=str(path)))
        _VALID.append(digest)
    used = {name for card in game.cards for name, _ in card.shown()}
    symbols = tuple(symbol for symbol in with_all_symbols(game).symbols if symbol.name in used)
    return Earlier(replace(game, symbols=symbols), path)
