"""The built-in symbols: picture sets, lessons, and pictures found by name."""

from playpress.symbols.catalog.figures import describe, figure_node, figure_outline, legible_size
from playpress.symbols.catalog.lookup import choose_pictures
from playpress.symbols.catalog.names import LANGUAGES
from playpress.symbols.catalog.sets import BuiltInSet, load_set, set_names
from playpress.symbols.catalog.top_up import top_up_symbols
from playpress.symbols.catalog.top_up_list import top_up_list
from playpress.symbols.catalog.whole_names import choose_by_whole_names, find_picture
from playpress.symbols.catalog.word_search import Match, search

__all__ = [
    "LANGUAGES",
    "BuiltInSet",
    "Match",
    "choose_by_whole_names",
    "choose_pictures",
    "describe",
    "figure_node",
    "figure_outline",
    "find_picture",
    "legible_size",
    "load_set",
    "search",
    "set_names",
    "top_up_list",
    "top_up_symbols",
]
