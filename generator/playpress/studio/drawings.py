"""Pictures for the page. Each is drawn here: no upload is shown as it came."""

import base64
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from playpress.drawing.emoji import emoji_paths
from playpress.drawing.scene import Node, Page, place
from playpress.drawing.shapes import flatten
from playpress.model.reporter import QUIET
from playpress.publish.svg import write_svg
from playpress.symbols import catalog
from playpress.symbols.pictures import PictureCache, PictureStyle, load_pictures, picture_file

# In millimeters: a few more pixels than a thumbnail has.
_THUMBNAIL_SIZE, _WHOLE_SIZE = 12.0, 50.0


def emoji_svg(emoji: str) -> str:
    """A built-in picture."""
    paths = emoji_paths(emoji)
    points = np.concatenate([ring for path in paths for ring in flatten(path.curve, steps=3)])
    return _framed(paths, points, margin=0.03)


def figure_svg(figure: str) -> str:
    """A lesson's figure, such as a clock."""
    return _framed([catalog.figure_node(figure)], catalog.figure_outline(figure), margin=0.02)


def picture_webp(path: Path, label: str, cache: PictureCache, crop: str | None = None) -> bytes:
    """An upload's thumbnail, cut out or cropped as usual. An unusable one is an InputError."""
    style = PictureStyle(_THUMBNAIL_SIZE, overrides={label: crop} if crop else {})
    (picture,) = load_pictures([picture_file(path, label)], style, QUIET, cache)
    return base64.b64decode(picture.preview.partition(",")[2])


def crop_view(path: Path, label: str, cache: PictureCache) -> tuple[str, Sequence[float]]:
    """An upload as a whole, and the center and zoom that its frame has unless it is moved."""
    styles = (PictureStyle(_WHOLE_SIZE, "none"), PictureStyle(_THUMBNAIL_SIZE, "circle"))
    whole, framed = (load_pictures([picture_file(path, label)], s, QUIET, cache)[0] for s in styles)
    drawing = place(whole.art.stamp, scale=100)
    return _framed([drawing], 100 * np.array(whole.art.outline), 0), framed.spot or (0.5, 0.5, 1)


def _framed(nodes: Iterable[Node], points: ArrayLike, margin: float) -> str:
    """`margin` is a share of the drawing's longer side."""
    left, top = np.min(points, axis=0).tolist()
    width, height = np.ptp(points, axis=0).tolist()
    space = margin * max(width, height)
    drawing = place(*nodes, x=space - left, y=space - top)
    return write_svg(Page(width + 2 * space, height + 2 * space, (drawing,)))
