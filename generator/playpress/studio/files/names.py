"""File names that are safe on every system, made from whatever a request calls a file."""

import re
import unicodedata
from pathlib import PurePosixPath

_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)
_MAX_STEM_BYTES = 120
_MAX_SUFFIX_LENGTH = 8


def safe_name(name: str) -> str:
    """One part of a path, which is neither hidden nor special."""
    plain = _UNSAFE.sub("-", unicodedata.normalize("NFC", name))
    plain = plain.lstrip(".~ ").rstrip(". ") or "file"
    suffix = PurePosixPath(plain).suffix
    suffix = suffix if len(suffix) <= _MAX_SUFFIX_LENGTH else ""
    stem = plain.removesuffix(suffix).encode()[:_MAX_STEM_BYTES].decode(errors="ignore")
    prefix = "_" if _DEVICE.match(plain) else ""
    return f"{prefix}{stem.rstrip()}{suffix}"


class FreeNames:
    """Hands out safe names that differ in more than their case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, wanted: str) -> str:
        """The wanted name, or else that name with a number."""
        name = first = safe_name(wanted)
        path, number = PurePosixPath(first), 1
        while name.casefold() in self._taken:
            number += 1
            name = f"{path.stem} ({number}){path.suffix}"
        self._taken.add(name.casefold())
        return name
