"""How one picture is cropped, as text: "circle 0.42,0.31 2.5" is a crop, a center and a zoom."""

import re
from typing import Literal, NamedTuple, cast, get_args

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import choice

Crop = Literal["auto", "cutout", "drawing", "circle", "rounded", "none"]
Frame = Literal["circle", "rounded"]
CROPS: tuple[str, ...] = get_args(Crop)
MIN_ZOOM, MAX_ZOOM = 0.25, 50

_NUMBER = r"(\d+\.?\d*|\.\d+)"
_PLACE = re.compile(rf"(?:{_NUMBER} ?, ?{_NUMBER}(?: |$))?{_NUMBER}?")


class Spot(NamedTuple):
    """A frame's center, as shares of the width and height. Zoom 1 is the largest square."""

    x: float
    y: float
    zoom: float


class Cropping(NamedTuple):
    """What is None is chosen from the picture."""

    crop: Crop
    center: tuple[float, float] | None = None
    zoom: float | None = None


def parse_crop(text: str) -> Cropping:
    """A value of --crop-picture."""
    name, *rest = text.split() or [""]
    crop = cast("Crop", choice(name, CROPS, "--crop-picture"))
    found = _PLACE.fullmatch(" ".join(rest))
    if found and (not rest or crop != "none"):
        center = (float(found[1]), float(found[2])) if found[1] else None
        zoom = float(found[3]) if found[3] else None
        if max(center or [0]) <= 1 and (zoom is None or MIN_ZOOM <= zoom <= MAX_ZOOM):
            return Cropping(crop, center, zoom)
    raise InputError(Message("crop-bad-place", value=text, low=MIN_ZOOM, high=MAX_ZOOM))
