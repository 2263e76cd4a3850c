"""Writes pages as a PDF, with reportlab's object model.

Its canvas would name Helvetica on each page, and print shops refuse a font that is not embedded.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFString

from playpress.drawing.raster import Raster
from playpress.drawing.scene import Bookmark, Group, Image, Node, Page, Path, Stamp, Text
from playpress.model.units import POINT
from playpress.publish.pdf_fonts import Fonts
from playpress.publish.pdf_syntax import color_operator, curve_operators, numbers, stream

# Transparency came with 1.4, and the preset for two-sided printing with 1.7.
_VERSION = (1, 7)
# A form is clipped to its box. Stamps are in millimeters or smaller units, so this holds any.
_FORM_BOX = "[-2000 -2000 2000 2000]"


def write_pdf(
    pages: Iterable[Page], title: str = "", *, subject: str = "", duplex: str | None = None
) -> bytes:
    """The PDF of the pages. `duplex`, "long" or "short", presets the flip in print dialogs."""
    writer = _Writer()
    marks = [mark for page in pages for mark in writer.add_page(page)]
    document = writer.document
    writer.font_resources.dict.update(writer.fonts.embed(document))
    document.setTitle(title)
    document.setCreator("playpress")
    document.setAuthor("")
    document.setSubject(subject)
    document.updateSignature(title)
    flip = {"Duplex": f"/DuplexFlip{duplex.title()}Edge"} if duplex else {}
    document.Catalog.ViewerPreferences = PDFDictionary({"PrintScaling": "/None", **flip})
    document.Catalog.Outlines = _outline(marks, document) if marks else None
    return bytes(document.format())


class _Writer:
    def __init__(self) -> None:
        self.document: Any = PDFDocument(invariant=True, pdfVersion=_VERSION)
        self.fonts = Fonts()
        self.font_resources = PDFDictionary()
        # The name and the reference of each form and image.
        self.stored: dict[Stamp | Raster, tuple[str, Any]] = {}

    def add_page(self, page: Page) -> list[tuple[Bookmark, PDFArray]]:
        """Returns the page's bookmarks, each with its destination."""
        width, height = page.width / POINT, page.height / POINT
        boxes = {"MediaBox": 0.0}
        if page.trim is not None:
            boxes |= {"BleedBox": 0.0, "TrimBox": page.trim / POINT}
        matrix = numbers((1 / POINT, 0, 0, -1 / POINT, 0, height), 6)
        operators, resources = self.content(page.nodes)
        entries = {
            "Type": "/Page",
            "Parent": self.document.Reference(self.document.Pages),
            "Resources": resources,
            "Contents": stream(self.document, f"{matrix} cm {operators}"),
            **{box: PDFArray([d, d, width - d, height - d]) for box, d in boxes.items()},
        }
        self.document.updateSignature(operators)
        reference = self.document.thisPageRef()
        self.document.addPage(PDFDictionary(entries))
        tops = ((mark, height - mark.y / POINT) for mark in page.bookmarks)
        return [(mark, PDFArray([reference, "/XYZ", 0, top, "null"])) for mark, top in tops]

    def content(self, nodes: Iterable[Node]) -> tuple[str, PDFDictionary]:
        """The operators of a page or a form, and the resources that they name."""
        used: dict[str, Any] = {}
        operators = "\n".join(["1 j", *(line for node in nodes for line in self.draw(node, used))])
        fonts = self.document.Reference(self.font_resources)
        return operators, PDFDictionary({"Font": fonts, "XObject": PDFDictionary(used)})

    def draw(self, node: Node, used: dict[str, Any]) -> Iterator[str]:
        match node:
            case Path():
                yield _path_operators(node)
            case Text():
                yield self.fonts.operators(node)
            case Image():
                box = (node.width, 0, 0, -node.height, node.x, node.y + node.height)
                yield f"q {numbers(box, 5)} cm {self.paint(node.raster, used)} Q"
            case Group():
                yield f"q {numbers(node.transform, 8)} cm"
                if node.clip:
                    yield f"{curve_operators(node.clip)} W n"
                for child in node.children:
                    yield from self.draw(child, used)
                yield "Q"
            case Stamp():
                yield self.paint(node, used)

    def paint(self, shared: Stamp | Raster, used: dict[str, Any]) -> str:
        """The operator for what the file stores only once."""
        if shared not in self.stored:
            reference = self.form(shared) if isinstance(shared, Stamp) else self.image(shared)
            self.stored[shared] = (f"X{len(self.stored)}", reference)
        name, used[name] = self.stored[shared]
        return f"/{name} Do"

    def form(self, stamp: Stamp) -> Any:
        operators, resources = self.content([stamp.node])
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": _FORM_BOX}
        return stream(self.document, operators, {**entries, "Resources": resources})

    def image(self, raster: Raster) -> Any:
        size = {"Width": raster.width, "Height": raster.height, "BitsPerComponent": 8}
        plain = {"Type": "/XObject", "Subtype": "/Image", **size}
        plain |= {"ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
        own = {} if raster.gray else {"ColorSpace": "/DeviceRGB"}
        if raster.jpeg:
            own["Filter"] = "/DCTDecode"
        if raster.alpha:
            own["SMask"] = stream(self.document, raster.alpha, plain)
        return stream(self.document, raster.color, plain | own)


def _outline(marks: Sequence[tuple[Bookmark, PDFArray]], document: Any) -> PDFDictionary:
    """The bookmarks as the linked tree that a PDF stores."""
    root = PDFDictionary({"Type": "/Outlines"})
    # The entries that a later one can go under, each with its level.
    trail = [(-1, root)]
    for mark, destination in marks:
        elder = None
        while trail[-1][0] >= mark.level:
            _, elder = trail.pop()
        parent = trail[-1][1]
        entry = PDFDictionary({"Title": PDFString(mark.title), "Dest": destination})
        reference = document.Reference(entry)
        entry["Parent"] = document.Reference(parent)
        if elder is not None:
            elder["Next"], entry["Prev"] = reference, document.Reference(elder)
        parent.dict.setdefault("First", reference)
        parent["Last"] = reference
        for _, above in trail:
            above["Count"] = above.dict.get("Count", 0) + 1
        trail.append((mark.level, entry))
    return root


def _path_operators(path: Path) -> str:
    if not path.curve or not (path.fill or path.stroke):
        return ""
    state = [color_operator(path.fill)] if path.fill else []
    if path.stroke:
        pen = f"{numbers([path.width], 4)} w {path.round_caps:d} J [{numbers(path.dash)}] 0 d"
        state += [color_operator(path.stroke, stroke=True), pen]
    paint = "B" if path.fill and path.stroke else "f" if path.fill else "S"
    return " ".join([*state, curve_operators(path.curve), paint])
