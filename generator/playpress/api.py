"""What `import playpress` offers: a recipe in, files out. docs/api.md has examples.

Each function loads its libraries when it is called.
"""

import dataclasses
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from playpress.games.bingo.recipe import BingoRecipe
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dominoes.recipe import DominoesRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.flashcards.recipe import FlashcardsRecipe
from playpress.games.jigsaw.recipe import JigsawRecipe
from playpress.games.loop.recipe import LoopRecipe
from playpress.games.memory.recipe import MemoryRecipe
from playpress.intake.read_as import ReadAs
from playpress.jobs.build import Built, build_game
from playpress.jobs.recipes import load_recipe
from playpress.model.errors import InputError, PlaypressError, RuleError
from playpress.model.findings import Finding, Report
from playpress.model.messages import Message
from playpress.model.options import Location, Recipe
from playpress.model.reporter import Reporter

if TYPE_CHECKING:
    from playpress.games.drebo.simulation.results import Fairness, WinRate
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(name)
        from playpress.games.drebo.simulation import results

        return getattr(results, name)


__all__ = [
    "BingoRecipe",
    "Built",
    "DobbleRecipe",
    "DominoesRecipe",
    "DreboRecipe",
    "Fairness",
    "Finding",
    "FlashcardsRecipe",
    "InputError",
    "JigsawRecipe",
    "Listener",
    "LoopRecipe",
    "MemoryRecipe",
    "PlaypressError",
    "ReadAs",
    "Recipe",
    "Report",
    "RuleError",
    "WinRate",
    "build",
    "load_recipe",
    "plane",
    "simulate",
    "validate",
    "write_rulebook",
]


class Listener:
    """Hears a job's progress and remarks. Override what you want; the rest is ignored.

    An exception raised from any method stops the job, and nothing is written.
    """

    def progress(self, stage: str, done: int, total: int) -> None:
        """`done` of the `total` steps of a stage, such as "Laying out cards", are finished."""

    def note(self, message: str) -> None:
        """Something worth knowing, such as how a file was read."""

    def warning(self, message: str, symbols: tuple[str, ...] = ()) -> None:
        """Something that may spoil the print, and the names of the symbols concerned."""


class _InEnglish(Reporter):
    def __init__(self, listener: Listener | None) -> None:
        self._listener = listener or Listener()

    def progress(self, stage: Message, done: int, total: int) -> None:
        self._listener.progress(str(stage), done, total)

    def note(self, message: Message) -> None:
        self._listener.note(str(message))

    def warning(self, message: Message) -> None:
        self._listener.warning(str(message), message.symbols)


def build(recipe: Recipe, *, listener: Listener | None = None) -> Built:
    """Make the game, validate it, and write its files into the recipe's `out` folder.

    After an InputError or a RuleError, the folder is as it was.
    """
    built = build_game(recipe, _InEnglish(listener))
    return dataclasses.replace(built, summary=str(built.summary))


def validate(
    source: Location | Iterable[Iterable[object]],
    *,
    read_as: ReadAs | None = None,
    allow_uneven: bool = False,
    expect_cards: int | None = None,
) -> Report:
    """Judge a deck or a saved game in a file, or cards that are each a list of symbols.

    A broken rule is in the report. InputError means that there is no verdict: the source cannot
    be read, or can be read in two ways, and `read_as` has to say which.
    """
    from playpress.jobs.check import check

    read_as = read_as or ReadAs()
    if allow_uneven:
        read_as = dataclasses.replace(read_as, allow_uneven=True)
    if expect_cards is not None:
        read_as = dataclasses.replace(read_as, expect_cards=expect_cards)
    return check(source, read_as=read_as)


def write_rulebook(
    game: Location,
    format: Literal["pdf", "html", "md"] = "pdf",  # noqa: A002 (the flag's name)
    *,
    listener: Listener | None = None,
    **options: Any,
) -> tuple[Path, ...]:
    """Write a rulebook alone, and return its files, the book first.

    `game` is a game's name, its saved JSON file, or a build's folder. The options are the flags
    of `playpress rulebook`.
    """
    from playpress.jobs import rulebook

    return rulebook.write_rulebook(game, format, reporter=_InEnglish(listener), **options)


def plane(order: int) -> list[list[int]]:
    """The cards of the projective plane of an order, with symbols numbered from 1."""
    from playpress.games.dobble.plane import plane_lines, require_plane

    require_plane(order)
    cards: list[list[int]] = (plane_lines(order) + 1).tolist()
    return cards


def simulate(
    game: Location,
    *,
    side: Literal["beginner", "advanced"] = "beginner",
    games: int = 20_000,
    players: int | None = None,
    bots: Sequence[str] | str = "joker",
    seed: int = 1,
    listener: Listener | None = None,
) -> "Fairness":
    """Play one side of the drebo.json at a path, with sheets and seats drawn by lot.

    `bots` names "random", "greedy" or "joker" players, and is repeated to fill the table.
    """
    from playpress.games.drebo.simulate import simulate as play

    heard = _InEnglish(listener)
    return play(game, side=side, games=games, players=players, bots=bots, seed=seed, reporter=heard)
