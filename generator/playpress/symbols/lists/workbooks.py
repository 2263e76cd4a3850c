"""Lists in spreadsheets."""

import re

from playpress.intake.formatted_cells import shown_cells
from playpress.intake.tables import Row, named_sheet, read_workbook
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.grid import Grid, refuse_long
from playpress.symbols.options import MAX_CELLS

# A sheet too short for the smallest deck is likely a cover or instructions.
_SMALLEST_DECK = 7
_WHOLE_MINUTES = re.compile(r"0?(\d\d?:\d\d):00")


def read_worksheet(content: bytes, label: str, wanted: str | None) -> Grid:
    """The wanted sheet, or else the first that is long enough for a deck."""
    sheets = read_workbook(content, label, MAX_CELLS)
    if not sheets:
        raise InputError(Message("list-empty", file=label))
    likeliest = max(sheets, key=lambda sheet: min(len(sheet.rows), _SMALLEST_DECK))
    sheet = named_sheet(sheets, wanted, label) if wanted else likeliest
    refuse_long(len(sheet.rows), label)
    shown = shown_cells(content, sheet.name)
    rows = [
        Row(line, [shown.get((line, at)) or _without_seconds(c) for at, c in enumerate(cells)])
        for line, cells in sheet.rows
    ]
    others = [Message("quoted", text=other.name) for other in sheets if other is not sheet]
    remarks = [Message("list-other-sheets", sheets=others)] if others and not wanted else []
    if b"xl/media/" in content or b"Pictures/" in content:
        remarks.append(Message("list-pasted-pictures"))
    form = Message("list-form-workbook", sheet=sheet.name)
    names = tuple(one.name for one in sheets)
    return Grid(rows, form, remarks=tuple(remarks), sheet=sheet.name, sheets=names)


def _without_seconds(cell: str) -> str:
    """A time whose format is unknown, as people write it."""
    return found[1] if (found := _WHOLE_MINUTES.fullmatch(cell)) else cell
