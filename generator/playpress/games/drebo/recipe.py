"""Every option of a DREBO kit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Length, Location, Recipe, option

MAX_SHEETS = 40
MAX_JOKER_BOXES = 3
MAX_LIGHTNING_BOXES = 6
NUMBER_STYLES = ("digits", "pips", "words", "sums", "divisions")
INKS = ("color", "gray", "outline")
SIDE_CHOICES = ("both", "beginner", "advanced")

_game = partial(option, section="The game")
_house = partial(option, section="House rules")
_printing = partial(option, section="Printing")


@dataclass(frozen=True, kw_only=True)
class DreboRecipe(Recipe):
    """A DREBO kit to print. Each field is the flag of the same name: see docs/drebo.md.

    What is left at None comes from the saved game in `source`, or else is the usual.
    """

    game: ClassVar[str] = "drebo"

    source: Location | None = _game(
        None, "path", about="A saved or edited drebo.json to print again."
    )
    players: int | None = _game(
        None, "int", about="Print a class kit, and all of it in print.pdf.", bounds=(2, 200)
    )
    side: Literal["both", "beginner", "advanced"] | None = _game(
        None,
        "text",
        about="Print one side of the board alone, for ordinary dice.  [default: both]",
        choices=SIDE_CHOICES,
    )
    numbers: Literal["digits", "pips", "words", "sums", "divisions"] | None = _game(
        None,
        "text",
        about="How a sheet shows its numbers.  [default: digits]",
        choices=NUMBER_STYLES,
    )
    lang: str | None = _game(None, "text", about="Of --numbers words, such as fr.", metavar="CODE")
    sheets: int | None = _game(
        None, "int", about="How many different sheets.  [default: 8]", bounds=(2, MAX_SHEETS)
    )
    palette: Sequence[str] | str = _game(
        (),
        "names",
        about="Five colors, each a name or NAME=#RRGGBB, such as navy,red,teal,gold,rose=#CC79A7.",
        metavar="COLORS",
    )

    joker_boxes: int | None = _house(
        None,
        "int",
        about="Boxes for each of twist, slide and plus or minus.  [default: 2]",
        bounds=(0, MAX_JOKER_BOXES),
    )
    lightning_boxes: int | None = _house(
        None, "int", about="Boxes for lightning.  [default: 4]", bounds=(0, MAX_LIGHTNING_BOXES)
    )
    wrap: bool | None = _house(None, "flag", about="Plus or minus one wraps between 6 and 1.")
    slide_back: bool | None = _house(
        None, "flag", about="A slide may go back to the square that the die just left."
    )
    combine_jokers: bool | None = _house(
        None, "flag", about="Plus or minus one may follow a twist or a slide in the same turn."
    )

    ink: Literal["color", "gray", "outline"] | None = _printing(
        None, "text", about="gray and outline suit a photocopier.  [default: color]", choices=INKS
    )
    per_page: int = _printing(1, "int", about="Sheets on a page: 1, 2 or 4.", bounds=(1, 4))
    copies: int = _printing(1, "int", about="Copies of each sheet, to make pads.", bounds=(1, 100))
    single_sided: bool = _printing(False, "flag", about="For a printer without duplex.")
    flip: Literal["long", "short"] = _printing(
        "long",
        "text",
        about="The edge that the printer turns a sheet on.",
        choices=("long", "short"),
    )
    die_size: Length | None = _printing(
        None, "length", about="The edge of the die, and so of a board square.  [default: 34mm]"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.per_page == 3:
            raise InputError(Message("drebo-per-page"))
        if self.players and (self.sheets or self.source):
            raise InputError(
                Message("drebo-kit-picks", flag="--sheets" if self.sheets else "SOURCE")
            )
