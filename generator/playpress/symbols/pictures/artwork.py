"""Turns a picture's subject into art to pack and print."""

import hashlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from playpress.drawing import scene, shapes
from playpress.drawing.art import Art, make_art
from playpress.drawing.raster import Raster
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.packing.outline import trace_contours, trace_mask
from playpress.symbols.pictures import edges
from playpress.symbols.pictures.likeness import Fingerprint, fingerprint
from playpress.symbols.pictures.masks import bounds, dilate
from playpress.symbols.pictures.preview import PREVIEW_SIDE, encode_preview
from playpress.symbols.pictures.source import scaled_size
from playpress.symbols.pictures.subject import CORNER, Subject

# The line around pale art, as a share of its larger side.
LINE_WIDTH = 0.014
# Art needs no line when this percentile of its edge is darker than this gray.
DARK_EDGE_PERCENTILE, DARK_EDGE_LEVEL = 85, 110
# Art with nothing darker than this all but vanishes on white.
FAINT_LEVEL = 230
# PDF readers smear a picture's outermost pixels outwards, so those are left transparent.
CLEAR_MARGIN = 6
# They also snap it to their own pixels. This share of its side keeps the gaps all the same.
SLACK = 0.003
_FINGERPRINT_BYTES = 140_000


@dataclass(frozen=True, slots=True)
class Artwork:
    """All that is kept of a picture. It does not depend on the file's name."""

    art: Art
    look: str
    preview: str
    printed: Fingerprint
    uncropped: Fingerprint | None
    faint: bool
    byte_count: int


@dataclass(frozen=True, slots=True)
class _Drawn:
    node: scene.Node
    outline: NDArray[np.float64]
    pixels: Image.Image
    raster: Raster


def make_artwork(subject: Subject, *, outline: bool) -> Artwork:
    """The art of a subject. With `outline`, it gets a line unless its edge is dark already."""
    lined = outline and _has_light_edge(subject.pixels)
    drawn = _framed(subject, lined=lined) if subject.frame else _free(subject, lined=lined)
    small = _small(drawn.pixels)
    if subject.frame:
        small.putalpha(_mask(drawn.outline * small.width / drawn.pixels.width, small.size))
    stored = drawn.raster.color + (drawn.raster.alpha or b"")
    printed, overview = edges.on_white(small), subject.overview
    return Artwork(
        make_art(drawn.node, drawn.outline),
        hashlib.sha256(stored + f"{subject.frame}{drawn.pixels.size}".encode()).hexdigest()[:16],
        encode_preview(printed if subject.frame else small),
        fingerprint(edges.on_white(_shaded_if_pale(small)), max(drawn.pixels.size)),
        fingerprint(_small(overview), max(overview.size)) if overview else None,
        not lined and int(np.asarray(printed).min()) > FAINT_LEVEL,
        len(stored) + _FINGERPRINT_BYTES,
    )


def _has_light_edge(pixels: Image.Image) -> bool:
    return bool(np.percentile(edges.edge_lightness(pixels), DARK_EDGE_PERCENTILE) > DARK_EDGE_LEVEL)


def _shaded_if_pale(small: Image.Image) -> Image.Image:
    """White shapes, as for dark cards, would otherwise all compare as blank paper."""
    if small.mode != "RGBA" or np.median(edges.edge_lightness(small)) <= FAINT_LEVEL:
        return small
    return small.point([level // 2 for level in range(256)] * 3 + list(range(256)))


def _free(subject: Subject, *, lined: bool) -> _Drawn:
    """Art in the shape of its own ink."""
    pixels = subject.pixels
    if lined:
        pixels = edges.with_line(pixels, max(1, round(LINE_WIDTH * max(pixels.size))))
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


def _framed(subject: Subject, *, lined: bool) -> _Drawn:
    """Art clipped by a curve, which stays sharp at any size and needs no mask."""
    side = subject.pixels.width
    raster = Raster.of(subject.pixels, photo=subject.photo)
    if subject.frame == "circle":
        frame = shapes.circle(side / 2, side / 2, side / 2)
    else:
        frame = shapes.rectangle(0, 0, side, side, CORNER * side)
    nodes: list[scene.Node] = [scene.Image(raster, 0, 0, side, side)]
    if lined:
        nodes.append(scene.Path(frame, stroke=edges.LINE_COLOR, width=2 * LINE_WIDTH * side))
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
