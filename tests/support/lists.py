"""Reads a word list and keeps what the reader said."""

from playpress.symbols.lists.options import ListOptions
from playpress.symbols.lists.reader import read_list
from support.remarks import Remarks


class Reading(Remarks):
    def __init__(self, content, **options):
        super().__init__()
        content = content.encode() if isinstance(content, str) else content
        options["beside"] = options.pop("folder", None)
        self.entries, self.title, self.pictures = read_list(
            content, "words.csv", ListOptions(**options), self
        )
        self.rows = [[face.value for face in entry.faces] for entry in self.entries]
        self.names = [entry.name for entry in self.entries]
        # The values of each part of the note, by its code.
        parts = self.notes[0].values["details"] + self.notes[0].values["choices"]
        self.told = {part.code: part.values for part in parts if part}
