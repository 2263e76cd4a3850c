"""Ctrl-C, being terminated and closing the window all stop the studio in the same way."""

import ctypes
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

# Windows ends a process five seconds after its window is closed.
_SECONDS_TO_TIDY = 4.5
# Below it are Ctrl-C and Ctrl-Break, which arrive as signals; above, logging off and shutting down.
_CTRL_CLOSE_EVENT = 2


@contextmanager
def stop_requests() -> Iterator[threading.Event]:
    """An event that is set when the process is told to stop. It lives until the block ends."""
    asked = threading.Event()

    def ask(*_: object) -> None:
        # A second signal may arrive inside `set`, whose lock it would wait for.
        if not asked.is_set():
            asked.set()

    with ExitStack() as stack:
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) != signal.SIG_IGN:
                stack.callback(signal.signal, number, signal.signal(number, ask))
        stack.enter_context(_closing_the_console(asked))
        yield asked


# Windows may call a handler until the process has ended, so none is ever freed.
_handlers: list[object] = []


@contextmanager
def _closing_the_console(asked: threading.Event) -> Iterator[None]:
    """Windows ends the process as soon as the handler returns, which Python's does at once."""
    tidied = threading.Event()

    def handle(event: int) -> bool:
        if event < _CTRL_CLOSE_EVENT:
            return False
        asked.set()
        tidied.wait(_SECONDS_TO_TIDY)
        return True

    if sys.platform == "win32":
        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
    try:
        yield
    finally:
        tidied.set()
