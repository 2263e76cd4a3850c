"""Reads the list that the first studio saved symbols in: every cell in quotes, names last."""

import csv
import io
from pathlib import Path

from playpress.intake.files import read_file
from playpress.symbols.options import MAX_LIST_MEGABYTES, SymbolOptions
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.typed import written_faces

# The titles that it gave decks for which none was typed.
TITLES = ("My deck", "My pictures", "My words")


def listed_symbols(recipe: SymbolOptions, path: Path) -> list[SymbolSpec] | None:
    """All symbols of such a list, also those that its recipe does not print."""
    reading = (path.name, recipe.header, recipe.separator)
    if reading != ("symbols.txt", False, "tab") or not path.is_file():
        return None
    try:
        text = read_file(path, MAX_LIST_MEGABYTES).decode()
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))
    except (UnicodeError, csv.Error):
        return None
    csv.writer(again := io.StringIO(), delimiter="\t", quoting=csv.QUOTE_ALL).writerows(rows)
    whole = all(str(len(row)) == recipe.name_column and row[1:] and row[0] for row in rows)
    if not whole or again.getvalue() != text:
        return None
    return [SymbolSpec(name, sum(map(_faces, cells), ())) for *cells, name in rows]


def _faces(cell: str) -> tuple[FaceSpec, ...]:
    if cell.startswith("pictures/"):
        return (FaceSpec("picture", cell),)
    return written_faces(cell) if cell else ()
