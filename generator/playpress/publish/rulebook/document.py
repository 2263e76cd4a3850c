"""A rulebook as its three writers see it. A figure is a small page, known by its name."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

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


class Heading(Struct, frozen=True):
    """Level 1 is the title, and level 2 a section."""

    level: int
    phrase: Phrase


class Paragraph(Struct, frozen=True):
    """Running text."""

    phrase: Phrase


class ItemList(Struct, frozen=True):
    """Items that are numbered from `start`, or else have bullets."""

    items: tuple[tuple["Block", ...], ...]
    start: int | None = None


class Callout(Struct, frozen=True):
    """Markdown's block quote."""

    blocks: tuple["Block", ...]


class Table(Struct, frozen=True):
    """With `tiled`, the rows stand side by side as tiles, as many as fit, without the header."""

    header: tuple[Phrase, ...]
    rows: tuple[tuple[Phrase, ...], ...]
    aligns: tuple[Align, ...]
    tiled: bool = False

    @property
    def blank_columns(self) -> list[int]:
        """The columns that are left for the reader to fill in."""
        return [n for n in range(len(self.header)) if not any(row[n] for row in self.rows)]


class Illustration(Struct, frozen=True):
    """A figure over its caption."""

    figure: str
    caption: str


class Beside(Struct, frozen=True):
    """Blocks with a figure at their side."""

    illustration: Illustration
    blocks: tuple["Block", ...]


class Cover(Struct, frozen=True):
    """The panel that opens the book."""

    title: Heading
    lines: tuple[Phrase, ...]
    facts: tuple[Phrase, ...]
    illustration: Illustration | None

    def words(self) -> tuple["Block", ...]:
        """Its text as ordinary blocks, for the formats that draw no panel."""
        facts = ItemList(tuple((Paragraph(fact),) for fact in self.facts))
        return (self.title, *map(Paragraph, self.lines), facts)


class Contents(Struct, frozen=True):
    """Where the table of contents goes."""


class PageBreak(Struct, frozen=True):
    """Markdown's horizontal rule."""


# Running text is set closer than the other blocks.
Running: TypeAlias = Heading | Paragraph | ItemList | Beside
Block: TypeAlias = Running | Callout | Table | Illustration | Cover | Contents | PageBreak


class Document(Struct, frozen=True):
    """The blocks in reading order, and the figures that they show."""

    title: str
    blocks: tuple[Block, ...]
    figures: Mapping[str, Page]

    def sections(self) -> list[Heading]:
        """The headings that a table of contents lists."""
        return [heading for heading in _headings(self.blocks) if heading.level in (2, 3)]

    def anchors(self) -> Iterator[tuple[Heading, str]]:
        """Each section, with the name that GitHub gives its heading."""
        slugs: list[str] = []
        for heading in self.sections():
            slug = re.sub(r"[^\w\- ]", "", plain(heading.phrase).lower()).replace(" ", "-")
            yield heading, f"{slug}-{slugs.count(slug)}" if slug in slugs else slug
            slugs.append(slug)


def plain(phrase: Phrase) -> str:
    """The words alone, on one line."""
    return " ".join("".join(part.text for part in phrase if isinstance(part, Span)).split())


def _headings(blocks: tuple[Block, ...]) -> Iterator[Heading]:
    for block in blocks:
        if isinstance(block, Heading):
            yield block
        elif isinstance(block, Beside):
            yield from _headings(block.blocks)
