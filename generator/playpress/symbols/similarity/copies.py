"""Finds pictures that players could not tell apart even upright."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Values = NDArray[np.float32]
Verdict = Literal["same", "alike"]

SIDE = 128
_COARSE_SIDE = 8
# Only so many of a picture's nearest others are compared in detail, which bounds the time.
_NEAREST = 3
# Root mean square differences in levels of 255: to be compared at all, and to look alike.
CANDIDATE_DISTANCE = 17
ALIKE_DISTANCE = 19
_ALIKE_SHARE = 0.35
_PAPER = np.array([255, 128, 128], np.float32)[:, None, None]
# The same picture differs by no more than this overall, and by no more than this anywhere.
SAME_DISTANCE = 6
SAME_PEAK = 22
# Details finer than this many of a picture's own pixels do not survive resizing and JPEG.
LOST_DETAIL = 2.0
# More blur than this would make different icons the same.
_MAX_BLUR = 3
# JPEG keeps color at half the resolution, so sharp differences of color count for less.
_PEAK_WEIGHTS = (1, 0.5, 0.5)
# A copy is trimmed a little differently: by at most this share of its side.
_MAX_SHIFT = 0.03


class Fingerprint(NamedTuple):
    """A small copy centered on a white square, and how many pixels across the picture has."""

    pixels: Image.Image
    resolution: int


class Likeness(NamedTuple):
    """Two pictures by index, and how they compare."""

    first: int
    second: int
    verdict: Verdict


def fingerprint(small: Image.Image, resolution: int) -> Fingerprint:
    """The fingerprint of an RGB picture, from a copy a little smaller than SIDE."""
    paper = Image.new("RGB", (SIDE, SIDE), "white")
    paper.paste(small, ((SIDE - small.width) // 2, (SIDE - small.height) // 2))
    return Fingerprint(paper, resolution)


def find_likenesses(
    printed: Sequence[Fingerprint], uncropped: Sequence[Fingerprint | None]
) -> list[Likeness]:
    """The pairs that print alike, and those whose files show the same before any cropping."""
    indexes = [index for index, one in enumerate(uncropped) if one]
    likenesses = list(_compare(printed))
    for pair in _compare([one for one in uncropped if one]):
        first, second = indexes[pair.first], indexes[pair.second]
        # Where the prints look alike, they have been compared already, and in more detail.
        if pair.verdict == "same" and not _looks_alike(
            printed[first].pixels, printed[second].pixels
        ):
            likenesses.append(Likeness(first, second, "same"))
    return likenesses


def _compare(prints: Sequence[Fingerprint]) -> Iterator[Likeness]:
    """The pairs that are the same or alike."""
    thumbnails = [one.pixels.reduce(SIDE // _COARSE_SIDE) for one in prints]
    coarse = np.array([np.asarray(thumbnail).ravel() for thumbnail in thumbnails], np.float32)
    for second in range(1, len(prints)):
        nearest = np.sqrt(((coarse[:second] - coarse[second]) ** 2).mean(axis=1))
        for first in np.argsort(nearest, kind="stable")[:_NEAREST].tolist():
            if nearest[first] >= CANDIDATE_DISTANCE:
                break
            if _looks_alike(prints[first].pixels, prints[second].pixels):
                distance, peak = _fine_difference(prints[first], prints[second])
                same = distance < SAME_DISTANCE and peak < SAME_PEAK
                yield Likeness(first, second, "same" if same else "alike")
                if same:
                    break


def _looks_alike(first: Image.Image, second: Image.Image) -> bool:
    a, b = (_softened(picture.reduce(4), 1.3) for picture in (first, second))
    # Fine lines blur into pale gray, so their difference is held against how much ink there is.
    ink = max(_distance(one - _PAPER, a, b) for one in (a, b))
    return _distance(_fit(a, b)[1], a, b) <= min(ALIKE_DISTANCE, 1 + _ALIKE_SHARE * ink)


def _fine_difference(first: Fingerprint, second: Fingerprint) -> tuple[float, float]:
    """The overall and the largest difference, once the two are laid exactly over each other."""
    lost = LOST_DETAIL * SIDE / min(first.resolution, second.resolution)
    radius = min(max(1, lost), _MAX_BLUR)
    a, b = (_softened(one.pixels.reduce(2), max(1.5, radius / 2)) for one in (first, second))
    down, across, taller, wider = (_fit(a, b)[0][:4] * 2).tolist()
    warp = (1 + 2 * wider / SIDE, 0, across - wider, 0, 1 + 2 * taller / SIDE, down - taller)
    moved = second.pixels.transform(
        (SIDE, SIDE), Image.Transform.AFFINE, warp, Image.Resampling.BICUBIC, fillcolor="white"
    )
    a, b = _softened(first.pixels, radius), _softened(moved, radius)
    rest = _fit(a, b)[1]
    peak = max(abs(plane).max() * weight for plane, weight in zip(rest, _PEAK_WEIGHTS, strict=True))
    return _distance(rest, a, b), float(peak)


def _softened(picture: Image.Image, radius: float) -> Values:
    """Blurred planes of lightness and color."""
    planes = picture.filter(ImageFilter.GaussianBlur(radius)).convert("YCbCr").split()
    return np.array([np.asarray(plane) for plane in planes], np.float32)


def _fit(a: Values, b: Values) -> tuple[Values, Values]:
    """How far to shift, stretch and soften `b` to get `a`, and the difference that then remains.

    Each of those adds a multiple of one of the picture's derivatives, so least squares finds
    them all at once, as in Lucas-Kanade alignment.
    """
    side = a.shape[1]
    down, across = np.gradient((a + b) / 2, axis=(1, 2))
    ramp = np.linspace(-1, 1, side, dtype=np.float32)
    softening = np.gradient(down, axis=1) + np.gradient(across, axis=2)
    effects = np.array([down, across, down * ramp[:, None], across * ramp, softening])
    effects, change = effects.reshape(len(effects), -1), (a - b).ravel()
    # einsum, unlike a matrix product, wakes no threads for so little work.
    normal = np.einsum("in,jn->ij", effects, effects)
    amounts = np.linalg.lstsq(normal, np.einsum("in,n->i", effects, change))[0]
    amounts = amounts.clip(-_MAX_SHIFT * side, _MAX_SHIFT * side)
    return amounts, (change - np.einsum("i,in->n", amounts, effects)).reshape(a.shape)


def _distance(difference: Values, a: Values, b: Values) -> float:
    """The root mean square over the pixels that either picture inks."""
    inked = max(1, np.count_nonzero(np.minimum(a[0], b[0]) < 250))
    return float(np.sqrt((difference**2).sum() / inked))
