"""Turns a cell into faces: a text, an emoji, or a picture file."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from playpress.symbols.maths import marked_latex
from playpress.symbols.pictures import PictureFile, picture_file

_PICTURE_NAME = re.compile(
    r"[^.]\.(png|jpe?g|svg|gif|webp|bmp|tiff?|hei[cf]|avif)\Z", re.IGNORECASE
)
# Terminal colors, control characters, and characters without width.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff]")
# The space of a font of symbols, as Word and PDFs leave it in copied text.
_SYMBOL_SPACE = "\uf020"
_DIRECTION_MARKS = " \u200e\u200f\u202a\u202b\u202c"
# Some card makers take a typed \n for a line break.
_TYPED_BREAK = re.compile(r"(?<=[^\s:\\])\\n(?=\S)")


def is_picture_name(cell: str) -> bool:
    """Whether a cell ends like the name of a picture file."""
    return "." in cell and bool(_PICTURE_NAME.search(cell))


def tidy(cell: str) -> str:
    """The cell on one line, with single spaces and nothing invisible around it."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _UNSEEN.sub("", cell).replace(_SYMBOL_SPACE, " "))
    if "\\" in cell and not marked_latex(cell):
        cell = _TYPED_BREAK.sub(" ", cell)
    return " ".join(cell.split()).strip(_DIRECTION_MARKS)


class PictureFinder:
    """Finds the files that cells name, as Windows and macOS would: in any case or Unicode form."""

    def __init__(self, folder: Path | None, given: Mapping[str, PictureFile]) -> None:
        """Without a `folder`, no file is ever looked at."""
        self._folder = folder
        self._given: dict[str, PictureFile] = {}
        self._listings: dict[str, dict[str, list[str]]] = {}
        # Those that cells have named.
        self.found: dict[str, PictureFile] = {}
        self.add(given)

    def add(self, given: Mapping[str, PictureFile]) -> None:
        """These count as pictures, wherever they are."""
        self._given |= given
        self._spellings = _by_spelling(self._given)

    def find(self, cell: str) -> str | None:
        """The picture's path from the list's folder. The cell may leave out the suffix."""
        path = posixpath.normpath(cell.replace("\\", "/"))
        for wanted in (path, posixpath.basename(path)):
            if names := self._spellings.get(_spelling(wanted)):
                name = wanted if wanted in names else names[0]
                self.found[name] = self._given[name]
                return name
        if self._folder is None or is_outside(cell):
            return None
        found = ""
        for part in path.split("/"):
            if not (names := self._listing(self._folder, found).get(_spelling(part))):
                return None
            found = posixpath.join(found, part if part in names else names[0])
        if not is_picture_name(found):
            return None
        self.found[found] = picture_file(self._folder / found, found)
        return found

    def _listing(self, folder: Path, inside: str) -> dict[str, list[str]]:
        if inside not in self._listings:
            try:
                names = [path.name for path in (folder / inside).iterdir()]
            except OSError:
                names = []
            self._listings[inside] = _by_spelling(names)
        return self._listings[inside]


def is_outside(cell: str) -> bool:
    """Whether a cell is a web address, or a path that leaves the list's folder."""
    path = posixpath.normpath(cell.replace("\\", "/"))
    return bool(re.match(r"/|\.\./|[A-Za-z]+:/", path))


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _by_spelling(names: Iterable[str]) -> dict[str, list[str]]:
    """Each name under its spelling, and each picture also under that without the suffix."""
    found = defaultdict(list)
    for name in sorted(names):
        found[_spelling(name)].append(name)
        if is_picture_name(name):
            found[_spelling(name.rpartition(".")[0])].append(name)
    return found
