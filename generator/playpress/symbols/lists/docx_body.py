"""What a Word file shows: its paragraphs and tables, with their words and pictures."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from playpress.symbols.lists.docx_pictures import Pictures
from playpress.symbols.lists.docx_signs import is_on, shown_text
from playpress.symbols.lists.equations import equation_latex
from playpress.symbols.lists.grid import Cell, raised
from playpress.symbols.lists.packages import Package, parse_xml
from playpress.symbols.maths.commands import UNREAD, UnreadableMathsError

_MAX_MEGABYTES = 30
_MAX_COLUMNS = 63
_LONGEST_HEADING = 150
_MAX_STYLE_DEPTH = 10
_BODY_TEXT_LEVEL = "9"
# Deleted text, copies for older programs, readings above characters, and formatting.
_UNSHOWN = frozenset(("del", "moveFrom", "Fallback", "rt", "pPr", "rPr"))
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A style's id is its name in the language of Word, without the letters that have accents.
_HEADING_STYLES = ("tit", "heading", "berschrift", "ttulo", "kop", "subtitle", "untertitel")
_LIST_STYLES = ("listbullet", "listnumber")
# Fields that Word draws itself, and objects of the old equation editors, have no text to read.
_DRAWN_FIELD = re.compile(r"\s*(EQ|SYMBOL)\b", re.IGNORECASE)
_OLD_EQUATION = re.compile("Equation|MathType")


class Paragraph(NamedTuple):
    """One outside the tables. `is_listed` says that it has a bullet or a number."""

    cell: Cell
    is_heading: bool
    is_listed: bool
    # Its bold parts, one after another.
    bold: str
    # The bold words that it begins with.
    lead: str


class WordTable(NamedTuple):
    """`has_header` says that its first row repeats on each page, or is the only bold one."""

    rows: list[list[Cell]]
    has_header: bool
    # The rows that are one cell, merged across the table.
    merged: list[list[Cell]]
    # The rows whose first cell is merged with the one above.
    continued: list[list[Cell]]


class Body:
    """`unread` has the texts in which UNREAD stands for something that could not be read."""

    def __init__(self, package: Package, part: str) -> None:
        links = _part(package, f"word/_rels/{posixpath.basename(part)}.rels")
        self.pictures = Pictures(package, links, _part(package, "[Content_Types].xml"))
        self.unread: set[str] = set()
        # The pictures that come after another in their cell or paragraph.
        self.further_pictures = 0
        self._styles = {style.get("styleId"): style for style in _part(package, "word/styles.xml")}
        self.blocks = [
            self._table(block) if block.tag == "tbl" else self._paragraph(block)
            for block in _blocks(_part(package, part))
        ]

    def _table(self, table: Element) -> WordTable:
        rows, merged, continued = [], [], []
        for row in table.iter("tr"):
            cells = [Cell()] * _count(row.find("trPr/gridBefore"), 0)
            for cell in row.iter("tc"):
                spanned = _count(cell.find("tcPr/gridSpan"), 1) - 1
                cells += [self._cell(cell, _UNSHOWN), *[Cell()] * spanned]
            rows.append(cells[:_MAX_COLUMNS])
            first = next(row.iter("tc"), Element(""))
            if 1 < _count(first.find("tcPr/gridSpan"), 1) == len(cells):
                merged.append(rows[-1])
            upward = first.find("tcPr/vMerge")
            if upward is not None and upward.get("val") != "restart":
                continued.append(rows[-1])
        marked = [is_on(row.find("trPr/tblHeader")) or _is_bold(row) for row in table.iter("tr")]
        return WordTable(rows, any(marked[:1]) and not any(marked[1:4]), merged, continued)

    def _paragraph(self, paragraph: Element) -> Paragraph:
        chain = self._with_styles(paragraph)
        style = _value(chain[:1], "pPr/pStyle")
        names = [name.lower().replace(" ", "") for name in (style, _value(chain[1:2], "name"))]
        level = _value(chain, "pPr/outlineLvl") or _BODY_TEXT_LEVEL
        is_heading = level != _BODY_TEXT_LEVEL or any(n.startswith(_HEADING_STYLES) for n in names)
        has_number = any(source.find("pPr/numPr") is not None for source in chain)
        is_listed = has_number or any(name.startswith(_LIST_STYLES) for name in names)
        is_listed = is_listed and not is_heading and _value(chain, "pPr/numPr/numId") != "0"
        # Its text boxes are blocks of their own.
        cell = self._cell(paragraph, _UNSHOWN | {"txbxContent"})
        # A whole entry may have got a heading's style by mistake.
        is_heading = is_heading and len(cell.text) <= _LONGEST_HEADING
        bold = (run for run in paragraph.iter("r") if is_on(run.find("rPr/b")))
        words = "".join(text.text or "" for run in bold for text in run.iter("t"))
        return Paragraph(cell, is_heading, is_listed, words, _bold_lead(paragraph))

    def _with_styles(self, paragraph: Element) -> list[Element]:
        """The paragraph, its style, and the styles on which that is based."""
        chain = [paragraph]
        name = _value(chain, "pPr/pStyle")
        while name in self._styles and len(chain) < _MAX_STYLE_DEPTH:
            chain.append(self._styles[name])
            name = _value(chain[-1:], "basedOn")
        return chain

    def _cell(self, element: Element, unshown: frozenset[str]) -> Cell:
        pieces = list(_pieces(element, unshown))
        text = "".join(UNREAD if piece is None else piece for piece in pieces).strip()
        if None in pieces:
            self.unread.add(text)
        names = [self.pictures.name_of(*image) for image in _images(element, unshown)]
        names = [name for name in names if name] or [""]
        self.further_pictures += len(set(names)) - 1
        return Cell(text, names[0])


def _part(package: Package, name: str) -> Element:
    """Without namespaces, which differ between Word's two dialects. A missing part is empty."""
    return parse_xml(package.read(name, _MAX_MEGABYTES)) if name in package.names else Element("")


def _blocks(parent: Element) -> Iterator[Element]:
    """The paragraphs and tables, in order. A table that holds others only lays the page out."""
    for child in _shown_children(parent, _UNSHOWN):
        if child.tag == "tbl" and child.find(".//tbl") is None:
            yield child
        elif child.tag != "p":
            yield from _blocks(child)
        elif not any("PAGEREF" in (field.text or "") for field in child.iter("instrText")):
            # That was no line in the table of contents.
            yield child
            yield from _blocks(child)


def _shown_children(parent: Element, unshown: frozenset[str]) -> Iterator[Element]:
    for child in parent:
        if child.tag not in unshown and not is_on(child.find("rPr/vanish")):
            yield child


def _pieces(parent: Element, unshown: frozenset[str]) -> Iterator[str | None]:
    """The text in an element, with None for each thing that cannot be read."""
    for child in _shown_children(parent, unshown):
        if child.tag in ("t", "sym"):
            yield from _text(parent, child)
        elif child.tag == "symEx":
            yield chr(int(child.get("char", ""), 16))
        elif child.tag == "oMath":
            yield _equation(child)
        elif child.tag in _SIGNS:
            yield _SIGNS[child.tag]
        elif _is_drawn(child):
            yield None
        else:
            yield from _pieces(child, unshown)
            if child.tag == "p":
                yield "\n"


def _text(run: Element, child: Element) -> Iterator[str | None]:
    text = shown_text(run, child)
    shift = _value([run], "rPr/vertAlign")
    if shift in ("superscript", "subscript"):
        text = raised(text, lowered=shift == "subscript")
    is_typed = UNREAD in (child.text or "")
    yield from (None if letter == UNREAD and not is_typed else letter for letter in text)


def _equation(element: Element) -> str | None:
    try:
        latex = equation_latex(element)
    except UnreadableMathsError:
        return None
    latex = re.sub(r"^(\\? )+|(\\? )+$", "", latex)
    return rf"\({latex}\)" if latex else ""


def _is_drawn(element: Element) -> bool:
    if element.tag == "object":
        objects = element.iter("OLEObject")
        return any(_OLD_EQUATION.match(one.get("ProgID", "")) for one in objects)
    field = element.text if element.tag == "instrText" else element.get("instr")
    return bool(field and _DRAWN_FIELD.match(field))


def _images(parent: Element, unshown: frozenset[str]) -> Iterator[tuple[Element, Element]]:
    """Each shape that shows a picture, and the element that names the picture."""
    for child in _shown_children(parent, unshown):
        if (blip := child.find("blipFill/blip")) is not None:
            yield child, blip
        elif child.tag in ("blip", "imagedata"):
            yield parent, child
        elif not _is_drawn(child):
            yield from _images(child, unshown)


def _is_bold(row: Element) -> bool:
    runs = [run for run in row.iter("r") if run.findtext("t", "").strip()]
    return len(runs) > 1 and all(is_on(run.find("rPr/b")) for run in runs)


def _bold_lead(paragraph: Element) -> str:
    lead = ""
    for run in paragraph.iter("r"):
        text = "".join(piece.text or "" for piece in run.iter("t"))
        if text.strip() and not is_on(run.find("rPr/b")):
            break
        lead += text
    return lead.strip()


def _value(sources: list[Element], path: str) -> str:
    """That of the first source which has the property."""
    for source in sources:
        if (found := source.find(path)) is not None:
            return found.get("val", "")
    return ""


def _count(element: Element | None, usual: int) -> int:
    return usual if element is None else min(int(element.get("val", usual)), _MAX_COLUMNS)
