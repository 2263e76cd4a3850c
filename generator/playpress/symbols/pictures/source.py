"""What the rest of the intake needs from a picture of any format."""

from collections.abc import Sequence
from typing import Protocol

from PIL import Image

from playpress.symbols.pictures.regions import Region

# Left, top, right and bottom.
Box = tuple[float, float, float, float]


class Source(Protocol):
    """An upright picture that can be drawn in part and at any scale."""

    size: tuple[int, int]
    # Whether it was saved with loss, so that its plain colors are a little noisy.
    lossy: bool
    # The scale past which no detail is gained.
    finest_scale: float
    # The faces that the file marks.
    regions: Sequence[Region]

    def render(self, box: Box, scale: float) -> Image.Image:
        """The part in the box as sRGB pixels: RGB, or RGBA if it may be transparent."""


class Part:
    """A `Source` that is what another has within a square. Zoom 1 is its largest square."""

    regions: Sequence[Region] = ()

    def __init__(self, source: Source, center: tuple[float, float], zoom: float) -> None:
        width, height = source.size
        reach = max(1, min(width, height) / zoom / 2)
        x, y = center[0] * width, center[1] * height
        self._left, self._top = max(0, round(x - reach)), max(0, round(y - reach))
        right, bottom = min(width, round(x + reach)), min(height, round(y + reach))
        self.size = (right - self._left, bottom - self._top)
        self._source, self.lossy, self.finest_scale = source, source.lossy, source.finest_scale

    def render(self, box: Box, scale: float) -> Image.Image:
        """The box is measured from the square's corner."""
        left, top, right, bottom = box
        moved = (left + self._left, top + self._top, right + self._left, bottom + self._top)
        return self._source.render(moved, scale)


def whole(source: Source) -> Box:
    """The box around all of a picture."""
    return (0, 0, *source.size)


def scaled_size(box: Box, scale: float) -> tuple[int, int]:
    """The whole pixels that a box takes at a scale."""
    left, top, right, bottom = box
    return (max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale)))


def same_part(box: Box, size: tuple[int, int], other: tuple[int, int]) -> Box:
    """A box in a picture of one size, in a copy of the other."""
    x, y = other[0] / size[0], other[1] / size[1]
    return (box[0] * x, box[1] * y, min(box[2] * x, other[0]), min(box[3] * y, other[1]))


def covering_box(size: tuple[int, int], aspect: float) -> Box:
    """The largest box of an aspect ratio, in the middle."""
    width = max(1, min(size[0], round(size[1] * aspect)))
    height = max(1, min(size[1], round(size[0] / aspect)))
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    return (left, top, left + width, top + height)
