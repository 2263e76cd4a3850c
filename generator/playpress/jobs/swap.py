"""Swaps staged files into a folder, so that each is whole at every instant, old or new.

The old files are copied aside, and the manifest gets a journal of the changes. Each file is then
replaced in one step, and last the manifest by one without a journal. So a journal means that a swap
did not end, and `undo` puts the old files back: at once after an error, and in the next job after
a kill.
"""

import contextlib
import json
import os
import shutil
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from playpress.intake.manifest import Entries, digest_of, read_manifest
from playpress.model.saved import MANIFEST

# Made plainly: on Windows, files from a temporary folder would keep its private access rights.
STAGING = ".playpress-staging"
_JOURNAL = "swap"
# On Windows, a virus scanner or the indexer holds a fresh file for a moment.
_PAUSES = (0.05, 0.2, 0.5) if sys.platform == "win32" else ()


class InUseError(OSError):
    """A file cannot be replaced, as on Windows while a viewer has it open."""


def stage(folder: Path, name: str, content: bytes) -> None:
    """Write a file beside the folder's own, ready to be swapped in."""
    (path := folder / STAGING / "new" / name).parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, content)


def swap(folder: Path, changes: Entries, during: Entries, after: Entries) -> None:
    """`changes` has each file's old and new digest, or "". The others are the manifest's files."""
    new, old = folder / STAGING / "new", folder / STAGING / "old"
    for name in [*changes, MANIFEST]:
        if (folder / name).is_file():
            (old / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(old / name, (folder / name).read_bytes())
            with contextlib.suppress(OSError):
                status = (folder / name).stat()
                os.utime(old / name, ns=(status.st_atime_ns, status.st_mtime_ns))
    # While both old and new digests count as ours, even a lost staging folder blocks no build.
    _put_manifest(folder, {"files": during, _JOURNAL: changes})
    for name, (_, digest) in changes.items():
        _put(new / name if digest else None, folder / name)
    _put_manifest(folder, {"files": after})
    _remove_empty(folder, changes)


def undo(folder: Path) -> None:
    """Take back a swap that did not end, and clear away whatever was staged."""
    old = folder / STAGING / "old"
    if (folder / STAGING).is_dir() and (changes := read_manifest(folder, _JOURNAL)):
        for name, digests in changes.items():
            # What the user has changed since stays.
            if [digest_of(old / name) or "", digest_of(folder / name) or ""] == digests:
                _put(old / name if digests[0] else None, folder / name)
        _put(old / MANIFEST if (old / MANIFEST).exists() else None, folder / MANIFEST)
        _remove_empty(folder, changes)
    for staging in folder.glob(f"{STAGING}*"):
        shutil.rmtree(staging, ignore_errors=True)


def write_whole(path: Path, content: bytes) -> None:
    """On the disk before it is renamed, or a power cut could leave the name without content."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _remove_empty(folder: Path, names: Iterable[str]) -> None:
    """Remove the subfolders of these files, where nothing is left in them."""
    parents = {parent for name in names for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with contextlib.suppress(OSError):
            (folder / parent).rmdir()


def _put_manifest(folder: Path, manifest: dict[str, Entries]) -> None:
    stage(folder, MANIFEST, json.dumps(manifest, sort_keys=True).encode())
    _put(folder / STAGING / "new" / MANIFEST, folder / MANIFEST)


def _put(source: Path | None, target: Path) -> None:
    """Replace the target in one step; without a source, remove it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    for pause in (*_PAUSES, None):
        try:
            if source:
                source.replace(target)
            else:
                target.unlink(missing_ok=True)
            return
        except PermissionError as error:
            if pause is None:
                if not target.exists():
                    raise
                raise InUseError(error.errno, error.strerror, str(target)) from None
            time.sleep(pause)
