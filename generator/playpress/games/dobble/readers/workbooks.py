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


def read_sheets(content: bytes, label: str) -> list[tables.Sheet]:
    """The sheets that hold anything, hidden or not."""
    sheets = tables.read_workbook(content, label, hidden=True)
    with contextlib.suppress(*ZIP_ERRORS), zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
        changed = {name: _as_text(part) for name, part in parts.items() if name.endswith(".xml")}
        if any(part != parts[name] for name, part in changed.items()):
            with zipfile.ZipFile(copy := io.BytesIO(), "w") as rewritten:
                for name, part in (parts | changed).items():
                    rewritten.writestr(name, part)
            return tables.read_workbook(copy.getvalue(), label, hidden=True)
    return sheets


def _as_text(part: bytes) -> bytes:
    if b't="e"' in part or b"t='e'" in part or b'"error"' in part:
        for pattern, replacement in _AS_TEXT:
            part = pattern.sub(replacement, part)
    return part
