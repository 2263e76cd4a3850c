"""Puts a build's files into their folder: all or none, and never over somebody else's file."""

import contextlib
import hashlib
import json
import shutil
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from playpress.intake.manifest import Manifest, digest_of
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.saved import MANIFEST, File

_STAGING = ".playpress-staging-"
# A staging folder this many seconds old was left by a build that was killed.
_ABANDONED = 3600


class OutputFolder(Manifest):
    """A folder that builds write to. Errors name the `flag` that chose it."""

    def __init__(self, path: Path, flag: str = "--out") -> None:
        super().__init__(path)
        self._flag = flag

    def require_free(self, names: Iterable[str]) -> None:
        """Refuse at once, before the work is done, if the files could not be written."""
        try:
            nearest = next(path for path in (self.path, *self.path.parents) if path.exists())
            if not nearest.is_dir():
                raise InputError(Message("out-is-file", flag=self._flag, file=str(nearest)))
            taken = [name for name in names if self.is_taken(name)]
        except OSError as error:
            raise self._unwritable(error) from None
        if taken:
            raise InputError(
                Message("out-taken", flag=self._flag, folder=str(self.path), files=taken)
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
        self.require_free(name for name in digests if digest_of(self.path / name) != digests[name])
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
        about = {"flag": self._flag, "folder": str(self.path)}
        return InputError(Message("out-unwritable", cause=error.strerror or str(error), **about))


def output_folder(recipe: Recipe) -> OutputFolder:
    """Where a recipe's files go."""
    return OutputFolder(recipe.locate(recipe.out or Path("output", recipe.game)))


def _with_parents(path: Path, top: Path) -> list[Path]:
    """The path and the folders that hold it, below `top`."""
    return [one.resolve() for one in (path, *path.parents) if top in one.parents]


def _write_manifest(path: Path, entries: dict[str, list[str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.dumps({"files": entries}, sort_keys=True).encode())


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()
