"""Puts a build's files into their folder: all or none, and never over somebody else's file.

A manifest in the folder holds a digest of each file that playpress wrote there. Any other file,
and one that was edited since, is the user's.
"""

import contextlib
import hashlib
import json
import shutil
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path, PurePosixPath, PureWindowsPath

from playpress.model.errors import InputError, listing
from playpress.model.options import Recipe
from playpress.model.saved import MANIFEST

_STAGING = ".playpress-staging-"
# A staging folder this many seconds old was left by a build that was killed.
_ABANDONED = 3600

File = tuple[str, bytes]


class OutputFolder:
    """A folder that builds write to. Errors name the `flag` that chose it."""

    def __init__(self, path: Path, flag: str = "--out") -> None:
        self.path, self._flag = path, flag
        self._written = _read_manifest(path / MANIFEST)

    def holds(self, name: str) -> bool:
        """Whether playpress wrote this file, and it is unchanged."""
        path = self.path / name
        digests = self._written.get(name, [])[1:]
        return bool(digests) and not path.is_symlink() and _digest(path) in digests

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

    def require_free(self, names: Iterable[str]) -> None:
        """Refuse at once, before the work is done, if the files could not be written."""
        try:
            nearest = next(path for path in (self.path, *self.path.parents) if path.exists())
            if not nearest.is_dir():
                raise InputError(f"{self._flag}: {nearest} is a file. Name a folder.")
            taken = [name for name in names if self.is_taken(name)]
        except OSError as error:
            raise self._unwritable(error) from None
        if taken:
            raise InputError(
                f"{self._flag}: {self.path} holds {listing(taken)}, which playpress did not "
                "write or which changed since. Nothing was written. Move that away, or "
                f"choose another {self._flag}."
            )

    def write(
        self, files: Iterable[File], job: str = "", keep: Iterable[Path] = ()
    ) -> tuple[Path, ...]:
        """Write the files, and remove what else the named `job` wrote before, but for `keep`."""
        kept = {path.resolve() for path in keep}
        earlier = [name for name, entry in self._written.items() if job and entry[:1] == [job]]
        outdated = [n for n in earlier if kept.isdisjoint(_with_parents(self.path / n, self.path))]
        missing = [path for path in (self.path, *self.path.parents) if not path.exists()]
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._sweep()
            with tempfile.TemporaryDirectory(prefix=_STAGING, dir=self.path) as staging:
                names = self._stage_and_swap(files, job, outdated, Path(staging))
        except OSError as error:
            raise self._unwritable(error) from None
        finally:
            _remove_if_empty(missing)
        return tuple(self.path / name for name in names)

    def _stage_and_swap(
        self, files: Iterable[File], job: str, outdated: list[str], staging: Path
    ) -> list[str]:
        new, old = staging / "new", staging / "old"
        digests = {}
        for name, content in files:
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
            digests[name] = hashlib.sha256(content).hexdigest()
        self.require_free(name for name in digests if _digest(self.path / name) != digests[name])
        intact = {name: entry for name, entry in self._written.items() if self.holds(name)}
        stale = [name for name in outdated if name in intact and name not in digests]
        entries = {name: [job, digest] for name, digest in digests.items()}
        kept = {name: entry for name, entry in intact.items() if name not in stale}
        _write_manifest(new / MANIFEST, kept | entries)
        # Until the swap is done, old and new files both count as ours, even after a power cut.
        both = {name: entry + intact.get(name, [])[1:] for name, entry in entries.items()}
        _write_manifest(staging / MANIFEST, intact | both)
        (staging / MANIFEST).replace(self.path / MANIFEST)
        self._swap([*digests, *stale, MANIFEST], new, old)
        _remove_if_empty({(self.path / name).parent for name in stale} - {self.path})
        self._written = kept | entries
        return list(digests)

    def _swap(self, names: list[str], new: Path, old: Path) -> None:
        moves = [(self.path / name, old / name) for name in names]
        moves += [(new / name, self.path / name) for name in names]
        moves = [(origin, target) for origin, target in moves if origin.exists()]
        begun = []
        try:
            for origin, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                begun.append((origin, target))
                origin.replace(target)
        except BaseException:
            for origin, target in reversed(begun):
                if not origin.exists():
                    target.replace(origin)
            raise

    def _sweep(self) -> None:
        for staging in self.path.glob(f"{_STAGING}*"):
            if time.time() - staging.stat().st_mtime > _ABANDONED:
                shutil.rmtree(staging, ignore_errors=True)

    def _unwritable(self, error: OSError) -> InputError:
        return InputError(
            f"{self._flag}: cannot write to {self.path} ({error.strerror or error}). What was "
            f"there is unchanged. Free some space, close the files, or choose another {self._flag}."
        )


def output_folder(recipe: Recipe) -> OutputFolder:
    """Where a recipe's files go."""
    return OutputFolder(recipe.locate(recipe.out or Path("output", recipe.game)))


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _with_parents(path: Path, top: Path) -> list[Path]:
    """The path and the folders that hold it, below `top`."""
    return [one.resolve() for one in (path, *path.parents) if top in one.parents]


def _read_manifest(path: Path) -> dict[str, list[str]]:
    """For each file, the job that wrote it and then its digests. A damaged manifest is empty."""
    try:
        entries = json.loads(path.read_bytes())["files"].items()
        return {name: [*map(str, entry)] for name, entry in entries if _stays_inside(name)}
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {}


def _stays_inside(name: str) -> bool:
    paths = (PurePosixPath(name), PureWindowsPath(name))
    return not any(path.anchor or ".." in path.parts for path in paths)


def _write_manifest(path: Path, entries: dict[str, list[str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.dumps({"files": entries}, sort_keys=True).encode())


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()
