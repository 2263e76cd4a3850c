"""Finds the printed lines of ruled and squared paper, and the straight edges of a sheet."""

import numpy as np
from numpy.typing import NDArray

from playpress.symbols.pictures import masks
from playpress.symbols.pictures.masks import Floats, Mask

# How much darker a line is than the paper at this many pixels to both sides.
_MIN_RIDGE, _REACH, _BOX_REACH = 0.022, 3, 6
_SLOPES = np.linspace(-1, 1, 161, dtype=np.float32)
# Votes for lines are counted in bins of this many pixels, since a page is never quite flat.
_BIN = 3
_MAX_VOTERS = 6000
# A line is seen in this share of the columns where no ink hides it, and spans this share of all.
_MIN_SEEN, _MIN_SPAN, _MIN_BOX_SPAN = 0.5, 0.75, 0.6
# Ruling is paler than this, nearly straight, and shows where the paper beside it is this bare.
_MAX_DARKNESS, _MAX_BEND, _BARE = 0.4, 0.12, 0.12
# A line with fewer than two others beside it must be seen in this share.
_LONE_SEEN = 0.8
_MAX_TRIES = 150
# Ink is this many times as dark as the line that it crosses.
_INK_RATIO = 1.7


def find_ruling(darkness: Floats, sheet: Mask, *, boxes: bool = False) -> Mask:
    """The pixels of thin, straight lines that run across the sheet, but for ink on top of them.

    With `boxes`, so are the black and shorter lines of a worksheet's table.
    """
    across = _lines_across(darkness, sheet, boxes)
    down = _lines_across(np.ascontiguousarray(darkness.T), np.ascontiguousarray(sheet.T), boxes).T
    limit = np.maximum(across, down)
    if not limit.any():
        return np.zeros_like(sheet)
    above = darkness - masks.opening(darkness, _BOX_REACH if boxes else _REACH)
    ruling = (limit > 0) & (above < np.maximum(limit, (across + down) * 0.8))
    # A stroke that is no darker than the line is mended where it goes on at the other side.
    # The ripples that JPEG leaves beside a black line are no such stroke.
    strokes = ~ruling & (above > np.maximum(3 * _MIN_RIDGE, 0.2 * masks.dilate(limit, 4)))
    return np.asarray(ruling & ~masks.closing(strokes, _REACH + 2))


def _lines_across(darkness: Floats, sheet: Mask, boxes: bool) -> Floats:
    """For lines within 45 degrees of level: how dark each pixel on them may be."""
    limit = np.zeros_like(darkness)
    width, reach = darkness.shape[1], _BOX_REACH if boxes else _REACH
    if min(darkness.shape) < 16 * _REACH:
        return limit
    level = (darkness + np.roll(darkness, 1, axis=1) + np.roll(darkness, -1, axis=1)) / 3
    beside = np.maximum(np.roll(level, reach, axis=0), np.roll(level, -reach, axis=0))
    hidden = ~sheet | (beside > _BARE)
    crest = (level >= np.roll(level, 1, 0)) & (level > np.roll(level, -1, 0))
    rows, columns = np.nonzero(crest & (level - beside > _MIN_RIDGE) & ~hidden)
    x, y = (columns - width / 2).astype(np.float32), rows.astype(np.float32)
    free, lines = np.ones(len(x), np.bool_), []
    for slope, offset in _candidates(x, y, darkness.shape):
        near = free & (np.abs(y - slope * x - offset) <= _BIN + 1)
        for tolerance in (3, 2, 1.5):
            if np.count_nonzero(near) < width / 5:
                break
            curve = np.polyfit(x[near], y[near], 2)
            near = free & (np.abs(y - np.polyval(curve, x)) <= tolerance)
        else:
            path = np.polyval(curve, np.arange(width) - width / 2).round().astype(int)
            seen = _share_seen(path, columns[near], sheet, hidden, boxes)
            if seen >= _MIN_SEEN and abs(curve[0]) * width < _MAX_BEND:
                free &= ~near
                dark = np.percentile(level[rows[near], columns[near]], 60)
                lines.append((curve[1], seen, path, dark))
    for slope, seen, path, dark in lines:
        ruled = dark < _MAX_DARKNESS and sum(abs(slope - line[0]) < 0.12 for line in lines) > 2
        if ruled or (seen >= _LONE_SEEN and (boxes or dark < _MAX_DARKNESS)):
            band = (path + np.arange(-reach, reach + 1)[:, None]).clip(0, len(limit) - 1)
            limit[band, np.arange(width)] = _INK_RATIO * dark + _MIN_RIDGE
    return limit


def _candidates(x: Floats, y: Floats, shape: tuple[int, ...]) -> list[tuple[float, float]]:
    """Slopes and offsets on which many points lie, by a Hough transform, best first."""
    height, width = shape
    step = 1 + len(x) // _MAX_VOTERS
    bins = (height + width) // _BIN + 2
    cells = ((y[::step] - _SLOPES[:, None] * x[::step] + width / 2) / _BIN).astype(np.int32)
    cells += np.arange(len(_SLOPES), dtype=np.int32)[:, None] * bins
    votes = np.bincount(cells.ravel(), minlength=len(_SLOPES) * bins).reshape(-1, bins) * step
    votes = votes + np.roll(votes, -1, axis=1)
    slopes, offsets = np.nonzero((votes > width / 4) & (votes == masks.dilate(votes, 1)))
    best = np.argsort(-votes[slopes, offsets], kind="stable")[:_MAX_TRIES]
    return [(_SLOPES[slopes[i]], (offsets[i] + 1) * _BIN - width / 2) for i in best]


def _share_seen(
    path: NDArray[np.intp], seen: NDArray[np.intp], sheet: Mask, hidden: Mask, boxes: bool
) -> float:
    """How much of a line's way over the sheet shows it; 0 if it stops short, as a stroke does."""
    columns = np.flatnonzero((path >= 0) & (path < len(sheet)))
    columns = columns[sheet[path[columns], columns]]
    if not (columns.size and seen.size):
        return 0
    shows = np.isin(columns, seen)
    way = shows | ~hidden[path[columns], columns]
    between = way & (columns >= seen.min()) & (columns <= seen.max())
    if between.sum() < (_MIN_BOX_SPAN if boxes else _MIN_SPAN) * way.sum():
        return 0
    return float(shows.sum() / max(1, (between if boxes else way).sum()))
