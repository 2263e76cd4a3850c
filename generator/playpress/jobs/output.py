"""Puts a job's files into their folder: all or none, and never over somebody else's file."""

import contextlib
import hashlib
import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from playpress.games import DEFAULT_GAME
from playpress.intake.manifest import Entries, Manifest, digest_of, read_manifest
from playpress.jobs import swap
from playpress.jobs.lock import locked
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.reporter import QUIET, Reporter
from playpress.model.saved import File

# A job's name starts with that of its game, but for this one in older folders.
_OLD_JOBS = {"reprint": f"{DEFAULT_GAME} reprint"}
MAX_WAIT_SECONDS = 120


class OutputFolder(Manifest):
    """A folder that jobs write to. Errors name the `flag` that chose it."""

    def __init__(self, path: Path, flag: str = "--out") -> None:
        super().__init__(path)
        self._flag = flag
        self._is_held = False

    @contextlib.contextmanager
    def held(self, reporter: Reporter = QUIET, *, create: bool = False) -> Iterator[None]:
        """Keeps other jobs out, and first undoes what a killed one left half done.

        A folder that is not there has nothing to read, so it is only held if it is to be created.
        """
        if self._is_held or not (create or os.path.isdir(self.path)):  # noqa: PTH112
            yield
            return
        waiting = Message("out-waiting", folder=str(self.path))
        self.require_free(())
        with contextlib.ExitStack() as stack:
            with self._reporting():
                missing = [path for path in (self.path, *self.path.parents) if not path.exists()]
                stack.callback(_remove_if_empty, missing)
                stack.enter_context(
                    locked(self.path, MAX_WAIT_SECONDS, lambda: reporter.note(waiting))
                )
                swap.undo(self.path)
            self._written = {
                name: [_OLD_JOBS.get(part, part) for part in entry]
                for name, entry in read_manifest(self.path).items()
            }
            self._is_held = True
            stack.callback(setattr, self, "_is_held", False)
            yield

    def game_of(self, name: str) -> str | None:
        """The game that a file or subfolder belongs to, if a job of one wrote it."""
        inside = (one for one in self._written if one == name or one.startswith(f"{name}/"))
        return next(filter(None, (_game_of(self.job_of(one) or "") for one in inside)), None)

    def name_for(self, name: str, game: str) -> str:
        """A game's file stands aside for another game's of the same name."""
        return name if self.game_of(name.partition("/")[0]) in (None, game) else f"{game}-{name}"

    def beside_others(
        self, files: Iterable[File], game: str, reporter: Reporter, fixed: Collection[str] = ()
    ) -> Iterator[File]:
        """The files under the names that `name_for` gives, but for the `fixed` ones."""
        moved: dict[str, None] = {}
        for name, content in files:
            if (own := name if name in fixed else self.name_for(name, game)) != name:
                moved[own.partition("/")[0]] = None
            yield own, content
        if moved:
            reporter.note(Message("out-stands-aside", folder=str(self.path), files=list(moved)))

    def require_free(self, names: Iterable[str], game: str = "") -> None:
        """Refuse at once, before the work is done, if a `game` could not write the files."""
        names = list(names)
        with self._reporting():
            nearest = next(path for path in (self.path, *self.path.parents) if path.exists())
            if not nearest.is_dir():
                raise self._refusal("out-is-file", file=str(nearest))
            if taken := [name for name in names if self.is_taken(name)]:
                raise self._refusal("out-taken", files=taken)
            for name in names if game else ():
                if (owner := self.game_of(name)) not in (None, game):
                    raise self._refusal("out-other-game", file=name, game=owner)

    def write(
        self,
        files: Iterable[File],
        job: str = "",
        keep: Iterable[Path] = (),
        replaces: Collection[str] | None = None,
    ) -> tuple[Path, ...]:
        """Write the files, and remove what else the jobs that it `replaces` wrote, but for `keep`.

        Unless told otherwise, a named job replaces its own last run.
        """
        jobs = {job} - {""} if replaces is None else set(replaces)
        kept = {path.resolve() for path in keep}
        with self.held(create=True), self._reporting():
            outdated = [
                name
                for name, entry in self._written.items()
                if jobs.intersection(entry[:1])
                and kept.isdisjoint(_with_parents(self.path / name, self.path))
            ]
            try:
                (self.path / swap.STAGING).mkdir()
                entries = {}
                for name, content in files:
                    swap.stage(self.path, name, content)
                    entries[name] = [job, hashlib.sha256(content).hexdigest()]
                self._swap(entries, outdated, _game_of(job))
            finally:
                swap.undo(self.path)
        return tuple(self.path / name for name in entries)

    def _swap(self, entries: Entries, outdated: list[str], game: str) -> None:
        intact = {name: entry for name, entry in self._written.items() if self.holds(name)}
        stale = [name for name in outdated if name in intact and name not in entries]
        wanted = {name: digest for name, (_, digest) in entries.items()} | dict.fromkeys(stale, "")
        digests = {name: [digest_of(self.path / name) or "", new] for name, new in wanted.items()}
        changes = {name: pair for name, pair in digests.items() if pair[0] != pair[1]}
        self.require_free(changes, game)
        both = {name: entry + intact.get(name, [])[1:] for name, entry in entries.items()}
        after = {name: entry for name, entry in intact.items() if name not in stale} | entries
        swap.swap(self.path, changes, intact | both, after)
        self._written = after
        # A file that is the same may stay open in a viewer. Tools such as make go by its date.
        for name in entries.keys() - changes.keys():
            with contextlib.suppress(OSError):
                os.utime(self.path / name)

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise self._refusal("out-busy") from None
        except swap.InUseError as error:
            raise self._refusal("out-in-use", file=error.filename) from None
        except OSError as error:
            raise self._refusal("out-unwritable", cause=error.strerror or str(error)) from None

    def _refusal(self, code: str, **values: object) -> InputError:
        return InputError(Message(code, flag=self._flag, folder=str(self.path), **values))


def output_folder(recipe: Recipe) -> OutputFolder:
    """Where a recipe's files go."""
    return OutputFolder(recipe.out_folder())


def settle(folder: Path) -> None:
    """Before a folder's saved game is read: wait for a job that writes there, or undo its swap."""
    if os.path.lexists(folder / swap.STAGING):
        with OutputFolder(folder).held():
            pass


def _game_of(job: str) -> str:
    return _OLD_JOBS.get(job, job).partition(" ")[0]


def _with_parents(path: Path, top: Path) -> list[Path]:
    """The path and the folders that hold it, below `top`."""
    return [one.resolve() for one in (path, *path.parents) if top in one.parents]


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()
