"""The bar under a picture that tells it from its twin."""

from dataclasses import replace

import numpy as np

from playpress.drawing.art import Art, make_art
from playpress.drawing.scene import Group, Path
from playpress.drawing.shapes import flatten, rectangle
from playpress.packing.outline import trace_contours
from playpress.symbols.pictures.preview import with_bar

# As shares of the art's extent: its distance, its thickness and its least length.
_GAP, _THICKNESS, _MIN_LENGTH = 0.045, 0.055, 0.35


def underlined(art: Art, color: str, preview: str = "") -> tuple[Art, str]:
    """The art with a bar under it, as 6 and 9 have, and a picture's preview to match."""
    outline = np.array(art.outline)
    (left, top), (right, bottom) = outline.min(axis=0).tolist(), outline.max(axis=0).tolist()
    half = max((right - left) * 0.45, _MIN_LENGTH / 2)
    bar = rectangle(-half, bottom + _GAP, 2 * half, _THICKNESS)
    # Nothing may tuck in between, or the bar could seem to be a neighbor's.
    bridge = rectangle(-half, (top + bottom) / 2, 2 * half, (bottom - top) / 2 + _GAP + _THICKNESS)
    grown = trace_contours([outline, *flatten(bridge)])
    lined = make_art(Group((art.stamp, Path(bar, color))), grown)
    if preview:
        edges = (-half, bottom + _GAP, half, bottom + _GAP + _THICKNESS)
        preview = with_bar(preview, outline, grown, edges, color)
    # The extent stays in the picture's pixels, by which blur is judged.
    return replace(lined, extent=lined.extent * art.extent), preview
