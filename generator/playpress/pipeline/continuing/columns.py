"""The columns that a printed game has, which stay though a new reading would guess others."""

from collections import Counter
from typing import Any

from playpress.pipeline.saved import SavedGame
from playpress.symbols.table import Table


def printed_columns(last: SavedGame[Any], table: Table) -> list[int]:
    """The columns that its faces came from, if the table would leave one of them out."""
    rows = [[face for face in symbol.faces if face.kind != "caption"] for symbol in last.symbols]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    whole = [faces for faces in rows if len(faces) == width]
    cells = [set(table.values(column)) for column in range(len(table.columns))]
    columns: list[int] = []
    for faces in zip(*whole, strict=True):
        hits = [sum(face.value in values for face in faces) for values in cells]
        best = max(range(len(cells)), key=lambda at: (at not in columns, hits[at]))
        if 2 * hits[best] > len(faces) and best not in columns:
            columns.append(best)
        elif faces[0].kind in ("text", "math"):
            # Only a picture may have come from elsewhere, so this is another list.
            return []
    return columns if any(table.columns[at].role != "face" for at in columns) else []
