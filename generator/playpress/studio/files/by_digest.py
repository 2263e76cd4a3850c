"""Keeps files under the digest of their content, and drops the least used past a limit."""

import hashlib
import os
import shutil
import tempfile
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import IO

import msgspec

from playpress.intake.files import read_file
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.studio.files.names import FreeNames

_CHUNK = 1 << 20
# What even a tiny file takes on disk, so that the limit bounds their number too.
_LEAST_BYTES = 16_384


class StoredFile(msgspec.Struct, frozen=True):
    """A file in a store. Its name is only ever shown, or made safe first."""

    name: str
    id: str


class Store:
    """An id is looked up and never becomes a path unless it is known. Threads may share one."""

    def __init__(
        self, folder: Path, max_bytes: int, elsewhere: Callable[[str], Path | None] = lambda _: None
    ) -> None:
        """A file that it does not have is looked for `elsewhere`, by its id."""
        folder.mkdir()
        self._elsewhere = elsewhere
        self._folder, self._max_bytes = folder, max_bytes
        self._sizes: dict[str, int] = {}
        self._lock = threading.Lock()

    def keep(self, name: str, stream: IO[bytes]) -> StoredFile:
        """Copy a stream into the store."""
        digest = hashlib.sha256()
        with tempfile.TemporaryDirectory(dir=self._folder) as staging:
            new = Path(staging, "new")
            with new.open("wb") as file:
                while chunk := stream.read(_CHUNK):
                    digest.update(chunk)
                    file.write(chunk)
            with self._lock:
                self._admit(digest.hexdigest(), new)
        return StoredFile(name, digest.hexdigest())

    def keep_file(self, path: Path, name: str) -> StoredFile:
        """Copy a file into the store."""
        with path.open("rb") as file:
            return self.keep(name, file)

    def path(self, stored: StoredFile) -> Path:
        """Where a file is. It then counts as the newest."""
        with self._lock:
            if stored.id not in self._sizes:
                if not (found := self._elsewhere(stored.id)):
                    raise InputError(Message("studio-upload-gone", file=stored.name))
                link_or_copy(found, self._folder / "found")
                self._admit(stored.id, self._folder / "found")
            self._sizes[stored.id] = self._sizes.pop(stored.id)
        return self._folder / stored.id

    def read(self, stored: StoredFile, megabytes: int) -> bytes:
        """A file's content, up to a limit."""
        return read_file(self.path(stored), megabytes, None, stored.name)

    def copy(self, stored: StoredFile, target: Path) -> None:
        """Make the file appear at a new path, where it must not be written to."""
        target.parent.mkdir(parents=True, exist_ok=True)
        link_or_copy(self.path(stored), target)

    def copy_all(self, files: Sequence[StoredFile], folder: Path) -> list[Path]:
        """Make files appear side by side, each under a safe name of its own."""
        names = FreeNames()
        paths = [folder / names.take(stored.name) for stored in files]
        for stored, path in zip(files, paths, strict=True):
            self.copy(stored, path)
        return paths

    def _admit(self, key: str, new: Path) -> None:
        size = self._sizes.pop(key, None)
        if size is None:
            size = max(new.replace(self._folder / key).stat().st_size, _LEAST_BYTES)
        while self._sizes and sum(self._sizes.values()) + size > self._max_bytes:
            oldest = next(iter(self._sizes))
            (self._folder / oldest).unlink(missing_ok=True)
            del self._sizes[oldest]
        self._sizes[key] = size


def link_or_copy(source: Path, target: Path) -> None:
    """A copy that takes no room, where the file system allows that."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
