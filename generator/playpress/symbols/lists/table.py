"""A list's cells, before anything is known about what they are."""

from dataclasses import dataclass, field

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.options import MAX_ROWS

_FORMULA_ERRORS = frozenset(("#N/A", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#ERROR!"))


@dataclass(frozen=True, slots=True)
class Table:
    """The rows that are not empty. `form` names the kind of file."""

    rows: list[Row]
    form: Message
    # False when the format rules out titles and a header among the rows.
    may_have_header: bool = True
    # Column names, where the format gives them apart from the rows.
    names: list[str] = field(default_factory=list)
    # Columns that the format marks as bookkeeping, by index, each with its list-unfit code.
    bookkeeping: dict[int, str] = field(default_factory=dict)
    # What else the user should know about how it was read.
    remarks: tuple[Message, ...] = ()


def cell_at(row: Row, column: int) -> str:
    """A cell, or nothing for a failed formula and past the end of a short row."""
    cell = row.cells[column] if column < len(row.cells) else ""
    return "" if cell in _FORMULA_ERRORS else cell


def filled(row: Row) -> list[str]:
    """The cells that are not empty."""
    return [cell for cell in row.cells if cell]


def refuse_long(rows: int, label: str) -> None:
    """Stop at a list with too many rows."""
    if rows > MAX_ROWS:
        raise InputError(Message("list-too-long", file=label, count=rows, limit=MAX_ROWS))
