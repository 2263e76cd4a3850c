"""`playpress studio`: the same jobs, in a browser."""

import threading
import webbrowser

import click


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port on 127.0.0.1; 0 takes any free one.  [default: 8657, if it is free]",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
def studio(port: int | None, no_browser: bool) -> None:
    """Make and check games in your browser. Nothing leaves this computer."""
    from playpress.studio.server import serve

    def ready(address: str) -> None:
        click.echo(address)
        click.echo("The studio runs while this window is open. Press Ctrl-C to stop.", err=True)
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(port, ready)
