"""Drawings on paper: tells them from photos and clip art, and lifts their ink off the paper."""

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageOps

from playpress.packing.outline import row_ends
from playpress.symbols.pictures import masks
from playpress.symbols.pictures.edges import ink_of, on_white
from playpress.symbols.pictures.ink import Ink, find_ink
from playpress.symbols.pictures.masks import Components, Floats, Mask
from playpress.symbols.pictures.paper import EvenlyLit, Paper, find_paper
from playpress.symbols.pictures.source import same_part
from playpress.symbols.pictures.view import LARGEST_ICON, Subject, View

# Paper shows on this share of a picture, and has at most this saturation.
_MIN_BARE, _MAX_TINT = 0.3, 0.38
# So much of a drawing is paper, ink or table.
_MIN_EXPLAINED = 0.8
# A scanner's white.
_WHITE = 246
# As shares of the drawing's extent: the thinnest line that prints, 0.25 mm at 15 mm,
_MIN_LINE = 1 / 60
# the widest gap within one part, and the frame around loose parts.
_GAP, _FRAME_MARGIN, _FRAME_WIDTH = 0.03, 0.035, 0.009
_FRAME_COLOR = "#9aa0a6"
# Lines are darkened to this, by at most the first gain, and areas by at most the second.
_FULL, _LINE_GAIN, _AREA_GAIN = 0.88, 9, 1.6
# Ink this dark hides the card, so that it keeps its color on any background.
_OPAQUE = 0.4


def ink_on_paper(view: View) -> Ink | None:
    """The ink, if an opaque picture shows a drawing on paper."""
    paper = None if min(view.pixels.size) <= LARGEST_ICON else find_paper(view.pixels, _MIN_BARE)
    if not (paper and _is_paper(paper)):
        return None
    ink = find_ink(view.pixels, paper)
    return ink if ink.mask.any() and _is_drawn_by_hand(view, ink) else None


def shows_paper(view: View) -> bool:
    """Whether an opaque picture is mostly of a sheet of paper, whatever is on it."""
    paper = find_paper(view.pixels, _MIN_BARE)
    return bool(paper and _is_paper(paper) and masks.border(paper.bare | paper.table).mean() > 0.3)


def any_ink(view: View, *, several: bool = False) -> Ink:
    """The ink of a picture that is said to be a drawing."""
    pixels = on_white(view.pixels)
    if not (paper := find_paper(pixels)):
        nowhere = np.zeros((1, 1), np.bool_)
        paper = Paper(Image.new("RGB", (1, 1), "white"), nowhere, nowhere, nowhere)
    return find_ink(pixels, paper, several=several)


def lifted(view: View, ink: Ink) -> Subject:
    """The ink alone, strong enough to read when small, and framed if it is in loose parts."""
    box, scale = view.around(ink.mask, margin=3)
    pixels = EvenlyLit(view.source, ink.paper).render(box, scale)
    extent = masks.longest_extent(ink.mask) / view.scale * scale
    planes: Floats = 1 - np.array(pixels.split(), np.float32) / np.float32(255)
    part = same_part(box, view.source.size, view.pixels.size)
    if ink.ruled.any():
        known = masks.resized(ink.ruled, pixels.size, part) < 0.1
        planes = np.array([masks.inpainted(plane, known) for plane in planes])
    planes *= masks.resized(ink.mask, pixels.size, part)
    darkness = planes.max(axis=0)
    planes *= (darkness - 0.7 * ink.floor).clip(0) / (darkness + 1e-6) / (1 - 0.7 * ink.floor)
    reach = max(1, round(extent * _MIN_LINE / 2))
    planes = _strengthened(np.pad(planes, ((0, 0), (reach, reach), (reach, reach))), reach)
    alpha = (planes.max(axis=0) / _OPAQUE).clip(1e-6, 1)
    layers = np.dstack([*(1 - planes / alpha), alpha])
    art = Image.fromarray((layers.clip(0, 1) * 255).round().astype(np.uint8))
    return Subject("drawing", _framed_if_loose(art, extent), photo=True)


def _is_paper(paper: Paper) -> bool:
    sheet = ~paper.table
    if paper.bare.sum() < _MIN_BARE * sheet.sum() or sheet.mean() < 0.25:
        return False
    red, green, blue = color = np.median(np.asarray(paper.color)[paper.bare], axis=0)
    # Sky is bluer than paper in daylight, and nothing on paper is lighter than the paper.
    is_sky = blue > 1.22 * red or green > 1.08 * max(red, blue)
    # A sheet among other things must look more like paper than one that fills the picture.
    tint, darkest = (_MAX_TINT, 80) if sheet.mean() > 0.7 else (0.7 * _MAX_TINT, 145)
    plain = np.ptp(color) <= tint * color.max() and color.max() > darkest
    return bool(plain and not is_sky and paper.lighter.sum() < 0.04 * sheet.sum())


def _is_drawn_by_hand(view: View, ink: Ink) -> bool:
    """Drawings are strokes, or areas in clear colors. Things in photos are solid and dull."""
    extent = masks.longest_extent(ink.mask)
    darkest = np.percentile(ink.darkness[ink.mask], 90)
    firm = ink.mask & (ink.darkness > 0.4 * darkest)

    def thinner_than(share: float) -> float:
        return float(1 - masks.opening(firm, max(1, round(extent * share / 2))).sum() / firm.sum())

    if view.background.share > 0.9 and min(view.background.color) >= _WHITE:
        # On pure white, clip art is left as it is, unless it would be too fine or pale to print.
        if not view.source.lossy:
            return view.source.finest_scale == 1 and thinner_than(_MIN_LINE / 2) > 0.6
        return thinner_than(0.04 if darkest < 0.8 else _MIN_LINE) > 0.6
    # A scene runs off the picture, and a drawing hardly does.
    running_off = masks.border(ink.mask[4:-4, 4:-4]).mean()
    explained = (ink.paper.bare | ink.paper.table).mean() + ink.mask.mean() - 0.6 * running_off
    if not view.is_photo(view.ink) or running_off > 0.22 or explained < _MIN_EXPLAINED:
        return False
    colors = np.asarray(view.pixels)[firm][::5].astype(np.float32)
    vivid = np.mean(np.ptp(colors, axis=1) > 0.3 * colors.max(axis=1))
    return bool(vivid > 0.5 or (ink.mask.mean() < 0.33 and thinner_than(0.07) > 0.6))


def _strengthened(planes: Floats, reach: int) -> Floats:
    """Darker, and with thin lines widened to about twice `reach`."""
    darkness = planes.max(axis=0)
    usual = float(np.percentile(darkness[darkness > 0], 90)) if darkness.any() else 1
    # Pale specks would be strengthened too.
    marks = Components(masks.dilate(darkness > 0.06 * usual, 1))
    kept = marks.mask((marks.area > 7 * reach**2) | (marks.total(darkness > 0.35 * usual) > 1))
    planes, darkness = planes * kept, darkness * kept
    peak = masks.blurred(masks.dilate(darkness, 2 * reach), reach) + 1e-6
    body = masks.blurred(masks.dilate(masks.opening(darkness, reach), 2 * reach), reach)
    thin = (1.6 - 2.6 * body / peak).clip(0, 1)
    # Each line is darkened by its own need, but a smudge beside bold strokes is not.
    line_gain = (_FULL / np.maximum(peak, 0.4 * usual)).clip(1, _LINE_GAIN)
    area_gain = min(max(_FULL / usual, 1), max(_AREA_GAIN, 0.5 / usual))
    lines = planes * line_gain * thin
    # Where lines crowd, as in hatching, wider ones would run together.
    crowding = masks.blurred(lines.max(axis=0), 5 * reach)
    steps = max(1, round(0.6 * reach))
    wide = np.array([masks.dilate(plane, steps) for plane in lines])
    wide *= (1.9 - 4.5 * crowding).clip(0, 1)
    lines = np.maximum(lines, wide)
    # A yellow line is as light as the card, however strong it is.
    lines[:2] = np.maximum(lines[:2], lines[2] * np.array([[[0.1]], [[0.28]]]))
    return np.asarray(np.maximum(planes * area_gain, lines).clip(0, 1))


def _framed_if_loose(art: Image.Image, extent: float) -> Image.Image:
    ink: Mask = np.asarray(art.getchannel("A")) > 127
    size = (art.width // 3 + 1, art.height // 3 + 1)
    joined = masks.dilate(masks.resized(ink, size) > 0, round(_GAP * extent / 6))
    areas = Components(masks.filled(joined)).area
    if np.count_nonzero(areas > 0.03 * areas.sum()) < 2:
        return art
    margin, width = _FRAME_MARGIN * extent, _FRAME_WIDTH * extent
    room = round(margin + width) + 2
    art = ImageOps.expand(art, room, (255, 255, 255, 0))
    hull = shapely.MultiPoint(row_ends(ink_of(art))).convex_hull.buffer(margin)
    line = Image.new("L", (3 * art.width, 3 * art.height))
    corners = (3 * shapely.get_coordinates(hull)).ravel().tolist()
    ImageDraw.Draw(line).line(corners, 255, max(3, round(3 * width)), "curve")
    frame = Image.new("RGBA", art.size, _FRAME_COLOR)
    frame.putalpha(line.reduce(3))
    return Image.alpha_composite(frame, art)
