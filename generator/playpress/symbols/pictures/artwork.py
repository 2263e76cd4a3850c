"""Turns a picture's subject into art to pack and print."""

import hashlib
import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from playpress.drawing import scene, shapes
from playpress.drawing.art import Art, make_art
from playpress.drawing.ink import lightness
from playpress.drawing.raster import Raster
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.packing.outline import trace_contours, trace_mask
from playpress.symbols.crops import Spot
from playpress.symbols.pictures import edges
from playpress.symbols.pictures.flat import recolored
from playpress.symbols.pictures.likeness import Fingerprint, fingerprint
from playpress.symbols.pictures.masks import bounds, dilate
from playpress.symbols.pictures.photo import CORNER
from playpress.symbols.pictures.preview import PREVIEW_SIDE, encode_preview
from playpress.symbols.pictures.source import scaled_size
from playpress.symbols.pictures.view import Kind, Subject

# The line around pale art, as a share of its larger side.
LINE_WIDTH, HAIRLINE = 0.014, 0.008
_LINE_COLORS, _DARK_CARD = ("#333333", "#eeeeee"), 0.3
# The share that may be the card's color: of a shape's edge, and of a rectangle's.
_LOST_EDGE, _LOST_SIDE = 0.25, 0.04
# Art needs no line when this percentile of its edge is darker than this gray.
DARK_EDGE_PERCENTILE, DARK_EDGE_LEVEL = 85, 110
# Art with a lighter edge than this counts as white.
FAINT_LEVEL = 230
# PDF readers smear a picture's outermost pixels outwards, so those are left transparent.
CLEAR_MARGIN = 6
# They also snap it to their own pixels. This share of its side keeps the gaps all the same.
SLACK = 0.003
_FINGERPRINT_BYTES = 190_000


@dataclass(frozen=True, slots=True)
class Artwork:
    """All that is kept of a picture. It does not depend on the file's name."""

    art: Art
    look: str
    preview: str
    printed: Fingerprint
    uncropped: Fingerprint | None
    # A small copy, without any line, to find its twins by.
    thumbnail: Image.Image
    kind: Kind
    spot: Spot | None
    faint: bool
    lined: bool
    recolored: bool
    byte_count: int


class _Line(NamedTuple):
    width: float
    color: str


@dataclass(frozen=True, slots=True)
class _Drawn:
    node: scene.Node
    outline: NDArray[np.float64]
    pixels: Image.Image
    raster: Raster


def make_artwork(subject: Subject, *, outline: bool, card: str, color: str | None) -> Artwork:
    """The art of a subject on a card of a color. An icon takes the `color`, if there is one."""
    icon = recolored(subject, color) if color else None
    subject = icon or subject
    unlined = subject.pixels
    line = _line(subject, outline, card)
    # One pixel of a small icon is too wide for a hairline.
    factor = math.ceil(1 / line.width / max(subject.pixels.size)) if line else 1
    if factor > 1:
        size = (subject.pixels.width * factor, subject.pixels.height * factor)
        subject = replace(subject, pixels=subject.pixels.resize(size, Image.Resampling.NEAREST))
    drawn = _framed(subject, line) if subject.frame else _free(subject, line)
    art = make_art(drawn.node, drawn.outline)
    small = _small(drawn.pixels)
    if subject.frame:
        small.putalpha(_mask(drawn.outline * small.width / drawn.pixels.width, small.size))
    stored = drawn.raster.color + (drawn.raster.alpha or b"")
    printed, overview = edges.on_white(small), subject.overview
    # The line would make all that have it a little alike.
    bare = _small(unlined) if line or subject.frame else small
    plain = small if subject.frame or not line else bare.crop(bare.getbbox())
    return Artwork(
        replace(art, extent=art.extent / factor),
        hashlib.sha256(stored + f"{subject.frame}{drawn.pixels.size}".encode()).hexdigest()[:16],
        encode_preview(printed if subject.frame else small),
        fingerprint(
            edges.on_white(subject.middle or _shaded_if_pale(plain)),
            max(drawn.pixels.size) // factor,
        ),
        fingerprint(_small(overview), max(overview.size)) if overview else None,
        plain,
        subject.kind,
        subject.spot,
        faint=not outline and edges.is_lost_on(bare, card),
        lined=bool(line) and not outline,
        recolored=bool(icon),
        byte_count=len(stored) + _FINGERPRINT_BYTES,
    )


def _line(subject: Subject, outline: bool, card: str) -> _Line | None:
    """A bold line on request, and a hairline around an edge that would vanish into the card."""
    dark_card = lightness(card) < _DARK_CARD
    color, pixels = _LINE_COLORS[dark_card], subject.pixels
    if subject.frame == "circle":
        pixels = _small(pixels)
        disc = Image.new("L", pixels.size)
        ImageDraw.Draw(disc).ellipse((0, 0, *pixels.size), 255)
        pixels.putalpha(disc)
    if outline and not dark_card:
        edge = np.percentile(edges.edge_lightness(pixels), DARK_EDGE_PERCENTILE)
        return _Line(LINE_WIDTH, color) if edge > DARK_EDGE_LEVEL else None
    # The pale edges of crayon are meant to fade, but on a dark card all of it would.
    if subject.kind == "drawing":
        return _Line(HAIRLINE, color) if dark_card else None
    lost = edges.lost_on(edges.edge_colors(pixels), card)
    if lost > _LOST_EDGE or (lost > _LOST_SIDE and _is_rectangle(subject)):
        return _Line(LINE_WIDTH if outline else HAIRLINE, color)
    return None


def _is_rectangle(subject: Subject) -> bool:
    pixels = subject.pixels
    return not subject.frame and (
        pixels.mode != "RGBA" or pixels.getchannel("A").getextrema()[0] != 0
    )


def _shaded_if_pale(small: Image.Image) -> Image.Image:
    """White shapes, as for dark cards, would otherwise all compare as blank paper."""
    if small.mode != "RGBA" or np.median(edges.edge_lightness(small)) <= FAINT_LEVEL:
        return small
    return small.point([level // 2 for level in range(256)] * 3 + list(range(256)))


def _free(subject: Subject, line: _Line | None) -> _Drawn:
    """Art in the shape of its own ink."""
    pixels = subject.pixels
    if line:
        pixels = edges.with_line(pixels, max(1, round(line.width * max(pixels.size))), line.color)
    ink = edges.ink_of(pixels)
    if not ink.any():
        raise InputError(Message("picture-too-faint"))
    left, top, right, bottom = box = bounds(ink)
    pixels = pixels.crop(box)
    margin = CLEAR_MARGIN if pixels.mode == "RGBA" else 0
    raster = Raster.of(edges.with_color_bleed(ImageOps.expand(pixels, margin)), photo=subject.photo)
    image = scene.Image(raster, -margin, -margin, raster.width, raster.height)
    slack = round(SLACK * max(pixels.size))
    outline = trace_mask(dilate(np.pad(ink[top:bottom, left:right], slack), slack)) - slack
    return _Drawn(image, outline, pixels, raster)


def _framed(subject: Subject, line: _Line | None) -> _Drawn:
    """Art clipped by a curve, which stays sharp at any size and needs no mask."""
    side = subject.pixels.width
    raster = Raster.of(subject.pixels, photo=subject.photo)
    if subject.frame == "circle":
        frame = shapes.circle(side / 2, side / 2, side / 2)
    else:
        frame = shapes.rectangle(0, 0, side, side, CORNER * side)
    nodes: list[scene.Node] = [scene.Image(raster, 0, 0, side, side)]
    if line:
        nodes.append(scene.Path(frame, stroke=line.color, width=2 * line.width * side))
    outline = trace_contours(shapes.flatten(frame, steps=16))
    return _Drawn(scene.Group(tuple(nodes), clip=frame), outline, subject.pixels, raster)


def _small(picture: Image.Image) -> Image.Image:
    size = scaled_size((0, 0, *picture.size), PREVIEW_SIDE / max(picture.size))
    return picture.resize(size, Image.Resampling.BILINEAR)


def _mask(outline: NDArray[np.float64], size: tuple[int, int]) -> Image.Image:
    """The inside of an outline and a little more, since a preview is clipped again when drawn."""
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), 255)
    return Image.fromarray(dilate(np.asarray(mask), 2))
