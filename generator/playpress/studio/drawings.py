"""Pictures for the page. Each is drawn here: no upload is shown as it came."""

import base64
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from playpress.drawing.cut_shape import CutShape
from playpress.drawing.emoji import emoji_paths
from playpress.drawing.scene import Group, Node, Page, place
from playpress.drawing.shapes import flatten
from playpress.model.errors import InputError
from playpress.model.reporter import Reporter
from playpress.publish.svg import write_svg
from playpress.symbols import catalog
from playpress.symbols.pictures import PictureStyle, load_pictures, picture_file

# In millimeters: a few more pixels than a thumbnail has.
_THUMBNAIL_SIZE = 12.0
_MAX_THUMBNAILS = 2000


def card_svg(side: Node, cut_shape: CutShape) -> str:
    """One side of a card, cut out."""
    cut = place(
        Group((side,), clip=cut_shape.curve()), x=cut_shape.width / 2, y=cut_shape.height / 2
    )
    return write_svg(Page(cut_shape.width, cut_shape.height, (cut,)))


def emoji_svg(emoji: str) -> str:
    """A built-in picture."""
    paths = emoji_paths(emoji)
    points = np.concatenate([ring for path in paths for ring in flatten(path.curve, steps=3)])
    return _framed(paths, points, margin=0.03)


def figure_svg(figure: str) -> str:
    """A lesson's figure, such as a clock."""
    if figure not in _figures():
        raise InputError(f"There is no built-in figure called {figure!r}.")
    return _framed([catalog.figure_node(figure)], catalog.figure_outline(figure), margin=0.02)


def picture_webp(path: Path, label: str) -> bytes:
    """An upload's thumbnail, cut out or cropped as usual. An unusable one is an InputError."""
    try:
        return _thumbnail(path)
    except InputError as error:
        raise InputError(str(error).replace(path.name, label)) from None


@lru_cache(_MAX_THUMBNAILS)
def _thumbnail(path: Path) -> bytes:
    files = [picture_file(path, path.name)]
    (picture,) = load_pictures(files, PictureStyle(_THUMBNAIL_SIZE), Reporter())
    return base64.b64decode(picture.preview.partition(",")[2])


@cache
def _figures() -> frozenset[str]:
    specs = (spec for name in catalog.set_names() for spec in catalog.load_set(name).specs)
    return frozenset(f.value for spec in specs for f in spec.faces if f.kind == "figure")


def _framed(nodes: Iterable[Node], points: ArrayLike, margin: float) -> str:
    """`margin` is a share of the drawing's longer side."""
    left, top = np.min(points, axis=0).tolist()
    width, height = np.ptp(points, axis=0).tolist()
    space = margin * max(width, height)
    drawing = place(*nodes, x=space - left, y=space - top)
    return write_svg(Page(width + 2 * space, height + 2 * space, (drawing,)))
