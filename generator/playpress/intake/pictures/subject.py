"""Decides what of a picture is printed: a cutout, a framed crop or the whole rectangle."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from playpress.intake.pictures.cutout import Background, cut_out, find_background
from playpress.intake.pictures.edges import edge_lightness, ink_bounds, ink_of, on_white
from playpress.intake.pictures.formats import UnusableError
from playpress.intake.pictures.masks import Edges, Mask, longest_extent
from playpress.intake.pictures.source import Box, Source, covering_box, whole
from playpress.intake.pictures.style import Crop, PhotoCrop

# Pictures are judged at this size, so that the verdict does not depend on the card's.
OVERVIEW_SIDE = 640
# A background is plain when it has this share of the border. A white one needs less, since
# clip art is often trimmed until it touches the sides.
PLAIN_SHARE = 0.9
WHITE_SHARE = 0.3
WHITE_LEVEL = 240
PALE_LEVEL = 225
# In a drawing, at least this share of pixels equal their neighbor.
FLAT_SHARE = 0.35
# In a drawing saved with loss, a few colors still make up this share.
FEW_COLORS, FEW_COLORS_SHARE = 12, 0.8
# Ink that fills this much of its box is a rectangle.
FULL_SHARE = 0.985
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
    frame: PhotoCrop | None = None


def find_subject(source: Source, crop: Crop, photo_crop: PhotoCrop, extent: float) -> Subject:
    """The subject, at most `extent` pixels across."""
    view = _View(source, extent)
    if view.transparent:
        if crop in ("circle", "rounded"):
            return view.badge(crop)
        return view.trimmed(ink_of(view.pixels))
    if crop in ("circle", "rounded"):
        return view.framed(whole(source), crop)
    if crop == "none":
        return view.trimmed(ink_of(view.pixels))
    if crop == "cutout":
        background = find_background(view.pixels, lossy=source.lossy)
        return view.trimmed(ink_of(cut_out(view.pixels, background)), background)
    return _by_its_looks(view, photo_crop)


def _by_its_looks(view: "_View", photo_crop: PhotoCrop) -> Subject:
    """An opaque picture: cut out if its background is plain, and else cropped if it is a photo."""
    background = find_background(view.pixels, lossy=view.source.lossy)
    is_white = min(background.color) >= WHITE_LEVEL
    surrounds = background.share >= PLAIN_SHARE
    box, ink = whole(view.source), ink_of(view.pixels)
    if surrounds or (is_white and background.share >= WHITE_SHARE and _is_drawn(view.pixels)):
        cut = cut_out(view.pixels, background)
        cut_ink = ink_of(cut)
        # White art needs its colored ground, or nothing would show on a white card.
        if cut_ink.any() and (is_white or np.median(edge_lightness(cut)) < PALE_LEVEL):
            left, top, right, bottom = ink_bounds(cut_ink)
            inside = (left + 2, top + 2, right - 2, bottom - 2)
            core = cut_ink[top + 2 : bottom - 2, left + 2 : right - 2]
            if not core.size or core.mean() < FULL_SHARE:
                return view.trimmed(cut_ink, background)
            if surrounds and _is_drawn(view.pixels.crop(inside)):
                return view.trimmed(cut_ink, background)
            if surrounds:  # A photo with a margin.
                return view.framed(view.source_box(inside), photo_crop)
        elif is_white:
            raise UnusableError("it is blank. Remove it, or keep it with --crop none.")
    return view.framed(box, photo_crop) if view.is_photo(ink) else view.trimmed(ink)


class _View:
    """A small overview of a source, and ways to take the subject from the source itself."""

    def __init__(self, source: Source, extent: float) -> None:
        self.source, self.extent = source, extent
        self.scale = min(source.finest_scale, OVERVIEW_SIDE / max(source.size))
        self.pixels = source.render(whole(source), self.scale)
        self.transparent = _is_transparent(self.pixels)
        if not self.transparent:
            self.pixels = on_white(self.pixels)

    def is_photo(self, ink: Mask) -> bool:
        return self.source.lossy or not _is_flat(self.pixels, ink)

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
            raise UnusableError("it is blank. Remove it, or save it again with its drawing shown.")
        left, top, right, bottom = edges = ink_bounds(ink)
        extent = longest_extent(ink[top:bottom, left:right]) / self.scale
        scale = min(self.source.finest_scale, self.extent / extent)
        # The background needs room to flow around the drawing.
        box = self.source_box(edges, margin=8 if background else 1)
        pixels = self.source.render(box, scale)
        if not self.transparent:
            pixels = cut_out(on_white(pixels), background) if background else on_white(pixels)
        return Subject(pixels, self.is_photo(ink))

    def framed(self, box: Box, frame: PhotoCrop) -> Subject:
        """The largest square in a box."""
        x, y = box[:2]
        size = (round(box[2] - x), round(box[3] - y))
        left, top, right, bottom = covering_box(size, 1, SPARE_HEIGHT_ABOVE)
        scale = min(self.source.finest_scale, int(self.extent / _FRAME_EXTENTS[frame]) / min(size))
        pixels = self.source.render((x + left, y + top, x + right, y + bottom), scale)
        return Subject(on_white(pixels), self.is_photo(ink_of(self.pixels)), frame)

    def badge(self, frame: PhotoCrop) -> Subject:
        """Transparent art, whole, on a white ground that fills the frame."""
        self.extent /= _FRAME_EXTENTS[frame]
        subject = self.trimmed(ink_of(self.pixels))
        width, height = subject.pixels.size
        rows, columns = np.nonzero(ink_of(subject.pixels))
        radius = np.hypot(columns + 0.5 - width / 2, rows + 0.5 - height / 2).max(initial=0)
        side = math.ceil(2 * radius) + 2
        ground = Image.new("RGB", (side, side), "white")
        ground.paste(on_white(subject.pixels), ((side - width) // 2, (side - height) // 2))
        ground.thumbnail((self.extent, self.extent), Image.Resampling.HAMMING)
        return replace(subject, pixels=ground, frame=frame)


def _is_transparent(picture: Image.Image) -> bool:
    """Whether transparency shapes the picture. A soft last row, as exports have, does not."""
    if picture.mode != "RGBA":
        return False
    alpha = np.asarray(picture.getchannel("A"))
    inner = alpha[1:-1, 1:-1] if min(alpha.shape) > 2 else alpha
    return bool(inner.min() < WHITE_LEVEL or not alpha.min())


def _is_flat(picture: Image.Image, ink: Mask) -> bool:
    """Whether the ink has areas of exactly one color, as no photo has."""
    words = np.asarray(picture.convert("RGBA") if picture.mode != "RGBA" else picture)
    words = words.view(np.uint32)[..., 0]
    here, inked = words[:-1:4, :-1], ink[:-1:4, :-1]
    same = (here == words[:-1:4, 1:]) | (here == words[1::4, :-1])
    return bool(np.count_nonzero(same & inked) >= FLAT_SHARE * np.count_nonzero(inked))


def _is_drawn(picture: Image.Image) -> bool:
    """Whether a few colors make up most of what is not white."""
    pixels = np.asarray(picture)[::3, ::3].reshape(-1, 3)
    bins = (pixels[pixels.min(axis=1) < WHITE_LEVEL] >> 4) @ np.array([256, 16, 1])
    return bool(np.sort(np.bincount(bins))[-FEW_COLORS:].sum() >= FEW_COLORS_SHARE * len(bins))
