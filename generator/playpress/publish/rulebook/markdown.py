"""Writes a document as GitHub's Markdown, with an SVG file for each figure."""

import re
from urllib.parse import quote

from playpress.publish.rulebook import document as doc
from playpress.publish.svg import write_svg

FIGURE_FOLDER = "rulebook-figures"

_MARKUP = re.compile(r"[\\`*_{}\[\]<>&|~#$]")
# Just before the sign that would make a line a list item, a rule or a heading's underline.
_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]+(?: |$)))", re.MULTILINE)
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_RULES = {"left": "---", "center": ":-:", "right": "--:"}


def escaped(text: str) -> str:
    """Markdown that reads as this very text, on one line."""
    return _as_paragraph(_inline(text))


def write_markdown(document: doc.Document) -> dict[str, bytes]:
    """rulebook.md and its figures, by file name."""
    figures = {_file(name): write_svg(page).encode() for name, page in document.figures.items()}
    return {"rulebook.md": f"{_blocks(document.blocks, document)}\n".encode(), **figures}


def _inline(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", _CONTROLS.sub(" ", text))


def _as_paragraph(markdown: str) -> str:
    return _OPENER.sub(r"\1\\", markdown)


def _file(figure: str) -> str:
    return f"{FIGURE_FOLDER}/{figure}.svg"


def _blocks(blocks: tuple[doc.Block, ...], document: doc.Document) -> str:
    return "\n\n".join(filter(None, (_block(block, document) for block in blocks)))


def _block(block: doc.Block, document: doc.Document) -> str:
    match block:
        case doc.Heading(level, phrase):
            return f"{'#' * level} {_phrase(phrase)}"
        case doc.Paragraph(phrase):
            return _as_paragraph(_phrase(phrase))
        case doc.ItemList(items, start):
            marks = ("- " if start is None else f"{start + n}. " for n in range(len(items)))
            return "\n".join(
                mark + _blocks(item, document).replace("\n", "\n" + " " * len(mark))
                for mark, item in zip(marks, items, strict=True)
            )
        case doc.Callout(blocks):
            return "\n".join(f"> {line}".rstrip() for line in _blocks(blocks, document).split("\n"))
        case doc.Table(header, rows, aligns):
            lines = [[_phrase(cell) for cell in row] for row in (header, *rows)]
            lines.insert(1, [_RULES[align] for align in aligns])
            return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        case doc.Illustration(figure, caption):
            under = f"\n\n{_span(doc.Span(caption, italic=True))}" if caption else ""
            return _phrase((doc.Icon(figure, caption),)) + under
        case doc.Beside(illustration, blocks):
            return _blocks((illustration, *blocks), document)
        case doc.Cover(illustration=art):
            shown = [doc.Paragraph((doc.Icon(art.figure, art.caption),))] if art else []
            return _blocks((*block.words(), *shown), document)
        case doc.Contents():
            return "\n".join(
                f"{'  ' * (heading.level - 2)}- [{_inline(doc.plain(heading.phrase))}](#{anchor})"
                for heading, anchor in document.anchors()
            )
        case doc.PageBreak():
            return ""


def _phrase(phrase: doc.Phrase) -> str:
    return "".join(
        _span(part)
        if isinstance(part, doc.Span)
        else f"![{_inline(part.description)}]({quote(_file(part.figure))})"
        for part in phrase
    )


def _span(span: doc.Span) -> str:
    if span.text == doc.LINE_BREAK:
        return "\\\n"
    words = span.text.strip()
    if not words:
        return span.text
    marked = f"`{words}`" if span.tag and not {*words} & {*"`|"} else _inline(words)
    stars = "*" * (2 * span.bold + span.italic)
    marked = f"{stars}{marked}{stars}"
    # Emphasis may not start or end with a space, so the spaces stay outside.
    return span.text.replace(words, f"[{marked}](<{span.link}>)" if span.link else marked, 1)
