"""Shows a job's progress and remarks on stderr, and its result on stdout."""

import contextlib
import sys
import time
from collections import Counter
from typing import TYPE_CHECKING, Self

import click

from playpress.cli.streams import show, tell
from playpress.intake.files import read_stream
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.reporter import Reporter
from playpress.symbols.options import MAX_LIST_MEGABYTES, STANDARD_INPUT, SourceOptions

if TYPE_CHECKING:
    from rich.progress import Progress

# A job that is done within this many seconds shows no bar.
_PATIENCE = 0.7


class Console(Reporter):
    """Use it in a `with` block, which takes the progress bar away again."""

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._bar: Progress | None = None
        # They belong to the result, which only a job that succeeds has.
        self.samples: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._hide_bar()

    def progress(self, stage: str, done: int, total: int) -> None:
        if not sys.stderr.isatty() or time.monotonic() - self._started < _PATIENCE:
            return
        if self._bar is None:
            import rich.console
            import rich.progress

            stderr = rich.console.Console(stderr=True)
            self._bar = rich.progress.Progress(console=stderr, transient=True)
            self._bar.add_task(stage)
            self._bar.start()
        task = self._bar.tasks[0]
        if task.description != stage:
            self._bar.reset(task.id, description=stage)
        self._bar.update(task.id, completed=done, total=total)

    def note(self, message: str) -> None:
        self._hide_bar()
        tell(message)

    def warning(self, message: str) -> None:
        self.note(f"{click.style('Warning:', fg='yellow')} {message}")

    def sample(self, message: str) -> None:
        self.samples.append(message)

    def _hide_bar(self) -> None:
        if self._bar:
            # The terminal may be gone.
            with contextlib.suppress(OSError):
                self._bar.stop()
            self._bar = None


def run_build(recipe: Recipe) -> None:
    """Build a game, and list what was written."""
    from playpress.jobs.build import build_game

    is_piped = isinstance(recipe, SourceOptions) and recipe.source == STANDARD_INPUT
    piped = read_piped(MAX_LIST_MEGABYTES) if is_piped else None
    with Console() as console:
        built = build_game(recipe, console, piped)
    show(built.summary)
    for top, count in Counter(
        file.relative_to(built.folder).parts[0] for file in built.files
    ).items():
        path = built.folder / top
        show(f"  {Message('folder-of-files', folder=path, count=count) if path.is_dir() else path}")
    for sample in console.samples:
        show(sample)


def read_piped(megabytes: int) -> bytes:
    """What is piped into standard input."""
    if sys.stdin is None or sys.stdin.isatty():
        raise InputError(Message("nothing-piped"))
    return read_stream(sys.stdin.buffer, megabytes, None, Message("standard-input"))
