"""The small copy of a picture that deck.json keeps. It spans the box around the face's outline."""

import base64
import io
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

# Without its plugin, Pillow would import all the others to find it.
from PIL import Image, ImageDraw, WebPImagePlugin

from playpress.drawing import scene
from playpress.drawing.cache import remembered
from playpress.drawing.raster import Raster
from playpress.drawing.shapes import polygon
from playpress.model.errors import InputError
from playpress.symbols.pictures.bitmap import Bitmap, open_bitmap
from playpress.symbols.pictures.edges import on_white, with_color_bleed
from playpress.symbols.pictures.source import Box, scaled_size, whole
from playpress.symbols.saved import Face

PREVIEW_SIDE = 112
_QUALITY = 60
_PREFIX = "data:image/webp;base64,"
_SAME_LEVELS = 4
_MAX_SIDE = 512
_SILHOUETTE = "#999999"
_SQUARE = ((-0.35, -0.35), (0.35, -0.35), (0.35, 0.35), (-0.35, 0.35))


def encode_preview(small: Image.Image) -> str:
    """A data URI of a picture that is already small."""
    buffer = io.BytesIO()
    small.save(
        buffer,
        WebPImagePlugin.WebPImageFile.format,
        quality=_QUALITY,
        alpha_quality=_QUALITY,
        method=0,
    )
    return _PREFIX + base64.b64encode(buffer.getvalue()).decode()


def with_bar(
    preview: str, outline: NDArray[np.float64], grown: NDArray[np.float64], bar: Box, color: str
) -> str:
    """The preview of the art in `outline`, for the `grown` outline that also holds a bar."""
    corner, sides = grown.min(axis=0), np.ptp(grown, axis=0)
    scale = PREVIEW_SIDE / sides.max()
    canvas = Image.new("RGBA", scaled_size((0, 0, sides[0], sides[1]), scale))
    with suppress(ValueError):
        pixels = _decode(preview)
        width, height = np.ptp(outline, axis=0)
        left, top = ((outline.min(axis=0) - corner) * scale).round().astype(int).tolist()
        canvas.paste(pixels.resize(scaled_size((0, 0, width, height), scale)), (left, top))
    ImageDraw.Draw(canvas).rectangle(((bar - np.tile(corner, 2)) * scale).tolist(), color)
    return encode_preview(canvas)


def preview_node(face: Face) -> scene.Node:
    """The preview in the coordinates of the face's outline; a silhouette if it is damaged."""
    outline = face.outline if len(face.outline) >= 3 else _SQUARE
    key = ("preview", face.preview.encode(errors="replace"))
    try:
        raster = remembered(key, Raster, lambda: Raster.of(with_color_bleed(_decode(face.preview))))
    except ValueError:
        return scene.Path(polygon(outline), fill=_SILHOUETTE)
    left, top = np.min(outline, axis=0).tolist()
    width, height = np.ptp(outline, axis=0).tolist()
    image = scene.Image(raster, left, top, width, height)
    return scene.Group((image,), clip=polygon(outline))


def previews_agree(first: str, second: str) -> bool:
    """Whether two previews show the same picture, cropped the same."""
    try:
        pictures = [on_white(_decode(uri)) for uri in (first, second)]
    except ValueError:
        return False
    small = [np.asarray(one.resize((16, 16), Image.Resampling.BOX), float) for one in pictures]
    return bool(np.abs(small[0] - small[1]).mean() < _SAME_LEVELS)


def _decode(uri: str) -> Image.Image:
    """A damaged preview is a ValueError."""
    content = base64.b64decode(uri.removeprefix(_PREFIX), validate=True)
    try:
        if max(open_bitmap(content, "WebP").size) > _MAX_SIDE:
            raise ValueError("The preview is too large.")
        bitmap = Bitmap(content, "WebP", _MAX_SIDE)
    except InputError as error:
        raise ValueError("The preview is damaged.") from error
    return bitmap.render(whole(bitmap), 1)
