"""Finishes the edges of transparent art, and measures them."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from playpress.drawing.ink import LUMA
from playpress.symbols.pictures.masks import Components, Edges, Mask, bounds, dilate

# Pixels no more opaque than this do not show in print, and are dropped.
FAINTEST = 10
# Components under this share of the ink or of the whole picture are specks, if all of them together
# stay under the third share of the ink.
SPECK_SHARE, SPECK_PICTURE_SHARE = 0.0003, 0.00003
ALL_SPECKS_SHARE = 0.02
# Specks this near the rest, as a share of its side, belong to the drawing.
SPECK_REACH = 0.08
_BLEED_BLOCK = 4
_BLEED_STEPS = 3
_EDGE_SIDE = 128


def ink_of(picture: Image.Image) -> Mask:
    """Where a picture shows."""
    if picture.mode != "RGBA":
        return np.ones((picture.height, picture.width), np.bool_)
    return np.asarray(picture.getchannel("A")) > FAINTEST


def ink_bounds(ink: Mask) -> Edges:
    """The box around the ink, without the far specks that erasers and scanners leave."""
    patches, total = Components(ink), np.count_nonzero(ink)
    small = patches.area < max(SPECK_SHARE * total, SPECK_PICTURE_SHARE * ink.size)
    if not small.any() or np.count_nonzero(patches.mask(small)) > ALL_SPECKS_SHARE * total:
        return bounds(ink)
    left, top, right, bottom = bounds(patches.mask(~small))
    reach = round(SPECK_REACH * max(right - left, bottom - top))
    x, y = max(0, left - reach), max(0, top - reach)
    left, top, right, bottom = bounds(ink[y : bottom + reach, x : right + reach])
    return (x + left, y + top, x + right, y + bottom)


def on_white(picture: Image.Image) -> Image.Image:
    """The RGB picture that would print on white paper."""
    if picture.mode == "RGB":
        return picture
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def edge_lightness(picture: Image.Image) -> NDArray[np.float64]:
    """The gray levels of the pixels along the edge of the ink."""
    return np.asarray(edge_colors(picture) @ LUMA)


def coarse_copy(picture: Image.Image) -> tuple[Image.Image, int]:
    """An RGBA copy that is enough to judge the edge by, and how many times smaller it is."""
    factor = max(1, max(picture.size) // _EDGE_SIDE)
    return (picture if picture.mode == "RGBA" else picture.convert("RGBA")).reduce(factor), factor


def edge_colors(picture: Image.Image) -> NDArray[np.uint8]:
    """The RGB colors of the pixels along the edge of the ink."""
    small, _ = coarse_copy(picture)
    alpha = np.asarray(small.getchannel("A"))
    solid = np.pad(alpha >= alpha.max() / 2, 1)
    edge = (solid & dilate(~solid, 1))[1:-1, 1:-1]
    return np.asarray(small).reshape(-1, 4).compress(edge.ravel(), axis=0)[:, :3]


def with_line(picture: Image.Image, width: int, color: str) -> Image.Image:
    """The picture with a line around its ink, and so `width` larger on each side."""
    front = ImageOps.expand(picture.convert("RGBA"), width, (0, 0, 0, 0))
    alpha = np.asarray(front.getchannel("A"))
    # Under the ink there is no line, or it would darken whatever is partly transparent.
    inner = ~dilate(alpha <= FAINTEST, 2)
    line = Image.new("RGBA", front.size, color)
    line.putalpha(Image.fromarray(dilate(alpha, width) * ~inner))
    return Image.alpha_composite(line, front)


def with_color_bleed(picture: Image.Image) -> Image.Image:
    """The picture with the nearest ink's color under its transparent pixels.

    PDF readers scale color and opacity apart, so any other color there shows as a fringe. It
    also wipes whatever was erased from the picture but still lay in the file.
    """
    if picture.mode != "RGBA":
        return picture
    # As little-endian words, pixels sort by opacity, so the most opaque one nearby spreads.
    words = np.asarray(picture).view("<u4")[..., 0]
    shows = words >= (FAINTEST + 1) << 24
    words = words * shows
    height, width = words.shape
    block = _BLEED_BLOCK
    padded = np.pad(words, ((0, -height % block), (0, -width % block)))
    rows = padded.reshape(-1, block, padded.shape[1]).max(axis=1)
    near = np.maximum.reduce([rows[:, offset::block] for offset in range(block)])
    for _ in range(_BLEED_STEPS):
        near = np.where(near, near, dilate(near, 1))
    near = np.where(near, near, 0xFFFFFF) & 0xFFFFFF
    filled = near.repeat(block, axis=1).repeat(block, axis=0)[:height, :width]
    np.copyto(filled, words, where=shows)
    return Image.fromarray(filled.astype("<u4", order="C")[..., None].view(np.uint8))
