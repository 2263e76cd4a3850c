"""A rulebook as its three writers see it. A figure is a small page, known by its name."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from playpress.drawing.scene import Page

Align: TypeAlias = Literal["left", "center", "right"]
LINE_BREAK = "\n"


class Span(NamedTuple):
    """Text in one style. A tag is Markdown's inline code, and prints as a small label."""

    text: str
    bold: bool = False
    italic: bool = False
    tag: bool = False
    link: str = ""


class Icon(NamedTuple):
    """A figure within a line."""

    figure: str
    description: str


Phrase: TypeAlias = tuple[Span | Icon, ...]


@dataclass(frozen=True)
class Heading:
    """Level 1 is the title, and level 2 a section."""

    level: int
    phrase: Phrase


@dataclass(frozen=True)
class Paragraph:
    """Running text."""

    phrase: Phrase


@dataclass(frozen=True)
class Listing:
    """Items that are numbered from `start`, or else have bullets."""

    items: tuple[tuple["Block", ...], ...]
    start: int | None = None


@dataclass(frozen=True)
class Callout:
    """Markdown's block quote."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Table:
    """With `tiled`, the rows stand side by side as tiles, as many as fit, without the header."""

    header: tuple[Phrase, ...]
    rows: tuple[tuple[Phrase, ...], ...]
    aligns: tuple[Align, ...]
    tiled: bool = False

    @property
    def blank_columns(self) -> list[int]:
        """The columns that are left for the reader to fill in."""
        return [n for n in range(len(self.header)) if not any(row[n] for row in self.rows)]


@dataclass(frozen=True)
class Illustration:
    """A figure over its caption."""

    figure: str
    caption: str


@dataclass(frozen=True)
class Beside:
    """Blocks with a figure at their side."""

    illustration: Illustration
    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Cover:
    """The panel that opens the book."""

    title: Heading
    lines: tuple[Phrase, ...]
    facts: tuple[Phrase, ...]
    illustration: Illustration | None


@dataclass(frozen=True)
class Contents:
    """Where the table of contents goes."""


@dataclass(frozen=True)
class PageBreak:
    """Markdown's horizontal rule."""


Block: TypeAlias = (
    Heading
    | Paragraph
    | Listing
    | Callout
    | Table
    | Illustration
    | Beside
    | Cover
    | Contents
    | PageBreak
)


@dataclass(frozen=True)
class Document:
    """The blocks in reading order, and the figures that they show."""

    title: str
    blocks: tuple[Block, ...]
    figures: Mapping[str, Page]

    def sections(self) -> list[Heading]:
        """The headings that a table of contents lists."""
        return [heading for heading in _headings(self.blocks) if heading.level in (2, 3)]


def plain(phrase: Phrase) -> str:
    """The words alone, on one line."""
    return " ".join("".join(part.text for part in phrase if isinstance(part, Span)).split())


def _headings(blocks: tuple[Block, ...]) -> Iterator[Heading]:
    for block in blocks:
        if isinstance(block, Heading):
            yield block
        elif isinstance(block, Beside):
            yield from _headings(block.blocks)
