"""What the pipeline asks of a game of cards."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from playpress.cards.options import CardRecipe
from playpress.model.findings import Report
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.pipeline.protocol import Book, Game
from playpress.pipeline.saved import S

if TYPE_CHECKING:
    from playpress.pipeline.painter import Painter
    from playpress.pipeline.steps import Plan
    from playpress.symbols.choice import Needs
    from playpress.symbols.specs import SymbolSet

R = TypeVar("R", bound=CardRecipe)


class CardRules(Game[R], Generic[R, S]):
    """A game subclasses `CardGame`, which runs these through the pipeline."""

    # Faces that never turn and stand apart need neither underlines nor frames.
    upright: ClassVar[bool] = True
    # Whether two symbols may have a face in common, as two questions may have one answer.
    faces_may_repeat: ClassVar[bool] = False

    @abstractmethod
    def needs(self, recipe: R) -> "Needs":
        """Whether it has questions, and its rule on repeats."""

    def usable(
        self, recipe: R, source: "SymbolSet", reporter: Reporter, last: S | None
    ) -> "SymbolSet":
        """The chosen symbols as the game plays them. `last` was made from the same source."""
        return source

    @abstractmethod
    def plan(self, recipe: R, source: "SymbolSet") -> "Plan[S]":
        """The size of the game, and what deals it."""

    @abstractmethod
    def read(self, fields: object, label: str) -> S:
        """The game in the JSON of its saved file, without judging it."""

    @abstractmethod
    def validate(self, game: S, label: str) -> Report:
        """Judge a game, sharing no method with the deal."""

    def validate_part(self, game: S, label: str) -> Report:
        """Judge just the cards that are laid out so far, where that takes time."""
        return Report(label, ())

    @abstractmethod
    def book_of(self, game: S, painter: "Painter", recipe: R) -> Book:
        """The facts and figures of a valid game."""

    def kept_options(self, recipe: R, kept: S) -> Mapping[str, Any]:
        """The options of a game named by --keep that hold unless the recipe sets them."""
        return {name: kept.options.get(name) for name in self.design_options}

    def tally(self, recipe: R, source: "SymbolSet", plan: "Plan[S] | None") -> Mapping[str, object]:
        """The studio's line on what the list makes. There is no `plan` if it makes nothing."""
        return {"text": Message("tally-count", count=len(source.specs)), "hints": []}
