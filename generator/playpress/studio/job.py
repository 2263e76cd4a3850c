"""Runs a job for a page, and streams what happens as lines of JSON.

There is no way to name a running job. To cancel one, the page hangs up.
"""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from playpress.model.errors import PlaypressError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.studio.wording import PageWording
from playpress.studio.workspace import Workspace

# Seconds between two reports of progress, and between two looks at the connection.
_TICK = 0.1


class _CancelledError(Exception):
    """Nobody is waiting for the job any more."""


class Job(Reporter):
    """A job's folder, and its line to the page."""

    def __init__(self, workspace: Workspace, folder: Path, locale: str = "en") -> None:
        self.workspace, self.folder = workspace, folder
        self.lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.cancelled = threading.Event()
        self.wording = PageWording(locale, folder=folder)
        self._reported = 0.0

    def send(self, event: str, **fields: object) -> None:
        """Tell the page something. Messages among the fields arrive in its words."""
        self._stop_if_cancelled()
        line = msgspec.json.encode({"event": event, **fields}, enc_hook=self.wording.word)
        self.lines.put(line + b"\n")

    def say(self, event: str, message: Message) -> None:
        """Send a message, unless it is of no use on a page."""
        remark = self.wording.remark(message)
        if remark["message"]:
            self.send(event, code=message.code, **remark)

    def progress(self, stage: Message, done: int, total: int) -> None:
        self._stop_if_cancelled()
        if time.monotonic() - self._reported > _TICK:
            self._reported = time.monotonic()
            self.send("progress", stage=stage, done=done, total=total)

    def note(self, message: Message) -> None:
        self.say("note", message)

    def warning(self, message: Message) -> None:
        self.say("warning", message)

    def _stop_if_cancelled(self) -> None:
        if self.cancelled.is_set():
            raise _CancelledError


def stream(
    work: Callable[[Job], None], workspace: Workspace, hung_up: Callable[[], bool], locale: str
) -> Iterator[bytes]:
    """The job's events. The last is "done" or "error"."""
    with workspace.scratch() as folder:
        job = Job(workspace, folder, locale)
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
            job.say("error", error.message)
        except Exception:
            logging.getLogger(__name__).exception("A job of the studio failed.")
            job.say("error", Message("studio-our-fault"))
    job.lines.put(b"")
