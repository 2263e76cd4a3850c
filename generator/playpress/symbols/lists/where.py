"""The rows that have a value in a column, as with --where Unit=3."""

import re
from collections.abc import Collection

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.columns import Column
from playpress.symbols.lists.meaning import text_meaning
from playpress.symbols.lists.table import cell_at


def rows_where(rows: list[Row], wanted: dict[Column, str], tags: Collection[int]) -> list[Row]:
    """The rows that meet every condition. `tags` are the columns of Anki's tags and decks."""
    cells = {column: _cells(rows, column, column.index in tags) for column in wanted}
    places = list(range(len(rows)))
    for column, value in wanted.items():
        present = list(dict.fromkeys(cells[column][at] for at in places))
        matching = _matching(present, value, column.index in tags)
        # Commas give a choice, unless the value itself has one.
        for part in [] if matching else value.split(","):
            if not (found := _matching(present, part, column.index in tags)):
                values = [cell[:30] for cell in present if cell]
                raise InputError(
                    Message("list-no-such-value", column=column.label, value=part, values=values)
                )
            matching |= found
        places = [at for at in places if cells[column][at] in matching]
    return [rows[at] for at in places]


def _cells(rows: list[Row], column: Column, as_they_are: bool) -> list[str]:
    """A unit is often named in its first row alone, or in a merged cell."""
    cells = [cell_at(row, column.index) for row in rows]
    named = [cell for cell in cells if cell]
    if as_they_are or not cells[0] or not 1 < len(set(named)) == len(named) <= len(cells) / 2:
        return cells
    above = ""
    return [above := cell or above for cell in cells]


def _matching(cells: list[str], value: str, of_tags: bool) -> set[str]:
    """The cells that are the value. Failing those, and among tags, 3 is also in "Unit 3"."""
    meaning = text_meaning(value)
    word = re.compile(rf"(?<![\w.-]){re.escape(value.strip())}(?![\w-]|\.\d)", re.IGNORECASE)
    same = {cell for cell in cells if text_meaning(cell) == meaning}
    if (same and not of_tags) or not value.strip():
        return same
    return same | set(filter(word.search, cells))
