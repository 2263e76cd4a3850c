"""What a game offers to the jobs and the front ends. docs/architecture.md shows how to add one."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from playpress.intake.manifest import Manifest
from playpress.intake.read_as import ReadAs
from playpress.model.findings import Report
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.reporter import Reporter
from playpress.model.saved import File, SavedFile

if TYPE_CHECKING:
    from playpress.games.preview import Jobs
    from playpress.publish.rulebook.parse import Figures
    from playpress.publish.rulebook.style import Theme
    from playpress.symbols.specs import SymbolSet

R = TypeVar("R", bound=Recipe)


@dataclass(frozen=True)
class Context:
    """What a build knows besides its recipe."""

    reporter: Reporter
    # The output folder, as the last build left it.
    folder: Manifest
    # Symbols that a front end holds already; the recipe's source is then not read.
    symbols: "SymbolSet | None" = None
    # The list on standard input, for a source that is "-".
    piped: bytes | None = None


class Book(NamedTuple):
    """What a rulebook's template is filled with."""

    facts: Mapping[str, object]
    figures: "Figures"
    theme: "Theme"


class Made(NamedTuple):
    """A valid game. Its files and its book are produced when they are asked for."""

    summary: Message
    files: Iterable[File]
    # Without one, the files add to the game in the folder, which keeps its rulebook and recipe.
    book: Callable[[], Book] | None
    # Whether the files are only a part of the game.
    partial: bool = False


class Mend(NamedTuple):
    """The number of cards after mending, and their file in the form that a suffix names."""

    cards: int
    encode: Callable[[str], bytes]


class Verdict(NamedTuple):
    """A report; and for a deck, each card's symbols by index, and the mend if one is known."""

    report: Report
    card: Callable[[int], Sequence[str]] | None = None
    mend: Mend | None = None


class Game(ABC, Generic[R]):
    """The class's docstring is its command's help. Methods import what they need when called."""

    recipe: type[R]
    # What people call it.
    label: ClassVar[str]
    saved_file: ClassVar[str]
    saved_format: ClassVar[str]
    # The PDFs that every build writes.
    files: ClassVar[tuple[str, ...]]
    # Whether a build may carry on the saved file in its folder, even an edited one.
    continues: ClassVar[bool] = False
    # The options of `playpress rulebook` that choose a game, when no saved one is named.
    design_options: ClassVar[tuple[str, ...]] = ("seed",)

    @property
    def name(self) -> str:
        """As in commands and recipes."""
        return self.recipe.game

    def previews(self) -> "Jobs":
        """The jobs of its page in the studio. That of the game's own name is the preview."""
        jobs: Jobs = importlib.import_module(f"{__package__}.{self.name}.preview").JOBS
        return jobs

    def saved_options(self, recipe: R) -> dict[str, Any]:
        """The options that the saved game in the recipe's source stands for; None if usual."""
        return {}

    def inherited(self, recipe: R) -> Mapping[str, object]:
        """The "options" of the saved game in the recipe's source, if that is one."""
        return {}

    def adds_to_folder(self, recipe: R, folder: Manifest) -> bool:
        """Whether the build leaves the game in the folder as it is, as a reprint does."""
        return False

    @abstractmethod
    def make(self, recipe: R, context: Context) -> Made:
        """Make and validate the game. One that breaks a rule is a RuleError."""

    @abstractmethod
    def check(self, fields: dict[str, Any], label: str) -> Verdict:
        """Judge a saved file, sharing no method with `make`."""

    def check_foreign(
        self, source: bytes | Iterable[Iterable[object]], label: str, read_as: ReadAs
    ) -> Verdict | SavedFile:
        """Judge any file or bare cards, unless playpress saved it. Only the default game does."""
        raise NotImplementedError

    @abstractmethod
    def book_facts(self, recipe: R) -> type:
        """The dataclass of the rulebook's variables. Refuses the game's own rulebook options."""

    @abstractmethod
    def book(self, recipe: R, saved: dict[str, Any] | None, reporter: Reporter) -> Book:
        """The rulebook of a valid saved game, or of the one that the recipe would make."""
