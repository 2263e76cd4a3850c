"""What the rest of the intake needs from a picture of any format."""

from typing import Protocol

from PIL import Image

# Left, top, right and bottom.
Box = tuple[float, float, float, float]


class Source(Protocol):
    """An upright picture that can be drawn in part and at any scale."""

    size: tuple[int, int]
    # Whether it was saved with loss, so that its plain colors are a little noisy.
    lossy: bool
    # The scale past which no detail is gained.
    finest_scale: float

    def render(self, box: Box, scale: float) -> Image.Image:
        """The part in the box as sRGB pixels: RGB, or RGBA if it may be transparent."""


def whole(source: Source) -> Box:
    """The box around all of a picture."""
    return (0, 0, *source.size)


def scaled_size(box: Box, scale: float) -> tuple[int, int]:
    """The whole pixels that a box takes at a scale."""
    left, top, right, bottom = box
    return (max(1, round((right - left) * scale)), max(1, round((bottom - top) * scale)))


def covering_box(size: tuple[int, int], aspect: float, above: float = 0.5) -> Box:
    """The largest box of an aspect ratio. `above` is the share of spare height left over it."""
    width = max(1, min(size[0], round(size[1] * aspect)))
    height = max(1, min(size[1], round(size[0] / aspect)))
    left, top = (size[0] - width) // 2, round((size[1] - height) * above)
    return (left, top, left + width, top + height)
