"""Tells a picture's format from its first bytes, and sets the limits on what is read."""

import re
import zlib

from playpress.model.errors import InputError
from playpress.model.messages import Message

MAX_PIXELS = 250_000_000
MAX_BYTES = 250_000_000
MAX_SVG_BYTES = 30_000_000
MAX_ENTRIES = 20_000

# How much of a file is read to find pictures, and how much may stand before an <svg> tag.
HEAD_BYTES = 4096
_MAX_PROLOG_BYTES = 100_000

FORMAT_NAMES = ("PNG", "JPEG", "HEIC", "WebP", "AVIF", "GIF", "TIFF", "BMP", "SVG")
GZIP = b"\x1f\x8b"

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "AVIF": rb"....ftyp(?:....){0,8}?avi[fs]",
    "HEIC": rb"....ftyp(?:hei[cxms]|hev[cx]|mif1|msf1)",
}
_SVG = re.compile(
    rb"(?:\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*+(?:\[.*?\]\s*)?>)*+<(?:\w+:)?svg[\s>/]",
    re.DOTALL,
)


def format_of(content: bytes) -> str | None:
    """The name of the format that the content starts like."""
    head = content[:_MAX_PROLOG_BYTES]
    for name, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return name
    if head.startswith(GZIP):
        head = gunzip(head, _MAX_PROLOG_BYTES)
    # Without byte order marks and zeros, the markup of UTF-16 reads as ASCII too.
    return "SVG" if _SVG.match(head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")) else None


def is_pdf(content: bytes) -> bool:
    """Whether the content starts like a PDF. Mail programs leave a few bytes before it."""
    return bool(re.search(rb"(?m)^(?:\xef\xbb\xbf)?%PDF-\d", content[:1024]))


def gunzip(content: bytes, max_bytes: int) -> bytes:
    """The start of gzipped content; nothing if it is damaged."""
    try:
        return zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(content, max_bytes)
    except zlib.error:
        return b""


def check_bytes(count: int, limit: int = MAX_BYTES) -> None:
    """Refuse a file that is too long."""
    if count > limit:
        raise InputError(Message("picture-too-large", megabytes=limit // 10**6))


def check_pixels(width: int, height: int) -> None:
    """Refuse a picture by its header, before it takes any memory."""
    if width * height > MAX_PIXELS:
        sizes = {"width": width, "height": height, "megapixels": MAX_PIXELS // 10**6}
        raise InputError(Message("picture-too-many-pixels", **sizes))
