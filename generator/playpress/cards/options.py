"""The options that say how a game's cards look, and how they are printed."""

from dataclasses import dataclass
from functools import partial
from pathlib import PurePath
from typing import Any, Literal

from playpress.cards.shops import SHOPS
from playpress.model.options import Length, Location, Options, Recipe, RulebookOptions, option
from playpress.symbols.options import PIPED_LIST_FILE, STANDARD_INPUT, SymbolOptions

SHAPES = ("circle", "square", "hexagon", "poker", "rectangle")
BACK_DESIGNS = ("dots", "rays", "plain")
CARD_PAPER = "card"

_cards = partial(option, section="The cards")
_printing = partial(option, section="Printing and cutting")
_shops = partial(option, section="Cutters and shops")


@dataclass(frozen=True, kw_only=True)
class CardOptions(Options):
    """A card's shape and colors."""

    shape: Literal["circle", "square", "hexagon", "poker", "rectangle"] | None = _cards(
        None, "text", about="A circle, unless the size has two sides.", choices=SHAPES
    )
    size: Length | None = _cards(
        None, "length", about="Such as 85mm or 63x88mm. Unset, it is 85mm and grows with the order."
    )
    rim: Length = _cards("3mm", "length", about="The least space between a symbol and the cut.")
    background: str | None = _cards(None, "text", about="The cards' color.", metavar="COLOR")
    border: str | None = _cards(None, "text", about="A colored band at the edge.", metavar="COLOR")
    back: Location | None = _cards(
        None, "path", about="Print backs: dots, rays, plain, or a picture file.", metavar="DESIGN"
    )
    back_title: bool = _cards(False, "flag", about="Print the title on a picture back.")
    back_color: str | None = _cards(
        None, "text", about="Of the backs and the box.", metavar="COLOR"
    )
    ink: Literal["color", "gray", "outline"] = _cards(
        "color",
        "text",
        about="gray suits a photocopier, and outline is for coloring in.",
        choices=("color", "gray", "outline"),
    )


@dataclass(frozen=True, kw_only=True)
class PrintOptions(CardOptions, RulebookOptions):
    """How cards go on paper, to a cutter or to a shop."""

    copies: int = _printing(
        1,
        "int",
        about="A set for each group, each lettered in the rim.",
        bounds=(1, 26),
        on_rebuild="replace",
    )
    cut: Literal["line", "marks", "shared", "none"] | None = _printing(
        None,
        "text",
        about="A line around each card, crop marks, lines that square cards share, or nothing.",
        choices=("line", "marks", "shared", "none"),
    )
    bleed: Length | None = _printing(None, "length", about="Run the background past the cut.")
    fold: bool = _printing(False, "flag", about="Put each back beside its front, to fold and glue.")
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
    tin: Length | None = _printing(None, "length", about="Write labels for a round tin this wide.")
    thickness: Length = _printing("0.32mm", "length", about="Of one card, for the box.")

    cut_file: bool = _shops(False, "flag", about="Write the cut lines as SVG.")
    cricut: bool = _shops(False, "flag", about="Keep within Cricut's print-then-cut area.")
    silhouette: bool = _shops(False, "flag", about="Print registration marks, and write a DXF.")
    four_marks: bool = _shops(False, "flag", about="The marks of a Silhouette Cameo 5 Alpha.")
    tabletop: bool = _shops(False, "flag", about="Write sheets for Tabletop Simulator.")
    png: bool = _shops(False, "flag", about="Write a PNG of each card.")
    dpi: int | None = _shops(None, "int", about="Of PNGs.  [default: 300]", bounds=(72, 1200))
    svg: bool = _shops(False, "flag", about="Write an SVG of each card.")
    shop: str | None = _shops(
        None,
        "text",
        about="A print shop's size, bleed and safe zone. --paper card suits other shops.",
        choices=tuple(SHOPS),
    )

    def sheet(self) -> str:
        """The paper of everything that is not a card, such as the box and the rulebook."""
        return "a4" if self.paper.lower() == CARD_PAPER else self.paper


@dataclass(frozen=True, kw_only=True)
class CardRecipe(PrintOptions, SymbolOptions, Recipe):
    """What the recipes of all games with symbols on cards share."""

    def in_force(self) -> dict[str, Any]:
        """The options for a saved file: with bare file names, so that it holds no path."""
        values = {
            name: PurePath(value).name if described.kind == "path" else value
            for name, (described, _) in self.options().items()
            if (value := getattr(self, name)) not in (None, ())
            and name != "out"
            and described.saved
            and not described.hidden
        }
        return values | ({"source": PIPED_LIST_FILE} if self.source == STANDARD_INPUT else {})
