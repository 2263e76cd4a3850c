"""Reads a word list and keeps what the reader said."""

from playpress.intake.wordlists import ListOptions, read_list
from playpress.model.events import Listener


class Reading(Listener):
    def __init__(self, content, **options):
        self.notes, self.warnings = [], []
        content = content.encode() if isinstance(content, str) else content
        self.entries = read_list(content, "words.csv", ListOptions(**options), self)
        self.rows = [[face.value for face in entry.faces] for entry in self.entries]
        self.names = [entry.name for entry in self.entries]

    def note(self, message):
        self.notes.append(message)

    def warning(self, message, symbols=()):
        self.warnings.append(message)
