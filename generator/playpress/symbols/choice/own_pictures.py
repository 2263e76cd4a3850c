"""--pictures-from: the files that a list's words get from the user's library."""

import dataclasses
import hashlib
from collections.abc import Sequence

from playpress.symbols.library import PictureLibrary
from playpress.symbols.options import SymbolOptions
from playpress.symbols.pictures import PictureFile
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.table import Table

# A column with fewer different cells than this share holds topics or word classes.
_DISTINCT = 0.8


def own_pictures(
    table: Table, specs: Sequence[SymbolSpec], options: SymbolOptions
) -> dict[str, PictureFile]:
    """By the id of each symbol that gets one. A column counts even if it does not print."""
    if options.pictures_from is None:
        return {}
    library = PictureLibrary.in_folder(options.locate(options.pictures_from))
    rows = {row.id: row for row in table.rows}
    columns = [at for at in range(len(table.columns)) if _holds_words(table, at)]

    def with_all_words(spec: SymbolSpec) -> SymbolSpec:
        cells = {at: rows[spec.id].cells[at] for at in columns if spec.face_in(at) is None}
        further = (
            FaceSpec("text", cell.value, column=at)
            for at, cell in cells.items()
            if cell.kind == "text" and cell.value
        )
        return dataclasses.replace(spec, faces=(*spec.faces, *further))

    files = library.choose(list(map(with_all_words, specs)), options.lang)
    found, contents = {}, set()
    for spec, file in zip(specs, files, strict=True):
        # A library may hold one picture under several names, such as sofa and couch.
        if file and (content := hashlib.sha256(file.read()).digest()) not in contents:
            contents.add(content)
            # With its symbol's name, --crop-picture finds it.
            label = _free_label(file.label, table)
            found[spec.id] = dataclasses.replace(file, name=spec.name, label=label)
    return found


def _holds_words(table: Table, column: int) -> bool:
    values = table.values(column)
    return table.columns[column].role != "filter" and len(set(values)) >= _DISTINCT * len(values)


def _free_label(label: str, table: Table) -> str:
    """A picture that the list names may have the same path in another folder."""
    return f"library/{label}" if label in table.files else label
