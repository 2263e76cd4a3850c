"""What every reader of a user's zip file has to know."""

import struct
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress

# What `zipfile` raises for an archive that is damaged, cut short or has a password.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
# The standard library unpacks other methods without a bound on memory.
BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_UTF8_NAME = 0x800
_UNICODE_PATH = 0x7075


def member_paths(members: Sequence[zipfile.ZipInfo], *, guess: bool = True) -> list[list[str]]:
    """The parts of each member's path, from whatever system packed it. A part may be `..`.

    Old recipes do without the `guess` at a code page, and take that of the first PCs.
    """
    from playpress.intake.code_pages import code_page_of

    names = [_name(member, guess) for member in members]
    unknown = [name for name in names if isinstance(name, bytes)]
    page = code_page_of(unknown) if unknown and guess else "cp437"
    texts = (name.decode(page, "replace") if isinstance(name, bytes) else name for name in names)
    return [[p for p in text.replace("\\", "/").split("/") if p not in ("", ".")] for text in texts]


def _name(member: zipfile.ZipInfo, guess: bool) -> str | bytes:
    """Bytes, if the member does not tell how to read them."""
    if member.flag_bits & _UTF8_NAME:
        return member.filename
    # In `filename`, Windows has made a slash of the second byte of some Japanese characters.
    raw, extra = member.orig_filename.encode("cp437").partition(b"\0")[0], member.extra
    while guess and len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        # 7-Zip and WinRAR add the name in UTF-8, behind a version and the other name's checksum.
        if kind == _UNICODE_PATH and extra[5:9] == struct.pack("<I", zlib.crc32(raw)):
            return extra[9 : 4 + size].decode(errors="replace").partition("\0")[0]
        extra = extra[4 + size :]
    # Old recipes try UTF-8 name by name, though a Chinese one may pass for it by chance.
    with suppress(UnicodeError):
        return raw if guess else raw.decode()
    return raw
