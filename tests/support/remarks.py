"""A listener that keeps what it is told."""

from playpress.model.events import Listener


class Remarks(Listener):
    """`concerned` has the symbols of each of the `warnings`."""

    def __init__(self):
        self.steps, self.notes, self.warnings, self.concerned = [], [], [], []

    def progress(self, stage, done, total):
        self.steps.append((done, total))

    def note(self, message):
        self.notes.append(message)

    def warning(self, message, symbols=()):
        self.warnings.append(message)
        self.concerned.append(symbols)
