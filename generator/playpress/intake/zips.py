"""What every reader of a user's zip file has to know."""

import zipfile
import zlib
from contextlib import suppress

# What `zipfile` raises for an archive that is damaged, cut short or has a password.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
# The standard library unpacks other methods without a bound on memory.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_UTF8_NAME = 0x800


def member_parts(member: zipfile.ZipInfo) -> list[str]:
    """The parts of a member's path, from whatever system packed it. A part may be `..`."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return [part for part in name.replace("\\", "/").split("/") if part not in ("", ".")]
