"""Flat art: flags, pixel art, and icons of one color."""

import math
from dataclasses import replace

import numpy as np
from PIL import Image, ImageOps

from playpress.drawing.ink import channels
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.pictures import masks
from playpress.symbols.pictures.edges import edge_colors, ink_of
from playpress.symbols.pictures.masks import Components
from playpress.symbols.pictures.source import whole
from playpress.symbols.pictures.texture import flatness
from playpress.symbols.pictures.view import Subject, View

# From Belgium's to Qatar's. Only a few of these go with a white field, as sets of icons have them.
_FLAG_ASPECTS = (1.14, 2.6)
_WHITE_FLAG_ASPECTS = (4 / 3, 11 / 8, 3 / 2, 8 / 5, 5 / 3, 2)
# Pixel art has few colors. Above the first side, it must have been enlarged in whole blocks.
_MAX_SPRITE, _MAX_ENLARGED, _MAX_COLORS = 128, 640, 64


def is_flag(view: View) -> bool:
    """Whether an opaque picture is flat art whose ground belongs to it."""
    width, height = view.source.size
    aspect, is_vector = width / height, view.source.finest_scale > 1
    shaped = _FLAG_ASPECTS[0] <= aspect <= _FLAG_ASPECTS[1]
    if not (shaped or is_vector) or not _is_flat(view):
        return False
    if not view.background.is_white:
        return True
    ink = ink_of(view.cut)
    if not (shaped and ink.any()):
        return False
    # Bands and crosses run straight off the picture, while trimmed clip art only touches its sides.
    inset = max(1, min(ink.shape) // 25)
    outer, inner = (masks.border(ink[n:-n, n:-n] if n else ink).mean() for n in (0, inset))
    if outer > 0.08:
        return bool(outer > 0.85 * inner)
    # An emblem is symmetric, has room around it in the very middle, and no cartoon's black line.
    left, top, right, bottom = masks.bounds(ink)
    off = max(abs((left + right) / ink.shape[1] - 1), abs((top + bottom) / ink.shape[0] - 1))
    usual = any(abs(aspect / known - 1) < 0.005 for known in _WHITE_FLAG_ASPECTS)
    lined = np.percentile(edge_colors(view.cut).max(axis=1), 85) < 90
    shape = masks.dilate(ink[top:bottom, left:right], inset // 2)
    even = all((shape == np.flip(shape, axis)).mean() > 0.93 for axis in (0, 1))
    roomy = 0.45 < (bottom - top) / ink.shape[0] < 0.85
    return usual and off < 0.04 and roomy and even and not lined


def is_pixel_art(view: View) -> bool:
    """Whether the picture is small, with few colors and hard edges."""
    side = max(view.source.size)
    if view.source.lossy or view.source.finest_scale > 1 or side > _MAX_ENLARGED:
        return False
    colors = view.pixels.getcolors(_MAX_COLORS)
    if not colors or len(colors) < 2:
        return False
    pixels = np.asarray(view.pixels.convert("RGBA"))
    if not np.isin(pixels[..., 3], (0, 255)).all():
        return False
    changes = [np.flatnonzero(np.diff(pixels, axis=n).any(axis=(1 - n, 2))) for n in (0, 1)]
    steps = np.concatenate([np.diff(places) for places in changes])
    return side <= _MAX_SPRITE or (len(steps) >= 8 and np.gcd.reduce(steps) > 1)


def enlarged(view: View, *, cut_out: bool) -> Subject:
    """Pixel art in whole blocks, so that no PDF reader smooths its edges."""
    pixels = np.array(view.source.render(whole(view.source), 1).convert("RGBA"))
    if cut_out:
        ground = Components((pixels[..., :3] == view.background.color).all(axis=2))
        pixels[ground.mask(ground.at_border)] = 0
    if not (ink := pixels[..., 3] > 0).any():
        raise InputError(Message("picture-blank"))
    art = Image.fromarray(pixels).crop(masks.bounds(ink))
    factor = math.ceil(view.extent / masks.longest_extent(ink))
    size = (art.width * factor, art.height * factor)
    return Subject("pixels", art.resize(size, Image.Resampling.NEAREST))


def recolored(subject: Subject, color: str) -> Subject | None:
    """An icon in another color, or None if it has several. White inside it stays white."""
    if subject.pixels.mode != "RGBA" or subject.kind == "drawing":
        return None
    pixels = np.asarray(subject.pixels)
    solid = pixels[pixels[..., 3] >= max(1, pixels[..., 3].max() // 2)][:, :3].astype(np.float32)
    tinted = solid[solid.min(axis=1) < 225]
    if len(tinted) < 0.02 * len(solid):
        art = Image.new("RGBA", subject.pixels.size, color)
    else:
        own = np.median(tinted, axis=0)
        if np.mean(np.abs(tinted - own).max(axis=1) < 40) < 0.8 or _has_accent(tinted, own):
            return None
        plane = subject.pixels.getchannel(int(own.argmin()))
        art = ImageOps.colorize(plane, channels(color), "white", blackpoint=int(own.min()))
    art.putalpha(subject.pixels.getchannel("A"))
    return replace(subject, pixels=art, photo=False, overview=None)


def _has_accent(tinted: masks.Floats, own: masks.Floats) -> bool:
    """Whether some pixels are no blend of the icon's own color and white."""
    strength = (255 - tinted).max(axis=1, keepdims=True) / max(1, (255 - own).max())
    stray = np.abs(255 - tinted - strength.clip(0, 1) * (255 - own)).max(axis=1)
    return bool(np.mean(stray > 50) > 0.01)


def _is_flat(view: View) -> bool:
    if not view.source.lossy:
        return not view.is_photo(view.ink)
    colors = np.asarray(view.pixels)[::5, ::5].reshape(-1, 3)
    counts = np.sort(np.bincount((colors >> 3) @ np.array([1024, 32, 1])))
    few = counts[-6:].sum() > 0.85 * len(colors) and np.ptp(colors, axis=1).max() > 100
    return bool(few) and flatness(view.pixels, view.ink) > 0.75
