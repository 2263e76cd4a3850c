"""Every option of a bingo game."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from playpress.cards.options import SHAPES, PlayingCardRecipe
from playpress.model.options import Length, option
from playpress.symbols.options import QuestionOptions

GRIDS = tuple(f"{rows}x{columns}" for rows in (3, 4, 5) for columns in (3, 4, 5))

_deck = partial(option, section="The deck")
_words = partial(option, section="Words and faces")


@dataclass(frozen=True, kw_only=True)
class BingoRecipe(QuestionOptions, PlayingCardRecipe):
    """A bingo game to print. Each field is the `playpress bingo` flag of the same name."""

    game: ClassVar[str] = "bingo"

    cards: int = _deck(30, "int", about="One for each player.", bounds=(1, 500), after="source")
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
