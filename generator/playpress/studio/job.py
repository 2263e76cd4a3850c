"""Runs a job for a page, and streams what happens as lines of JSON.

There is no way to name a running job. To cancel one, the page hangs up.
"""

import logging
import os
import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from playpress.model.errors import PlaypressError
from playpress.model.reporter import Reporter
from playpress.studio.workspace import Workspace

# Seconds between two reports of progress, and between two looks at the connection.
_TICK = 0.1
_OUR_FAULT = (
    "Something went wrong inside playpress. Your work is kept; "
    "the window that started the studio shows the details."
)


class _CancelledError(Exception):
    """Nobody is waiting for the job any more."""


class Job(Reporter):
    """A job's folder, and its line to the page."""

    def __init__(self, workspace: Workspace, folder: Path) -> None:
        self.workspace, self.folder = workspace, folder
        self.lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.cancelled = threading.Event()
        # The places in the page's list of symbols that a message and its names are about.
        self.concerned: Callable[[str, tuple[str, ...]], list[int]] = lambda message, names: []
        # A message in the page's own terms, or nothing if it is of no use there.
        self.worded: Callable[[str], str] = str
        self._reported = 0.0

    def send(self, event: str, **fields: object) -> None:
        """Tell the page something."""
        self._stop_if_cancelled()
        self.lines.put(msgspec.json.encode({"event": event, **fields}) + b"\n")

    def say(self, event: str, message: str, names: tuple[str, ...] = ()) -> None:
        """Send a message, without the job's folder, which means nothing to its reader."""
        plain = message.replace(f"{self.folder}{os.sep}", "").encode(errors="replace").decode()
        if worded := self.worded(plain):
            self.send(event, message=worded, symbols=self.concerned(plain, names))

    def progress(self, stage: str, done: int, total: int) -> None:
        self._stop_if_cancelled()
        if time.monotonic() - self._reported > _TICK:
            self._reported = time.monotonic()
            self.send("progress", stage=stage, done=done, total=total)

    def note(self, message: str) -> None:
        self.say("note", message)

    def warning(self, message: str, symbols: tuple[str, ...] = ()) -> None:
        self.say("warning", message, symbols or getattr(message, "symbols", ()))

    def _stop_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise _CancelledError


def stream(
    work: Callable[[Job], None], workspace: Workspace, hung_up: Callable[[], bool]
) -> Iterator[bytes]:
    """The job's events. The last is "done" or "error"."""
    with workspace.scratch() as folder:
        job = Job(workspace, folder)
        worker = threading.Thread(target=_run, args=(work, job), daemon=True)
        worker.start()
        try:
            while not (hung_up() or workspace.closing.is_set()):
                with suppress(queue.Empty):
                    if not (line := job.lines.get(timeout=_TICK)):
                        break
                    yield line
        finally:
            job.cancelled.set()
            worker.join()


def _run(work: Callable[[Job], None], job: Job) -> None:
    with suppress(_CancelledError):
        try:
            work(job)
            job.send("done")
        except _CancelledError:
            raise
        except PlaypressError as error:
            job.say("error", str(error))
        except Exception:
            logging.getLogger(__name__).exception("A job of the studio failed.")
            job.say("error", _OUR_FAULT)
    job.lines.put(b"")
