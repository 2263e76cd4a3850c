"""The files that users name, whatever is wrong with the name."""

import os
import stat
from pathlib import Path
from typing import BinaryIO

from playpress.model.errors import InputError
from playpress.model.messages import Message


def is_file(path: Path) -> bool:
    """`Path.is_file` may raise if a name is too long or a folder is closed."""
    return os.path.isfile(path)  # noqa: PTH113


def read_file(path: Path, megabytes: int, advice: Message | None = None, label: str = "") -> bytes:
    """A file's bytes, up to a limit. An error names the `label` and ends with the `advice`."""
    about = {"file": label or str(path), "advice": advice}
    try:
        # Asked first, since Windows takes opening a folder for a lack of permission.
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(Message("file-is-folder", **about))
        if status.st_size > megabytes << 20:
            raise InputError(Message("file-too-large", megabytes=megabytes, **about))
        with open(path, "rb", opener=_without_waiting) as file:
            content = read_stream(file, megabytes, advice, label or str(path))
    except OSError as error:
        raise InputError(Message("file-unreadable", cause=error.strerror, **about)) from None
    except ValueError:
        raise InputError(Message("file-bad-name", **about)) from None
    if not content and stat.S_ISFIFO(status.st_mode):
        raise InputError(Message("file-is-idle-pipe", **about))
    return content


def read_stream(stream: BinaryIO, megabytes: int, advice: Message | None, label: str) -> bytes:
    """Like `read_file`, for what is open already."""
    about = {"file": label, "advice": advice}
    try:
        content = stream.read((megabytes << 20) + 1)
    except OSError as error:
        cause = error.strerror or str(error)
        raise InputError(Message("file-unreadable", cause=cause, **about)) from None
    if len(content) > megabytes << 20:
        raise InputError(Message("file-too-large", megabytes=megabytes, **about))
    return content


def require_unzipped(path: Path, *wanted: str) -> None:
    """Raise an InputError that names the `wanted` files, if the path is a zip."""
    if path.suffix.lower() == ".zip" and is_file(path):
        raise InputError(Message("file-is-zip", file=str(path), wanted=wanted))


def _without_waiting(path: str, flags: int) -> int:
    """Opening a named pipe would wait for a writer, perhaps for ever."""
    if not hasattr(os, "O_NONBLOCK"):
        return os.open(path, flags)
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor
