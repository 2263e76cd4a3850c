"""What running studios know of each other: which is the user's, and whose files are left over.

Both rest on locked files, since the system frees a lock however its process ends.
"""

import os
import shutil
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import platformdirs

from playpress.jobs.lock import LOCKED_BYTE, try_lock

_PREFIX = "playpress-"
_IN_USE = "in-use"
# A first start from a slow disk, with a virus scanner reading along, can take this long.
_SECONDS_TO_START = 90
_TICK = 0.1


class UsualStudio:
    """The studio that a user gets without naming a port. There is one at a time."""

    def __init__(self) -> None:
        self._record: BinaryIO | None = None

    @contextmanager
    def claim(self) -> Iterator[str | None]:
        """The address of the one that is running, or None if it is for this process to run."""
        # One home folder can serve many computers.
        path = platformdirs.user_state_path("playpress", False) / f"studio-{socket.gethostname()}"
        address = None
        # Without a folder to write in, a second studio is better than none.
        with ExitStack() as stack:
            with suppress(OSError):
                path.parent.mkdir(parents=True, exist_ok=True)
                address = self._await_turn(stack.enter_context(path.open("a+b", buffering=0)))
            yield address

    def announce(self, address: str) -> None:
        """Send later starts to this address, or with "" have them wait."""
        if self._record:
            with suppress(OSError):
                self._record.truncate(0)
                self._record.write(address.encode())

    def _await_turn(self, record: BinaryIO) -> str | None:
        deadline = time.monotonic() + _SECONDS_TO_START
        while time.monotonic() < deadline:
            if try_lock(record.fileno()):
                self._record = record
                self.announce("")
                break
            record.seek(0)
            if address := record.read(LOCKED_BYTE // 2):
                return address.decode(errors="replace")
            time.sleep(_TICK)
        return None


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A folder that goes when the studio stops, or at the next start if it was killed."""
    for mark in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/{_IN_USE}"):
        with suppress(OSError):
            if _is_abandoned(mark):
                shutil.rmtree(mark.parent)
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder,
        Path(folder, _IN_USE).open("wb", buffering=0) as file,
    ):
        with suppress(OSError):
            if try_lock(file.fileno()):
                file.write(b"\n")
        yield Path(folder)


def _is_abandoned(mark: Path) -> bool:
    if sys.platform != "win32" and mark.parent.lstat().st_uid != os.getuid():
        return False
    # An empty mark is not locked yet.
    if not mark.stat().st_size:
        return False
    with mark.open("r+b", buffering=0) as file:
        return try_lock(file.fileno())
