"""Opens a picture by its content, whatever its file is called."""

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.pictures.bitmap import Bitmap
from playpress.symbols.pictures.formats import FORMAT_NAMES, format_of
from playpress.symbols.pictures.source import Source


def open_picture(content: bytes, min_side: int) -> Source:
    """A picture of any format. It is decoded with at least so many pixels a side."""
    kind = format_of(content)
    if kind == "SVG":
        from playpress.symbols.pictures.svg import Svg

        return Svg(content)
    if kind:
        return Bitmap(content, kind, min_side)
    if content.startswith(b"version https://git-lfs"):
        raise InputError(Message("picture-lfs-pointer"))
    if b"<html" in content[:1000].lower():
        raise InputError(Message("picture-web-page"))
    code = "picture-unknown-format" if content else "picture-empty"
    raise InputError(Message(code, formats=FORMAT_NAMES))
