"""Photos: cropped to a frame around their faces, or else around what stands out."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from PIL import Image, ImageFilter

from playpress.symbols.crops import Cropping, Frame, Spot
from playpress.symbols.pictures import masks
from playpress.symbols.pictures.edges import ink_of, on_white
from playpress.symbols.pictures.heads import Head, find_heads, skin_of
from playpress.symbols.pictures.preview import PREVIEW_SIDE
from playpress.symbols.pictures.source import Box, Source, same_part, scaled_size
from playpress.symbols.pictures.view import Kind, Subject, View

# The radius of a rounded square's corners, as a share of its side.
CORNER = 0.18
_FRAME_EXTENTS = {"circle": 1.0, "rounded": math.sqrt(2) * (1 - 2 * CORNER) + 2 * CORNER}
# In widths of a face: how far above its center the head's is, and the head's radius with hair.
_RISE, _HEAD_RADIUS = 0.1, 0.88
# Faces under this share of the largest are passers-by.
_MINOR = 0.45
# A frame is never chosen to hold fewer of the photo's pixels across, or less of it without faces.
_MIN_PIXELS, _MAX_BLIND_ZOOM = 100, 2.5
_SALIENCE_SIDE = 64

# The center and the radius, in the source's pixels.
Circle = tuple[float, float, float]


def heads_in(view: View, *, every: bool = False) -> list[Head]:
    """The faces that the file marks, or else those that can be found, in the source's pixels."""
    width, height = view.source.size
    marked = [
        Head(x * width, y * height, math.sqrt(w * width * h * height), name=name)
        for x, y, w, h, name in view.source.regions
    ]
    if marked or view.is_icon:
        return marked
    found = find_heads(on_white(view.pixels), every=every)
    return [
        Head(x / view.scale, y / view.scale, w / view.scale, sure) for x, y, w, sure, _ in found
    ]


def framed(
    view: View, frame: Frame, box: Box, heads: Sequence[Head], cropping: Cropping
) -> Subject:
    """The subject of the part of a picture that lies in a box."""
    source, has_faces = view.source, any(head.sure for head in heads)
    x, y, radius = _around_faces(heads, box) if has_faces else _around_salient(view, box, heads)
    if cropping.zoom:
        radius = min(source.size) / cropping.zoom / 2
    if cropping.center:
        x, y = cropping.center[0] * source.size[0], cropping.center[1] * source.size[1]
    if cropping.center and not cropping.zoom and not has_faces:
        x, y, radius = _inside((x, y, radius), box)
    side = max(1, round(2 * radius))
    left, top = round(x - side / 2), round(y - side / 2)
    scale = min(source.finest_scale, int(view.extent / _FRAME_EXTENTS[frame]) / side)
    pixels = square_of(source, (left, top, left + side, top + side), box, scale)
    width, height = source.size
    spot = Spot(*(round(float(n), 4) for n in (x / width, y / height, min(width, height) / side)))
    kind: Kind = "portrait" if has_faces else "photo"
    if cropping.center:  # Two faces may be taken from one photo.
        return Subject(kind, pixels, view.is_photo(view.ink), None, frame, spot)
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    reach = min(box[2] - box[0], box[3] - box[1]) / 2
    part = same_part((x - reach, y - reach, x + reach, y + reach), source.size, view.pixels.size)
    middle = on_white(view.pixels).resize((PREVIEW_SIDE,) * 2, Image.Resampling.BILINEAR, part)
    return Subject(kind, pixels, view.is_photo(view.ink), view.overview, frame, spot, middle)


def badge(view: View, frame: Frame) -> Subject:
    """Transparent art, whole, on a white ground that fills the frame."""
    view.extent /= _FRAME_EXTENTS[frame]
    subject = view.trimmed("whole")
    width, height = subject.pixels.size
    rows, columns = np.nonzero(ink_of(subject.pixels))
    radius = np.hypot(columns + 0.5 - width / 2, rows + 0.5 - height / 2).max(initial=0)
    side = math.ceil(2 * radius) + 2
    ground = Image.new("RGB", (side, side), "white")
    ground.paste(on_white(subject.pixels), ((side - width) // 2, (side - height) // 2))
    ground.thumbnail((view.extent, view.extent), Image.Resampling.HAMMING)
    return replace(subject, pixels=ground, frame=frame)


def square_of(source: Source, square: Box, within: Box, scale: float) -> Image.Image:
    """Where the square reaches past the photo's edge, that edge is drawn out and blurred."""
    side = scaled_size(square, scale)[0]
    left, top = np.clip(square[:2], within[:2], np.subtract(within[2:], 1)).tolist()
    right, bottom = np.clip(square[2:], (left + 1, top + 1), within[2:]).tolist()
    part = on_white(source.render((left, top, right, bottom), scale))
    part = part.crop((0, 0, min(part.width, side), min(part.height, side)))
    if part.size == (side, side):
        return part
    spare = np.subtract(side, part.size)
    x, y = np.clip([(left - square[0]) * scale, (top - square[1]) * scale], 0, spare).astype(int)
    drawn_out = np.pad(np.asarray(part), ((y, spare[1] - y), (x, spare[0] - x), (0, 0)), "edge")
    ground = Image.fromarray(drawn_out).filter(ImageFilter.BoxBlur(side / 12))
    ground.paste(part, (int(x), int(y)))
    return ground


def _around_faces(heads: Sequence[Head], box: Box) -> Circle:
    largest = max(head.width for head in heads if head.sure)
    held = [head for head in heads if head.sure and head.width >= _MINOR * largest]
    least = max(largest, min(_MIN_PIXELS, box[2] - box[0], box[3] - box[1]) / 2)
    while True:
        circle = _holding(held, box, least)
        cut = [head for head in heads if head not in held and _is_cut(head, circle)]
        if not (cut := [head for head in cut if _MINOR / 2 < head.width / largest < 1 / _MINOR]):
            return circle
        held += cut


def _holding(heads: Sequence[Head], box: Box, least: float) -> Circle:
    """The smallest circle around the heads, moved into the box as far as they allow."""
    discs = [
        shapely.Point(h.x, h.y - _RISE * h.width).buffer(_HEAD_RADIUS * h.width) for h in heads
    ]
    together = shapely.GeometryCollection(discs)
    center = shapely.minimum_bounding_circle(together).centroid
    radius = max(least, 1.04 * float(shapely.minimum_bounding_radius(together)))
    x, y, _ = _inside((center.x, center.y, radius), box)
    edge = shapely.get_coordinates(shapely.clip_by_rect(shapely.union_all(discs), *box))
    for share in np.linspace(0, 1, 21).tolist():
        moved = (x + (center.x - x) * share, y + (center.y - y) * share)
        if np.hypot(*(edge - moved).T).max(initial=0) <= radius:
            break
    return (*moved, radius)


def _is_cut(head: Head, circle: Circle) -> bool:
    x, y, radius = circle
    distance = math.hypot(head.x - x, head.y - _RISE * head.width - y)
    return abs(distance - radius) < 0.9 * _HEAD_RADIUS * head.width


def _inside(circle: Circle, box: Box) -> Circle:
    """The circle moved into the box, or to its middle where it is too large."""
    x, y, radius = circle

    def moved(at: float, low: float, high: float) -> float:
        reach = min(radius, (high - low) / 2)
        return min(max(at, low + reach), high - reach)

    return (moved(x, box[0], box[2]), moved(y, box[1], box[3]), radius)


def _around_salient(view: View, box: Box, heads: Sequence[Head]) -> Circle:
    """The largest circle that holds most of what stands out; a smaller one, if it holds all."""
    left, top, right, bottom = box
    scale = _SALIENCE_SIDE / max(right - left, bottom - top)
    part = on_white(view.pixels).crop(tuple(np.multiply(box, view.scale).tolist()))
    if min(part.size) < 8:
        return _inside((left, top, min(right - left, bottom - top) / 2), box)
    weight = _salience(part, scaled_size(box, scale))
    rows, columns = (np.indices(weight.shape).reshape(2, -1) + 0.5) / scale
    points, weight = np.column_stack([columns + left, rows + top]), weight.ravel()
    largest = min(right - left, bottom - top) / 2
    middle = np.average(points, axis=0, weights=weight)
    spread = np.hypot(*(points - middle).T)
    reach = 1.35 * float(np.quantile(spread, 0.93, weights=weight, method="inverted_cdf"))
    if reach < 0.8 * largest and not heads:
        radius = min(largest, max(reach, largest / _MAX_BLIND_ZOOM, _MIN_PIXELS))
        return _inside((middle[0], middle[1], radius), box)

    def merit(circle: Circle) -> float:
        distance = np.hypot(*(points - circle[:2]).T) / largest
        held = float((weight * (1.15 - distance**3).clip(0, 1)).sum())
        # People aim at their subject, though they leave its head near the top.
        held -= 0.25 * abs(circle[0] - (left + right) / 2) / largest
        return held - 0.2 * sum(_is_cut(head, circle) for head in heads)

    steps = np.linspace(box[:2], box[2:], 41).tolist()
    return max((_inside((x, y, largest), box) for x, y in steps), key=merit)


def _salience(picture: Image.Image, size: tuple[int, int]) -> masks.Floats:
    """Shares of the interest: detail, a color unlike the border's, and skin."""
    small = np.asarray(picture.resize(size, Image.Resampling.BOX).convert("YCbCr"), np.float32)
    small = small * np.array([0.6, 1.5, 1.5], np.float32)
    distances = np.linalg.norm(small[:, :, None] - masks.border(small)[::4], axis=-1)
    unusual = np.percentile(distances, 12, axis=-1)
    smooth = np.dstack([masks.blurred(small[..., plane], 3) for plane in range(3)])
    detail = np.linalg.norm(small - smooth, axis=-1)
    skin = masks.resized(skin_of(picture), size)
    # Heads are near the top of whoever stands in an upright photo.
    height = np.linspace(1.9, 0.1, size[1])[:, None] if size[1] > size[0] else 1
    weight = masks.blurred(unusual * (detail + 2), 3) * (1 + skin) * height + 1e-3
    return np.asarray(weight / weight.sum(), np.float32)
