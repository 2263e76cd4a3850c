"""Every option of a bingo game."""

from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Literal

from playpress.cards.options import CARD_PAPER, SHAPES, PlayingCardRecipe, ScreenOptions
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Length, option
from playpress.symbols.options import QuestionOptions

GRIDS = tuple(f"{rows}x{columns}" for rows in (3, 4, 5) for columns in (3, 4, 5))

_deck = partial(option, section="The deck")
_words = partial(option, section="Words and faces")


class _Unset(int):
    """A default that can be told from the same number asked for: 28 players may want 30 cards."""


@dataclass(frozen=True, kw_only=True)
class BingoRecipe(ScreenOptions, QuestionOptions, PlayingCardRecipe):
    """A bingo game to print. Each field is the `playpress bingo` flag of the same name."""

    game: ClassVar[str] = "bingo"

    cards: int = _deck(
        _Unset(30), "int", about="One for each player.", bounds=(1, 500), after="source"
    )
    grid: str | None = _deck(
        None, "text", about="Rows x columns. Unset, 4x4 if it fits.", choices=GRIDS, after="cards"
    )
    free_center: bool = _deck(False, "flag", about="The center is marked already.", after="grid")
    free_text: str | None = _deck(
        None, "text", about="What the free center says.", after="free_center"
    )
    faces: Literal["split", "first", "mixed", "caption"] | None = _words(
        None,
        "text",
        about="Call one face and show another, or show the first, a mix, or picture with word.",
        choices=("split", "first", "mixed", "caption"),
        after="fill",
    )
    swap_faces: bool = _words(False, "flag", about="Show the face that is called.", after="faces")
    shape: Literal["circle", "square", "hexagon", "poker", "rectangle"] | None = option(
        None, "text", "The cards", "A rectangle, unless the size has one side.", choices=SHAPES
    )
    size: Length | None = option(None, "length", "The cards", "Unset, it is 180x125mm.")
    per_page: int | None = option(
        None,
        "int",
        "The cards",
        "Size the cards so that this many fill a sheet. For a class, 4.",
        bounds=(1, 12),
        after="size",
        on_rebuild="replace",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.per_page and (flag := self.fixed_size()):
            raise InputError(Message("bingo-per-page-clashes", flag=flag))

    def fixed_size(self) -> str | None:
        """The flag that leaves no choice of how many cards go on a sheet, if one does."""
        fixing = {
            "--size": self.size is not None,
            "--shop": self.shop is not None,
            "--shape": self.shape == "poker",
            "--paper": self.paper.lower() == CARD_PAPER,
        }
        return next((flag for flag, fixes in fixing.items() if fixes), None)

    def card_count(self) -> int:
        """One for each player, unless --cards is given."""
        if self.players and isinstance(self.cards, _Unset):
            return self.players
        return int(self.cards)

    def chosen(self) -> dict[str, Any]:
        chosen = super().chosen()
        if not isinstance(self.cards, _Unset):
            chosen["cards"] = self.cards
        return chosen

    def in_force(self) -> dict[str, Any]:
        return super().in_force() | {"cards": self.card_count()}
