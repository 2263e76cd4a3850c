"""Let symbols swell, slide and turn until their contacts balance the pressure inside them."""

from typing import NamedTuple

import numpy as np

from playpress.packing.contacts import ANGLE, LOG_SIZE, Batch, press, watch
from playpress.packing.fields import Floats

# How firmly sizes keep to their ranks, against the pressure.
RANK_STIFFNESS = 6.0
MOMENTUM = 0.8
RATE = 0.9
IDLE_MASS = 1.0
TURN_MASS = 0.3


class Phase(NamedTuple):
    """A run of steps. Lengths are in units."""

    steps: int
    # The pressure moves from the first value to the second in equal ratios.
    pressure: tuple[float, float]
    # The longest move of one step.
    stride: float = 0.04
    # Points within `skin` of touching are watched, and found anew every `refresh` steps.
    skin: float = 0.08
    refresh: int = 5
    fine: bool = False


def relax(batch: Batch, pose: Floats, phase: Phase) -> tuple[Floats, Floats]:
    """The poses after a phase, and a score for each layout, where higher is better."""
    pose, velocity = pose.copy(), np.zeros_like(pose)
    points = batch.atlas.fine if phase.fine else batch.atlas.rough
    area, radius = batch.atlas.area[batch.bodies], batch.atlas.radius[batch.bodies]
    count = pose.shape[2]
    lever = np.ones_like(pose)
    for step, pressure in enumerate(np.geomspace(*phase.pressure, phase.steps).tolist()):
        if step % phase.refresh == 0:
            watched = watch(batch, pose, points, phase.skin)
        force, contacts, strain = press(batch, pose, watched)
        size = np.exp(pose[LOG_SIZE])
        ink = area * size * size
        total = ink.sum(axis=1, keepdims=True)
        drift = pose[LOG_SIZE] - batch.target
        drift -= drift.sum(axis=1, keepdims=True) / count
        if step == phase.steps - 1:
            break
        force[LOG_SIZE] += pressure * (count * ink / total - RANK_STIFFNESS * drift)
        lever[LOG_SIZE] = radius * size
        lever[ANGLE] = lever[LOG_SIZE] * TURN_MASS**0.5
        mass = (contacts + IDLE_MASS) * lever
        mass[LOG_SIZE] += pressure * RANK_STIFFNESS / lever[LOG_SIZE]
        velocity *= MOMENTUM
        velocity += RATE * force / mass
        velocity.clip(-phase.stride, phase.stride, out=velocity)
        pose += velocity / lever
        pose[LOG_SIZE] = np.minimum(np.maximum(pose[LOG_SIZE], batch.low), batch.high)
        if batch.max_turn < np.pi:
            pose[ANGLE].clip(-batch.max_turn, batch.max_turn, out=pose[ANGLE])
    cost = (strain / pressure + RANK_STIFFNESS * drift * drift).sum(axis=1) / count
    return pose, np.log(total[:, 0]) - cost
