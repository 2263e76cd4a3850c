"""Separates the ink of a drawing from its paper."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from playpress.symbols.pictures import masks
from playpress.symbols.pictures.masks import Components, Floats, Mask
from playpress.symbols.pictures.paper import Paper
from playpress.symbols.pictures.ruling import find_ruling

# Darkness runs from 0 for paper to 1 for black. The paper's grain sets the floor, within these.
_FLOORS = (0.03, 0.12)
# A stroke is somewhere this share as dark as the drawing's darkest, within these limits.
_STROKE_SHARE, _STROKE_LIMITS = 0.4, (0.07, 0.2)
# The fewest pixels in a bold mark of its own, and in a pale one.
_MIN_DOT, _MIN_DASH = 6, 40
# What lies wholly within this share of the side from the sheet's edge is no part of the drawing.
_MARGIN = 0.06
# A patch that lines this share of a side, and reaches no further in than the second, is a table.
_TABLE_LENGTH, _TABLE_DEPTH = 0.25, 0.1


class Ink(NamedTuple):
    """Where the drawing is, in the pixels of the overview."""

    paper: Paper
    mask: Mask
    darkness: Floats
    # Anything paler is the paper's grain.
    floor: float
    # Where a ruled line shows through a colored area.
    ruled: Mask


def _absorbed(pixels: Image.Image, paper: Image.Image) -> Floats:
    """For red, green and blue, a plane of the share of the paper's light that is missing."""
    pairs = zip(pixels.split(), paper.split(), strict=True)
    return np.array([1 - np.asarray(a, np.float32) / np.asarray(b) for a, b in pairs])


def find_ink(overview: Image.Image, paper: Paper, *, several: bool = False) -> Ink:
    """The strokes and fills, without ruled lines, specks, and what lies along the edge.

    A sheet of `several` drawings loses the lines between them, and keeps its small ones.
    """
    planes = _absorbed(overview, paper.color.resize(overview.size, Image.Resampling.BILINEAR))
    darkness = planes.max(axis=0)
    grain = darkness[::3, ::3][masks.resized(paper.bare, overview.size)[::3, ::3] > 0.5]
    floor = float(np.clip(2.2 * np.percentile(grain, 84) if grain.size else 0, *_FLOORS))
    sheet = masks.resized(paper.table, overview.size) == 0
    sheet &= ~_along_the_side((darkness > 2 * floor) & sheet)
    sheet[:2] = sheet[-2:] = sheet[:, :2] = sheet[:, -2:] = False
    ruling = find_ruling(darkness, sheet, boxes=several)
    areas = masks.opening(darkness, 7 if several else 3)
    ruled = ruling & (areas > 2 * floor)
    marks = (darkness > floor) & sheet & (ruled | ~ruling)
    if not marks.any():
        return Ink(paper, marks, darkness, floor, ruled)
    darkest = np.percentile(darkness[marks], 95)
    stroke = max(1.8 * floor, float(np.clip(_STROKE_SHARE * darkest, *_STROKE_LIMITS)))
    colored = darkness - planes.min(axis=0) > 1.8 * floor + 0.02
    firm = marks & ((darkness > stroke) | colored)
    # The paper's grain makes dots, too pale to be an eye and too short to be a line.
    dots = Components(masks.dilate(marks & (masks.blurred(darkness, 2) > floor), 1))
    clear = marks & ~masks.dilate(ruling & ~ruled, 3)
    bold = dots.total(clear & (darkness > max(stroke, 2.5 * floor))) >= _MIN_DOT
    marks &= dots.mask(bold | (dots.total(clear) >= _MIN_DASH))
    firm &= marks
    # Pale gray far from any stroke is a crease or a smudge, unless it is a line that leads to one.
    lines = Components(masks.dilate(firm | (marks & (darkness - areas > 1.5 * floor)), 1))
    firm |= marks & lines.mask(lines.total(firm) > 0.05 * lines.total(marks))
    marks &= masks.dilate(firm, 3)
    parts = Components(masks.dilate(marks, 2))
    weight = parts.total(firm)
    inner = masks.erode(np.pad(~paper.table, 1), round(_MARGIN * max(paper.table.shape)))
    inside = parts.total(firm & (masks.resized(inner[1:-1, 1:-1], overview.size) > 0.5))
    kept = (weight >= (max(overview.size) / (500 if several else 200)) ** 2) & (
        inside > 0.15 * weight
    )
    kept &= ~_is_long_line(parts, overview.size)
    marks &= parts.mask(kept) if several else _without_strays(parts, kept, weight)
    return Ink(paper, marks, darkness, floor, ruled & marks)


def _along_the_side(marks: Mask) -> Mask:
    """A strip of table, or the black edge of a photocopy."""
    rim = np.ones_like(marks)
    rim[1:-1, 1:-1] = False
    patches, side = Components(masks.opening(marks, 3)), min(marks.shape)
    length = patches.total(rim)
    strips = (length > _TABLE_LENGTH * side) & (patches.area < _TABLE_DEPTH * side * length)
    return masks.dilate(patches.mask(strips), 5 * strips.any())


def _is_long_line(parts: Components, size: tuple[int, int]) -> Mask:
    """A margin rule, a fold or the sheet's edge, which stands alone and is dead straight."""
    y, x = np.indices(size[::-1], np.float32)
    mx, my, xx, yy, xy = (parts.total(v) / parts.area for v in (x, y, x * x, y * y, x * y))
    xx, yy, xy = xx - mx * mx, yy - my * my, xy - mx * my
    middle, spread = (xx + yy) / 2, np.hypot((xx - yy) / 2, xy)
    long = 12 * (middle + spread) > (0.6 * min(size)) ** 2
    return np.asarray(long & (middle - spread < (middle + spread) / 900))


def _without_strays(parts: Components, kept: Mask, weight: Floats) -> Mask:
    """Small marks count only near the large ones."""
    large = kept & (weight >= np.where(parts.at_border, 0.1, 0.015) * weight[kept].sum())
    main = parts.mask(large)
    if not main.any():
        return parts.mask(kept)
    size = (main.shape[1] // 4 + 1, main.shape[0] // 4 + 1)
    coarse = masks.resized(main, size) > 0
    near = masks.dilate(masks.convex_hull(coarse), round(0.06 * masks.longest_extent(coarse)))
    close = parts.total(masks.resized(near, main.shape[::-1]) > 0.5) > 0.5 * parts.area
    return parts.mask(large | (kept & close))
