"""Serves the studio to this computer only."""

import errno
import logging
import os
import signal
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path

from waitress.server import create_server

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.studio.app import create_app
from playpress.studio.workspace import MAX_UPLOAD_BYTES, Workspace

HOST = "127.0.0.1"
# A tab's work is kept for its address, so the same port finds it again after a restart.
DEFAULT_PORT = 8657
_THREADS = 8


def serve(port: int | None, ready: Callable[[str], None]) -> None:
    """Run until interrupted. `ready` hears the address; without a port, a free one is taken."""
    # A page asks for all its thumbnails at once, and that they queue is no news.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with (
        listening(port) as listener,
        tempfile.TemporaryDirectory(prefix="playpress-", ignore_cleanup_errors=True) as folder,
    ):
        workspace = Workspace(Path(folder))
        _close_on_signals(workspace)
        server = create_server(
            create_app(workspace),
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=MAX_UPLOAD_BYTES + 1,
            # Reading ahead is how waitress learns that a page has hung up.
            channel_request_lookahead=1,
        )
        ready(f"http://{HOST}:{listener.getsockname()[1]}/")
        server.run()


def _close_on_signals(workspace: Workspace) -> None:
    """Ctrl-C, being terminated and closing the window all cancel the jobs and tidy up."""

    def close(*_: object) -> None:
        workspace.closing.set()
        raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, close)


def listening(port: int | None) -> socket.socket:
    """A socket on the given port, or else on the usual or any free one."""
    try:
        return socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listening(0)
        code = "studio-port-taken" if error.errno == errno.EADDRINUSE else "studio-port-refused"
        cause = os.strerror(error.errno or 0).lower()
        raise InputError(Message(code, port=str(port), cause=cause)) from None
