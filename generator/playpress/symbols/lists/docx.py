"""Word files: their tables or, if they have none to speak of, their lines."""

import dataclasses
import itertools
import posixpath
from collections import Counter
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element, ParseError, fromstring

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.delimited import read_delimited
from playpress.symbols.lists.equations import equation_latex
from playpress.symbols.lists.grid import Cell, Grid, raised, with_picture_columns
from playpress.symbols.lists.packages import Package, damaged_by
from playpress.symbols.options import ReadingOptions

_MAX_MEGABYTES = 30
_MAX_COLUMNS = 63
_SMALLEST_DECK = 7
# Deleted text, copies for older programs, readings above characters, formatting and text boxes.
_UNREAD = frozenset(("del", "moveFrom", "Fallback", "rt", "pPr", "rPr", "txbxContent"))
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# The arrows that Word makes of --> and ==>, in the font Wingdings.
_ARROWS = ("F0E0", "F0E8", "F0F0")


def read_docx(package: Package, part: str, options: ReadingOptions) -> Grid:
    """With --worksheet, the table of that number alone."""
    with damaged_by(ParseError, RecursionError, LookupError, ValueError):
        document = _Document(package, part)
        table = document.table(options)
    shown = {cell for row in table.rows for cell in row.cells} & document.members.keys()
    pictures = {name: partial(package.read, document.members[name]) for name in shown}
    lost = (Message("list-pictures-lost", count=len(document.lost)),) if document.lost else ()
    return dataclasses.replace(table, pictures=pictures, remarks=table.remarks + lost)


class _Document:
    def __init__(self, package: Package, part: str) -> None:
        self._root = _parsed(package, part)
        index = f"word/_rels/{posixpath.basename(part)}.rels"
        links = _parsed(package, index) if index in package.names else Element("")
        targets = {link.get("Id"): posixpath.join("word", link.get("Target", "")) for link in links}
        self._targets = {key: posixpath.normpath(to).lstrip("/") for key, to in targets.items()}
        self.members = {
            posixpath.basename(member): member
            for member in self._targets.values()
            if member in package.names and is_picture_name(member)
        }
        self.lost: set[str] = set()

    def table(self, options: ReadingOptions) -> Grid:
        blocks = list(_blocks(self._root))
        found = {
            block: grid for block in blocks if block.tag == "tbl" and (grid := self._grid(block))
        }
        tables, grids = list(found), list(found.values())
        loose = [block for block in blocks if block.tag == "p"]
        written = sum(bool(self._cell(block).text) for block in loose)
        if options.worksheet:
            if options.worksheet not in map(str, range(1, len(grids) + 1)):
                raise InputError(Message("list-no-table", count=len(grids)))
        elif sum(map(len, grids)) < min(_SMALLEST_DECK, written) or not grids:
            return self._lines(loose, options, len(grids))
        numbers = _alike(grids) if not options.worksheet else [int(options.worksheet)]
        lines = [line for number in numbers for line in grids[number - 1]]
        rows, _ = with_picture_columns(list(enumerate(lines, 1)), max(map(len, lines)))
        first = tables[numbers[0] - 1]
        above = (block for block in blocks[: blocks.index(first)] if block.tag == "p")
        title = next(filter(None, (self._cell(block).text for block in above)), "")
        others = [n for n in range(1, len(grids) + 1) if n not in numbers and not options.worksheet]
        remarks = [Message("list-other-tables", numbers=others)] if others else []
        if written > bool(title):
            remarks.append(Message("list-outside-tables", count=written - bool(title)))
        form, headed = Message("list-form-word-table"), _has_header(first)
        return Grid(rows, form, remarks=tuple(remarks), has_header=headed, title=title)

    def _grid(self, table: Element) -> list[list[Cell]]:
        grid = []
        for row in table.iter("tr"):
            cells = [Cell()] * _count(row.find("trPr/gridBefore"), 0)
            for cell in row.iter("tc"):
                cells += [self._cell(cell), *[Cell()] * (_count(cell.find("tcPr/gridSpan"), 1) - 1)]
            grid.append(cells[:_MAX_COLUMNS])
        # Some tables have all their words in one row, a line each.
        return [row for cells in grid for row in _unstacked(cells, len(grid)) if any(map(any, row))]

    def _lines(self, paragraphs: list[Element], options: ReadingOptions, tables: int) -> Grid:
        """A list with bullets or numbers is read without the text around it."""
        listed = set(filter(_is_listed, paragraphs))
        has_list = len(listed) >= max(_SMALLEST_DECK, len(paragraphs) / 4)
        kept, skipped, title = list[Cell](), list[str](), ""
        for paragraph in paragraphs:
            text, picture = self._cell(paragraph)
            if text and (paragraph not in listed if has_list else _is_heading(paragraph)):
                title = title or ("" if any(map(any, kept)) else text)
                skipped.append(Message("quoted", text=" ".join(text.split())[:40]))
            else:
                first, *rest = text.split("\n")
                kept += [Cell(first, picture), *map(Cell, rest)]
        # Several tabs in a row only line the second words up.
        lines = ["\t".join(filter(str.strip, cell.text.split("\t"))) for cell in kept] or [""]
        rows = read_delimited(lines, options).rows
        if any(cell.picture for cell in kept):
            width = max((len(row.cells) for row in rows), default=0)
            texts = {row.line: row.cells for row in rows}
            rows = [
                Row(line, [*(texts.get(line, []) + [""] * width)[:width], cell.picture])
                for line, cell in enumerate(kept, 1)
                if line in texts or cell.picture
            ]
        remarks = [Message("list-skipped-text", texts=skipped)] if skipped else []
        if tables:
            remarks.append(Message("list-other-tables", numbers=list(range(1, tables + 1))))
        return Grid(rows, Message("list-form-word-lines"), remarks=tuple(remarks), title=title)

    def _cell(self, element: Element) -> Cell:
        names = []
        for image in (*element.iter("blip"), *element.iter("imagedata")):
            name = posixpath.basename(self._targets.get(image.get("embed") or image.get("id"), ""))
            if name in self.members:
                names.append(name)
            else:
                self.lost.add(name)
        return Cell("".join(_text(element)).strip(), names[0] if names else "")


def _parsed(package: Package, name: str) -> Element:
    """Without namespaces, which differ between Word's two dialects."""
    content = package.read(name, _MAX_MEGABYTES)
    if b"<!DOCTYPE" in content:
        raise ParseError
    root = fromstring(content)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root


def _blocks(parent: Element) -> Iterator[Element]:
    """The paragraphs and tables, in order. A table that holds others only lays the page out."""
    for child in parent:
        if child.tag == "p" and any("PAGEREF" in (f.text or "") for f in child.iter("instrText")):
            continue  # a line in the table of contents
        if child.tag == "p":
            yield child
            boxes = child.iterfind(".//Choice//txbxContent")
            yield from (block for box in boxes for block in _blocks(box))
        elif child.tag == "tbl" and child.find(".//tbl") is None:
            yield child
        elif child.tag not in _UNREAD:
            yield from _blocks(child)


def _text(element: Element) -> Iterator[str]:
    if element.tag == "t":
        yield element.text or ""
    elif element.tag == "oMath":
        yield rf"\({latex}\)" if (latex := equation_latex(element).strip()) else ""
    elif element.tag == "sym":
        yield "→" * (element.get("char", "").upper() in _ARROWS)
    elif element.tag not in _UNREAD and not _is_on(element.find("rPr/vanish")):
        text = _SIGNS.get(element.tag, "") + "".join(t for child in element for t in _text(child))
        shift = element.find("rPr/vertAlign")
        if shift is not None and shift.get("val") != "baseline":
            text = raised(text, lowered=shift.get("val") == "subscript")
        yield text + "\n" * (element.tag == "p")


def _unstacked(cells: list[Cell], height: int) -> list[list[Cell]]:
    columns = [[line for line in cell.text.split("\n") if line.strip()] for cell in cells]
    if height >= _SMALLEST_DECK or max(map(len, columns), default=0) < _SMALLEST_DECK:
        return [cells]
    return [list(map(Cell, row)) for row in itertools.zip_longest(*columns, fillvalue="")]


def _alike(grids: list[list[list[Cell]]]) -> list[int]:
    """The numbers of the tables that have the width of most rows. A list may span several."""
    widths = [max(map(len, grid)) for grid in grids]
    rows = Counter(width for width, grid in zip(widths, grids, strict=True) for _ in grid)
    return [n for n, width in enumerate(widths, 1) if width == rows.most_common(1)[0][0]]


def _has_header(table: Element) -> bool:
    """Whether the first row is marked to repeat on each page, or is the only bold one."""

    def is_bold(row: Element) -> bool:
        runs = [run for run in row.iter("r") if run.findtext("t", "").strip()]
        return len(runs) > 1 and all(_is_on(run.find("rPr/b")) for run in runs)

    first, *rest = table.iter("tr")
    marked = [_is_on(row.find("trPr/tblHeader")) or is_bold(row) for row in (first, *rest[:3])]
    return marked[0] and not any(marked[1:])


def _style(paragraph: Element) -> str:
    style = paragraph.find("pPr/pStyle")
    return "" if style is None else style.get("val", "").lower()


def _is_listed(paragraph: Element) -> bool:
    is_styled = _style(paragraph).startswith(("listbullet", "listnumber"))
    return not _is_heading(paragraph) and (is_styled or paragraph.find("pPr/numPr") is not None)


def _is_heading(paragraph: Element) -> bool:
    """A style's id is its name in the language of Word, without the letters that have accents."""
    styles = ("tit", "heading", "berschrift", "ttulo", "kop", "subtitle", "untertitel")
    return _style(paragraph).startswith(styles) or paragraph.find("pPr/outlineLvl") is not None


def _is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false", "off")


def _count(element: Element | None, usual: int) -> int:
    return usual if element is None else min(int(element.get("val", usual)), _MAX_COLUMNS)
