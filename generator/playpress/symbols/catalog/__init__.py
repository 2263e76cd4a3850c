"""The built-in symbols: picture sets, lessons, and pictures found by name."""

from playpress.symbols.catalog.figures import describe, figure_node, figure_outline, legible_size
from playpress.symbols.catalog.lookup import Match, find_picture, search
from playpress.symbols.catalog.names import LANGUAGES
from playpress.symbols.catalog.sets import BuiltInSet, load_set, set_names
from playpress.symbols.catalog.top_up import top_up_symbols

__all__ = [
    "LANGUAGES",
    "BuiltInSet",
    "Match",
    "describe",
    "figure_node",
    "figure_outline",
    "find_picture",
    "legible_size",
    "load_set",
    "search",
    "set_names",
    "top_up_symbols",
]
