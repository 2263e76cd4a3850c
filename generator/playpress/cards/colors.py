"""The colors of a deck's cards, words and backs."""

from collections.abc import Sequence
from dataclasses import dataclass

from playpress.drawing.ink import gray_of, legible_on, lightness
from playpress.drawing.scene import BLACK, WHITE
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.units import parse_color
from playpress.symbols.catalog.files import declared
from playpress.symbols.specs import SymbolSpec

# Each has a contrast of 4.5 to 1 or more on white, and the light ones on black.
DARK = ("#c62828", "#1565c0", "#2e7d32", "#7b1fa2", "#b45309", "#00796b", "#c2187b", "#263238")
LIGHT = ("#ffab91", "#90caf9", "#a5d6a7", "#e1bee7", "#ffe082", "#80deea", "#f8bbd0", "#ffffff")
PILE_COLORS = ("#1565c0", "#e8710a")
# On a background of middling lightness, only black or white can be read.
_MIDDLING = (0.3, 0.75)
_MIN_COLOR_NAMES, _COLOR_NAME_SHARE = 3, 0.12


@dataclass(frozen=True, slots=True)
class CardColors:
    """Colors as they print: gray already, if the deck has no color."""

    background: str = WHITE
    border: str | None = None
    back: str = PILE_COLORS[0]
    colorful: bool = True

    def inked(self, color: str) -> str:
        """The color, or its gray."""
        return color if self.colorful else gray_of(color)

    def word_palette(self, *, plain: bool) -> tuple[str, ...]:
        """The colors that words may take."""
        level = lightness(self.background)
        if plain or not self.colorful or _MIDDLING[0] < level < _MIDDLING[1]:
            return (legible_on(self.background),)
        return DARK if legible_on(self.background) == BLACK else LIGHT


def is_about_colors(specs: Sequence[SymbolSpec]) -> bool:
    """Whether several symbols are colors, so that "red" printed in blue would mislead."""
    names = {name for names in declared("colors").values() for name in names}
    named = {face.value.lower() for spec in specs for face in spec.faces} & names
    enough = max(_MIN_COLOR_NAMES, _COLOR_NAME_SHARE * len(specs))
    return len(named) >= enough or has_colored_figures(specs)


def has_colored_figures(specs: Sequence[SymbolSpec]) -> bool:
    """Whether a figure's color is what it means."""
    figures = (face.value for spec in specs for face in spec.faces if face.kind == "figure")
    return any(word in declared("colors")["en"] for figure in figures for word in figure.split())


def colors_of(recipe: DobbleRecipe) -> CardColors:
    """The colors that a recipe asks for."""
    inked = CardColors(colorful=recipe.ink == "color").inked
    return CardColors(
        inked(parse_color(recipe.background or WHITE, "--background")),
        inked(parse_color(recipe.border, "--border")) if recipe.border else None,
        inked(parse_color(recipe.back_color or PILE_COLORS[0], "--back-color")),
        recipe.ink == "color",
    )
