"""Let symbols swell, slide and turn until their contacts balance the pressure inside them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from playpress.packing import contacts
from playpress.packing.contacts import ANGLE, LOG_SIZE, Batch, contact_forces, find_neighbors
from playpress.packing.fields import Floats

# A size that drifts from its rank is pulled back, gently at first and then ever more firmly.
# Less stiffness would fill cards a little more, but sizes would follow their ranks less.
RANK_STIFFNESS = 1.85
RANK_HARDENING = 30.0

# Steps follow Nesterov's method: they keep MOMENTUM, and act on how the force is changing.
RATE = 0.9
MOMENTUM = 0.9
LOOKAHEAD = 0.65
# A symbol is as heavy as it has contacts, or lately had, which keeps crowded ones from shaking.
IDLE_MASS = 0.9
CONTACT_MEMORY = 0.6
# A turn or a swelling counts as a move of this share of the symbol's radius.
TURN_LEVER = 0.53
SWELL_LEVER = 1.14
# A symbol under its floor grows by this share a step. Jumping there would tangle it.
CATCH_UP = 0.04

# Thin parts that cross can never push each other free. Their strain gives them away.
TANGLED_STRAIN = 0.003
TANGLED_DEPTH_PER_PRESSURE = 1.8
FAULT_COST = 1.0


class Phase(NamedTuple):
    """A run of steps. Lengths are in the search's units."""

    steps: int
    # The pressure falls in equal ratios. High pressure lets symbols squeeze past each other.
    first_pressure: float
    last_pressure: float
    # The longest move of the first step. By the last step it has halved.
    stride: float
    # Points within `skin` of touching are neighbors, and are found anew every `refresh` steps.
    skin: float
    refresh: int
    fine: bool = False


def relax(
    batch: Batch, pose: Floats, phase: Phase, pinned: int | None = None
) -> tuple[Floats, Floats]:
    """The poses after a phase, and their scores. A `pinned` symbol stays as it is."""
    points = batch.atlas.fine if phase.fine else batch.atlas.rough
    area, radius = batch.atlas.area[batch.bodies], batch.atlas.radius[batch.bodies]
    pose, lever = pose.copy(), np.ones_like(pose)
    velocity, last_kick, held = np.zeros_like(pose), np.zeros_like(pose), np.zeros_like(area)
    pressures = np.geomspace(phase.first_pressure, phase.last_pressure, phase.steps)
    for step, pressure in enumerate(pressures.tolist()):
        if step % phase.refresh == 0:
            neighbors = find_neighbors(batch, pose, points, phase.skin)
        force, touching, *_ = contact_forces(batch, pose, neighbors)
        size = np.exp(pose[LOG_SIZE])
        growth, stiffness = _growth_force(
            area * size * size, _centered(pose[LOG_SIZE] - batch.target)
        )
        force[LOG_SIZE] += pressure * growth

        lever[ANGLE], lever[LOG_SIZE] = radius * size * TURN_LEVER, radius * size * SWELL_LEVER
        held = np.maximum(touching, held * CONTACT_MEMORY)
        mass = (held + IDLE_MASS) * lever
        mass[LOG_SIZE] += pressure * stiffness / lever[LOG_SIZE]
        kick = RATE * force / mass
        stride = phase.stride * 0.5 ** (step / phase.steps)
        velocity = MOMENTUM * velocity + kick + LOOKAHEAD * (kick - last_kick)
        velocity, last_kick = velocity.clip(-stride, stride), kick
        if pinned is not None:
            velocity[:, :, pinned] = 0
        _move(batch, pose, velocity / lever)
    return pose, _score(batch, pose, contact_forces(batch, pose, neighbors).strain(), phase)


def _score(batch: Batch, pose: Floats, strain: Floats, phase: Phase) -> Floats:
    """The logarithm of the area covered, less what strain, drift and faults cost."""
    covered = (batch.atlas.area[batch.bodies] * np.exp(2 * pose[LOG_SIZE])).sum(axis=1)
    drift = np.square(_centered(pose[LOG_SIZE] - batch.target))
    costs = strain / phase.last_pressure + (RANK_STIFFNESS + RANK_HARDENING / 2 * drift) * drift
    max_strain = max(TANGLED_STRAIN, (TANGLED_DEPTH_PER_PRESSURE * phase.last_pressure) ** 2)
    faults = (contacts.wrapped(batch, pose) | (strain > max_strain)).sum(axis=1, dtype=np.float32)
    return np.asarray(np.log(covered) - costs.mean(axis=1) - FAULT_COST * faults)


def _growth_force(area: Floats, drift: Floats) -> tuple[Floats, Floats]:
    """How the score rises with each size, and how fast the pull of the ranks changes."""
    hardening = RANK_HARDENING * drift * drift
    gain = area * (area.shape[1] / area.sum(axis=1, keepdims=True))
    return gain - _centered((RANK_STIFFNESS + hardening) * drift), RANK_STIFFNESS + 3 * hardening


def _centered(values: NDArray[np.floating]) -> Floats:
    return np.asarray(values - values.sum(axis=1, keepdims=True) / values.shape[1])


def _move(batch: Batch, pose: Floats, change: Floats) -> None:
    floor = np.minimum(batch.low, pose[LOG_SIZE] + CATCH_UP)
    pose += change
    pose[LOG_SIZE] = np.minimum(np.maximum(pose[LOG_SIZE], floor), batch.high)
    if batch.max_turn < math.pi:
        pose[ANGLE] = pose[ANGLE].clip(-batch.max_turn, batch.max_turn)
