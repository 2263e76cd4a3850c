"""Writes pages as PNG, by rasterizing their PDF."""

import io
import threading
from collections.abc import Iterator, Sequence

from playpress.drawing.scene import Page
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.units import INCH, POINT
from playpress.publish.pdf import write_pdf

# An A2 sheet fits at 300 dpi. Each million pixels takes about 12 MB while it is drawn.
MAX_MEGAPIXELS = 40
# PDFium must not be entered by two threads at once.
PDFIUM = threading.Lock()


def require_drawable(width: float, height: float, dpi: float) -> None:
    """Refuse a page whose picture would take too much memory."""
    if width * height * (dpi / INCH) ** 2 > MAX_MEGAPIXELS * 1e6:
        raise InputError(Message("png-too-large", limit=MAX_MEGAPIXELS, width=width, height=height))


def write_pngs(pages: Sequence[Page], dpi: float, *, transparent: bool = False) -> Iterator[bytes]:
    """A PNG for each page. Where nothing is printed it is white, or else `transparent`."""
    import pypdfium2

    for page in pages:
        require_drawable(page.width, page.height, dpi)
    content = write_pdf(pages)
    for index, page in enumerate(pages):
        width, height = (round(side / INCH * dpi) for side in (page.width, page.height))
        # PDFium rounds sizes up, and shops refuse an image that is one pixel too large.
        scale = min((width - 0.01) / page.width, (height - 0.01) / page.height) * POINT
        paper = (255, 255, 255, 0 if transparent else 255)
        with PDFIUM, pypdfium2.PdfDocument(content) as document:
            bitmap = document[index].render(scale, fill_color=paper)
            picture = bitmap.to_pil().convert("RGBA" if transparent else "RGB")
            bitmap.close()
        buffer = io.BytesIO()
        picture.resize((width, height)).save(buffer, "PNG", dpi=(dpi, dpi), compress_level=3)
        yield buffer.getvalue()
