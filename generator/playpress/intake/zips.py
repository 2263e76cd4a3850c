"""What every reader of a user's zip file has to know."""

import struct
import zipfile
import zlib
from collections.abc import Sequence

# What `zipfile` raises for an archive that is damaged, cut short or has a password.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
# The standard library unpacks other methods without a bound on memory.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_UTF8_NAME = 0x800
_UNICODE_PATH = 0x7075


def member_paths(members: Sequence[zipfile.ZipInfo]) -> list[list[str]]:
    """The parts of each member's path, from whatever system packed it. A part may be `..`."""
    from playpress.intake.code_pages import code_page_of

    names = list(map(_name, members))
    page = code_page_of(name for name in names if isinstance(name, bytes))
    texts = (name.decode(page, "replace") if isinstance(name, bytes) else name for name in names)
    return [[p for p in text.replace("\\", "/").split("/") if p not in ("", ".")] for text in texts]


def _name(member: zipfile.ZipInfo) -> str | bytes:
    """Bytes, if the member does not tell how to read them."""
    if member.flag_bits & _UTF8_NAME:
        return member.filename
    # In `filename`, Windows has made a slash of the second byte of some Japanese characters.
    raw, extra = member.orig_filename.encode("cp437").partition(b"\0")[0], member.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        # 7-Zip and WinRAR add the name in UTF-8, behind a version and the other name's checksum.
        if kind == _UNICODE_PATH and extra[5:9] == struct.pack("<I", zlib.crc32(raw)):
            return extra[9 : 4 + size].decode(errors="replace").partition("\0")[0]
        extra = extra[4 + size :]
    return raw
