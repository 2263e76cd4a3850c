"""Lists in spreadsheets."""

import re
from collections.abc import Sequence

from playpress.intake.formatted_cells import shown_cells
from playpress.intake.tables import Row, Sheet, named_sheet, read_workbook
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.grid import Grid, filled, refuse_long
from playpress.symbols.options import MAX_CELLS

# What --worksheet calls the sheets that are laid out alike, unless a sheet has that name.
ALL_SHEETS = "all"
# A sheet too short for the smallest deck is likely a cover or instructions.
_SMALLEST_DECK = 7
_WHOLE_MINUTES = re.compile(r"0?(\d\d?:\d\d):00")


def read_worksheet(content: bytes, label: str, wanted: str | None) -> Grid:
    """The wanted sheet, or else the first that is long enough for a deck."""
    sheets = read_workbook(content, label, MAX_CELLS)
    if not sheets:
        raise InputError(Message("list-empty", file=label))
    names = tuple(one.name for one in sheets)
    likeliest = max(sheets, key=lambda sheet: min(len(sheet.rows), _SMALLEST_DECK))
    alike = _like_sheets(sheets, likeliest)
    may_join = ALL_SHEETS not in (name.strip().casefold() for name in names)
    if may_join and wanted and wanted.strip().casefold() == ALL_SHEETS:
        chosen, name = alike, ALL_SHEETS
    else:
        chosen = [named_sheet(sheets, wanted, label) if wanted else likeliest]
        name = chosen[0].name
    refuse_long(sum(len(sheet.rows) for sheet in chosen), label)
    rows, headings = _one_below_another(content, chosen)
    others = [Message("quoted", text=other.name) for other in sheets if other not in chosen]
    is_told = others and (not wanted or name == ALL_SHEETS)
    remarks = [Message("list-other-sheets", sheets=others)] if is_told else []
    if b"xl/media/" in content or b"Pictures/" in content:
        remarks.append(Message("list-pasted-pictures"))
    are_several = may_join and len(alike) > 1
    return Grid(
        rows,
        Message("list-form-sheets", count=len(chosen))
        if chosen[1:]
        else Message("list-form-workbook", sheet=chosen[0].name),
        remarks=tuple(remarks),
        has_header=len(chosen) > 1 and filled(chosen[0].rows[0]) == filled(chosen[1].rows[0]),
        headings=tuple(headings) if chosen[1:] else (),
        sheet=name,
        sheets=(*names, ALL_SHEETS) if are_several else names,
        rows_in_like_sheets=sum(len(one.rows) for one in alike)
        if are_several and not wanted
        else 0,
    )


def _like_sheets(sheets: Sequence[Sheet], model: Sheet) -> list[Sheet]:
    """Those with the model's first row, if another has it, or else those of its width."""
    headed = [sheet for sheet in sheets if filled(sheet.rows[0]) == filled(model.rows[0])]
    return headed if headed[1:] else [sheet for sheet in sheets if _width(sheet) == _width(model)]


def _width(sheet: Sheet) -> int:
    return max(len(filled(row)) for row in sheet.rows)


def _one_below_another(content: bytes, sheets: Sequence[Sheet]) -> tuple[list[Row], list[Row]]:
    """Their rows, whose numbers count on from sheet to sheet, and their names as headings."""
    rows: list[Row] = []
    headings = []
    for sheet in sheets:
        above = rows[-1].line if rows else 0
        headings.append(Row(above + 1, [sheet.name]))
        shown = shown_cells(content, sheet.name)
        for line, cells in sheet.rows:
            texts = [shown.get((line, at)) or _without_seconds(c) for at, c in enumerate(cells)]
            rows.append(Row(above + line, texts))
    return rows, headings


def _without_seconds(cell: str) -> str:
    """A time whose format is unknown, as people write it."""
    return found[1] if (found := _WHOLE_MINUTES.fullmatch(cell)) else cell
