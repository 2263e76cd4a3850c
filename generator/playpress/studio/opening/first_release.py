"""Reads the list that the first studio saved symbols in: every cell in quotes, names last."""

import csv
import io
from pathlib import Path

from playpress.intake.files import read_file
from playpress.symbols.options import MAX_LIST_MEGABYTES, SymbolOptions
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.table import Table, written_cell
from playpress.symbols.table_file import table_of_symbols

# The titles that it gave decks for which none was typed.
TITLES = ("My deck", "My pictures", "My words")


def listed_table(recipe: SymbolOptions) -> Table | None:
    """All rows of such a list, also those that its recipe does not print."""
    path = Path(recipe.source)
    reading = (path.name, recipe.header, recipe.separator)
    if reading != ("symbols.txt", False, "tab") or not path.is_file():
        return None
    try:
        text = read_file(path, MAX_LIST_MEGABYTES).decode()
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))
    except (UnicodeError, csv.Error):
        return None
    rewritten = io.StringIO()
    csv.writer(rewritten, delimiter="\t", quoting=csv.QUOTE_ALL).writerows(rows)
    is_whole = all(str(len(row)) == recipe.name_column and row[1:] and row[0] for row in rows)
    if not is_whole or rewritten.getvalue() != text:
        return None
    specs = [SymbolSpec(name, tuple(map(_face, filter(None, cells)))) for *cells, name in rows]
    return table_of_symbols(specs, path.name, "", path.parent)


def _face(cell: str) -> FaceSpec:
    return FaceSpec("picture" if cell.startswith("pictures/") else written_cell(cell).kind, cell)
