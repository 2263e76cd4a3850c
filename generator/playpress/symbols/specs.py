"""Symbols before they are drawn: what a game has chosen from a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from playpress.symbols.picture_file import PictureFile

if TYPE_CHECKING:
    from playpress.symbols.table import SourceKind

# A caption is the symbol's first face with the text in `value` under it.
FaceKind = Literal["emoji", "text", "picture", "figure", "caption", "math"]
# The column of pictures that have none in the table: those found for words, or typed beside them.
PICTURE_COLUMN = -1


@dataclass(frozen=True, slots=True)
class FaceSpec:
    """An emoji, a text, LaTeX, a picture's file name, or the description of a built-in figure."""

    kind: FaceKind
    value: str
    # Whose forms its Chinese characters take, if that is known: ja, ko, zh-Hans or zh-Hant.
    lang: str = ""
    # Its column in the table. An empty cell has no face, so a face's place does not tell.
    column: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class SymbolSpec:
    """A symbol's name and its faces. `origin` says where it stands, such as "row 12"."""

    name: str
    faces: tuple[FaceSpec, ...]
    origin: str = ""
    # Its row's. A top-up has none.
    id: str = field(default="", compare=False)

    def longest_part(self, face: int) -> FaceSpec:
        """What takes the room in a face. A caption may stand under a text that is longer."""
        own, above = self.faces[face], self.faces[0]
        is_under_text = own.kind == "caption" and above.kind in ("text", "math")
        return above if is_under_text and len(above.value) > len(own.value) else own

    def face_in(self, column: int) -> int | None:
        """The index of its face from a column, unless that cell is empty."""
        return next((at for at, face in enumerate(self.faces) if face.column == column), None)


class Question(NamedTuple):
    """The column that a game asks, and the one that answers."""

    ask: int
    answer: int


@dataclass(frozen=True)
class SymbolSet:
    """The rows and columns that a game may use. `faces` is the --faces mode that suits them."""

    label: str
    kind: "SourceKind"
    title: str
    specs: tuple[SymbolSpec, ...]
    faces: str
    files: Mapping[str, PictureFile] = field(default_factory=dict)
    # Whether the title is only a stand-in, which a game may replace with its own name.
    untitled: bool = False
    # None unless the game has questions, and the list two columns.
    question: Question | None = None
    # Whether each row's own faces decide instead, as an old recipe asks.
    answer_by_row: bool = False
    # Whether words get a built-in picture, and the column that such a picture counts as.
    finds_pictures: bool = False
    picture_column: int = PICTURE_COLUMN
    # Which of the `files` each symbol gets from the user's library, by its id.
    own_pictures: Mapping[str, str] = field(default_factory=dict)
    # The line that the list marks as bingo's free space.
    free_space: str | None = None
    # The cells of a column of wrong answers, each with the id of its row.
    decoys: tuple[SymbolSpec, ...] = ()
    # A condition that would pick a part of the list, such as "unit=1".
    narrowing: str = ""
