"""Finds the bare paper in a picture of a drawing, and the color that it has at each place.

Light and shadow multiply the paper's color, so all is done on logarithms. Paper is told from ink
by three things: it keeps its tint, it changes smoothly, and a shadow comes in from the side.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from playpress.symbols.pictures import masks
from playpress.symbols.pictures.edges import on_white
from playpress.symbols.pictures.masks import Components, Floats, Mask
from playpress.symbols.pictures.source import Box, Source, same_part, scaled_size

SIDE = 160
# Added before the logarithm, so that the noise in dark parts counts for little.
_BLACK_LEVEL = 12
# Differences of logarithms, so 0.03 is about 3%: in tint, from pixel to pixel, and in light.
_MAX_TINT = 0.045
_MAX_STEP = 0.035
_MAX_DIP = 0.04
# A shadow may shift the tint by this share of its depth, as it is lit by other lamps.
_SHADOW_TINT = 0.14
# The radius, in pixels, of the widest stroke that is not taken for a shadow's edge.
_STROKE_RADIUS = 7
# A shadow or a plain table lines at least this many pixels of the picture's border.
_MIN_BORDER = 24
# Paper lines this share of a sheet's edge. Along ink that runs off the picture, it does not.
_STRAIGHT_SHARE = 0.6


class Paper(NamedTuple):
    """Small planes over the whole picture."""

    # What the picture would be without the drawing.
    color: Image.Image
    bare: Mask
    table: Mask
    # Where the picture is clearly lighter than paper can be, as an object's highlights are.
    lighter: Mask


class EvenlyLit:
    """A `Source` whose paper is white all over."""

    # Paper has grain, whatever the file's format.
    lossy = True

    def __init__(self, source: Source, paper: Paper) -> None:
        self._source, self._color = source, paper.color
        self.size, self.finest_scale, self.regions = (
            source.size,
            source.finest_scale,
            source.regions,
        )

    def render(self, box: Box, scale: float) -> Image.Image:
        pixels = on_white(self._source.render(box, scale))
        part = same_part(box, self.size, self._color.size)
        paper = self._color.resize(pixels.size, Image.Resampling.BILINEAR, part)
        lit = np.asarray(pixels, np.float32) * 255 / np.asarray(paper)
        return Image.fromarray(lit.clip(0, 255).round().astype(np.uint8))


def find_paper(overview: Image.Image, min_share: float = 0) -> Paper | None:
    """The paper in an RGB picture, or None if less than a share of it is smooth and plain."""
    size = scaled_size((0, 0, *overview.size), SIDE / max(overview.size))
    small = np.asarray(overview.resize(size, Image.Resampling.BOX), np.float32)
    logs = np.log(np.ascontiguousarray(small.transpose(2, 0, 1)) + _BLACK_LEVEL)
    light = logs.mean(axis=0)
    plain = _has_paper_tint(logs, light)
    without_lines = masks.closing(light, 1)
    smooth = masks.dilate(without_lines, 1) - without_lines < _MAX_STEP
    regions = Components(plain & smooth)
    if regions.area.sum() <= min_share * light.size:
        return None
    sheet = regions.mask(_is_sheet(regions, light))
    table = _table(sheet, plain)
    rim = np.ones_like(plain)
    rim[1:-1, 1:-1] = False
    rim |= masks.dilate(table, 3)
    ground = sheet | regions.mask(regions.total(rim) >= _MIN_BORDER)
    ground |= regions.mask(_goes_on_behind_a_line(regions, ground, light))
    ground &= without_lines - light < _MAX_DIP / 2
    # The sharp edge of a shadow is a slope, while a stroke is a valley.
    no_valley = masks.closing(light, _STROKE_RADIUS) - light < _MAX_DIP
    ground |= masks.closing(ground, 4) & no_valley & plain
    ground &= ~table
    if not ground.any():
        return None
    # Paper that lines enclose is as light as the paper around them.
    above = light - masks.inpainted(light, ground)
    bare = ground | (plain & smooth & ~table & (above > -_MAX_DIP) & (above < 3 * _MAX_DIP))
    color = np.exp(np.dstack([masks.inpainted(plane, bare) for plane in logs])) - _BLACK_LEVEL
    lighter = (above > 3 * _MAX_DIP) & ~table
    return Paper(Image.fromarray(color.clip(1, 255).round().astype(np.uint8)), bare, table, lighter)


def _has_paper_tint(logs: Floats, light: Floats) -> Mask:
    """Paper is the palest thing in sight. Its tint may drift across the picture."""
    height, width = light.shape
    tints = np.array([logs[0] - logs[1], (logs[0] + logs[1]) / 2 - logs[2]]).reshape(2, -1)
    paleness = logs.min(axis=0).ravel()
    palest = paleness >= np.percentile(paleness[::7], 80)
    depth = (np.median(light.ravel()[palest]) - light.ravel()).clip(0, 1)
    y, x = np.indices((height, width), np.float32).reshape(2, -1) / SIDE - 0.5
    terms = np.array([np.ones_like(x), x, y, x * x, x * y, y * y, depth])
    expected = np.median(tints[:, palest], axis=1)[:, None]
    for _ in range(4):
        plain = np.hypot(*(tints - expected)) < _MAX_TINT + _SHADOW_TINT * depth
        some, seen = terms[:, ::7][:, plain[::7]], tints[:, ::7][:, plain[::7]]
        # A little damping keeps the fit level where there is no paper to go by.
        damping = np.diag([1e-6] + [2.0] * (len(terms) - 1))
        normal = np.einsum("in,jn->ij", some, some) + damping
        weights = np.linalg.solve(normal, np.einsum("in,jn->ij", some, seen)).astype(np.float32)
        expected = np.einsum("ij,in->jn", weights, terms)
    return np.asarray(plain.reshape(height, width))


def _is_sheet(regions: Components, light: Floats) -> Mask:
    """The largest light region, and the other large ones that are about as light."""
    level = regions.total(light) / regions.area
    main = (regions.area * np.exp(3 * (level - level.max()))).argmax()
    return np.asarray((regions.area >= regions.area[main] / 20) & (level > level[main] - 0.2))


def _goes_on_behind_a_line(regions: Components, ground: Mask, light: Floats) -> Mask:
    """The regions that are as light as the paper just across a stroke, as a shadow in a face is."""
    lightest = masks.dilate(np.where(ground, light, -9), _STROKE_RADIUS)
    darkest = -masks.dilate(np.where(ground, -light, -9), _STROKE_RADIUS)
    near = (lightest > -9) & ~ground
    same = near & (light > darkest - _MAX_DIP / 2) & (light < lightest + _MAX_DIP)
    matching = regions.total(same)
    return np.asarray((matching >= _MIN_BORDER) & (matching > 0.35 * regions.total(near)))


def _table(sheet: Mask, plain: Mask) -> Mask:
    """What lies beyond the sheet's straight edges."""
    hull = masks.convex_hull(sheet)
    beyond = Components(masks.dilate(~hull, 4))
    edge = masks.dilate(~hull, 4) & ~masks.dilate(~hull, 2)
    lined = beyond.total(edge & sheet) >= _STRAIGHT_SHARE * beyond.total(edge)
    return np.asarray(beyond.mask(lined) & masks.dilate(~hull, 1) & _is_unlike_paper(hull, plain))


def _is_unlike_paper(hull: Mask, plain: Mask) -> Mask:
    outside = Components(masks.dilate(~hull, 1))
    return outside.mask(outside.total(plain) < 0.6 * outside.area)
