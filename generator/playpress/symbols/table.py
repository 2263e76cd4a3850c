"""The list that games are made from. It knows no game, and keeps every row and empty cell."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from playpress.drawing.emoji import emoji_in
from playpress.model.messages import Message
from playpress.symbols.picture_file import PictureFile

# Faces print unless a game is told otherwise. A name says what a row is called, a filter sorts the
# rows into units or topics, and a spare column prints only when it is asked for.
Role = Literal["face", "name", "filter", "spare"]
CellKind = Literal["text", "emoji", "picture", "figure"]
SourceKind = Literal["set", "lesson", "pictures", "list", "typed"]

_ID_DIGITS = 8
_LONGEST_LABEL = 30


@dataclass(frozen=True, slots=True)
class Column:
    """`lang` is the language of its words, if that is known."""

    name: str = ""
    lang: str = ""
    role: Role = "face"
    # Why the reader took it for no face, such as "links". `choice.why_left_out` words it.
    reason: str = ""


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


@dataclass(frozen=True, slots=True)
class OtherReading:
    """Another likely way to read a file, and the options that give it."""

    label: Message
    options: Mapping[str, str | bool]
    # Whether it is at least as likely as the reading that was taken.
    is_likelier: bool = False


@dataclass(frozen=True, slots=True)
class Reading:
    """How a file was read, whether guessed or given. What does not apply to it is empty."""

    header: bool | None = None
    separator: str = ""
    encoding: str = ""
    pair_lines: bool = False
    # Whether each term has been joined with the lines below it.
    is_outline: bool = False
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    others: tuple[OtherReading, ...] = ()


@dataclass(frozen=True)
class Table:
    """What a file, a folder, a built-in set or the studio's editor holds."""

    # How messages call it.
    label: str
    kind: SourceKind
    title: str
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    # By the names that cells call them. A picture that was not found is missing here.
    files: Mapping[str, PictureFile] = field(default_factory=dict)
    # The pictures that came inside a document, under names that nobody chose.
    packed: frozenset[str] = frozenset()
    # A lesson gives only so many of its first rows, unless --where picks from all.
    usual_rows: int | None = None
    reading: Reading = Reading()

    @property
    def is_own(self) -> bool:
        """Whether the user wrote it, so that it may have slips."""
        return self.kind in ("list", "typed")

    def values(self, column: int) -> list[str]:
        """A column's cells that are not empty."""
        return [value for row in self.rows if (value := row.cells[column].value)]

    def column_label(self, column: int) -> Message | int:
        """What messages call a column."""
        name = self.columns[column].name[:_LONGEST_LABEL]
        return Message("list-column", number=column + 1, name=name) if name else column + 1


def written_cell(text: str) -> Cell:
    """The cell for what someone typed."""
    return Cell("emoji" if not text.isascii() and emoji_in(text) else "text", text)


def row_ids(contents: Iterable[str]) -> list[str]:
    """An id for each row, from its content. Equal rows are numbered in their order."""
    uses: Counter[str] = Counter()
    ids = []
    for content in contents:
        digest = hashlib.sha256(content.encode(errors="replace")).hexdigest()[:_ID_DIGITS]
        uses[digest] += 1
        ids.append(digest if uses[digest] == 1 else f"{digest}-{uses[digest]}")
    return ids
