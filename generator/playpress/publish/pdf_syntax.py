"""Numbers, colors, curves and streams as a PDF spells them."""

from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream, PDFZCompress

from playpress.drawing.scene import Curve

_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def numbers(values: Iterable[float], decimals: int = 3) -> str:
    """Short decimals with spaces between. SVG reads these too."""
    spec = f".{decimals}f"
    return " ".join([format(value, spec).rstrip("0").rstrip(".") for value in values])


def curve_operators(curve: Curve) -> str:
    """The operators that build a path."""
    return " ".join(f"{numbers(xy)} {_OPERATORS[verb]}" if xy else "h" for verb, xy in curve)


def color_operator(color: str, *, stroke: bool = False) -> str:
    """Sets a color. Grays stay gray, so that printers use black ink alone for them."""
    channels = [value / 255 for value in bytes.fromhex(color[1:])]
    gray = len(set(channels)) == 1
    operator = f"{numbers(channels[:1])} g" if gray else f"{numbers(channels)} rg"
    return operator.upper() if stroke else operator


def stream(document: Any, content: str | bytes, entries: Mapping[str, object] | None = None) -> Any:
    """A reference to a new stream, which is compressed unless its entries name a filter."""
    dictionary = PDFDictionary(dict(entries or {}))
    return document.Reference(PDFStream(dictionary, content, filters=[PDFZCompress]))
