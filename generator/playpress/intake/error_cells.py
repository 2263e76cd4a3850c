"""Cells whose formulas failed, such as #REF!."""

import re
from collections.abc import Iterator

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


def xls_errors(content: bytes) -> Iterator[tuple[int, int, str]]:
    """The row from 1, the column from 0 and the text of each error in an xls file."""
    for found in _XLS_CELL.finditer(content):
        row, (column,), (error,) = filter(None, found.groups())
        yield int.from_bytes(row, "little") + 1, column, _XLS_ERRORS.get(error, "#N/A")


def errors_as_text(xml: bytes) -> bytes:
    """A part of an xlsx or ods file, with its errors stored as text."""
    if b't="e"' in xml or b"t='e'" in xml or b'"error"' in xml:
        for pattern, replacement in _AS_TEXT:
            xml = pattern.sub(replacement, xml)
    return xml
