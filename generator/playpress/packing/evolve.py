"""The search itself: try many starts, keep the best, and shake them for better ones."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from playpress.packing.contacts import ANGLE, LOG_SIZE, Batch
from playpress.packing.fields import Floats
from playpress.packing.relax import Phase, relax

PRESSURE = 0.02
GROW = Phase(50, (0.1, PRESSURE))
RECOVER = Phase(30, (0.05, PRESSURE))
SETTLE = Phase(60, (PRESSURE, 0.0005), stride=0.01, skin=0.04, refresh=10, fine=True)


class Effort(NamedTuple):
    """How many layouts of each card are relaxed at the start, and in each round after."""

    starts: int
    rounds: int
    children: int


EFFORTS = {"fast": Effort(8, 6, 4), "normal": Effort(16, 16, 6), "best": Effort(64, 200, 16)}


def evolve(
    batch: Batch, seeds: Sequence[int], effort: Effort, tick: Callable[[float], None]
) -> Floats:
    """The best pose found for each row of the batch."""
    dice = [np.random.default_rng(seed % 2**64) for seed in seeds]
    cards, count = batch.bodies.shape
    each = np.arange(cards)

    def roll(copies: int) -> Floats:
        return np.concatenate([die.random((4, copies, count), np.float32) for die in dice], axis=1)

    def fittest(pose: Floats, score: Floats) -> tuple[Floats, Floats]:
        best = score.reshape(cards, -1).argmax(axis=1) + each * (len(score) // cards)
        return pose[:, best], score[best]

    many = batch.rows(each.repeat(effort.starts))
    pose, score = fittest(*relax(many, _scatter(many, roll(effort.starts)), GROW))
    many = batch.rows(each.repeat(effort.children))
    for done in range(effort.rounds):
        tick(done / effort.rounds)
        shaken = _shake(many, pose.repeat(effort.children, axis=1), roll(effort.children))
        child, child_score = fittest(*relax(many, shaken, RECOVER))
        better = child_score > score
        pose[:, better], score[better] = child[:, better], child_score[better]
    return relax(batch, pose, SETTLE)[0]


def _scatter(batch: Batch, luck: Floats) -> Floats:
    place = luck[0].argsort(axis=1)
    reach, bearing = np.sqrt((place + 0.5) / np.pi) * 0.85, place * 2.39996 + luck[1, :, :1] * 6.28
    angle = (2 * luck[2] - 1) * batch.max_turn
    return np.array(
        [reach * np.cos(bearing), reach * np.sin(bearing), angle, batch.target - 0.7], np.float32
    )


def _shake(batch: Batch, pose: Floats, luck: Floats) -> Floats:
    rows = np.arange(pose.shape[1])
    order = luck[0].argsort(axis=1)
    first = order[:, 0]
    second = np.where(luck[1, :, 0] < 0.7, order[:, -1], first)
    pose[:2, rows, first], pose[:2, rows, second] = pose[:2, rows, second], pose[:2, rows, first]
    for moved in (first, second):
        pose[ANGLE, rows, moved] = (2 * luck[2, rows, moved] - 1) * batch.max_turn
        pose[LOG_SIZE, rows, moved] = batch.target[rows, moved] - 0.5
    return pose
