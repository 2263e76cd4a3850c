"""Evens out the light on a drawing that was photographed on paper."""

import numpy as np
from PIL import Image

from playpress.symbols.pictures.source import Box, Source, whole

_SIDE = 48
_RIM = 4
# The fit is repeated, each time on the pixels within this many levels of the last one.
_TOLERANCES = (50, 25, 12, 8)
_DARKEST_PAPER = 90
_MAX_TINT = 70


class EvenlyLit:
    """A `Source` whose paper is white all over."""

    # Paper has grain, whatever the file's format.
    lossy = True

    def __init__(self, source: Source, paper: Image.Image) -> None:
        self._source, self._paper = source, paper
        self.size, self.finest_scale = source.size, source.finest_scale

    def render(self, box: Box, scale: float) -> Image.Image:
        pixels = self._source.render(box, scale).convert("RGB")
        sides = whole(self)[2:] * 2
        left, top, right, bottom = (e / side * _SIDE for e, side in zip(box, sides, strict=True))
        paper = self._paper.resize(
            pixels.size, Image.Resampling.BILINEAR, (left, top, right, bottom)
        )
        lit = np.asarray(pixels, np.float32) * 255 / np.asarray(paper)
        return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def evenly_lit(source: Source, overview: Image.Image) -> Source:
    """The source with white paper; or as it is, if its RGB overview shows no paper."""
    colors = np.asarray(overview.resize((_SIDE, _SIDE), Image.Resampling.NEAREST), float)
    colors = colors.reshape(-1, 3)
    y, x = np.indices((_SIDE, _SIDE)).reshape(2, -1) - (_SIDE - 1) / 2
    terms = np.column_stack([np.ones_like(x), x, y, x * x, x * y, y * y])
    bare = np.maximum(abs(x), abs(y)) > _SIDE / 2 - _RIM
    for tolerance in _TOLERANCES:
        paper = terms @ np.linalg.lstsq(terms[bare], colors[bare])[0]
        bare = np.abs(colors - paper).max(axis=1) < tolerance
    if paper.min() < _DARKEST_PAPER or np.ptp(paper, axis=1).max() > _MAX_TINT:
        return source
    shades = paper.clip(max=255).astype(np.uint8).reshape(_SIDE, _SIDE, 3)
    return EvenlyLit(source, Image.fromarray(shades))
