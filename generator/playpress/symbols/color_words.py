"""Whether symbols are about colors, so that other ink would mislead."""

from collections.abc import Sequence

from playpress.symbols.catalog.files import declared
from playpress.symbols.specs import SymbolSpec

_MIN_COLOR_NAMES, _COLOR_NAME_SHARE = 3, 0.12
# Each language's list begins with the same colors.
_IN_SAME_ORDER = 6


def is_about_colors(specs: Sequence[SymbolSpec]) -> bool:
    """Whether several symbols are colors, so that "red" printed in blue would mislead."""
    names = {name for names in declared("colors").values() for name in names}
    named = {face.value.lower() for spec in specs for face in spec.faces} & names
    enough = max(_MIN_COLOR_NAMES, _COLOR_NAME_SHARE * len(specs))
    return len(named) >= enough or has_colored_figures(specs)


def english_color(name: str) -> str:
    """A common color's name in any language, in English. Other text stays as it is."""
    english = declared("colors")["en"][:_IN_SAME_ORDER]
    for names in declared("colors").values():
        if found := dict(zip(names, english, strict=False)).get(name.strip().lower()):
            return str(found)
    return name


def has_colored_figures(specs: Sequence[SymbolSpec]) -> bool:
    """Whether a figure's color is what it means."""
    figures = (face.value for spec in specs for face in spec.faces if face.kind == "figure")
    return any(word in declared("colors")["en"] for figure in figures for word in figure.split())
