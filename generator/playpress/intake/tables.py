"""Rows of cells, from a workbook or from delimited text."""

import contextlib
import csv
import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.intake.error_cells import errors_as_text, xls_errors
from playpress.intake.zips import ZIP_ERRORS
from playpress.model.errors import InputError
from playpress.model.messages import Message

# In order of precedence: a file with tabs or semicolons may have commas inside its cells.
SEPARATORS = ("\t", ";", ",", "|")
# No file holds this, and unlike a line end it lets quoted cells be read as in any CSV file.
NO_SEPARATOR = "\x1f"
SEPARATOR_NAMES = {
    "tab": "\t",
    "semicolon": ";",
    "comma": ",",
    "bar": "|",
    "colon": ":",
    "space": " ",
}
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MAX_CELLS = 20_000_000
MAX_UNPACKED_BYTES = 512 << 20

_ALIASES = {"\\t": "\t", "pipe": "|", "none": NO_SEPARATOR}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_WORKBOOK_PARTS = (b"xl/", b"opendocument.spreadsheet")
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,7})(\d{1,10})"[^<>]*(?<!/)>')
_ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEAT = re.compile(rb'-repeated="(\d{1,12})"')
_SAMPLE_LINES = 200


class Row(NamedTuple):
    """The cells of one row, and the number of its line in the file or its row in the sheet."""

    line: int
    cells: list[str]


class Sheet(NamedTuple):
    """The rows of a worksheet that are not empty. The first cell of each is in column A."""

    name: str
    rows: list[Row]


def is_workbook(content: bytes) -> bool:
    """Whether these bytes are an xlsx, xlsb, xls or ods file, whatever it is called."""
    if content.startswith(b"PK\x03\x04"):
        return any(part in content for part in _WORKBOOK_PARTS)
    return content.startswith(_OLD_OFFICE)


def read_workbook(
    content: bytes,
    label: str,
    max_cells: int = MAX_CELLS,
    *,
    hidden: bool = False,
    errors: bool = False,
) -> list[Sheet]:
    """The sheets that have something in them, as text; `hidden` ones and `errors` if asked."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    sheets = []
    try:
        _refuse_oversized(content, label, max_cells)
        book = CalamineWorkbook.from_filelike(io.BytesIO(_repacked(content, errors)))
        for about in book.sheets_metadata:
            is_shown = hidden or about.visible == SheetVisibleEnum.Visible
            if about.typ != SheetTypeEnum.WorkSheet or not is_shown:
                continue
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if (last_row + 1) * (last_column + 1) > max_cells:
                raise InputError(Message("workbook-too-many-cells", limit=max_cells).at(label))
            values = enumerate(sheet.to_python(skip_empty_area=False), 1)
            rows = [Row(line, list(map(cell_text, cells))) for line, cells in values]
            sheets.append(Sheet(about.name, [row for row in rows if any(row.cells)]))
    except (CalamineError, OSError, *ZIP_ERRORS) as error:
        raise InputError(Message("workbook-broken", cause=str(error)).at(label)) from None
    sheets = [sheet for sheet in sheets if sheet.rows]
    # The records of an xls file do not say which sheet they are on.
    if errors and len(sheets) == 1 and content.startswith(_OLD_OFFICE):
        return [_with_xls_errors(sheets[0], content)]
    return sheets


def named_sheet(sheets: Sequence[Sheet], wanted: str, label: str) -> Sheet:
    """The sheet with this name in any case, or with this number from 1."""
    known = {str(number): sheet for number, sheet in enumerate(sheets, 1)}
    known |= {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if sheet := known.get(wanted.strip().casefold()):
        return sheet
    names = [Message("quoted", text=sheet.name) for sheet in sheets]
    raise InputError(Message("workbook-no-sheet", file=label, wanted=wanted, sheets=names))


def cell_text(value: object) -> str:
    """A value as a spreadsheet shows it: 7.0 is 7."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value).strip()


def column_number(letters: str) -> int:
    """A spreadsheet's column, counted from 1: AB is 28."""
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1]))


def named_separator(name: str) -> str:
    """The separator for a name such as "tab", or the text itself."""
    return (SEPARATOR_NAMES | _ALIASES).get(name.lower(), name)


def declared_separator(line: str) -> str | None:
    """The separator that a first line such as `sep=;` names for Excel."""
    found = _DECLARATION.fullmatch(line.strip(" "))
    return found[1] if found else None


def find_separator(lines: Sequence[str], choices: Sequence[str] = SEPARATORS) -> str | None:
    """The first of the choices that most lines have outside quotes."""
    filled = [line for line in lines if line.strip()]
    sample = [_QUOTED.sub("", line) for line in filled[:: len(filled) // _SAMPLE_LINES + 1]]
    return next((s for s in choices if 2 * sum(s in line for line in sample) > len(sample)), None)


def split_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Split lines as CSV does, with cells trimmed and empty rows left out.

    A quoted cell may span lines. A quote that is never closed spoils only its own line.
    """
    index = 0
    while index < len(lines):
        cells, taken = _record(lines, index, separator)
        cells = list(map(str.strip, cells))
        if any(cells):
            yield Row(index + 1, cells)
        index += taken


def _record(lines: Sequence[str], index: int, separator: str) -> tuple[list[str], int]:
    """The cells of the record that starts on a line, and how many lines it takes."""
    if '"' in lines[index] and len(separator) == 1 and separator not in '"\n\r':
        for strict, reach in ((True, _SAMPLE_LINES), (False, 1)):
            ahead = (f"{lines[at]}\n" for at in range(index, min(index + reach, len(lines))))
            reader = csv.reader(
                ahead, delimiter=separator, skipinitialspace=separator != " ", strict=strict
            )
            with contextlib.suppress(csv.Error):
                return next(reader), reader.line_num
    return lines[index].split(separator), 1


def _with_xls_errors(sheet: Sheet, content: bytes) -> Sheet:
    rows = dict(sheet.rows)
    for line, column, text in xls_errors(content):
        cells = rows.setdefault(line, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = cells[column] or text
    return Sheet(sheet.name, [Row(*row) for row in sorted(rows.items())])


def _repacked(content: bytes, errors: bool) -> bytes:
    """Hancom Office writes time stamps into its zips that the workbook reader refuses."""
    if content.startswith(_OLD_OFFICE):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if not errors and not any(part.extra.startswith(b"UT") for part in archive.infolist()):
            return content
        plain = io.BytesIO()
        with zipfile.ZipFile(plain, "w") as copy:
            for name in dict.fromkeys(archive.namelist()):
                part = archive.read(name)
                copy.writestr(
                    name, errors_as_text(part) if errors and name.endswith(".xml") else part
                )
    return plain.getvalue()


def _refuse_oversized(content: bytes, label: str, max_cells: int) -> None:
    """Look before loading: a sheet is held as a full rectangle, however few cells are filled."""
    if content.startswith(_OLD_OFFICE):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(
                Message("workbook-too-large", limit=MAX_UNPACKED_BYTES >> 20).at(label)
            )
        for name in archive.namelist():
            is_xlsx = name.startswith("xl/worksheets/")
            area = _xlsx_area if is_xlsx else _ods_area if name == "content.xml" else None
            if area and area(archive.read(name)) > max_cells:
                raise InputError(Message("workbook-too-many-cells", limit=max_cells).at(label))


def _xlsx_area(sheet_xml: bytes) -> int:
    """The cells from A1 to the last row and column that hold a value."""
    height, letters = 0, set()
    for found in _FILLED_CELL.finditer(sheet_xml):
        letters.add(found[1])
        height = max(height, int(found[2]))
    return height * max((column_number(name.decode()) for name in letters), default=0)


def _ods_area(content_xml: bytes) -> int:
    """The same for the largest sheet of an ods file, which counts runs of equal rows and cells."""
    largest = width = row = column = 0
    for tag in _ODS_TAG.finditer(content_xml):
        repeated = _ODS_REPEAT.search(tag[2])
        times = int(repeated[1]) if repeated else 1
        if tag[1] == b"table":
            width = row = 0
        elif tag[1] == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in tag[2]:
                width = max(width, column)
                largest = max(largest, row * width)
    return largest
