"""What a spreadsheet shows in its formatted number cells: 25% for 0.25, 7:30 for 0.3125.

The workbook reader gives values only. An ods file also stores each cell's shown text, and an
xlsx file its number format.
"""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, fromstring, iterparse

from playpress.intake.number_formats import BUILT_IN_FORMATS, format_number
from playpress.intake.tables import column_number
from playpress.intake.zips import ZIP_ERRORS

# A row from 1 and a column from 0.
Shown = dict[tuple[int, int], str]

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_NUMBER_TYPES = ("float", "percentage", "currency", "date", "time")
_UNREADABLE = (*ZIP_ERRORS, ParseError, LookupError)
# Old Macs count days from 1904.
_DAYS_TO_1904 = 1462


def shown_cells(content: bytes, sheet: str) -> Shown:
    """The text of each number cell for which the file says how it is shown."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if "content.xml" in archive.namelist():
                return dict(_ods_cells(archive.read("content.xml"), sheet))
            return dict(_xlsx_cells(archive, sheet))
    except _UNREADABLE:
        # The binary formats xls and xlsb, or parts that are missing: the values have to do.
        return {}


def _ods_cells(document: bytes, sheet: str) -> Iterator[tuple[tuple[int, int], str]]:
    if not any(f'value-type="{kind}"'.encode() in document for kind in _NUMBER_TYPES):
        return
    tables = {
        table.get(f"{_TABLE}name"): table for table in fromstring(document).iter(f"{_TABLE}table")
    }
    line = 1
    for row in tables[sheet].iter(f"{_TABLE}table-row"):
        lines = range(line, line + int(row.get(f"{_TABLE}number-rows-repeated", 1)))
        line = lines.stop
        column = 0
        for cell in row:
            width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if cell.get(_VALUE_TYPE) in _NUMBER_TYPES:
                text = " ".join("".join(part.itertext()) for part in cell.findall("{*}p")).strip()
                columns = range(column, column + width)
                yield from (((at, index), text) for at in lines for index in columns)
            column += width


def _xlsx_cells(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[tuple[int, int], str]]:
    formats = _formats_by_style(fromstring(archive.read("xl/styles.xml")))
    if not formats:
        return
    book = fromstring(archive.read("xl/workbook.xml"))
    from_1904 = any(p.get("date1904") in ("1", "true") for p in book.findall("{*}workbookPr"))
    for _, cell in iterparse(io.BytesIO(archive.read(_sheet_part(archive, book, sheet)))):
        if cell.tag.endswith("}row"):
            cell.clear()
        elif cell.tag.endswith("}c") and cell.get("t", "n") == "n":
            code, value = formats.get(cell.get("s", "0")), cell.findtext("{*}v")
            if code and value:
                text = format_number(float(value), code, _DAYS_TO_1904 if from_1904 else 0)
                yield _position(cell.attrib["r"]), text


def _formats_by_style(styles: Element) -> dict[str, str]:
    own = {f.attrib["numFmtId"]: f.attrib["formatCode"] for f in styles.findall("{*}numFmts/*")}
    codes = BUILT_IN_FORMATS | own
    used = (codes.get(style.get("numFmtId", "0"), "") for style in styles.findall("{*}cellXfs/*"))
    return {
        str(at): code for at, code in enumerate(used) if code.lower() not in ("", "general", "@")
    }


def _sheet_part(archive: zipfile.ZipFile, book: Element, sheet: str) -> str:
    entry = {entry.get("name"): entry for entry in book.findall("{*}sheets/*")}[sheet]
    link = {key.rpartition("}")[2]: value for key, value in entry.items()}["id"]
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = {link.get("Id"): link.attrib["Target"] for link in links}[link]
    return posixpath.join("xl", target).lstrip("/")


def _position(reference: str) -> tuple[int, int]:
    letters = reference.rstrip("0123456789")
    return int(reference[len(letters) :]), column_number(letters) - 1
