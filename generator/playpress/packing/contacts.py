"""Find where symbols press on each other or on the rim, in many layouts at once.

A pose array has the shape (4, layouts, symbols). Symbols are also counted straight through all
layouts, and the card comes after the last as one more body, which never moves.
"""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from playpress.packing.fields import CELLS, Atlas, Floats, Indexes

X, Y, ANGLE, LOG_SIZE = range(4)


@dataclass(frozen=True, eq=False)
class Batch:
    """What stays fixed while layouts are searched. Arrays have a row for each layout."""

    atlas: Atlas
    # Indexes into the atlas, whose last body is the card.
    bodies: Indexes
    # Logarithms of sizes.
    target: Floats
    low: Floats
    high: Floats
    gap: float
    rim: float
    max_turn: float
    card_scale: float

    def rows(self, rows: Indexes) -> Self:
        """The batch of these layouts, which may repeat."""
        return replace(
            self,
            bodies=self.bodies[rows],
            target=self.target[rows],
            low=self.low[rows],
            high=self.high[rows],
        )


class Frames(NamedTuple):
    """Where each body is, the card included."""

    x: Floats
    y: Floats
    cos: Floats
    sin: Floats
    size: Floats


class Watchlist(NamedTuple):
    """Points of `owner` that are near `other`, in the owner's own coordinates."""

    owner: Indexes
    other: Indexes
    x: Floats
    y: Floats
    clearance: Floats
    cells_per_unit: Floats
    first_cell: Indexes


class Pushes(NamedTuple):
    """For each body, the sums over its contacts."""

    force: Floats
    contacts: Floats


def frames_of(batch: Batch, pose: Floats) -> Frames:
    """The poses as flat arrays, with the card at the end."""
    flat = np.zeros((4, pose[X].size + 1), np.float32)
    flat[:, :-1] = pose.reshape(4, -1)
    size = np.exp(flat[LOG_SIZE])
    size[-1] = batch.card_scale
    return Frames(flat[X], flat[Y], np.cos(flat[ANGLE]), np.sin(flat[ANGLE]), size)


def watch(batch: Batch, pose: Floats, points: Floats, skin: float) -> Watchlist:
    """The points that would touch something if it came `skin` closer."""
    atlas, at = batch.atlas, frames_of(batch, pose)
    bodies = np.append(batch.bodies, len(atlas.area) - 1)
    owner, other = _near_pairs(batch, pose, at, batch.gap + skin)
    clearance = np.where(other == len(bodies) - 1, np.float32(batch.rim), np.float32(batch.gap))
    own_body, other_body = bodies[owner], bodies[other]
    cells_per_unit, first_cell = atlas.cells_per_unit[other_body], other_body * CELLS**2

    size, cos, sin = at.size[other], at.cos[other], at.sin[other]
    zoom = cells_per_unit / size
    cos, sin = cos * zoom, sin * zoom
    own_cos, own_sin = (at.cos * at.size)[owner], (at.sin * at.size)[owner]
    dx, dy = at.x[owner] - at.x[other], at.y[owner] - at.y[other]
    turn_cos = (own_cos * cos + own_sin * sin)[:, None]
    turn_sin = (own_sin * cos - own_cos * sin)[:, None]
    x, y = points[0].take(own_body, axis=0), points[1].take(own_body, axis=0)
    column = x * turn_cos - y * turn_sin + (dx * cos + dy * sin + CELLS / 2)[:, None]
    row = x * turn_sin + y * turn_cos + (dy * cos - dx * sin + CELLS / 2)[:, None]
    distance = atlas.distances.take(_cell(column, row) + first_cell[:, None])
    near = np.flatnonzero(distance < ((clearance + skin) / size)[:, None])
    pair = near // points.shape[2]
    return Watchlist(
        owner[pair],
        other[pair],
        x.take(near),
        y.take(near),
        clearance[pair],
        cells_per_unit[pair],
        first_cell[pair],
    )


def press(batch: Batch, pose: Floats, watched: Watchlist) -> tuple[Floats, Floats, Floats]:
    """The force on each part of each pose, each symbol's contacts, and their squared depths."""
    at = frames_of(batch, pose)
    owner, other = watched.owner, watched.other
    own_cos, own_sin = (at.cos * at.size).take(owner), (at.sin * at.size).take(owner)
    arm_x = watched.x * own_cos - watched.y * own_sin
    arm_y = watched.x * own_sin + watched.y * own_cos
    far_x = arm_x + at.x.take(owner) - at.x.take(other)
    far_y = arm_y + at.y.take(owner) - at.y.take(other)
    cos, sin, size = at.cos.take(other), at.sin.take(other), at.size.take(other)
    x, y = far_x * cos + far_y * sin, far_y * cos - far_x * sin
    zoom = watched.cells_per_unit / size
    cell = _cell(x * zoom + CELLS / 2, y * zoom + CELLS / 2) + watched.first_cell
    a, b, c, _ = batch.atlas.planes.take(cell, axis=0).T
    distance = a * x + b * y + c * size
    depth = watched.clearance - distance

    hit = np.flatnonzero(depth > 0)
    owner, other = owner.take(hit), other.take(hit)
    depth, distance, cos, sin, arm_x, arm_y, far_x, far_y = (
        values.take(hit) for values in (depth, distance, cos, sin, arm_x, arm_y, far_x, far_y)
    )
    a, b = a[hit], b[hit]
    push_x, push_y = (a * cos - b * sin) * depth, (a * sin + b * cos) * depth
    count = len(at.x)

    def net(on_owner: Floats, on_other: Floats) -> NDArray[Any]:
        return np.bincount(owner, on_owner, count) - np.bincount(other, on_other, count)

    force = np.array(
        [
            net(push_x, push_x),
            net(push_y, push_y),
            net(arm_x * push_y - arm_y * push_x, far_x * push_y - far_y * push_x),
            net(
                arm_x * push_x + arm_y * push_y, far_x * push_x + far_y * push_y - depth * distance
            ),
            np.bincount(owner, None, count) + np.bincount(other, None, count),
            np.bincount(owner, depth * depth, count),
        ],
        np.float32,
    )[:, :-1].reshape(6, *pose.shape[1:])
    return force[:4], force[4], force[5]


def _near_pairs(batch: Batch, pose: Floats, at: Frames, reach: float) -> tuple[Indexes, Indexes]:
    """Ordered pairs whose bounding circles are within reach, and each symbol with the card."""
    count = pose.shape[2]
    radius = batch.atlas.radius[batch.bodies] * at.size[:-1].reshape(-1, count) + reach / 2
    dx, dy = (values[:, :, None] - values[:, None] for values in pose[:2])
    near = dx * dx + dy * dy < np.square(radius[:, :, None] + radius[:, None])
    owner, column = np.divmod(np.flatnonzero(near), count)
    other = owner - owner % count + column
    return owner, np.where(other == owner, radius.size, other)


def _cell(column: Floats, row: Floats) -> NDArray[np.int32]:
    column, row = column.clip(0, CELLS - 1), row.clip(0, CELLS - 1)
    return row.astype(np.int32) * CELLS + column.astype(np.int32)
