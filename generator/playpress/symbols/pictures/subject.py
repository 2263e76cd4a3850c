"""Decides what of a picture is printed: a cutout, a framed crop or the whole rectangle."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.pictures.cutout import Background, cut_out, find_background
from playpress.symbols.pictures.edges import edge_lightness, ink_bounds, ink_of, on_white
from playpress.symbols.pictures.masks import Edges, Mask, longest_extent
from playpress.symbols.pictures.paper import evenly_lit
from playpress.symbols.pictures.source import Box, Source, covering_box, whole
from playpress.symbols.pictures.style import Crop, PhotoCrop
from playpress.symbols.pictures.texture import FLAT, flatness, is_drawn

# Pictures are judged at this size, so that the verdict does not depend on the card's.
OVERVIEW_SIDE = 640
# A background is plain when it has this share of the border. A white one needs less, since
# clip art is often trimmed until it touches the sides.
PLAIN_SHARE = 0.9
MIN_SHARE = 0.3
PALE_LEVEL = 225
# Icons and pixel art are never photos, and shaded art with transparency must be very grainy.
LARGEST_ICON = 64
GRAINY = 0.12
# Ink that fills this much of its box is a rectangle.
FULL_SHARE = 0.985
_SOFT_EDGE = 3
_OPAQUE = 240
# Faces are nearer the top of an upright photo.
SPARE_HEIGHT_ABOVE = 0.35
# The radius of a rounded square's corners, as a share of its side.
CORNER = 0.18
_FRAME_EXTENTS = {"circle": 1.0, "rounded": math.sqrt(2) * (1 - 2 * CORNER) + 2 * CORNER}


@dataclass(frozen=True, slots=True)
class Subject:
    """The pixels to print. A frame clips them; `photo` says that JPEG suits them."""

    pixels: Image.Image
    photo: bool
    frame: PhotoCrop | None
    # The whole of an opaque picture, by which a copy is known even if it is cropped otherwise.
    overview: Image.Image | None


def find_subject(source: Source, crop: Crop, photo_crop: PhotoCrop, extent: float) -> Subject:
    """The subject, at most `extent` pixels across."""
    view = _View(source, extent)
    if crop in ("circle", "rounded"):
        return view.badge(crop) if view.transparent else view.framed(whole(source), crop)
    if view.transparent or crop == "none":
        return view.trimmed(view.ink)
    return _forced_cutout(view) if crop == "cutout" else _auto_crop(view, photo_crop)


def _forced_cutout(view: "_View") -> Subject:
    background = find_background(view.pixels, lossy=view.source.lossy)
    if background.share < PLAIN_SHARE and view.is_photo(view.ink):
        view = _View(evenly_lit(view.source, view.pixels), view.extent)
        background = find_background(view.pixels, lossy=view.source.lossy)
    return view.trimmed(ink_of(cut_out(view.pixels, background)), background)


def _auto_crop(view: "_View", photo_crop: PhotoCrop) -> Subject:
    """An opaque picture: cut out if its background is plain, and else cropped if it is a photo."""
    background = find_background(view.pixels, lossy=view.source.lossy)
    min_share = PLAIN_SHARE if view.is_icon else MIN_SHARE
    if background.share >= min_share and (subject := _on_plain(view, background, photo_crop)):
        return subject
    if view.is_photo(view.ink):
        return view.framed(whole(view.source), photo_crop)
    return view.trimmed(view.ink)


def _on_plain(view: "_View", background: Background, photo_crop: PhotoCrop) -> Subject | None:
    """What stands on a plain color, or None if that color is a part of the picture."""
    is_white, surrounds = background.is_white, background.share >= PLAIN_SHARE
    cut = cut_out(view.pixels, background)
    ink = ink_of(cut)
    if not ink.any():
        return view.trimmed(ink) if is_white and surrounds else None
    drawn = view.is_icon or is_drawn(view.pixels, ink)
    if rectangle := _filled_rectangle(ink):
        if not drawn and (surrounds or _is_between_bars(rectangle, view.pixels.size)):
            return view.framed(view.source_box(rectangle), photo_crop)
        if not surrounds:  # A flag, or a photo with a clear sky.
            return None
    if is_white:
        cuts_well = surrounds or drawn
    else:  # White art needs its colored ground, or nothing would show on a white card.
        cuts_well = surrounds and drawn and bool(np.median(edge_lightness(cut)) < PALE_LEVEL)
    return view.trimmed(ink, background) if cuts_well else None


def _is_between_bars(edges: Edges, size: tuple[int, int]) -> bool:
    left, top, right, bottom = edges
    return max(min(left, size[0] - right), min(top, size[1] - bottom)) > _SOFT_EDGE


def _filled_rectangle(ink: Mask) -> Edges | None:
    """The inside of the rectangle that the ink fills, if it fills one."""
    left, top, right, bottom = np.add(ink_bounds(ink), np.multiply(_SOFT_EDGE, (1, 1, -1, -1)))
    if right > left and bottom > top and ink[top:bottom, left:right].mean() >= FULL_SHARE:
        return (int(left), int(top), int(right), int(bottom))
    return None


class _View:
    """A small overview of a source, and ways to take the subject from the source itself."""

    def __init__(self, source: Source, extent: float) -> None:
        self.source, self.extent = source, extent
        self.scale = min(source.finest_scale, OVERVIEW_SIDE / max(source.size))
        self.pixels = source.render(whole(source), self.scale)
        self.transparent = is_transparent(self.pixels)
        if not self.transparent:
            self.pixels = on_white(self.pixels)
        self.ink = ink_of(self.pixels)
        self.is_icon = max(source.size) <= LARGEST_ICON
        self.overview = None if self.transparent else self.pixels

    def is_photo(self, ink: Mask) -> bool:
        if self.source.lossy or self.is_icon:
            return self.source.lossy
        return flatness(self.pixels, ink) < (GRAINY if self.transparent else FLAT)

    def source_box(self, edges: Edges, margin: int = 0) -> Box:
        left, top, right, bottom = edges
        width, height = self.source.size
        x, y = width / self.pixels.width, height / self.pixels.height
        return (
            max(0, math.floor((left - margin) * x)),
            max(0, math.floor((top - margin) * y)),
            min(width, math.ceil((right + margin) * x)),
            min(height, math.ceil((bottom + margin) * y)),
        )

    def trimmed(self, ink: Mask, background: Background | None = None) -> Subject:
        """All the ink, without its margins and without the background if one is given."""
        if not ink.any():
            raise InputError(Message("picture-blank"))
        left, top, right, bottom = edges = ink_bounds(ink)
        extent = longest_extent(ink[top:bottom, left:right]) / self.scale
        scale = min(self.source.finest_scale, self.extent / extent)
        # The background needs room to flow around the drawing.
        box = self.source_box(edges, margin=8 if background else 1)
        pixels = self.source.render(box, scale)
        if not self.transparent:
            pixels = cut_out(on_white(pixels), background) if background else on_white(pixels)
        large = (right - left) * (bottom - top) >= ink.size / 4
        return Subject(pixels, self.is_photo(ink), None, self.overview if large else None)

    def framed(self, box: Box, frame: PhotoCrop) -> Subject:
        """The largest square in a box."""
        x, y = box[:2]
        size = (round(box[2] - x), round(box[3] - y))
        left, top, right, bottom = covering_box(size, 1, SPARE_HEIGHT_ABOVE)
        scale = min(self.source.finest_scale, int(self.extent / _FRAME_EXTENTS[frame]) / min(size))
        pixels = self.source.render((x + left, y + top, x + right, y + bottom), scale)
        return Subject(on_white(pixels), self.is_photo(self.ink), frame, self.overview)

    def badge(self, frame: PhotoCrop) -> Subject:
        """Transparent art, whole, on a white ground that fills the frame."""
        self.extent /= _FRAME_EXTENTS[frame]
        subject = self.trimmed(self.ink)
        width, height = subject.pixels.size
        rows, columns = np.nonzero(ink_of(subject.pixels))
        radius = np.hypot(columns + 0.5 - width / 2, rows + 0.5 - height / 2).max(initial=0)
        side = math.ceil(2 * radius) + 2
        ground = Image.new("RGB", (side, side), "white")
        ground.paste(on_white(subject.pixels), ((side - width) // 2, (side - height) // 2))
        ground.thumbnail((self.extent, self.extent), Image.Resampling.HAMMING)
        return replace(subject, pixels=ground, frame=frame)


def is_transparent(picture: Image.Image) -> bool:
    """Whether transparency shapes the picture. A soft last row, as exports have, does not."""
    if picture.mode != "RGBA":
        return False
    alpha = np.asarray(picture.getchannel("A"))
    inner = alpha[1:-1, 1:-1] if min(alpha.shape) > 2 else alpha
    return bool(inner.min() < _OPAQUE or not alpha.min())
