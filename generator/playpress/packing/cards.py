"""Lay out a few cards together, from millimeters to the search's arrays and back."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from playpress.packing.contacts import Batch
from playpress.packing.evolve import EFFORTS, evolve
from playpress.packing.exact import confirm
from playpress.packing.fields import Atlas, card_body, symbol_body
from playpress.packing.problem import Settings, Shape, Spot, Task
from playpress.packing.sizes import Sizes, plan_sizes, room_of

# Millimeters added to gap and rim in the search, for what its grids and points miss.
ALLOWANCE = 0.06

Layout = tuple[Spot, ...]


def lay_out(
    shapes: Sequence[Shape],
    tasks: Sequence[Task],
    settings: Settings,
    tick: Callable[[float], None],
    retries: int = 8,
) -> list[Layout | None]:
    """A layout for each task, or None where none was found. All have equally many shapes."""
    unit = room_of(settings.card, settings.rim, settings.gap).unit(len(tasks[0].shapes))
    plans = [plan_sizes(shapes, task, settings) for task in tasks]
    batch = _batch(shapes, tasks, plans, settings, unit)
    poses = evolve(batch, [task.seed for task in tasks], EFFORTS[settings.effort], tick)
    center = card_body(settings.card).pivot
    layouts = []
    for task, plan, pose in zip(tasks, plans, poses.swapaxes(0, 1).astype(float), strict=True):
        x, y, angle, log_size = pose
        degrees = ((np.degrees(angle) + 180) % 360 - 180).clip(
            -settings.max_turn, settings.max_turn
        )
        size = np.exp(log_size) * unit / plan.swell
        placed = np.array([x * unit + center[0], y * unit + center[1], degrees, size])
        bodies = [symbol_body(shapes[index].outline) for index in task.shapes]
        layouts.append(confirm(bodies, placed, plan, settings))
    if retries and (failed := [index for index, layout in enumerate(layouts) if layout is None]):
        again = [replace(tasks[index], seed=tasks[index].seed + 7919) for index in failed]
        found = lay_out(shapes, again, settings, lambda _: tick(1), retries - 1)
        for index, layout in zip(failed, found, strict=True):
            layouts[index] = layout
    return layouts


def _batch(
    shapes: Sequence[Shape],
    tasks: Sequence[Task],
    plans: Sequence[Sizes],
    settings: Settings,
    unit: float,
) -> Batch:
    used, bodies = np.unique([task.shapes for task in tasks], return_inverse=True)
    atlas = Atlas(
        [*(symbol_body(shapes[index].outline) for index in used), card_body(settings.card)]
    )
    limits = [
        (plan.target, plan.floor, np.full_like(plan.floor, plan.most * plan.swell))
        for plan in plans
    ]
    target, low, high = np.log(np.stack(limits, axis=1) / unit).astype(np.float32)
    return Batch(
        atlas=atlas,
        bodies=bodies,
        target=target,
        low=low,
        high=high,
        gap=(settings.gap + ALLOWANCE) / unit,
        rim=(settings.rim + ALLOWANCE) / unit,
        max_turn=math.radians(min(settings.max_turn, 180)),
        card_scale=1 / unit,
    )
