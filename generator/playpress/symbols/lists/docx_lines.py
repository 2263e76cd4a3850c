"""Reads the list in a Word file's paragraphs."""

import dataclasses

from playpress.intake.tables import Row
from playpress.model.messages import Message
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.docx_body import Paragraph
from playpress.symbols.lists.grid import Cell, Grid, quoted
from playpress.symbols.lists.outlines import read_typed
from playpress.symbols.options import ReadingOptions

_SMALLEST_DECK = 7
_BOLD = "bold"


def read_lines(paragraphs: list[Paragraph], options: ReadingOptions) -> Grid:
    """A list with bullets or numbers is read without the text around it, but for its terms."""
    lines = [line for paragraph in paragraphs for line in _lines_of(paragraph)]
    headed = {at for at, line in enumerate(lines) if line.is_heading}
    bulleted = {at for at, line in enumerate(lines) if line.is_listed}
    bold = {at for at, line in enumerate(lines) if line.lead}
    styles = (headed, bulleted, bold - headed, set(range(len(lines))) - headed - bulleted)
    whole = read_typed(_texts(lines), options, styles)
    if whole.is_outline:
        return _as_words_lines(whole, lines)
    listed = sum(paragraph.is_listed for paragraph in paragraphs)
    has_list = listed >= max(_SMALLEST_DECK, len(paragraphs) / 4)
    # Some make their words large by giving all of them a heading's style.
    has_body = any(any(paragraph.cell) and not paragraph.is_heading for paragraph in paragraphs)
    kept: list[Paragraph] = []
    skipped: list[Message] = []
    headings: list[Row] = []
    title = ""
    for paragraph in paragraphs:
        text = paragraph.cell.text
        is_entry = paragraph.is_listed if has_list else not (paragraph.is_heading and has_body)
        if is_entry or not text:
            kept += _lines_of(paragraph)
            continue
        if not skipped and not any(any(line.cell) for line in kept):
            title = text
        skipped.append(quoted(text))
        if paragraph.is_heading:
            headings.append(Row(len(kept) + 1, [text]))
    return dataclasses.replace(
        _as_words_lines(_split(kept, options), kept),
        remarks=(Message("list-skipped-text", texts=skipped),) if skipped else (),
        title=title,
        headings=tuple(headings),
        outlined=whole.outlined,
    )


def _lines_of(paragraph: Paragraph) -> list[Paragraph]:
    """Its picture, its bullet and its bold beginning are those of the first line."""
    first, *rest = paragraph.cell.text.split("\n")
    further = (Paragraph(Cell(line), False, False, paragraph.bold, "") for line in rest)
    return [paragraph._replace(cell=Cell(first, paragraph.cell.picture)), *further]


def _texts(lines: list[Paragraph]) -> list[str]:
    """Several tabs in a row only line the second words up."""
    return ["\t".join(filter(str.strip, line.cell.text.split("\t"))) for line in lines] or [""]


def _split(lines: list[Paragraph], options: ReadingOptions) -> Grid:
    """Where no sign parts most lines, their bold terms may."""
    texts = _texts(lines)
    grid = read_delimited(texts, options)
    if options.separator != _BOLD and (options.separator or grid.separator != "none"):
        return grid
    at_bold = read_delimited(list(map(_with_stars, lines, texts)) or texts, options)
    return at_bold if at_bold.separator == _BOLD else grid


def _with_stars(line: Paragraph, text: str) -> str:
    """As Markdown marks a bold term."""
    rest = text.removeprefix(line.lead)
    return text if rest == text else f"**{line.lead.removesuffix('.')}**{rest}"


def _as_words_lines(grid: Grid, lines: list[Paragraph]) -> Grid:
    numbered = list(enumerate(lines, 1))
    bold = {number for number, line in numbered if line.cell.text.strip() in line.bold}
    headings = {number for number, line in numbered if line.is_heading}
    # Above its meaning, a bold line is a term.
    bold -= {row.line for row in grid.rows if grid.is_outline and row.cells[1:]}
    return dataclasses.replace(
        grid,
        rows=_with_pictures(grid.rows, [line.cell for line in lines]),
        form=Message("list-form-word-lines"),
        has_header=False,
        emphasized=grid.emphasized | bold | headings,
        section=None,
        bulleted=(),
    )


def _with_pictures(rows: list[Row], lines: list[Cell]) -> list[Row]:
    """With a last column for the picture in each line, if any has one."""
    if not any(line.picture for line in lines):
        return rows
    width = max((len(row.cells) for row in rows), default=0)
    texts = {row.line: row.cells for row in rows}
    return [
        Row(number, [*(texts.get(number, []) + [""] * width)[:width], line.picture])
        for number, line in enumerate(lines, 1)
        if number in texts or line.picture
    ]
