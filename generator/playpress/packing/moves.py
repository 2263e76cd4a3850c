"""Where layouts start, and how a good one is changed in the hope of a better."""

import math
from collections.abc import Sequence

import numpy as np

from playpress.packing.contacts import ANGLE, LOG_SIZE, Batch, X, Y, crowding
from playpress.packing.fields import Floats, Indexes

GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# Symbols start apart: small, and spread over this share of the card's width.
START_SPREAD = 0.8
START_SHRINK = 0.7
# How strongly a symbol prefers to swap with one of its own size.
SAME_SIZE_WEIGHT = 1.5
# A swapped symbol tries this many poses around its new place, and regrows from the best.
TRIES = 12
JITTER = 0.08
SWAP_SHRINK = 0.13
OFF_THE_CARD = 1000.0


class RandomStreams:
    """Random numbers from 0 to 1. Each card has its own, so no card depends on another."""

    def __init__(self, seeds: Sequence[int]) -> None:
        self._generators = [np.random.default_rng(seed % 2**64) for seed in seeds]

    def uniform(self, layouts: int, columns: int) -> Floats:
        """A row for each layout, where each card has equally many layouts."""
        shape = (layouts // len(self._generators), columns)
        return np.concatenate([each.random(shape, np.float32) for each in self._generators])

    def symmetric(self, layouts: int, columns: int, reach: float) -> Floats:
        """The same, from -reach to reach."""
        return (2 * self.uniform(layouts, columns) - 1) * reach


def scatter(batch: Batch, random: RandomStreams) -> Floats:
    """Small symbols in random order, on a sunflower spiral that is stretched to the card."""
    layouts, count = batch.bodies.shape
    slot = random.uniform(layouts, count).argsort(axis=1, kind="stable").astype(np.float32)
    reach = np.sqrt((slot + 0.5) / count) * START_SPREAD / 2
    bearing = slot * GOLDEN_ANGLE + random.symmetric(layouts, 1, math.pi)
    x, y = reach * np.cos(bearing) * batch.width, reach * np.sin(bearing) * batch.height
    angle = random.symmetric(layouts, count, batch.max_turn)
    return np.array([x, y, angle, batch.target - START_SHRINK], np.float32)


def swap(batch: Batch, pose: Floats, random: RandomStreams) -> Floats:
    """The poses with two symbols of each layout exchanged and turned anew."""
    layouts, count = batch.bodies.shape
    pose, rows = pose.copy(), np.arange(layouts)
    first = random.uniform(layouts, count).argmax(axis=1)
    unlike = np.abs(pose[LOG_SIZE] - pose[LOG_SIZE, rows, first][:, None])
    unlike[rows, first] = np.inf
    second = (unlike * SAME_SIZE_WEIGHT + random.uniform(layouts, count)).argmin(axis=1)
    first_home, second_home = pose[:2, rows, first], pose[:2, rows, second]
    pose[X, rows, second] = OFF_THE_CARD
    _move_in(batch, pose, first, second_home, random)
    _move_in(batch, pose, second, first_home, random)
    return pose


def _move_in(
    batch: Batch, pose: Floats, moved: Indexes, home: Floats, random: RandomStreams
) -> None:
    layouts, rows = len(moved), np.arange(len(moved))
    tries = np.empty((4, layouts, TRIES), np.float32)
    tries[X] = home[X, :, None] + random.symmetric(layouts, TRIES, JITTER)
    tries[Y] = home[Y, :, None] + random.symmetric(layouts, TRIES, JITTER)
    tries[ANGLE] = random.symmetric(layouts, TRIES, batch.max_turn)
    tries[LOG_SIZE] = pose[LOG_SIZE, rows, moved][:, None] - SWAP_SHRINK
    pose[:, rows, moved] = tries[:, rows, crowding(batch, pose, moved, tries).argmin(axis=1)]
