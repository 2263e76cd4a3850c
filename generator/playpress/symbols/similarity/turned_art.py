"""Finds faces that are alike when one is turned, and so would give a card two matches.

Each is sampled on rings around its middle. A turn then shifts the rings, and one Fourier
transform compares two faces at every angle.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from playpress.packing.outline import row_ends

_SIDE, _RINGS, _ANGLES = 48, 14, 120
_RADII = (np.arange(_RINGS)[:, None] + 0.5) / _RINGS
# White parts show against this.
_GROUND = (190, 190, 190)
# Two shades of red are one color to a player, so hue counts less than lightness. Then opacity.
_WEIGHTS = np.array([1, 0.8, 0.8, 0.3])
# Flags differ in their proportions, which no player measures, so they are compared as squares.
_FLAG_ASPECTS, _FLAG_FILL = (1.12, 2.2), 0.96
# Root mean square differences in levels of 255, for any faces and for two flags.
_TWINS, _TWIN_FLAGS = 17, 29
# For ink on less than two thirds of its disc: the share of its contrast that twins may differ by.
_SPARSE, _TWIN_SHARE = _RINGS * _ANGLES / 3, 0.3
# Turning must explain the difference: so little of it may remain, and so much must there be.
_REMAINS, _MIN_DIFFERENCE = 0.4, 7
# Two flags that differ by less are alike even upright.
_ALIKE_FLAGS = 18
# Players do not see a turn of fewer degrees.
_UNSEEN_TURN = 15


class Twins(NamedTuple):
    """Two faces by index. An underline tells only `turned` ones apart."""

    first: int
    second: int
    how: Literal["turned", "mirrored", "upright"]


def find_twins(thumbnails: Sequence[Image.Image], rotate: int) -> Iterator[Twins]:
    """The twins among small pictures, each of which may turn by `rotate` degrees either way."""
    if len(thumbnails) < 2:
        return
    samples = [_sample(thumbnail) for thumbnail in thumbnails]
    rings = np.array([sample.rings for sample in samples])
    areas = np.array([sample.ink_area for sample in samples])
    flags = np.array([sample.is_flag for sample in samples])
    spectra = np.fft.rfft(rings)
    # The sizes of the waves are the same at every angle, and rule out most pairs cheaply.
    sizes = np.abs(spectra[..., :6]).reshape(len(rings), -1) / np.sqrt(_ANGLES)
    energy = (rings**2).sum(axis=(1, 2))
    degrees = np.abs((np.arange(_ANGLES) * 360 / _ANGLES + 180) % 360 - 180)
    reachable = degrees <= 2 * rotate + _UNSEEN_TURN
    for second in range(1, len(rings)):
        both_flags = flags[:second] & flags[second]
        area = np.maximum(areas[:second], areas[second])
        # In bold line work, the least shift makes a large difference.
        bold = _TWIN_SHARE * np.sqrt(np.minimum(energy[:second], energy[second]) / area)
        usual = np.where(area < _SPARSE, np.maximum(_TWINS, bold), _TWINS)
        limits = np.where(both_flags, _TWIN_FLAGS, usual)
        least = ((sizes[:second] - sizes[second]) ** 2).sum(axis=1) / area
        for first in np.flatnonzero(least < limits**2).tolist():
            pair = np.array([spectra[second].conj(), spectra[second]]) * spectra[first]
            squares = energy[first] + energy[second] - 2 * np.fft.irfft(pair.sum(axis=1))
            turned, mirrored = np.sqrt(squares.clip(0) / area[first])
            upright = turned[0]
            limit = min(limits[first], _REMAINS * upright) if upright > _MIN_DIFFERENCE else 0
            if both_flags[first] and upright < _ALIKE_FLAGS:
                yield Twins(first, second, "upright")
            elif turned.min() < limit:
                if turned[reachable].min() < limit:
                    yield Twins(first, second, "turned")
            elif mirrored.min() < limit and not both_flags[first]:
                yield Twins(first, second, "mirrored")


class _Sample(NamedTuple):
    # Colors by ring and angle, weighed by area.
    rings: NDArray[np.float32]
    ink_area: float
    is_flag: bool


def _sample(thumbnail: Image.Image) -> _Sample:
    picture = thumbnail.convert("RGBA")
    box, is_flag = _box_around_ink(picture)
    square = picture.transform((3 * _SIDE,) * 2, Image.Transform.EXTENT, box).reduce(3)
    ground = Image.new("RGB", square.size, _GROUND)
    ground.paste(square, mask=square)
    colors = np.asarray(ground.filter(ImageFilter.GaussianBlur(1.2)).convert("YCbCr"), np.float32)
    planes = np.dstack([colors - (_GROUND[0], 128, 128), np.asarray(square)[..., 3]])
    corners, shares = _ring_points()
    by_plane = planes.transpose(2, 0, 1).reshape(len(_WEIGHTS), -1)
    values = np.einsum("pcra,cra->pra", by_plane.take(corners, axis=1), shares)
    rings = (values * _WEIGHTS[:, None, None] * np.sqrt(_RADII)).reshape(-1, _ANGLES)
    ink_area = max(1.0, float((values[3] / 255 * _RADII).sum()))
    return _Sample(rings.astype(np.float32), ink_area, is_flag)


def _box_around_ink(picture: Image.Image) -> tuple[tuple[float, float, float, float], bool]:
    """A flag's own box, or else the square around the smallest circle; and which it is."""
    alpha = np.asarray(picture.getchannel("A"))
    ink = alpha >= alpha.max() / 2
    ends = row_ends(ink) + 0.5
    (left, top), (right, bottom) = ends.min(axis=0) - 0.5, ends.max(axis=0) + 0.5
    width, height = right - left, bottom - top
    is_wide = _FLAG_ASPECTS[0] < width / height < _FLAG_ASPECTS[1]
    if is_wide and np.count_nonzero(ink) > _FLAG_FILL * width * height:
        return (left, top, right, bottom), True
    circle = shapely.minimum_bounding_circle(cast(shapely.LineString, shapely.linestrings(ends)))
    left, top, right, bottom = circle.bounds
    return (left - 1, top - 1, right + 1, bottom + 1), False


@cache
def _ring_points() -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The four pixels around each point of each ring, and their shares in its value."""
    turns = np.exp(2j * np.pi * np.arange(_ANGLES) / _ANGLES)
    places = (_SIDE / 2 - 0.6) * _RADII * turns + (_SIDE - 1) / 2 * (1 + 1j)
    right, x = np.modf(places.real)
    down, y = np.modf(places.imag)
    first = (y * _SIDE + x).astype(np.intp)
    corners = [first, first + 1, first + _SIDE, first + _SIDE + 1]
    shares = [(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down]
    return np.array(corners), np.array(shares)
