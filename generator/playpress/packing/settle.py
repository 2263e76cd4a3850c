"""Makes room on a finished card for a symbol that was moved, turned or resized by hand."""

import cmath
import math
from collections.abc import Sequence

import numpy as np
import shapely

from playpress.packing.cards import batch_of, in_millimeters
from playpress.packing.contacts import ANGLE, LOG_SIZE
from playpress.packing.evolve import FINISH, GROW, SETTLE
from playpress.packing.exact import confirm
from playpress.packing.fields import card_body, polygon_of, symbol_body
from playpress.packing.problem import Settings, Shape, Spot, Task
from playpress.packing.relax import relax
from playpress.packing.sizes import SOFT_FLOOR, Sizes, hard_maximum, hard_minimums, room_of

_RIVALS = 8
# Shares of the way to the card's middle.
_PULLS = np.linspace(0, 1, 41)
# Neighbors start this much smaller, so that they slip out from under the symbol.
_SHRINK = 0.6
# How far a rival's neighbors are shaken, in units, and what a unit of travel costs in score.
_JITTER, _TRAVEL_COST = 0.15, 0.1
# The symbol is held until the pressure is too low to push it far.
_MAKE_ROOM = GROW._replace(steps=45)
_GIVE_WAY = FINISH._replace(steps=40, last_pressure=0.01)
_LET_GO = FINISH._replace(steps=20, first_pressure=0.01)
# The soft floor gives way to the user's choice, but no neighbor may dwindle to a speck.
_FLOOR_SHARE = 0.6


def settle(
    shapes: Sequence[Shape], spots: Sequence[Spot], moved: int, settings: Settings
) -> tuple[Spot, ...] | None:
    """Spots near the given ones that keep the gap and the rim, or None if there are none."""
    count, bodies = len(shapes), [symbol_body(shape.outline) for shape in shapes]
    room, most = room_of(settings), hard_maximum(settings)
    unit, task = room.unit(count), Task(tuple(range(count)), tuple(range(count)), 0)
    least = np.maximum(
        hard_minimums(dict(enumerate(shapes)), task, settings), _FLOOR_SHARE * SOFT_FLOOR * unit
    )
    x, y, size, angle = np.array(spots).T
    size = size.clip(least, min(most, 0.8 * room.extent))
    angle = ((angle + 180) % 360 - 180).clip(-settings.max_turn, settings.max_turn)
    turns = [cmath.rect(s, math.radians(a)) for s, a in zip(size, angle, strict=True)]
    pivots = x + 1j * y + np.array([complex(*body.pivot) for body in bodies]) * turns
    sizes = Sizes(size, least, most, 1.0)
    if found := confirm(bodies, np.array([pivots.real, pivots.imag, angle, size]), sizes, settings):
        return found

    at = (pivots - complex(*card_body(settings.card).pivot)) / unit
    # A symbol that was dropped over the edge starts inside it.
    inside = polygon_of(settings.card).buffer(-settings.rim)
    corners = (bodies[moved].outline - bodies[moved].pivot) @ (1, 1j) * turns[moved] + pivots[moved]
    pulled = corners - _PULLS[:, None] * at[moved] * unit
    at[moved] *= (
        1 - _PULLS[shapely.contains_xy(inside, pulled.real, pulled.imag).sum(axis=1).argmax()]
    )
    start = np.array([at.real, at.imag, np.radians(angle), np.log(size / unit)], np.float32)
    batch = batch_of([bodies], [sizes], settings, unit).repeated(_RIVALS)
    batch.high[:] = np.maximum(batch.target, batch.low)
    pose, others = start[:, None].repeat(_RIVALS, axis=1), np.arange(count) != moved
    pose[LOG_SIZE][:, others] -= _SHRINK
    shaken = np.random.default_rng(0).uniform(-_JITTER, _JITTER, (2, _RIVALS, count))
    pose[:ANGLE] += shaken * others * (np.arange(_RIVALS) > 0)[:, None]
    # In half of the rivals, the symbol that it was dropped on tries the emptiest place instead.
    under = int(np.where(others, np.abs(at - at[moved]), np.inf).argmin())
    places = [
        r * cmath.rect(min(room.width, room.height) / unit, a)
        for r in (0, 0.18, 0.34)
        for a in np.arange(12) * math.pi / 6
    ]
    free = max(places, key=lambda place: (np.abs(at - place) - size / unit / 2).min())
    pose[:ANGLE, _RIVALS // 2 :, under] = [[free.real], [free.imag]]
    for phase, pinned in ((_MAKE_ROOM, moved), (_GIVE_WAY, moved), (_LET_GO, None), (SETTLE, None)):
        pose, score = relax(batch, pose, phase, pinned)
    change = pose - start[:, None]
    travel = (np.hypot(*change[:ANGLE]) - change[LOG_SIZE] * ~others / 2) * np.where(
        others, 1, count
    )
    for rival in np.argsort(_TRAVEL_COST * travel.sum(axis=1) - score, kind="stable"):
        in_mm = in_millimeters(pose[:, rival].astype(float), unit, 1.0, settings)
        if found := confirm(bodies, in_mm, sizes, settings):
            return found
    return None
