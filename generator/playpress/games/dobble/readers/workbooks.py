"""Every sheet of a workbook, with the cells whose formulas failed."""

import contextlib
import io
import re
import zipfile

from playpress.intake import tables
from playpress.intake.zips import ZIP_ERRORS

# The workbook reader leaves an error cell empty. Stored as text, it reads as it is shown.
_AS_TEXT = (
    (re.compile(rb"""(?<=\st=["'])e(?=["'])"""), b"str"),
    (re.compile(rb'office:string-value=""(?= calcext:value-type="error")'), b""),
)
_XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
# The records BOOLERR and FORMULA with an error value: a row, a column, a style and the error.
_XLS_CELL = re.compile(
    rb"\x05\x02\x08\0(..)(.)\0..(.)\x01|\x06\0.[\0-\x08](..)(.)\0..\x02\0(.)\0\0\0\xff\xff",
    re.DOTALL,
)


def read_sheets(content: bytes, label: str) -> list[tables.Sheet]:
    """The sheets that hold anything, hidden or not."""
    sheets = tables.read_workbook(content, label, hidden=True)
    if len(sheets) == 1 and not content.startswith(b"PK"):
        return [_with_xls_errors(sheets[0], content)]
    with contextlib.suppress(*ZIP_ERRORS), zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
        changed = {name: _as_text(part) for name, part in parts.items() if name.endswith(".xml")}
        if any(part != parts[name] for name, part in changed.items()):
            with zipfile.ZipFile(copy := io.BytesIO(), "w") as rewritten:
                for name, part in (parts | changed).items():
                    rewritten.writestr(name, part)
            return tables.read_workbook(copy.getvalue(), label, hidden=True)
    return sheets


def _with_xls_errors(sheet: tables.Sheet, content: bytes) -> tables.Sheet:
    rows = {row.line: row.cells for row in sheet.rows}
    for found in _XLS_CELL.finditer(content):
        row, (column,), (error,) = filter(None, found.groups())
        cells = rows.setdefault(int.from_bytes(row, "little") + 1, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = cells[column] or _XLS_ERRORS.get(error, "#N/A")
    return tables.Sheet(sheet.name, [tables.Row(*row) for row in sorted(rows.items())])


def _as_text(part: bytes) -> bytes:
    if b't="e"' in part or b"t='e'" in part or b'"error"' in part:
        for pattern, replacement in _AS_TEXT:
            part = pattern.sub(replacement, part)
    return part
