"""Turns a cell into faces: a text, an emoji, or a picture file."""

import posixpath
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from playpress.drawing.emoji import emoji_in, is_emoji
from playpress.symbols.lists.options import ListOptions
from playpress.symbols.maths import marked_latex
from playpress.symbols.specs import FaceSpec

_PICTURE_NAME = re.compile(
    r"[^.]\.(png|jpe?g|svg|gif|webp|bmp|tiff?|hei[cf]|avif)\Z", re.IGNORECASE
)
# Terminal colors, control characters, and characters without width.
_UNSEEN = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff]")
_DIRECTION_MARKS = " \u200e\u200f\u202a\u202b\u202c"
# Some card makers take a typed \n for a line break.
_TYPED_BREAK = re.compile(r"(?<=[^\s:\\])\\n(?=\S)")


def is_picture_name(cell: str) -> bool:
    """Whether a cell ends like the name of a picture file."""
    return "." in cell and bool(_PICTURE_NAME.search(cell))


def tidy(cell: str, *, formulas: bool = True) -> str:
    """The cell on one line, with single spaces and nothing invisible around it."""
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _UNSEEN.sub("", cell))
    if "\\" in cell and not (formulas and marked_latex(cell)):
        cell = _TYPED_BREAK.sub(" ", cell)
    return " ".join(cell.split()).strip(_DIRECTION_MARKS)


def written_faces(text: str) -> tuple[FaceSpec, ...]:
    """One face, or two for a word with an emoji beside it."""
    if not text.isascii():
        if emoji_in(text):
            return (FaceSpec("emoji", text),)
        (first, _, rest), (words, _, last) = text.partition(" "), text.rpartition(" ")
        for emoji, word in ((first, rest), (last, words)):
            if word[:1].isalpha() and is_emoji(emoji):
                return (FaceSpec("text", word), FaceSpec("emoji", emoji))
    return (FaceSpec("text", text),)


class PictureFinder:
    """Finds the files that cells name, as Windows and macOS would: in any case or Unicode form."""

    def __init__(self, options: ListOptions, packed: Iterable[str] = ()) -> None:
        self._folder = options.beside
        self._known = _by_spelling([*options.known_pictures, *packed])
        self._listings: dict[str, dict[str, list[str]]] = {}

    def find(self, cell: str) -> str | None:
        """The picture's path from the list's folder. The cell may leave out the suffix."""
        path = posixpath.normpath(cell.replace("\\", "/"))
        name = posixpath.basename(path)
        for wanted in (path, name):
            if known := self._known.get(_spelling(wanted)):
                return wanted if wanted in known else known[0]
        if is_outside(cell):
            return None
        found = ""
        for part in path.split("/"):
            if not (names := self._listing(found).get(_spelling(part))):
                return None
            found = posixpath.join(found, part if part in names else names[0])
        return found if is_picture_name(found) else None

    def _listing(self, inside: str) -> dict[str, list[str]]:
        if inside not in self._listings:
            try:
                paths = (self._folder / inside).iterdir() if self._folder else ()
                names = [path.name for path in paths]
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
