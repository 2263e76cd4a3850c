"""Every option of a Dobble deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from playpress.cards.shops import SHOPS
from playpress.model.options import Length, Location, Recipe, option

CROPS = ("auto", "cutout", "circle", "rounded", "none")
FACE_MODES = ("first", "mixed", "split", "caption")
SHAPES = ("circle", "square", "hexagon", "poker", "rectangle")
BACK_DESIGNS = ("dots", "rays", "plain")
# The options that say how a list is read.
READING_OPTIONS = ("columns", "name_column", "header", "separator", "encoding", "worksheet")

_deck = partial(option, section="The deck")
_words = partial(option, section="Words and faces")
_lists = partial(option, section="Reading a list")
_pictures = partial(option, section="Your pictures")
_cards = partial(option, section="The cards")
_printing = partial(option, section="Printing and cutting")
_shops = partial(option, section="Cutters and shops")


@dataclass(frozen=True, kw_only=True)
class DobbleRecipe(Recipe):
    """A deck to print. Each field is the `playpress dobble` flag of the same name."""

    game: ClassVar[str] = "dobble"

    source: Location = _deck(
        "default", "path", about="A built-in set, a folder or zip of pictures, or a list."
    )
    order: int | None = _deck(
        None, "int", about="The plane's order: order 7 has 57 cards of 8 symbols."
    )
    per_card: int | None = _deck(None, "int", about="Symbols on each card: the order plus one.")
    cards: int | None = _deck(None, "int", about="Shorten the deck, say to the boxed game's 55.")
    fill: bool = _deck(False, "flag", about="Top up your symbols with built-in pictures.")
    effort: Literal["fast", "normal", "best"] = _deck(
        "normal",
        "text",
        about="More effort gives larger symbols.",
        choices=("fast", "normal", "best"),
    )
    reroll: Sequence[int] | str = _deck(
        (), "cards", about="Lay out these cards again; repeat a number for a further try."
    )
    only: Sequence[int] | str = _deck((), "cards", about="Print only these cards.")

    faces: Literal["first", "mixed", "split", "caption"] | None = _words(
        None,
        "text",
        about="Each symbol's first face, a mix of its faces, two piles, or picture with word.",
        choices=FACE_MODES,
    )
    pictures: bool = _words(False, "flag", about="Find a built-in picture for each word.")
    lang: str = _words(
        "en", "text", about="The language of the words and of built-in names.", metavar="CODE"
    )
    font: Location | None = _words(None, "path", about="A font for the words.", metavar="FILE")
    word_colors: Literal["varied", "matching", "black"] | None = _words(
        None,
        "text",
        about="With matching, a word keeps its color from card to card, as a hint.",
        choices=("varied", "matching", "black"),
    )
    rotate: int = _words(
        180, "int", about="Turn symbols by at most this many degrees.", bounds=(0, 360)
    )

    columns: Sequence[str | int] | str = _lists(
        (), "names", about="The columns to print, by number or header, such as 1,3."
    )
    name_column: str | None = _lists(
        None, "text", about="A column that names the symbols and does not print.", metavar="COLUMN"
    )
    header: bool | None = _lists(None, "flag", about="Whether the first row names the columns.")
    separator: str | None = _lists(
        None, "text", about="What stands between cells, such as ; or tab."
    )
    encoding: str | None = _lists(None, "text", about="Such as cp1250.", metavar="NAME")
    worksheet: str | None = _lists(None, "text", about="A spreadsheet's tab.", metavar="NAME")

    crop: Literal["auto", "cutout", "circle", "rounded", "none"] = _pictures(
        "auto", "text", about="auto cuts out clip art and crops photos.", choices=CROPS
    )
    photo_crop: Literal["circle", "rounded"] = _pictures(
        "circle", "text", about="How auto crops photos.", choices=("circle", "rounded")
    )
    crop_picture: Mapping[str, str] | None = _pictures(
        None,
        "pairs",
        about="The crop of one picture; repeatable.",
        metavar="NAME=CROP",
        choices=CROPS,
    )
    outline: bool = _pictures(False, "flag", about="Draw a line around pictures with pale edges.")

    shape: Literal["circle", "square", "hexagon", "poker", "rectangle"] | None = _cards(
        None, "text", about="A circle, unless the size has two sides.", choices=SHAPES
    )
    size: Length | None = _cards(
        None, "length", about="Such as 85mm or 63x88mm. Unset, it is 85mm and grows with the order."
    )
    gap: Length = _cards("1.5mm", "length", about="The least space between symbols.")
    rim: Length = _cards("3mm", "length", about="The least space between a symbol and the cut.")
    min_size: Length | None = _cards(None, "length", about="No symbol is smaller than this.")
    max_size: Length | None = _cards(None, "length", about="No symbol is larger than this.")
    background: str | None = _cards(None, "text", about="The cards' color.", metavar="COLOR")
    border: str | None = _cards(None, "text", about="A colored band at the edge.", metavar="COLOR")
    back: Location | None = _cards(
        None, "path", about="Print backs: dots, rays, plain, or a picture file.", metavar="DESIGN"
    )
    back_color: str | None = _cards(
        None, "text", about="Of the backs and the box.", metavar="COLOR"
    )
    ink: Literal["color", "gray", "outline"] = _cards(
        "color",
        "text",
        about="gray suits a photocopier, and outline is for coloring in.",
        choices=("color", "gray", "outline"),
    )

    copies: int = _printing(
        1, "int", about="A set for each group, each lettered in the rim.", bounds=(1, 26)
    )
    cut: Literal["line", "marks", "shared", "none"] | None = _printing(
        None,
        "text",
        about="A line around each card, crop marks, lines that square cards share, or nothing.",
        choices=("line", "marks", "shared", "none"),
    )
    bleed: Length | None = _printing(None, "length", about="Run the background past the cut.")
    flip: Literal["long", "short"] = _printing(
        "long",
        "text",
        about="The edge that the printer turns a sheet on.",
        choices=("long", "short"),
    )
    back_offset: Length | None = _printing(
        None, "length", about="Move the backs right and down, such as 1mm,-0.5mm.", metavar="X,Y"
    )
    calibration: bool = _printing(False, "flag", about="Write a page that measures --back-offset.")
    box: bool = _printing(False, "flag", about="Write a fold-up tuck box.")
    thickness: Length = _printing("0.32mm", "length", about="Of one card, for the box.")

    cut_file: bool = _shops(False, "flag", about="Write the cut lines as SVG.")
    cricut: bool = _shops(False, "flag", about="Keep within Cricut's print-then-cut area.")
    png: bool = _shops(False, "flag", about="Write a PNG of each card, at 300 dpi.")
    svg: bool = _shops(False, "flag", about="Write an SVG of each card.")
    shop: str | None = _shops(
        None,
        "text",
        about="A print shop's size, bleed and safe zone. --paper card suits other shops.",
        choices=tuple(SHOPS),
    )

    scoring: Location | None = option(
        None, "path", "Rulebook", "Your own table of tournament points.", metavar="FILE"
    )
