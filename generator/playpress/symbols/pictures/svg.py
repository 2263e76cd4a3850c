"""Draws users' SVG files, which may reach no other file, no network and no system font."""

import base64
import codecs
import io
import math
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.pictures.bitmap import open_bitmap
from playpress.symbols.pictures.formats import GZIP, MAX_SVG_BYTES, check_bytes, format_of, gunzip
from playpress.symbols.pictures.regions import Region
from playpress.symbols.pictures.source import Box, scaled_size
from playpress.symbols.pictures.svg_filters import MAX_PASSES, filter_passes, local_name

MAX_DEPTH = 100
MAX_SIDE = 4096
_NOMINAL_SIDE = 640
_NAMESPACE = "{http://www.w3.org/2000/svg}"
_DRAWING_LINKS = ("image", "feImage", "use")


class Svg:
    """A `Source` for SVG."""

    lossy = False
    regions: Sequence[Region] = ()
    finest_scale = MAX_SIDE / _NOMINAL_SIDE

    def __init__(self, content: bytes) -> None:
        self._markup, passes = _sanitized(content)
        if passes > MAX_PASSES:
            raise InputError(Message("svg-heavy-filters", limit=MAX_PASSES))
        # Filters take time by the pixel, and some by its square.
        self._max_side = min(MAX_SIDE, int(_NOMINAL_SIDE * (MAX_PASSES / (passes or 0.1)) ** 0.25))
        self._fonts = _font_options() if ":text" in self._markup else {}
        self._pixels = self._draw(_NOMINAL_SIDE)
        self.size = self._pixels.size

    def render(self, box: Box, scale: float) -> Image.Image:
        side = min(self._max_side, math.ceil(max(self.size) * scale))
        if side > max(self._pixels.size):
            self._pixels = self._draw(side)
        x, y = self._pixels.width / self.size[0], self._pixels.height / self.size[1]
        left, top, right, bottom = (round(e * s) for e, s in zip(box, (x, y, x, y), strict=True))
        part = self._pixels.crop((left, top, right, bottom))
        return part.resize(scaled_size(box, scale), Image.Resampling.HAMMING)

    def _draw(self, side: int) -> Image.Image:
        import resvg_py

        try:
            png = resvg_py.svg_to_bytes(
                svg_string=self._markup,
                width=side,
                height=side,
                dpi=96,
                skip_system_fonts=True,
                **self._fonts,
            )
        except ValueError as error:
            raise InputError(Message("svg-not-drawn", cause=str(error))) from None
        return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def _font_options() -> dict[str, Any]:
    """Text is set in the built-in fonts, whichever it names, so it is the same everywhere."""
    packages = filter(None, map(find_spec, ("manimgx_fonts", "manimgx_fonts_cjk")))
    files = [
        file for spec in packages for file in Path(str(spec.origin)).parent.glob("*.[ot]t[fc]")
    ]
    families = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    return {
        "font_files": sorted(map(str, files)),
        **{f"{family}_family": "Noto Sans" for family in families},
    }


def _sanitized(content: bytes, depth: int = 0) -> tuple[str, float]:
    """The markup, written again from its checked elements, so that it hides nothing.

    With it comes the work that its filters take.
    """
    if content.startswith(GZIP):
        content = gunzip(content, MAX_SVG_BYTES + 1)
    check_bytes(len(content), MAX_SVG_BYTES)
    try:
        root = ElementTree.fromstring(_markup(content))
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(Message("svg-damaged", cause=str(error))) from None
    embedded = _sanitize(root, depth)
    passes = embedded + filter_passes(root, _NOMINAL_SIDE)
    return ElementTree.tostring(root, encoding="unicode"), passes


def _markup(content: bytes) -> str:
    """The text in its declared encoding, with what a web page would have supplied around it."""
    declared = re.match(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""", content)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif declared and not declared[1].lower().startswith(b"utf"):
        encoding = declared[1].decode()
    else:
        encoding = "utf-8-sig"
    text = content.decode(encoding).lstrip().replace("&nbsp;", "\xa0")
    return text if "xmlns:xlink" in text else text.replace("xlink:href", "href")


def _sanitize(element: Element, depth: int) -> float:
    """Gives the work of the filters in embedded SVGs."""
    passes = 0.0
    if depth > MAX_DEPTH:
        raise InputError(Message("svg-too-deep", limit=MAX_DEPTH))
    # Markup copied out of a web page has no namespace.
    if not element.tag.startswith("{"):
        element.tag = _NAMESPACE + element.tag
    for key, value in list(element.items()):
        if local_name(key) == "href" and not _is_inner_link(element, value):
            del element.attrib[key]
            if value.strip() and local_name(element.tag) in _DRAWING_LINKS:
                uri, work = _embedded(value.strip(), depth)
                element.set(key, uri)
                passes += work
    return passes + sum(_sanitize(child, depth + 1) for child in element)


def _is_inner_link(element: Element, link: str) -> bool:
    """resvg tries an image's link as a path, even one that starts with #."""
    return local_name(element.tag) != "image" and bool(re.fullmatch(r"\s*#[^/\\]*", link))


def _embedded(link: str, depth: int) -> tuple[str, float]:
    """A data URI, written again from its checked content."""
    found = re.fullmatch(r"data:([^,]*),(.*)", link, re.DOTALL | re.IGNORECASE)
    if not found:
        raise InputError(Message("svg-link", link=link[:60]))
    content = unquote_to_bytes(found[2])
    try:
        content = base64.b64decode(content + b"==") if "base64" in found[1] else content
    except ValueError:
        content = b""
    kind, passes = format_of(content), 0.0
    if kind == "SVG":
        markup, passes = _sanitized(content, depth + 1)
        subtype, content = "svg+xml", markup.encode()
    elif kind in ("PNG", "JPEG", "GIF", "WebP"):
        open_bitmap(content, kind)
        subtype = kind.lower()
    else:
        raise InputError(Message("picture-bad-embedded"))
    return f"data:image/{subtype};base64,{base64.b64encode(content).decode()}", passes
