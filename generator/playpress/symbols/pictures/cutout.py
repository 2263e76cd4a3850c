"""Cuts a drawing from its plain background, and keeps that color where the drawing encloses it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from playpress.symbols.pictures.masks import Components, Mask, border, dilate

# How far a channel may stray from the background, in files saved without and with loss.
EXACT_TOLERANCE = 8
LOSSY_TOLERANCE = 18
# Further off than this, a pixel of the border is taken for the drawing, not for noise.
MAX_NOISE = 40
WHITE_LEVEL = 240
# A checkerboard that mimics transparency has two grays this light, and this many squares around.
CHECKER_LEVEL, CHECKER_TINT, CHECKER_SQUARES = 185, 12, 24
# Gaps in a line up to twice this share of the picture's side do not let the background in.
GAP_RADIUS = 0.005
# Pixels this near the background may be blends of it and the drawing; in icons, fewer.
BLEND_WIDTH, BLEND_SHARE = 3, 0.025
# Faint patches of no more pixels than this are dust or JPEG noise.
DUST_AREA = 24
DUST_CONTRAST = 64


class Background(NamedTuple):
    """The commonest color along a picture's border."""

    color: tuple[int, ...]
    tolerance: int
    # The share of the border that has this color, with no allowance for a noisy one.
    share: float
    is_white: bool


def find_background(picture: Image.Image, *, lossy: bool) -> Background:
    """The background that an RGB picture would have, if it has one."""
    rim = border(np.asarray(picture)).astype(np.int16)
    tolerance = LOSSY_TOLERANCE if lossy else EXACT_TOLERANCE
    if checkerboard := _checkerboard(rim, tolerance):
        return checkerboard
    bins = (rim >> 5) @ np.array([64, 8, 1])
    color = np.median(rim[bins == np.bincount(bins).argmax()], axis=0).round().astype(int)
    distances = np.abs(rim - color).max(axis=1)
    noise = int(np.percentile(distances[distances <= MAX_NOISE], 90))
    share = float((distances <= tolerance).mean())
    return Background(tuple(color.tolist()), tolerance + noise, share, color.min() >= WHITE_LEVEL)


def _checkerboard(rim: NDArray[np.int16], tolerance: int) -> Background | None:
    """The gray and white squares of a "transparent" picture that was saved from its preview."""
    gray = (rim.min(axis=1) >= CHECKER_LEVEL) & (np.ptp(rim, axis=1) <= CHECKER_TINT)
    if gray.mean() < 0.9:
        return None
    levels = rim[gray, 1]
    dark, light = np.percentile(levels, (25, 75)).astype(int).tolist()
    middle = (dark + light) // 2
    squares = np.count_nonzero(np.diff(levels > middle))
    if light < WHITE_LEVEL or light - dark <= EXACT_TOLERANCE or squares < CHECKER_SQUARES:
        return None
    # The grain of a pale photo has all the levels between.
    if np.mean(np.abs(levels - middle) < (light - dark) / 4) > 0.15:
        return None
    return Background((middle,) * 3, light - middle + tolerance, float(gray.mean()), is_white=True)


def cut_out(picture: Image.Image, background: Background) -> Image.Image:
    """An RGB picture as RGBA, transparent where the background reaches from the border."""
    pixels = np.array(picture.convert("RGBA"))
    contrast = _contrast(picture, background.color)
    outside = _outside(contrast, background.tolerance)
    pixels[..., 3] = ~outside * np.uint8(255)
    # An edge pixel is a blend of the background and the strongest color near it. Taking the
    # background out of the blend leaves no fringe on a card of another color.
    width = min(BLEND_WIDTH, int(BLEND_SHARE * max(picture.size)))
    edge = dilate(outside, width) & ~outside
    share = contrast[edge] / np.maximum(dilate(contrast, max(1, width - 1))[edge], 1)
    blends = pixels[edge][:, :3].astype(np.float32) - background.color
    colors = background.color + blends / np.maximum(share, 1 / 255)[:, None]
    pixels[edge] = np.column_stack([colors, share * 255]).round().clip(0, 255)
    return Image.fromarray(pixels)


def _contrast(picture: Image.Image, color: tuple[int, ...]) -> NDArray[np.uint8]:
    """How far each pixel's furthest channel is from the color."""
    table = [abs(value - level) for level in color for value in range(256)]
    red, green, blue = map(np.asarray, picture.point(table).split())
    contrast: NDArray[np.uint8] = np.maximum(np.maximum(red, green), blue)
    return contrast


def _outside(contrast: NDArray[np.uint8], tolerance: int) -> Mask:
    ink = contrast > tolerance
    patches = Components(ink)
    ink &= patches.mask(patches.area > DUST_AREA) | (contrast > DUST_CONTRAST)
    gap = max(1, round(GAP_RADIUS * max(ink.shape)))
    rooms = Components(~dilate(ink, gap))
    enclosed = rooms.mask(~rooms.at_border & (rooms.area > (4 * gap) ** 2))
    clear = Components(~(ink | dilate(enclosed, gap + 1)))
    return clear.mask(clear.at_border)
