"""Chooses the columns that become faces."""

import re
from dataclasses import dataclass

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.headings import Heading, heading_of
from playpress.symbols.lists.meaning import text_meaning
from playpress.symbols.lists.options import MAX_CHARACTERS
from playpress.symbols.lists.table import cell_at

_SAMPLE_ROWS = 200
_MIN_FOR_A_PATTERN = 5
# Shares of the fullest and of the most varied column, under which a column is no face.
_SPARSE = 0.25
_REPETITIVE = 0.4
# In characters.
_SENTENCE = 40
_LINK = re.compile(r"(https?://|ftp://|www\.|data:\w+/)\S.*|.+\.(mp[34]|ogg|wav|m4a)", re.I | re.S)
_ID = re.compile(r"(^|[\s_-])((gu|uu)?id|index|rank|freq(uency)?)$|[編编][號号]$", re.IGNORECASE)


@dataclass(frozen=True, slots=True, order=True)
class Column:
    """A column by its index from 0, with its name if the list has a header."""

    index: int
    name: str = ""

    @property
    def label(self) -> Message | int:
        """What messages call it."""
        number = self.index + 1
        return Message("list-column", number=number, name=self.name[:30]) if self.name else number


def filled_columns(rows: list[Row], names: list[str]) -> list[Column]:
    """The columns that have something in them."""
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    named = {index: " ".join(name.split()) for index, name in enumerate(names)}
    return [Column(index, named.get(index, "")) for index in sorted(used)]


def picked_columns(
    flag: str, wanted: tuple[str, ...], columns: list[Column], label: str
) -> list[Column]:
    """The columns that an option names, in its order."""
    known = {column.name.casefold(): column for column in reversed(columns) if column.name}
    known |= {str(column.index + 1): column for column in columns}
    for name in wanted:
        if name.strip().casefold() not in known:
            hint = did_you_mean(name, [column.name for column in columns])
            has = [column.label for column in columns]
            raise InputError(
                Message(
                    "list-no-column", option=flag, file=label, name=name, hint=hint, columns=has
                )
            )
    return list(dict.fromkeys(known[name.strip().casefold()] for name in wanted))


def unfit_columns(
    rows: list[Row], columns: list[Column], bookkeeping: dict[int, str], edition: int
) -> dict[Column, str]:
    """The columns that would make poor faces, each with its list-unfit code. Never all."""
    unfit = {column: bookkeeping[column.index] for column in columns if column.index in bookkeeping}
    sample = rows[:: len(rows) // _SAMPLE_ROWS + 1]
    cells = {
        column: [cell for row in sample if (cell := cell_at(row, column.index))]
        for column in columns
        if column not in unfit
    }
    if edition > 1:
        unfit |= {c: code for c, found in cells.items() if (code := _never_a_face(c, found))}
        cells = {column: found for column, found in cells.items() if column not in unfit}
    variety = {column: len(set(map(text_meaning, found))) for column, found in cells.items()}
    fullest = max(map(len, cells.values()), default=0)
    most_varied = max(variety.values(), default=0)
    for column, found in cells.items():
        if len(found) < _SPARSE * fullest:
            unfit[column] = "sparse"
        elif len(found) >= _MIN_FOR_A_PATTERN and variety[column] * fullest < (
            _REPETITIVE * most_varied * len(found)
        ):
            unfit[column] = "repetitive"
        elif heading_of(column.name) is Heading.REMARK and len(cells) > 2:
            unfit[column] = "remarks"
        elif any(len(cell) > MAX_CHARACTERS for cell in found) and len(cells) > 2:
            unfit[column] = "long"
    if edition > 1:
        # Beside two short columns, sentences are examples.
        length = {c: _mean_length(found) for c, found in cells.items() if c not in unfit}
        if sum(mean <= _SENTENCE for mean in length.values()) > 1:
            unfit |= {column: "long" for column, mean in length.items() if mean > _SENTENCE}
    kept = [column for column in cells if column not in unfit]
    if len(kept) > 1 and _numbers_the_rows(kept[0], rows, len(kept)):
        unfit[kept[0]] = "numbers"
    return unfit if kept else {}


def _mean_length(cells: list[str]) -> float:
    """A picture's name and a formula print shorter than they are written."""
    written = [cell for cell in cells if not is_picture_name(cell) and "\\" not in cell]
    return sum(map(len, written)) / max(len(cells), 1)


def _never_a_face(column: Column, cells: list[str]) -> str | None:
    if 2 * sum(bool(_LINK.fullmatch(cell)) for cell in cells) > len(cells):
        return "links"
    is_numbered = all(any(map(str.isdigit, cell)) for cell in cells)
    return "guid" if is_numbered and _ID.search(column.name) else None


def _numbers_the_rows(column: Column, rows: list[Row], columns: int) -> bool:
    """In a bare list of two columns, such as "1, one", the numbers are the lesson."""
    cells = [cell_at(row, column.index) for row in rows[:_SAMPLE_ROWS]]
    if heading_of(column.name) is Heading.INDEX:
        return all(any(map(str.isdigit, cell)) for cell in cells if cell)
    if all(
        cell == f"{at}{cell[-1:]}" and cell[-1] in ".)" for at, cell in enumerate(cells, 1) if cell
    ):
        return True
    first = 0 if cells[0] == "0" else 1
    counting = cells == [str(at) for at in range(first, first + len(cells))]
    return counting and columns > 2 and not column.name
