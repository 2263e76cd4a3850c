"""The standard streams, in whatever state the caller left them."""

import codecs
import contextlib
import io
import os
import sys
from typing import TextIO

import click

from playpress.model.errors import InputError
from playpress.model.messages import Message


def prepare() -> None:
    """Make stdout and stderr fit to take any text."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(os.devnull, "w")  # noqa: PTH123, SIM115
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets the system's code page, which lacks most of the world's letters.
            is_chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
            is_ascii = codecs.lookup(stream.encoding).name == "ascii"
            encoding = None if is_chosen and not is_ascii else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def show(text: str) -> None:
    """Write a result to stdout. A report that was lost must not pass for a verdict."""
    try:
        click.echo(text)
    except OSError as error:
        abandon(sys.stdout)
        raise InputError(Message("output-lost", cause=error.strerror)) from None


def tell(text: str) -> None:
    """Write a remark to stderr. The job goes on if nobody listens."""
    try:
        click.echo(text, err=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Drop what a stream could not write, or Python would try again as it exits."""
    with contextlib.suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
