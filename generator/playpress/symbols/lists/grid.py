"""A list's cells, before anything is known about what they are."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playpress.intake.tables import Row
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message
from playpress.symbols.lists.cells import tidy
from playpress.symbols.options import MAX_ROWS

# How much of the user's text a message repeats.
QUOTED_LENGTH = 40

_FORMULA_ERRORS = frozenset(("#N/A", "#NAME?", "#VALUE!", "#REF!", "#DIV/0!", "#NUM!", "#ERROR!"))
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋")


@dataclass(frozen=True, slots=True)
class Grid:
    """The rows that are not empty. `form` names the kind of file."""

    rows: list[Row]
    form: Message
    # False when the format rules out titles and a header among the rows.
    may_have_header: bool = True
    # Column names, where the format gives them apart from the rows.
    names: list[str] = field(default_factory=list)
    # Columns that the format marks as bookkeeping, by index, each with its `Column.reason`.
    bookkeeping: dict[int, str] = field(default_factory=dict)
    # What else the user should know about how it was read.
    remarks: tuple[Message, ...] = ()
    warnings: tuple[Message, ...] = ()
    # Whether the format marks the first row as a header.
    has_header: bool = False
    title: str = ""
    # What reads each picture that is packed into the file, by the name that cells call it.
    pictures: Mapping[str, Callable[[], bytes]] = field(default_factory=dict)
    # How it was read, in the terms of the options. What does not apply is empty.
    separator: str = ""
    encoding: str = ""
    is_encoding_guessed: bool = False
    pair_lines: bool = False
    is_outline: bool = False
    # The first lines of a text, before they were split.
    lines: tuple[str, ...] = ()
    # The numbers of the lines that are bold, underlined or framed.
    emphasized: frozenset[int] = frozenset()
    # Those that the format marks as such. They are not among the rows.
    headings: tuple[Row, ...] = ()
    # A heading and the line below it, if the skipped headings may be the list's terms.
    section: tuple[str, str] | None = None
    # The headers of a Markdown file's tables that were left out, as they have other columns.
    other_tables: tuple[Message, ...] = ()
    # A term and the line below it, if an entry may take several lines.
    outlined: tuple[str, str] | None = None
    # The pairs in a Markdown file's bullets, if there are many and it has other text too.
    bulleted: tuple[list[str], ...] = ()
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    # How many there would be with --worksheet all, if no sheet was asked for.
    rows_in_like_sheets: int = 0
    # A cloze note with a gap, and what fills it.
    gapped: tuple[str, str] | None = None


class Cell(NamedTuple):
    """What a cell of a file with pictures in it holds."""

    text: str = ""
    picture: str = ""


def with_picture_columns(
    lines: Sequence[tuple[int, Sequence[Cell]]], width: int
) -> tuple[list[Row], list[int]]:
    """Where words and a picture share a cell, that column's pictures go into a further one.

    Also gives the columns that this happened to.
    """
    shared = sorted({at for _, cells in lines for at, cell in enumerate(cells) if all(cell)})
    rows = []
    for line, cells in lines:
        full = [*cells, *[Cell()] * (width - len(cells))]
        own = [c.text or ("" if at in shared else c.picture) for at, c in enumerate(full)]
        rows.append(Row(line, own + [full[at].picture for at in shared]))
    return [row for row in rows if any(row.cells)], shared


def raised(text: str, *, lowered: bool = False) -> str:
    """Superscript or subscript as plain text. Without it, 5² would be 52."""
    if not text.strip("0123456789+-−"):
        return text.translate(_LOWERED if lowered else _RAISED)
    return text if lowered or not re.fullmatch(r".*\d.*|[abkmnxy]", text) else f"^({text})"


def cell_at(row: Row, column: int) -> str:
    """A cell, or nothing for a failed formula and past the end of a short row."""
    cell = row.cells[column] if column < len(row.cells) else ""
    return "" if cell in _FORMULA_ERRORS else cell


def filled(row: Row) -> list[str]:
    """The cells that are not empty."""
    return [cell for cell in row.cells if cell]


def quoted(text: str) -> Message:
    """The beginning of the user's text, for a message."""
    return Message("quoted", text=clipped(tidy(text), QUOTED_LENGTH))


def with_pair(code: str, cells: Sequence[str], **values: object) -> Message:
    """A message that has two cells as its example."""
    first, second = (clipped(cell.strip(), QUOTED_LENGTH) for cell in cells)
    return Message(code, first=first, second=second, **values)


def refuse_long(rows: int, label: str) -> None:
    """Stop at a list with too many rows."""
    if rows > MAX_ROWS:
        raise InputError(Message("list-too-long", file=label, count=rows, limit=MAX_ROWS))
