"""Tells the files that playpress wrote in a folder from the user's.

A manifest in the folder holds a digest of each file that playpress wrote there. Any other file,
and one that was edited since, is the user's.
"""

import hashlib
import json
from pathlib import Path, PurePosixPath, PureWindowsPath

from playpress.intake.files import read_file
from playpress.model.errors import InputError
from playpress.model.saved import MANIFEST

_MAX_MEGABYTES = 64
# For each file, the job that wrote it and then its digests.
Entries = dict[str, list[str]]


class Manifest:
    """What a folder's manifest says."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written = read_manifest(path)

    def holds(self, name: str) -> bool:
        """Whether playpress wrote this file, and it is unchanged."""
        path = self.path / name
        digests = self._written.get(name, [])[1:]
        return bool(digests) and not path.is_symlink() and digest_of(path) in digests

    def adopt(self, name: str, job: str) -> None:
        """Count a file as the job's own, since the job carries all its content on."""
        self._written[name] = [job, digest_of(self.path / name) or ""]

    def own_files(self) -> list[Path]:
        """The files that playpress wrote here."""
        return [self.path / name for name in self._written if self.holds(name)]

    def job_of(self, name: str) -> str | None:
        """The job that wrote a file which is still there."""
        return self._written[name][0] if self.holds(name) else None

    def is_taken(self, name: str) -> bool:
        """Whether something of the user's has this name."""
        path = self.path / name
        return (path.exists() or path.is_symlink()) and not self.holds(name)


def digest_of(path: Path) -> str | None:
    """Of a file's content, if there is one."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def read_manifest(folder: Path, part: str = "files") -> Entries:
    """One part of a folder's manifest. A damaged one is empty."""
    try:
        entries = json.loads(read_file(folder / MANIFEST, _MAX_MEGABYTES))[part].items()
        return {name: [*map(str, entry)] for name, entry in entries if _stays_inside(name)}
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def _stays_inside(name: str) -> bool:
    paths = (PurePosixPath(name), PureWindowsPath(name))
    return "\0" not in name and not any(path.anchor or ".." in path.parts for path in paths)
