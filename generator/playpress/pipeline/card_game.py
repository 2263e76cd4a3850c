"""The base of every game of cards. Its methods load the pipeline when they are called."""

import dataclasses
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from playpress.cards.options import CardRecipe
from playpress.model.reporter import Reporter
from playpress.model.saved import EARLIER
from playpress.pipeline.protocol import Book, Context, Made, Verdict
from playpress.pipeline.rules import CardRules, R
from playpress.pipeline.saved import S, SavedGame, with_all_symbols

if TYPE_CHECKING:
    from playpress.pipeline.viewer import Jobs


# A game that was set aside gets its part of the list back.
_PART_OPTIONS = ("where", "rows", "sample")


def _has_source_of(recipe: CardRecipe, game: SavedGame[Any]) -> bool:
    return bool(game.options.get("source") == recipe.in_force()["source"])


class CardGame(CardRules[R, S]):
    """Builds, previews, checks and rulebooks, from the game's own steps."""

    def completed(self, recipe: R) -> R:
        from playpress.pipeline.continuing.history import named_game

        if not (kept := named_game(self, recipe)):
            return recipe
        options = {**self.kept_options(recipe, kept.game), "seed": kept.game.seed}
        if kept.path.parent.name == EARLIER and _has_source_of(recipe, kept.game):
            options |= {name: kept.game.options.get(name) for name in _PART_OPTIONS}
        chosen = recipe.chosen()
        unset = {k: v for k, v in options.items() if k not in chosen and v is not None}
        return dataclasses.replace(recipe, **unset)

    def make(self, recipe: R, context: Context) -> Made:
        from playpress.pipeline.build import build

        return build(self, recipe, context)

    def previews(self) -> "Jobs":
        from playpress.pipeline.preview import preview

        return {self.name: partial(preview, self)}

    def check(self, fields: dict[str, Any], label: str) -> Verdict:
        return Verdict(self.validate(self.read(fields, label), label))

    def book(self, recipe: R, saved: dict[str, Any] | None, reporter: Reporter) -> Book:
        from playpress.pipeline.faces import saved_painter
        from playpress.pipeline.start import new_game

        if saved is None:
            run = new_game(self, recipe, reporter)
            return self.book_of(run.saved(), run.painter(), recipe)
        game = with_all_symbols(self.read(saved, self.saved_file))
        game = replace(game, title=recipe.title or game.title)
        return self.book_of(game, saved_painter(game, upright=self.upright), recipe)
