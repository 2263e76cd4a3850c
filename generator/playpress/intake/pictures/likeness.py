"""Finds pictures that players could not tell apart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

Fingerprint = NDArray[np.uint8]
Values = NDArray[np.float32]
Verdict = Literal["same", "alike", "turned"]

SIDE = 48
_MARGIN = 2
_COARSE_SIDE = 8
# Only so many of a picture's nearest others are compared in detail, which bounds the time.
_NEAREST = 3
# Root mean square differences in levels of 255: to be compared at all, and to look alike.
CANDIDATE_DISTANCE = 22
ALIKE_DISTANCE = 12
# The same picture differs by no more than this anywhere, and by no more than this overall.
SAME_PEAK = 24
SAME_DISTANCE = 5


@dataclass(frozen=True, slots=True)
class Likeness:
    """Two pictures by index, and how they compare."""

    first: int
    second: int
    verdict: Verdict


def fingerprint(picture: Image.Image) -> Fingerprint:
    """A tiny soft copy of an RGB picture, centered on a white square."""
    width, height = picture.size
    side = max(width, height) * SIDE / (SIDE - 2 * _MARGIN)
    paper = Image.new("RGB", (3 * max(width, height),) * 2, "white")
    corner = max(width, height)
    paper.paste(picture, (corner, corner))
    left, top = corner + (width - side) / 2, corner + (height - side) / 2
    tiny = paper.resize(
        (SIDE, SIDE), Image.Resampling.BILINEAR, (left, top, left + side, top + side)
    )
    return np.asarray(tiny.filter(ImageFilter.BoxBlur(0.7)))


def find_likenesses(prints: Sequence[Fingerprint]) -> Iterator[Likeness]:
    """The pairs that are the same or alike. Cards turn symbols, so turned copies count."""
    if len(prints) < 2:
        return
    block = SIDE // _COARSE_SIDE
    coarse = np.array([Image.fromarray(one).reduce(block) for one in prints], np.float64)
    flat = coarse.reshape(len(prints), -1)
    norms = (flat**2).sum(axis=1)
    for second in range(1, len(prints)):
        poses = np.array([pose.ravel() for pose in _poses(coarse[second])])
        squares = (norms[:second, None] + norms[second] - 2 * flat[:second] @ poses.T) / flat[
            0
        ].size
        nearest = squares.min(axis=1)
        for first in np.argsort(nearest, kind="stable")[:_NEAREST].tolist():
            if nearest[first] < CANDIDATE_DISTANCE**2:
                verdict = _verdict(prints[first], prints[second], int(squares[first].argmin()))
                if verdict:
                    yield Likeness(first, second, verdict)


def _poses(pixels: NDArray[np.generic]) -> list[NDArray[np.generic]]:
    """The picture as it is, then turned and mirrored in the seven other ways."""
    return [np.rot90(side, turns) for side in (pixels, pixels[:, ::-1]) for turns in range(4)]


def _verdict(first: Fingerprint, second: Fingerprint, best_pose: int) -> Verdict | None:
    distance, peak = _difference(first, second)
    if distance < SAME_DISTANCE and peak < SAME_PEAK:
        return "same"
    if distance < ALIKE_DISTANCE:
        return "alike"
    if best_pose and _difference(first, _poses(second)[best_pose])[0] < ALIKE_DISTANCE:
        return "turned"
    return None


def _difference(first: NDArray[np.generic], second: NDArray[np.generic]) -> tuple[float, float]:
    """The mean and the largest difference that resizing and saving again do not explain.

    Those shift, stretch and soften a picture slightly. Each adds a multiple of one of its
    derivatives, so a least squares fit takes them out, as in Lucas-Kanade alignment.
    """
    a, b = first.astype(np.float32), second.astype(np.float32)
    down, across = np.gradient((a + b) / 2, axis=(0, 1))
    ramp = np.linspace(-1, 1, SIDE, dtype=np.float32)
    softening = np.gradient(down, axis=0) + np.gradient(across, axis=1)
    effects = np.array(
        [down, across, down * ramp[:, None, None], across * ramp[:, None], softening]
    )
    effects, change = effects.reshape(len(effects), -1), (a - b).ravel()
    amounts = np.linalg.lstsq(effects @ effects.T, effects @ change)[0].clip(-1.5, 1.5)
    rest = np.abs(change - amounts @ effects).reshape(-1, 3).max(axis=1)
    inked = max(1, np.count_nonzero(np.minimum(a, b).min(axis=2) < 250))
    return float(np.sqrt((rest**2).sum() / inked)), float(rest.max())
