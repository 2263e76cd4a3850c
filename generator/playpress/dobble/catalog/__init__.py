"""The built-in symbols: picture sets, lessons, and pictures found by name."""

from playpress.dobble.catalog.figures import (
    describe_figure,
    figure_legible_size,
    figure_node,
    figure_outline,
)
from playpress.dobble.catalog.further import further_entries
from playpress.dobble.catalog.lookup import Match, find_picture, search
from playpress.dobble.catalog.names import LANGUAGES
from playpress.dobble.catalog.sets import BuiltInSet, load_set, set_names

__all__ = [
    "LANGUAGES",
    "BuiltInSet",
    "Match",
    "describe_figure",
    "figure_legible_size",
    "figure_node",
    "figure_outline",
    "find_picture",
    "further_entries",
    "load_set",
    "search",
    "set_names",
]
