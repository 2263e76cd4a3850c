"""The list that games are made from. It knows no game, and keeps every row and empty cell."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from playpress.symbols.pictures import PictureFile

# Faces print unless a game is told otherwise. A name says what a row is called, a filter sorts the
# rows into units or topics, and a spare column prints only when it is asked for.
Role = Literal["face", "name", "filter", "spare"]
CellKind = Literal["text", "emoji", "picture", "figure"]
SourceKind = Literal["set", "lesson", "pictures", "list", "typed"]


@dataclass(frozen=True, slots=True)
class Column:
    """`lang` is the language of its words, if that is known."""

    name: str = ""
    lang: str = ""
    role: Role = "face"


@dataclass(frozen=True, slots=True)
class Cell:
    """A text, an emoji, a picture's file name, or the description of a built-in figure."""

    kind: CellKind = "text"
    value: str = ""


@dataclass(frozen=True, slots=True)
class Row:
    """A cell for each column. The `id` lasts when the list is sorted, or its rows come and go."""

    id: str
    cells: tuple[Cell, ...]
    # What it is called, if not by its first word.
    name: str = ""
    # Where it stands, such as "row 12".
    origin: str = ""


@dataclass(frozen=True)
class Table:
    """What a file, a folder, a built-in set or the studio's editor holds."""

    # How messages call it.
    label: str
    kind: SourceKind
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    # By the names that cells call them.
    files: Mapping[str, "PictureFile"] = field(default_factory=dict)
