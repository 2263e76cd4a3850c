"""From a table to a game's symbols: its columns and rows, by the game's own rule on repeats."""

from playpress.symbols.choice.choose import choose, how_to_narrow
from playpress.symbols.choice.columns import why_left_out
from playpress.symbols.choice.faces import BuiltIn, take_symbols, with_faces
from playpress.symbols.choice.needs import Needs
from playpress.symbols.choice.questions import question_faces
from playpress.symbols.choice.rows import filter_values, rows_where
from playpress.symbols.row_symbols import row_name

__all__ = [
    "BuiltIn",
    "Needs",
    "choose",
    "filter_values",
    "how_to_narrow",
    "question_faces",
    "row_name",
    "rows_where",
    "take_symbols",
    "why_left_out",
    "with_faces",
]
