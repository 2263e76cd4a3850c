"""Pixels, compressed once in the form that a PDF stores, and without any metadata."""

import base64
import io
import zlib
from dataclasses import dataclass, field

from PIL import Image

JPEG_QUALITY = 88
# Higher levels take twice the time for a slightly smaller file.
_DEFLATE_LEVEL = 3


@dataclass(frozen=True, slots=True)
class Raster:
    """RGB or gray rows, deflated or as a JPEG, and perhaps deflated rows of opacity."""

    width: int
    height: int
    gray: bool
    jpeg: bool
    color: bytes = field(repr=False)
    alpha: bytes | None = field(repr=False)

    @classmethod
    def of(cls, picture: Image.Image, *, photo: bool = False) -> "Raster":
        """Compress an 8-bit picture: a photo as JPEG, anything else without loss."""
        alpha = None
        if picture.mode in ("RGBA", "LA"):
            opacity = picture.getchannel("A").tobytes()
            alpha = zlib.compress(opacity, _DEFLATE_LEVEL) if opacity.lstrip(b"\xff") else None
        gray = picture.mode in ("L", "LA")
        mode = "L" if gray else "RGB"
        if photo:
            flat = picture.convert(mode)
            flat.info = {}
            buffer = io.BytesIO()
            flat.save(buffer, "JPEG", quality=JPEG_QUALITY)
            color = buffer.getvalue()
        else:
            # Pillow can drop the opacity of RGBA as it packs the rows, which spares a copy.
            flat = picture if picture.mode == "RGBA" else picture.convert(mode)
            color = zlib.compress(flat.tobytes("raw", mode), _DEFLATE_LEVEL)
        return cls(picture.width, picture.height, gray, photo, color, alpha)

    def to_picture(self) -> Image.Image:
        """The pixels again."""
        size, mode = (self.width, self.height), "L" if self.gray else "RGB"
        if self.jpeg:
            picture = Image.open(io.BytesIO(self.color)).convert(mode)
        else:
            picture = Image.frombytes(mode, size, zlib.decompress(self.color))
        if self.alpha:
            picture.putalpha(Image.frombytes("L", size, zlib.decompress(self.alpha)))
        return picture

    def to_data_uri(self) -> str:
        """The picture as a URI for SVG and HTML."""
        if self.jpeg and not self.alpha:
            return f"data:image/jpeg;base64,{base64.b64encode(self.color).decode()}"
        buffer = io.BytesIO()
        self.to_picture().save(buffer, "PNG")
        return f"data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}"
