"""Lets one job at a time into a folder. The system frees the lock of a job that dies."""

import contextlib
import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

LOCK = ".playpress.lock"
_POLL_SECONDS = 0.05
# Windows lets nobody else read a locked byte, so the lock is past all that a file may say.
LOCKED_BYTE = 4096


def try_lock(descriptor: int) -> bool:
    """Locks a file until it is closed. False if another holds it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, LOCKED_BYTE, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
            os.lseek(descriptor, 0, os.SEEK_SET)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextlib.contextmanager
def locked(folder: Path, seconds: float, on_wait: Callable[[], None]) -> Iterator[None]:
    """Makes the folder and holds it. Raises TimeoutError if another job keeps it for `seconds`."""
    path, deadline = folder / LOCK, time.monotonic() + seconds
    if (descriptor := _take(path)) is None:
        on_wait()
    while descriptor is None:
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(_POLL_SECONDS)
        descriptor = _take(path)
    try:
        yield
    finally:
        # Windows removes no file that anyone has open. Elsewhere, only the holder may remove it.
        if sys.platform == "win32":
            os.close(descriptor)
        with contextlib.suppress(OSError):
            path.unlink()
        if sys.platform != "win32":
            os.close(descriptor)


def _take(path: Path) -> int | None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o666)
    except FileNotFoundError:
        return None
    try:
        # The last holder may have removed the file since it was opened.
        if try_lock(descriptor) and os.path.samestat(os.fstat(descriptor), path.stat()):
            return descriptor
    except OSError as error:
        # Some network drives have no locks, which is no reason to refuse every build.
        if error.errno not in (errno.EACCES, errno.EDEADLK, errno.ENOENT):
            return descriptor
    os.close(descriptor)
    return None
