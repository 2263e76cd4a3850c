"""Reads Markdown as a document. Comments on lines of their own, from the macros, give layout."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import cast
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec.structs import replace

from playpress.drawing.scene import Page
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.publish.rulebook import document as doc

Figures = Mapping[str, Callable[[], Page]]

_COMMENT = re.compile(r"<!--(.*)-->", re.DOTALL)
_REGIONS = ("cover", "beside", "tiles")


def parse_markdown(markdown: str, title: str, figures: Figures) -> doc.Document:
    """Only the figures that the text shows are drawn. Raw HTML is text like any other."""
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    reader = _Reader(parser.parse(markdown), figures)
    blocks = reader.blocks()
    if not blocks:
        raise InputError(Message("template-empty"))
    return doc.Document(title, blocks, reader.drawn)


def require_figure(name: str, figures: Figures) -> str:
    """The name, if the game has such a figure."""
    if name not in figures:
        raise InputError(Message("template-no-figure", name=name, hint=did_you_mean(name, figures)))
    return name


class _Reader:
    def __init__(self, tokens: Sequence[Token], figures: Figures) -> None:
        self.tokens, self.figures = iter(tokens), figures
        self.drawn: dict[str, Page] = {}

    def blocks(self) -> tuple[doc.Block, ...]:
        """Up to the token that closes the present container."""
        found: list[doc.Block] = []
        regions: list[tuple[str, int]] = []
        for token in self._children():
            block = self._block(token)
            if not isinstance(block, str):
                found.append(block)
            elif block in _REGIONS:
                regions.append((block, len(found)))
            elif block == "end" and regions:
                kind, start = regions.pop()
                found[start:] = _region(kind, found[start:])
            elif block == "contents":
                found.append(doc.Contents())
        return tuple(found)

    def _children(self) -> Iterator[Token]:
        """The caller reads each child to its end before it asks for the next."""
        while (token := next(self.tokens, None)) and token.nesting >= 0:
            yield token

    def _inline(self) -> Token:
        (inline,) = self._children()
        return inline

    def _block(self, token: Token) -> doc.Block | str:
        """A block, or the words of a comment."""
        match token.type:
            case "heading_open":
                return doc.Heading(int(token.tag[1]), self._phrase(self._inline()))
            case "paragraph_open":
                return self._paragraph(self._inline())
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return doc.ItemList(tuple(self.blocks() for _ in self._children()), start)
            case "blockquote_open":
                return doc.Callout(self.blocks())
            case "table_open":
                return self._table()
            case "hr":
                return doc.PageBreak()
        lines = re.split("(\n)", token.content.rstrip())
        return doc.Callout((doc.Paragraph(tuple(map(doc.Span, lines))),))

    def _paragraph(self, inline: Token) -> doc.Block | str:
        if comment := _COMMENT.fullmatch(inline.content):
            return comment[1].strip()
        phrase = self._phrase(inline)
        if len(phrase) == 1 and isinstance(phrase[0], doc.Icon):
            return doc.Illustration(*phrase[0])
        return doc.Paragraph(phrase)

    def _table(self) -> doc.Table:
        rows = [
            [(cell, self._phrase(self._inline())) for cell in self._children()]
            for _section in self._children()
            for _row in self._children()
        ]
        styles = (str(cell.attrs.get("style", "left")) for cell, _ in rows[0])
        aligns = tuple(cast("doc.Align", style.removeprefix("text-align:")) for style in styles)
        header, *body = (tuple(phrase for _, phrase in row) for row in rows)
        return doc.Table(header, tuple(body), aligns)

    def _phrase(self, inline: Token) -> doc.Phrase:
        parts: list[doc.Span | doc.Icon] = []
        style = doc.Span("")
        for token in inline.children or ():
            if token.tag == "strong":
                style = style._replace(bold=token.nesting > 0)
            elif token.tag == "em":
                style = style._replace(italic=token.nesting > 0)
            elif token.tag == "a":
                style = style._replace(link=str(token.attrs.get("href", "")))
            elif token.type == "image":
                parts.append(self._icon(token))
            elif text := _text(token):
                parts.append(style._replace(text=text, tag=token.type == "code_inline"))
        return tuple(parts)

    def _icon(self, image: Token) -> doc.Icon:
        name = require_figure(unquote(str(image.attrs["src"])), self.figures)
        if name not in self.drawn:
            self.drawn[name] = self.figures[name]()
        return doc.Icon(name, "".join(map(_text, image.children or ())))


def _text(token: Token) -> str:
    return {"softbreak": " ", "hardbreak": doc.LINE_BREAK}.get(token.type, token.content)


def _region(kind: str, blocks: list[doc.Block]) -> list[doc.Block]:
    match kind, blocks:
        case "beside", [doc.Illustration() as figure, *rest]:
            return [doc.Beside(figure, tuple(rest))]
        case "tiles", _:
            return [replace(b, tiled=True) if isinstance(b, doc.Table) else b for b in blocks]
        case "cover", [doc.Heading() as title, *rest]:
            return _cover(title, rest)
    return blocks


def _cover(title: doc.Heading, blocks: list[doc.Block]) -> list[doc.Block]:
    """The cover, and after it whatever has no place on one."""
    lines, facts, figure, others = [], [], None, []
    for block in blocks:
        if isinstance(block, doc.Paragraph):
            lines.append(block.phrase)
        elif isinstance(block, doc.ItemList):
            inner = [part for item in block.items for part in item]
            facts += [part.phrase for part in inner if isinstance(part, doc.Paragraph)]
            others += [part for part in inner if not isinstance(part, doc.Paragraph)]
        elif isinstance(block, doc.Illustration) and figure is None:
            figure = block
        else:
            others.append(block)
    return [doc.Cover(title, tuple(lines), tuple(facts), figure), *others]
