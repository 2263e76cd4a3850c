"""The studio's log, for when its window is gone or it never had one."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import platformdirs

_MAX_BYTES = 1_000_000


@contextmanager
def logging_to_file() -> Iterator[Path | None]:
    """Warnings and errors go to a file as well as to stderr. None if it cannot be written."""
    path = platformdirs.user_log_path("playpress", False) / "studio-log.txt"
    terminal = logging.StreamHandler()
    # The command words a failure to start itself, without a traceback.
    terminal.addFilter(lambda record: record.name != __name__)
    handlers: list[logging.Handler] = [terminal]
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MAX_BYTES:
            path.unlink()
        path.touch()
        # Opened late, since Windows lets the launcher add to it only while it is closed.
        file = logging.FileHandler(path, encoding="utf-8", errors="backslashreplace", delay=True)
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handlers.append(file)
    with ExitStack() as stack:
        for handler in handlers:
            logging.root.addHandler(handler)
            stack.callback(handler.close)
            stack.callback(logging.root.removeHandler, handler)
        try:
            yield path if len(handlers) > 1 else None
        except Exception:
            logging.getLogger(__name__).exception("The studio could not run.")
            raise
