"""Whether symbols are about colors, so that other ink would mislead."""

from collections.abc import Sequence

from playpress.symbols.catalog.files import declared
from playpress.symbols.specs import SymbolSpec

_MIN_COLOR_NAMES, _COLOR_NAME_SHARE = 3, 0.12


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
