"""Serves the studio to this computer only."""

import errno
import logging
import socket
from collections.abc import Callable
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.studio.app import create_app
from playpress.studio.running import temporary_folder
from playpress.studio.stopping import stop_requests
from playpress.studio.workspace import MAX_UPLOAD_BYTES, Workspace

HOST = "127.0.0.1"
# A tab's work is kept for its address, so the same port finds it again after a restart.
DEFAULT_PORT = 8657
_THREADS = 8
_TICK = 0.2
# Cancelled jobs get this long to end, which leaves time to tidy up after a window is closed.
_SECONDS_FOR_JOBS = 3


def serve(port: int | None, ready: Callable[[str], None], stopping: Callable[[], None]) -> None:
    """Run until told to stop. `ready` hears the address; without a port, a free one is taken."""
    # A page asks for all its thumbnails at once, and that they queue is no news.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with stop_requests() as asked, temporary_folder() as folder, listening(port) as listener:
        workspace = Workspace(folder)
        connections: dict[int, Any] = {}
        server = create_server(
            create_app(workspace),
            map=connections,
            sockets=[listener],
            threads=_THREADS,
            max_request_body_size=MAX_UPLOAD_BYTES + 1,
            # Reading ahead is how waitress learns that a page has hung up.
            channel_request_lookahead=1,
        )
        ready(f"http://{HOST}:{listener.getsockname()[1]}/")
        while not (asked.is_set() or workspace.closing.is_set()):
            wasyncore.loop(_TICK, map=connections, count=1)
        stopping()
        workspace.closing.set()
        server.task_dispatcher.shutdown(timeout=_SECONDS_FOR_JOBS)
        # Windows cannot delete a file that is still open for a download.
        for connection in list(connections.values()):
            if isinstance(connection, HTTPChannel):
                connection.handle_close()
        wasyncore.close_all(connections)


def listening(port: int | None) -> socket.socket:
    """A socket on the given port, or else on the usual or any free one."""
    try:
        return socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listening(0)
        code = "studio-port-taken" if error.errno == errno.EADDRINUSE else "studio-port-refused"
        cause = str(error.strerror).partition(" (while")[0].lower()
        raise InputError(Message(code, port=str(port), cause=cause)) from None
