"""The pages of a PDF as pictures, such as a photocopier sends."""

import hashlib
import io
import logging
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from PIL import Image

from playpress.drawing.cache import remembered
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.publish.png import PDFIUM
from playpress.symbols.pictures.regions import Region
from playpress.symbols.pictures.source import Box, scaled_size, whole

MAX_PAGES = 500
# In all the pictures on one page. An A3 scan at 600 dpi has 70 million.
MAX_PAGE_PIXELS = 100_000_000
# A page counts as this many pixels on its longer side, whatever its size: A4 at 300 dpi.
_SIDE = 3500
_KEPT_SIDE = 2000

# It would print advice on XFA forms, though their ordinary fields are drawn.
logging.getLogger("pypdfium2").addHandler(logging.NullHandler())


class PdfPage:
    """A `Source` for one page. `read` gives it as a JPEG if it holds a scan, or else as a PNG."""

    finest_scale = 1.0
    regions: Sequence[Region] = ()

    def __init__(self, content: bytes, digest: bytes, index: int) -> None:
        import pypdfium2

        self._content, self._index = content, index
        # What the cache knows it by.
        self.key = (digest, index)
        with _opened(content) as document:
            page = document[index]
            width, height = page.get_size()
            images = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
            pixels = sum(math.prod(image.get_px_size()) for image in images)
        if pixels > MAX_PAGE_PIXELS:
            limit = MAX_PAGE_PIXELS // 10**6
            raise InputError(Message("pdf-too-many-pixels", page=index + 1, megapixels=limit))
        self._unit = max(width, height) / _SIDE
        self.size = scaled_size((0, 0, width, height), 1 / self._unit)
        self.lossy = pixels > 0
        self.suffix = ".jpg" if self.lossy else ".png"

    def render(self, box: Box, scale: float) -> Image.Image:
        left, top, right, bottom = box
        unit = self._unit
        margins = (left, self.size[1] - bottom, self.size[0] - right, top)
        with _opened(self._content) as document:
            page = document[self._index]
            bitmap = page.render(scale / unit, crop=[margin * unit for margin in margins])
            pixels: Image.Image = bitmap.to_pil().convert("RGB")
            bitmap.close()
        return pixels.resize(scaled_size(box, scale), Image.Resampling.NEAREST)

    def read(self) -> bytes:
        """The page as a picture file."""
        return remembered(("page", self.key), bytes, self._as_file)

    def _as_file(self) -> bytes:
        buffer, pixels = io.BytesIO(), self.render(whole(self), _KEPT_SIDE / _SIDE)
        pixels.save(buffer, "JPEG" if self.lossy else "PNG", quality=92, compress_level=1)
        return buffer.getvalue()


def pdf_pages(content: bytes) -> list[PdfPage]:
    """Every page, checked against the limits and not yet drawn."""
    with _opened(content) as document:
        count = len(document)
    if count > MAX_PAGES:
        raise InputError(Message("pdf-too-many-pages", count=count, limit=MAX_PAGES))
    digest = hashlib.sha256(content).digest()
    return [PdfPage(content, digest, index) for index in range(count)]


@contextmanager
def _opened(content: bytes) -> Iterator[Any]:
    import pypdfium2

    try:
        with PDFIUM, pypdfium2.PdfDocument(content) as document:
            # What was typed into a form is not part of its page.
            document.init_forms()
            yield document
    except (pypdfium2.PdfiumError, ValueError) as error:
        locked = any(word in str(error).lower() for word in ("password", "security"))
        raise InputError(Message("pdf-locked" if locked else "pdf-damaged")) from None
