"""A list's symbols, with all that was told while it was read and chosen from."""

from dataclasses import dataclass
from pathlib import Path

from playpress.symbols.choice import Needs, choose
from playpress.symbols.lists.cells import PictureFinder
from playpress.symbols.lists.reader import read_list
from playpress.symbols.options import QuestionOptions, SymbolOptions
from playpress.symbols.pictures import picture_file
from playpress.symbols.sources import open_table
from support.remarks import Remarks


@dataclass(frozen=True, kw_only=True)
class Options(SymbolOptions, QuestionOptions):
    pass


class Reading(Remarks):
    def __init__(
        self, content, needs=None, folder=None, known_pictures=(), label="words.csv", **options
    ):
        super().__init__()
        content = content.encode() if isinstance(content, str) else content
        finder = PictureFinder(folder, {n: picture_file(Path(n), n) for n in known_pictures})
        self.table = read_list(content, label, Options(**options), finder, self)
        self.chosen = choose(self.table, Options(**options), needs or Needs(), self)
        self.entries, self.title = list(self.chosen.specs), self.table.title
        packed = self.table.packed & self.table.files.keys()
        self.pictures = {name: self.table.files[name].location.read for name in packed}
        self.rows = [[face.value for face in entry.faces] for entry in self.entries]
        self.names = [entry.name for entry in self.entries]
        # The values of each part of the notes, by its code.
        parts = [
            p for n in self.notes for k in ("choices", "sentences") for p in n.values.get(k, ())
        ]
        self.told = {part.code: part.values for part in parts}


def chosen_from(options, reporter, needs=None):
    return choose(open_table(options, reporter), options, needs or Needs(), reporter)
