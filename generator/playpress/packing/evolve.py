"""The search itself: grow many layouts of each card, keep the best, and improve them by swaps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from playpress.packing.contacts import LOG_SIZE, Batch
from playpress.packing.fields import Floats
from playpress.packing.moves import RandomStreams, scatter, swap
from playpress.packing.relax import Phase, relax

# For the same time, many short relaxations fill a card better than a few long ones.
GROW = Phase(25, 0.15, 0.05, stride=0.035, skin=0.06, refresh=5)
TRY = Phase(15, 0.15, 0.08, stride=0.035, skin=0.06, refresh=5)
RECOVER = Phase(18, 0.1, 0.04, stride=0.025, skin=0.06, refresh=9)
FINISH = Phase(50, 0.05, 0.005, stride=0.02, skin=0.05, refresh=10)
# Fine points come last: in the search they would reject overlaps that settle at no cost.
SETTLE = Phase(36, 0.01, 0.0005, stride=0.006, skin=0.025, refresh=12, fine=True)
EASE = Phase(120, 0.001, 0.0001, stride=0.006, skin=0.04, refresh=12, fine=True)
EASE_ROOM = 0.004
EASE_SHRINK = 0.04

# In each round a line tries this many swaps, and carries on from the best of them. Other moves,
# such as turning one symbol or taking the smallest to a hole, add nothing to swaps.
SWAPS = 4
# It does so even at a small loss, which lets it leave a dead end. This is the loss of score
# times the symbols on the card, as one swap matters less among many. It falls to 0 by the end.
TOLERATED_LOSS = 0.12


class Stage(NamedTuple):
    """The best `lines` layouts of each card are improved, each by itself, for some rounds."""

    lines: int
    rounds: int


class Effort(NamedTuple):
    """How many layouts of each card are grown, and how they are narrowed down."""

    starts: int
    stages: tuple[Stage, ...]

    @property
    def trials(self) -> int:
        """The layouts that are relaxed for each card: the measure of work."""
        return self.starts + sum(lines * rounds * SWAPS for lines, rounds in self.stages)


# Many lines beat a few long ones only in the longest search.
EFFORTS = {
    "fast": Effort(4, (Stage(1, 2),)),
    "normal": Effort(14, (Stage(4, 2), Stage(2, 7))),
    "best": Effort(64, (Stage(20, 10), Stage(8, 18), Stage(4, 22))),
}


class _Candidates(NamedTuple):
    """Rival layouts: poses by card and rival, and their scores."""

    pose: Floats
    score: Floats

    def best(self, count: int) -> "_Candidates":
        order = np.argsort(-self.score, axis=1, kind="stable")[:, :count]
        cards = np.arange(len(order))[:, None]
        return _Candidates(self.pose[:, cards, order], self.score[cards, order])

    def replaced_by_better(self, other: "_Candidates", handicap: float = 0) -> "_Candidates":
        wins = other.score > self.score - handicap
        pose = np.where(wins[:, :, None], other.pose, self.pose)
        return _Candidates(pose, np.where(wins, other.score, self.score))


def evolve(
    batch: Batch, seeds: Sequence[int], effort: Effort, tick: Callable[[float], None]
) -> Floats:
    """The last stage's poses by card and line, best first. `tick` hears what share is done."""
    random, done = RandomStreams(seeds), effort.starts
    starts = batch.repeated(effort.starts)
    grown = _relaxed(batch, scatter(starts, random), GROW).best(effort.stages[0].lines)
    record = _relaxed(batch, grown.pose, RECOVER)
    for lines, rounds in effort.stages:
        current = record = record.best(lines)
        for _ in range(rounds):
            tick(done / effort.trials)
            handicap = TOLERATED_LOSS * (1 - done / effort.trials) / batch.bodies.shape[1]
            child = _relaxed(
                batch, _best_swaps(batch.repeated(lines), current.pose, random), RECOVER
            )
            current, record = (
                current.replaced_by_better(child, handicap),
                record.replaced_by_better(child),
            )
            done += lines * SWAPS
    finalists = _relaxed(batch, record.pose, FINISH)
    return _relaxed(batch, finalists.pose, SETTLE).best(effort.stages[-1].lines).pose


def ease(batch: Batch, pose: Floats) -> Floats:
    """Poses that give up some size for room, where symbols at their floor cannot be trimmed."""
    roomier = batch._replace(gap=batch.gap + EASE_ROOM, rim=batch.rim + EASE_ROOM)
    smaller = pose.copy()
    smaller[LOG_SIZE] = np.maximum(pose[LOG_SIZE] - EASE_SHRINK, batch.low)
    return relax(roomier, smaller, EASE)[0]


def _best_swaps(lines: Batch, pose: Floats, random: RandomStreams) -> Floats:
    parents = pose.reshape(4, *lines.bodies.shape).repeat(SWAPS, axis=1)
    return _relaxed(lines, swap(lines.repeated(SWAPS), parents, random), TRY).best(1).pose


def _relaxed(batch: Batch, pose: Floats, phase: Phase) -> _Candidates:
    """Relax and score poses, of which each row of the batch has equally many."""
    rows, count = batch.bodies.shape
    pose = pose.reshape(4, -1, count)
    rivals = batch.repeated(pose.shape[1] // rows)
    pose, score = relax(rivals, pose, phase)
    return _Candidates(pose.reshape(4, rows, -1, count), score.reshape(rows, -1))
