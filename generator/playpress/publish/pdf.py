"""Writes pages as a PDF."""

import io
from collections.abc import Iterable
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from playpress.drawing.raster import Raster
from playpress.drawing.scene import Group, Image, Node, Page, Path, Stamp, Text
from playpress.model.units import POINT
from playpress.publish.pdf_fonts import Fonts
from playpress.publish.pdf_syntax import color_operator, curve_operators, numbers

# A form is clipped to its box. Stamps are in millimeters or smaller units, so this holds any.
_FORM_REACH = 2000


def write_pdf(
    pages: Iterable[Page], title: str = "", *, subject: str = "", duplex: str | None = None
) -> bytes:
    """The PDF of the pages. `duplex`, "long" or "short", presets the flip in print dialogs."""
    rl_config.useA85 = 0
    writer = _Writer(title, subject, duplex)
    for page in pages:
        writer.add_page(page)
    writer.font_resources.update(writer.fonts.embed(writer.document))
    return bytes(writer.canvas.getpdfdata())


class _Writer:
    def __init__(self, title: str, subject: str, duplex: str | None) -> None:
        # Typed loosely: embedding fonts and ready-compressed images needs the canvas's document.
        canvas_type: Any = Canvas
        self.canvas = canvas_type(io.BytesIO(), invariant=1, pageCompression=1)
        self.document, self.emit = self.canvas._doc, self.canvas.addLiteral
        self.font_resources = self.document.idToObject[pdfdoc.BasicFonts].dict
        # reportlab names Helvetica on each page, and print shops refuse fonts not embedded.
        self.canvas._make_preamble = lambda: None
        self.canvas._preamble = ""
        self.font_resources.clear()
        self.fonts = Fonts()
        self.forms: dict[Stamp, str] = {}
        self.images: dict[Raster, str] = {}
        self.bookmarks = 0
        self.canvas.setTitle(title)
        self.canvas.setCreator("playpress")
        self.canvas.setAuthor("")
        self.canvas.setSubject(subject)
        self.canvas.setViewerPreference("PrintScaling", "None")
        if duplex:
            self.canvas.setViewerPreference("Duplex", f"DuplexFlip{duplex.title()}Edge")

    def add_page(self, page: Page) -> None:
        width, height = page.width / POINT, page.height / POINT
        self.canvas.setPageSize((width, height))
        if page.trim is not None:
            inset = page.trim / POINT
            self.canvas.setBleedBox((0, 0, width, height))
            self.canvas.setTrimBox((inset, inset, width - inset, height - inset))
        for bookmark in page.bookmarks:
            self.bookmarks += 1
            key = f"bookmark{self.bookmarks}"
            self.canvas.bookmarkPage(key, fit="XYZ", left=0, top=height - bookmark.y / POINT)
            self.canvas.addOutlineEntry(bookmark.title, key, bookmark.level)
        self.emit(f"{numbers((1 / POINT, 0, 0, -1 / POINT, 0, height), 6)} cm 1 j")
        for node in page.nodes:
            self.draw(node)
        self.canvas.showPage()

    def draw(self, node: Node) -> None:
        match node:
            case Path():
                self.emit(_path_operators(node))
            case Text():
                self.emit(self.fonts.operators(node))
            case Image():
                box = (node.width, 0, 0, -node.height, node.x, node.y + node.height)
                self.emit(f"q {numbers(box, 5)} cm")
                self.canvas.doForm(self.image_name(node.raster))
                self.emit("Q")
            case Group():
                self.emit(f"q {numbers(node.transform, 8)} cm")
                if node.clip:
                    self.emit(f"{curve_operators(node.clip)} W n")
                for child in node.children:
                    self.draw(child)
                self.emit("Q")
            case Stamp():
                self.canvas.doForm(self.form_name(node))

    def form_name(self, stamp: Stamp) -> str:
        if stamp not in self.forms:
            name = self.forms[stamp] = f"s{len(self.forms)}"
            self.canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            self.emit("1 j")
            self.draw(stamp.node)
            self.canvas.endForm()
        return self.forms[stamp]

    def image_name(self, raster: Raster) -> str:
        if raster not in self.images:
            name = self.images[raster] = f"i{len(self.images)}"
            image = _image_object(raster, raster.color, gray=raster.gray, jpeg=raster.jpeg)
            if raster.alpha:
                mask = _image_object(raster, raster.alpha, gray=True, jpeg=False)
                image.smask = self.document.Reference(mask)
            self.document.Reference(image, self.document.getXObjectName(name))
        return self.images[raster]


def _image_object(raster: Raster, stream: bytes, *, gray: bool, jpeg: bool) -> Any:
    image: Any = pdfdoc.PDFImageXObject("")
    image.width, image.height, image.bitsPerComponent = raster.width, raster.height, 8
    image.colorSpace = "DeviceGray" if gray else "DeviceRGB"
    image._filters = ("DCTDecode" if jpeg else "FlateDecode",)
    image.streamContent = stream
    return image


def _path_operators(path: Path) -> str:
    if not path.curve or not (path.fill or path.stroke):
        return ""
    state = [color_operator(path.fill)] if path.fill else []
    if path.stroke:
        pen = f"{numbers([path.width], 4)} w {path.round_caps:d} J [{numbers(path.dash)}] 0 d"
        state += [color_operator(path.stroke, stroke=True), pen]
    paint = "B" if path.fill and path.stroke else "f" if path.fill else "S"
    return " ".join([*state, curve_operators(path.curve), paint])
