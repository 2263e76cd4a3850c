"""Find where symbols press on each other or on the rim, in many layouts at once.

A pose array has the shape (4, layouts, symbols). Symbols are also counted straight through all
layouts, and the card comes after the last as one more body, which never moves.

No layout's numbers may depend on its neighbors in the arrays, to the last bit. So there are no
matrix products or complex numbers here, whose rounding can vary with an array's length.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playpress.packing.fields import CELLS, Atlas, Floats, Indexes

Cells = NDArray[np.int32]

X, Y, ANGLE, LOG_SIZE = range(4)
_FIRST, _LAST = np.float32(0), np.float32(CELLS - 1)


class Batch(NamedTuple):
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
    # The card's body is in millimeters, and this takes it to units.
    card_scale: float
    # Of the room inside the rim.
    width: float
    height: float

    def rows(self, rows: Indexes) -> "Batch":
        """The batch of only these rows."""
        return self._replace(
            bodies=self.bodies[rows],
            target=self.target[rows],
            low=self.low[rows],
            high=self.high[rows],
        )

    def repeated(self, times: int) -> "Batch":
        """The batch with each row several times over."""
        return self.rows(np.arange(len(self.bodies)).repeat(times))


class NeighborList(NamedTuple):
    """Points of `owner` that are near `other`, in the owner's own coordinates."""

    owner: Indexes
    other: Indexes
    x: Floats
    y: Floats
    clearance: Floats
    cells_per_unit: Floats
    first_cell: Cells


class Forces(NamedTuple):
    """For each symbol, sums over its contacts."""

    # On each of the four parts of the pose.
    force: Floats
    contacts: Floats
    # The symbol and the depth of each point that is too close.
    owner: Indexes
    depth: Floats

    def strain(self) -> Floats:
        """Squared depths, each counted for one of the two symbols."""
        sums = np.bincount(self.owner, self.depth * self.depth, self.contacts.size)
        return sums.astype(np.float32).reshape(self.contacts.shape)


class _Frames(NamedTuple):
    x: Floats
    y: Floats
    cos: Floats
    sin: Floats
    size: Floats


def find_neighbors(batch: Batch, pose: Floats, points: Floats, skin: float) -> NeighborList:
    """The points that would touch something if it came `skin` closer."""
    atlas, at = batch.atlas, _frames(batch, pose)
    bodies = np.append(batch.bodies, len(atlas.area) - 1)
    owner, other = _near_pairs(batch, pose, batch.gap + skin)
    clearance = np.where(other == len(bodies) - 1, np.float32(batch.rim), np.float32(batch.gap))
    cells_per_unit, first_cell = atlas.cells_per_unit[bodies[other]], _first_cell(bodies[other])

    size = at.size[other]
    zoom = cells_per_unit / size
    cos, sin = at.cos[other] * zoom, at.sin[other] * zoom
    own_cos, own_sin = (at.cos * at.size)[owner], (at.sin * at.size)[owner]
    turn_cos, turn_sin = _unturned(own_cos, own_sin, cos, sin)
    across, down = _unturned(at.x[owner] - at.x[other], at.y[owner] - at.y[other], cos, sin)
    x, y = points.take(bodies[owner], axis=2, mode="wrap")
    column, row = _turned(x, y, turn_cos, turn_sin)
    column += across
    row += down
    distance = _pick(atlas.distances, _cell(column, row, first_cell))
    near = np.flatnonzero(distance < (clearance + skin) / size)
    pair = near - near // len(owner) * len(owner)
    return NeighborList(
        _pick(owner, pair),
        _pick(other, pair),
        _pick(x, near),
        _pick(y, near),
        _pick(clearance, pair),
        _pick(cells_per_unit, pair),
        _pick(first_cell, pair),
    )


def contact_forces(batch: Batch, pose: Floats, neighbors: NeighborList) -> Forces:
    """Treat each point that is too close as a spring, which pushes both bodies apart."""
    at = _frames(batch, pose)
    owner, other = neighbors.owner, neighbors.other
    own_cos, own_sin = _pick(at.cos * at.size, owner), _pick(at.sin * at.size, owner)
    arm_x, arm_y = _turned(neighbors.x, neighbors.y, own_cos, own_sin)
    far_x = arm_x + _pick(at.x, owner) - _pick(at.x, other)
    far_y = arm_y + _pick(at.y, owner) - _pick(at.y, other)
    cos, sin, size = _pick(at.cos, other), _pick(at.sin, other), _pick(at.size, other)
    x, y = _unturned(far_x, far_y, cos, sin)
    zoom = neighbors.cells_per_unit / size
    planes = _pick(batch.atlas.planes, _cell(x * zoom, y * zoom, neighbors.first_cell), axis=0)
    a, b, c, _ = planes.T
    distance = a * x + b * y + c * size

    hit = np.flatnonzero(distance < neighbors.clearance)
    owner, other = _pick(owner, hit), _pick(other, hit)
    distance, cos, sin, arm_x, arm_y, far_x, far_y = (
        _pick(values, hit) for values in (distance, cos, sin, arm_x, arm_y, far_x, far_y)
    )
    depth = _pick(neighbors.clearance, hit) - distance
    a, b, _, _ = _pick(planes, hit, axis=0).T
    push_x, push_y = _turned(a * depth, b * depth, cos, sin)
    own_swell, own_turn = _unturned(push_x, push_y, arm_x, arm_y)
    far_swell, far_turn = _unturned(push_x, push_y, far_x, far_y)
    count = len(at.x)

    def net(on_owner: Floats, on_other: Floats) -> NDArray[Any]:
        return np.bincount(owner, on_owner, count) - np.bincount(other, on_other, count)

    sums = [
        net(push_x, push_x),
        net(push_y, push_y),
        net(own_turn, far_turn),
        net(own_swell, far_swell - depth * distance),
        np.bincount(owner, None, count) + np.bincount(other, None, count),
    ]
    totals = np.array(sums, np.float32)[:, :-1].reshape(len(sums), *pose.shape[1:])
    return Forces(totals[:4], totals[4], owner, depth)


def crowding(batch: Batch, pose: Floats, moved: Indexes, tries: Floats) -> Floats:
    """How badly one symbol of each layout would collide in each of several poses."""
    atlas, rows = batch.atlas, np.arange(len(moved))
    size = np.exp(tries[LOG_SIZE]).T
    # Every other point is enough to choose a pose. Axes: point, try, layout.
    x, y = atlas.rough[:, ::2, None, batch.bodies[rows, moved]]
    x, y = _turned(x, y, np.cos(tries[ANGLE]).T * size, np.sin(tries[ANGLE]).T * size)
    x, y = x + tries[X].T, y + tries[Y].T
    zoom = atlas.cells_per_unit[-1] / batch.card_scale
    to_card = _pick(atlas.distances, _cell(x * zoom, y * zoom, _first_cell(len(atlas.area) - 1)))
    room = to_card * batch.card_scale - batch.rim + batch.gap
    for shift in range(1, pose.shape[2]):
        other = (moved + shift) % pose.shape[2]
        at, body = pose[:, rows, other], batch.bodies[rows, other]
        size = np.exp(at[LOG_SIZE])
        zoom = atlas.cells_per_unit[body] / size
        cos, sin = np.cos(at[ANGLE]) * zoom, np.sin(at[ANGLE]) * zoom
        cell = _cell(*_unturned(x - at[X], y - at[Y], cos, sin), _first_cell(body))
        room = np.minimum(room, _pick(atlas.distances, cell) * size)
    return np.asarray(np.square(np.maximum(batch.gap - room, 0)).sum(axis=0).T)


def wrapped(batch: Batch, pose: Floats) -> NDArray[np.bool_]:
    """For each symbol, whether its middle lies in the convex hull of another."""
    dx, dy = (values[:, :, None] - values[:, None] for values in pose[:2])
    zoom = batch.atlas.cells_per_unit[batch.bodies] / np.exp(pose[LOG_SIZE])
    cos, sin = np.cos(pose[ANGLE]) * zoom, np.sin(pose[ANGLE]) * zoom
    cell = _cell(*_unturned(dx, dy, cos[:, None], sin[:, None]), _first_cell(batch.bodies[:, None]))
    inside = _pick(batch.atlas.in_hull, cell)
    return np.asarray((inside & ~np.eye(pose.shape[2], dtype=bool)).any(axis=2))


def _frames(batch: Batch, pose: Floats) -> _Frames:
    """The poses as flat arrays, with the card at the end."""
    flat = np.zeros((4, pose[X].size + 1), np.float32)
    flat[:, :-1] = pose.reshape(4, -1)
    size = np.exp(flat[LOG_SIZE])
    size[-1] = batch.card_scale
    return _Frames(flat[X], flat[Y], np.cos(flat[ANGLE]), np.sin(flat[ANGLE]), size)


def _near_pairs(batch: Batch, pose: Floats, reach: float) -> tuple[Indexes, Indexes]:
    """Ordered pairs whose bounding circles are within reach, and each symbol with the card."""
    count = pose.shape[2]
    radius = batch.atlas.radius[batch.bodies] * np.exp(pose[LOG_SIZE]) + reach / 2
    dx, dy = (values[:, :, None] - values[:, None] for values in pose[:2])
    near = np.flatnonzero(dx * dx + dy * dy < np.square(radius[:, :, None] + radius[:, None]))
    owner = near // count
    other = owner // count * count + near - owner * count
    return owner, np.where(other == owner, radius.size, other)


def _turned(x: Floats, y: Floats, cos: Floats, sin: Floats) -> tuple[Floats, Floats]:
    # Working in place spares the cache two more arrays.
    across, down = x * cos, x * sin
    across -= y * sin
    down += y * cos
    return across, down


def _unturned(x: Floats, y: Floats, cos: Floats, sin: Floats) -> tuple[Floats, Floats]:
    across, down = x * cos, y * cos
    across += y * sin
    down -= x * sin
    return across, down


def _first_cell(body: Indexes | int) -> Cells:
    return np.asarray(body * CELLS**2, np.int32)


def _cell(column: Floats, row: Floats, first: Cells) -> Cells:
    """The nearest cell to a point that is given in cells from the middle of a grid.

    `column` and `row` are overwritten.
    """
    for values in (column, row):
        values += CELLS / 2
        values.clip(_FIRST, _LAST, out=values)
    cell = row.astype(np.int32)
    cell *= CELLS
    cell += column.astype(np.int32)
    cell += first
    return cell


def _pick(values: NDArray[Any], at: NDArray[np.integer], axis: int | None = None) -> NDArray[Any]:
    # No index is out of range, but numpy's loop for this mode is a third faster.
    return values.take(at, axis, mode="wrap")
