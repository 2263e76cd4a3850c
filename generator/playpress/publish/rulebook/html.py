"""Writes a document's blocks as HTML, with each figure inline, so that the file stands alone."""

import itertools
from html import escape

from playpress.publish.rulebook import document as doc
from playpress.publish.svg import write_svg


def html_body(document: doc.Document) -> str:
    """What the frame puts into its <main> element."""
    return _Writer(document).blocks(document.blocks)


class _Writer:
    def __init__(self, document: doc.Document) -> None:
        self.document = document
        self.sections = list(document.anchors())
        self.drawings = itertools.count(1)

    def blocks(self, blocks: tuple[doc.Block, ...]) -> str:
        return "\n".join(map(self.block, blocks))

    def block(self, block: doc.Block) -> str:
        match block:
            case doc.Heading(level, phrase):
                name = "".join(f' id="{a}"' for heading, a in self.sections if heading is block)
                return f'<h{level}{name} dir="auto">{self.phrase(phrase)}</h{level}>'
            case doc.Paragraph(phrase):
                return f'<p dir="auto">{self.phrase(phrase)}</p>'
            case doc.ItemList(items, start):
                inner = "".join(f"<li>{self.blocks(item)}</li>\n" for item in items)
                return f"<ul>{inner}</ul>" if start is None else f'<ol start="{start}">{inner}</ol>'
            case doc.Callout(blocks):
                return f"<blockquote>{self.blocks(blocks)}</blockquote>"
            case doc.Table():
                return self.table(block)
            case doc.Illustration(figure, caption):
                under = f"<figcaption>{escape(caption)}</figcaption>" if caption else ""
                return f"<figure>{self.drawing(figure, caption)}{under}</figure>"
            case doc.Beside(illustration, blocks):
                sides = f"<div>{self.blocks(blocks)}</div>{self.block(illustration)}"
                return f'<div class="beside">{sides}</div>'
            case doc.Cover(illustration=art):
                words = self.blocks(block.words())
                drawing = self.drawing(art.figure, art.caption) if art else ""
                return f"<header><div>{words}</div>{drawing}</header>"
            case doc.Contents():
                links = "".join(
                    f'<li class="level-{heading.level}"><a href="#{anchor}">'
                    f"{escape(doc.plain(heading.phrase))}</a></li>\n"
                    for heading, anchor in self.sections
                )
                return f"<nav><ul>{links}</ul></nav>"
            case doc.PageBreak():
                return "<hr>"

    def table(self, table: doc.Table) -> str:
        def row(cells: tuple[doc.Phrase, ...], tag: str) -> str:
            inner = "".join(
                f'<{tag} class="{align}" dir="auto">{self.phrase(cell)}</{tag}>'
                for cell, align in zip(cells, table.aligns, strict=True)
            )
            return f"<tr>{inner}</tr>\n"

        kind = "tiles" if table.tiled else "pad" if table.blank_columns else "plain"
        body = "".join(row(cells, "td") for cells in table.rows)
        head = f"<thead>{row(table.header, 'th')}</thead>"
        return f'<div class="table"><table class="{kind}">{head}<tbody>{body}</tbody></table></div>'

    def phrase(self, phrase: doc.Phrase) -> str:
        return "".join(_span(p) if isinstance(p, doc.Span) else self.drawing(*p) for p in phrase)

    def drawing(self, figure: str, description: str) -> str:
        prefix = f"f{next(self.drawings)}"
        return write_svg(self.document.figures[figure], description, id_prefix=prefix).rstrip()


def _span(span: doc.Span) -> str:
    if span.text == doc.LINE_BREAK:
        return "<br>"
    html = escape(span.text, quote=False)
    for wanted, tag in ((span.tag, "code"), (span.italic, "em"), (span.bold, "strong")):
        html = f"<{tag}>{html}</{tag}>" if wanted else html
    return f'<a href="{escape(span.link)}">{html}</a>' if span.link else html
