"""Lengths, paper sizes and colors, parsed once. Inside playpress every length is in millimeters."""

import math
import re

from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean

Point = tuple[float, float]

INCH = 25.4
POINT = INCH / 72
PRINTER_MARGIN = 6.35

PAPERS: dict[str, Point] = {
    "a4": (210.0, 297.0),
    "letter": (8.5 * INCH, 11 * INCH),
    "a3": (297.0, 420.0),
    "a5": (148.0, 210.0),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
}

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_LENGTH = re.compile(r'\s*([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(mm|cm|in|"|pt)?\s*', re.IGNORECASE)


def parse_length(value: str | float, option: str, default_unit: str = "mm") -> float:
    """Read `85mm`, `8,5cm` or `3.5in` as millimeters. A bare number has the default unit."""
    if isinstance(value, str):
        if found := _LENGTH.fullmatch(value):
            return float(found[1].replace(",", ".")) * _UNITS[(found[2] or default_unit).lower()]
    elif math.isfinite(value):
        return float(value)
    raise InputError(Message("length-unreadable", option=option, value=value))


def parse_lengths(value: str | float, option: str) -> tuple[float, ...]:
    """Read one length or two, as in `63x88mm`, where the last unit serves for both."""
    if not isinstance(value, str):
        return (parse_length(value, option),)
    parts = value.lower().replace("×", "x").split("x", 1)
    last = _LENGTH.fullmatch(parts[-1])
    unit = last[2] if last and last[2] else "mm"
    return tuple(parse_length(part, option, unit) for part in parts)


def parse_paper(value: str, option: str = "--paper") -> Point:
    """Width and height of a named paper, or of one given as `200x280mm`."""
    name = value.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if name[:1].isdigit() and len(sides := parse_lengths(name, option)) == 2:
        if not all(50 <= side <= 2000 for side in sides):
            raise InputError(Message("paper-out-of-range", option=option, value=value))
        return (sides[0], sides[1])
    values = {"value": value, "hint": did_you_mean(name, PAPERS), "papers": [*PAPERS]}
    raise InputError(Message("paper-unknown", option=option, **values))


def parse_color(value: str, option: str) -> str:
    """Read a CSS color name or hex code as `#rrggbb`."""
    from PIL import ImageColor

    text = value.strip()
    try:
        channels = ImageColor.getrgb(f"#{text}" if re.fullmatch("[0-9a-fA-F]{6}", text) else text)
    except ValueError:
        hint = did_you_mean(text, ImageColor.colormap)
        raise InputError(Message("color-unknown", option=option, value=value, hint=hint)) from None
    return "#" + "".join(f"{min(channel, 255):02x}" for channel in channels[:3])
