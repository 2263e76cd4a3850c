"""A listener that keeps what it is told."""

from contextlib import contextmanager

import pytest

from playpress.model.errors import InputError
from playpress.model.messages import Wording
from playpress.model.reporter import Reporter


class Remarks(Reporter):
    """`concerned` has the symbols of each of the `warnings`."""

    def __init__(self):
        self.steps, self.notes, self.warnings, self.concerned = [], [], [], []

    def progress(self, stage, done, total):
        self.steps.append((done, total))

    def note(self, message):
        self.notes.append(message)

    def warning(self, message, symbols=()):
        self.warnings.append(message)
        self.concerned.append(symbols or getattr(message, "symbols", ()))


def codes(messages):
    return [message.code for message in messages]


@contextmanager
def refused(code, error=InputError, **values):
    """Expects an error with this code, and with these among its values."""
    with pytest.raises(error) as raised:
        yield raised
    message = raised.value.message
    assert message.code == code, message
    assert {name: message.values[name] for name in values} == values


def flags_in(message):
    """The options that a message points at, as a front end hears of them."""
    heard = []

    class Hearing(Wording):
        def option(self, flag):
            heard.append(flag)
            return flag

    Hearing().word(message)
    return tuple(dict.fromkeys(heard))
