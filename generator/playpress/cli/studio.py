"""`playpress studio`: the same jobs, in a browser."""

import sys
import threading
import webbrowser
from contextlib import nullcontext

import click

from playpress.model.errors import PlaypressError
from playpress.model.messages import Message


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1; 0 takes any free one.  [default: go to your running studio, "
    "or else take 8657 if it is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.option("--shortcut", is_flag=True, help="Add the studio to your applications, and stop.")
def studio(port: int | None, no_browser: bool, shortcut: bool) -> None:
    """Make and check games in your browser. Nothing leaves this computer."""
    from playpress.studio.log import logging_to_file

    if shortcut:
        from playpress.studio.shortcut import add_shortcut

        if port is not None or no_browser:
            raise click.UsageError(Message("studio-shortcut-alone"))
        click.echo(add_shortcut())
        return
    log = None
    try:
        with logging_to_file() as log:
            _run(port, no_browser)
    except Exception as error:
        # Started from a Linux menu, there is no window to read a message in.
        if log and sys.platform == "linux" and not (no_browser or sys.stderr.isatty()):
            click.launch(str(log))
        if isinstance(error, PlaypressError):
            raise
        hint = log and Message("studio-see-log", file=log)
        cause = str(error).strip().rpartition("\n")[2].rstrip(".") or type(error).__name__
        raise PlaypressError(Message("studio-failed", cause=cause, hint=hint)) from None


def _run(port: int | None, no_browser: bool) -> None:
    from playpress.studio.running import UsualStudio

    usual = UsualStudio()

    def ready(address: str) -> None:
        usual.announce(address)
        click.echo(address)
        click.echo(Message("studio-runs"), err=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with usual.claim() if port is None else nullcontext() as running:
        if not running:
            from playpress.studio.server import serve

            serve(port, ready, stopping=lambda: usual.announce(""))
            return
    click.echo(running)
    click.echo(Message("studio-runs-already"), err=True)
    if not no_browser:
        webbrowser.open(running)
