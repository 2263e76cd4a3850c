"""Lay out shapes on cards. docs/layout.md explains how."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from playpress.packing.cards import Chunk, Layout, lay_out
from playpress.packing.evolve import EFFORTS
from playpress.packing.fields import polygon_of
from playpress.packing.problem import DoesNotFitError, Settings, Shape, Spot, Task
from playpress.packing.sizes import hard_maximum, hard_minimums, room_of
from playpress.packing.workers import core_count, lay_out_in_workers

__all__ = ["DoesNotFitError", "Settings", "Shape", "Spot", "Task", "pack"]

# Symbols that are moved together at the start: enough to hide the cost of numpy's calls,
# and few enough to keep the arrays small.
CHUNK_SYMBOLS = 8000
# Placements times trials that make it worth starting a worker: about 3 s of search.
WORK_PER_WORKER = 80_000


def pack(
    shapes: Sequence[Shape],
    tasks: Sequence[Task],
    settings: Settings,
    progress: Callable[[int, int], None] | None = None,
) -> list[tuple[Spot, ...]]:
    """A spot for each shape of each task, which depends on that task and the settings alone.

    `progress(done, total)` counts tasks. It is called in this thread, and may raise to cancel.
    """

    def report(done: float) -> None:
        if progress:
            progress(int(done), len(tasks))

    by_index = dict(enumerate(shapes))
    order = _tightest_first(by_index, tasks, settings)
    work = sum(len(task.shapes) for task in tasks) * EFFORTS[settings.effort].trials
    workers = max(1, min(core_count(), len(tasks), work // WORK_PER_WORKER))
    chunks = list(_chunks(by_index, {index: tasks[index] for index in order}, settings, workers))
    layouts = lay_out_in_workers(chunks, workers, report) if workers > 1 else {}
    for chunk in chunks:
        if not chunk.tasks.keys() <= layouts.keys():
            layouts |= _lay_out_here(chunk, len(layouts), report)
    report(len(tasks))
    return [layouts[index] for index in range(len(tasks))]


def _lay_out_here(chunk: Chunk, done: int, report: Callable[[float], None]) -> dict[int, Layout]:
    return lay_out(chunk, lambda share: report(done + share * len(chunk.tasks)))


def _tightest_first(
    shapes: Mapping[int, Shape], tasks: Sequence[Task], settings: Settings
) -> list[int]:
    """Indexes of tasks, with the likeliest to fail first. Raises if one cannot possibly fit."""
    room, most = room_of(settings), hard_maximum(settings)
    used = {shape for task in tasks for shape in task.shapes}
    area = {shape: polygon_of(shapes[shape].outline).area for shape in used}
    claims = []
    for index, task in enumerate(tasks):
        least = hard_minimums(shapes, task, settings)
        # No shape gains less area than a disc does from half the gap around it.
        radii = least * np.sqrt([area[shape] / math.pi for shape in task.shapes]) + settings.gap / 2
        claims.append(math.pi * np.square(radii).sum())
        if claims[-1] >= room.padded_area or least.max() > min(most, room.extent) or most <= 0:
            raise DoesNotFitError(index, task.shapes[least.argmax()])
    return sorted(range(len(tasks)), key=lambda index: (len(tasks[index].shapes), -claims[index]))


def _chunks(
    shapes: Mapping[int, Shape], tasks: Mapping[int, Task], settings: Settings, workers: int
) -> Iterator[Chunk]:
    """Runs of like tasks, of about equal length and as many for each worker."""
    for count, group in itertools.groupby(tasks, key=lambda index: len(tasks[index].shapes)):
        indexes = list(group)
        symbols = len(indexes) * count * EFFORTS[settings.effort].starts
        parts = math.ceil(symbols / CHUNK_SYMBOLS / workers) * workers
        for part in np.array_split(indexes, min(parts, len(indexes))):
            own = {index: tasks[index] for index in part.tolist()}
            used = {shape: shapes[shape] for task in own.values() for shape in task.shapes}
            yield Chunk(used, own, settings)
