"""Lay out a few cards together: from millimeters to the search's arrays, and back."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from playpress.packing.contacts import Batch
from playpress.packing.evolve import EFFORTS, Effort, ease, evolve
from playpress.packing.exact import confirm, wraps_one
from playpress.packing.fields import Atlas, Body, Doubles, Floats, card_body, symbol_body
from playpress.packing.problem import DoesNotFitError, Settings, Shape, Spot, Task
from playpress.packing.sizes import Sizes, hard_minimums, plan_sizes, room_of

# Added to gap and rim in the search, for what its grids and points miss. In units: 0.06 mm.
ALLOWANCE = 0.0025
# A card that fails is searched again with these shares of the soft floor.
RETRY_FLOORS = (1.0, 1.0, 0.7, 0.4)
# Only a few cards are retried together, so that a hopeless deck is refused soon.
RETRIED_TOGETHER = 4

Layout = tuple[Spot, ...]
Tick = Callable[[float], None]


class Chunk(NamedTuple):
    """Tasks with equally many shapes, and those shapes, both by their index in the whole job."""

    shapes: Mapping[int, Shape]
    tasks: Mapping[int, Task]
    settings: Settings


def lay_out(chunk: Chunk, tick: Tick) -> dict[int, Layout]:
    """A layout for each task. `tick` hears what share is done, and may raise to cancel."""
    asked, normal = EFFORTS[chunk.settings.effort], EFFORTS["normal"]
    is_long = asked.trials > normal.trials
    # A long search starts only when a short one has shown that the cards can be made.
    first = normal if is_long else asked
    share = first.trials / (first.trials + is_long * asked.trials)
    layouts = _search(chunk, list(chunk.tasks), first, lambda done: tick(done * share))
    failed = [index for index in chunk.tasks if index not in layouts]
    for start in range(0, len(failed), RETRIED_TOGETHER):
        layouts |= _retry(chunk, failed[start : start + RETRIED_TOGETHER], lambda _: tick(share))
    if is_long:
        layouts |= _search(chunk, list(chunk.tasks), asked, lambda d: tick(share + d * (1 - share)))
    return layouts


def _retry(chunk: Chunk, failed: list[int], tick: Tick) -> dict[int, Layout]:
    layouts: dict[int, Layout] = {}
    for attempt, floor in enumerate(RETRY_FLOORS, 1):
        # Most failures are bad luck. Only a second one hints at a tight fit, worth more effort.
        is_quick = attempt == 1 and chunk.settings.effort == "fast"
        effort = "fast" if is_quick else "normal"
        layouts |= _search(chunk, failed, EFFORTS[effort], tick, attempt, floor)
        if not (failed := [index for index in failed if index not in layouts]):
            return layouts
    task = chunk.tasks[failed[0]]
    longest = hard_minimums(chunk.shapes, task, chunk.settings).argmax()
    raise DoesNotFitError(failed[0], task.shapes[longest])


def _search(
    chunk: Chunk, indexes: list[int], effort: Effort, tick: Tick, attempt: int = 0, floor: float = 1
) -> dict[int, Layout]:
    """The layouts that one search finds and exact geometry confirms."""
    settings, tasks = chunk.settings, [chunk.tasks[index] for index in indexes]
    bodies = [[symbol_body(chunk.shapes[shape].outline) for shape in t.shapes] for t in tasks]
    plans = [plan_sizes(chunk.shapes, task, settings, floor) for task in tasks]
    unit = room_of(settings).unit(len(tasks[0].shapes))
    seeds = [task.seed + (attempt << 48) for task in tasks]
    batch = batch_of(bodies, plans, settings, unit)
    finalists = evolve(batch, seeds, effort, tick)
    layouts = {}
    for row, (index, plan) in enumerate(zip(indexes, plans, strict=True)):
        for pose in _poses_to_confirm(batch.rows(np.array([row])), finalists[:, row]):
            in_mm = in_millimeters(pose.astype(float), unit, plan.swell, settings)
            spots = confirm(bodies[row], in_mm, plan, settings)
            # A wrapped symbol is put up with only when the card is hard to make at all.
            if spots and (floor < 1 or not wraps_one(bodies[row], spots)):
                layouts[index] = spots
                break
    return layouts


def _poses_to_confirm(card: Batch, finalists: Floats) -> Iterator[Floats]:
    """A card's finalists, best first, and then each again with more room around its symbols."""
    yield from finalists.swapaxes(0, 1)
    yield from ease(card.repeated(finalists.shape[1]), finalists).swapaxes(0, 1)


def in_millimeters(pose: Doubles, unit: float, swell: float, settings: Settings) -> Doubles:
    """A pose as `confirm` takes it."""
    x, y, angle, log_size = pose
    middle_x, middle_y = card_body(settings.card).pivot
    size = np.exp(log_size) * unit / swell
    return np.array([x * unit + middle_x, y * unit + middle_y, np.degrees(angle), size])


def batch_of(
    bodies: Sequence[Sequence[Body]], plans: Sequence[Sizes], settings: Settings, unit: float
) -> Batch:
    """The search's arrays, with a row for each card."""
    used = dict.fromkeys(body for row in bodies for body in row)
    numbers = {body: number for number, body in enumerate(used)}
    sizes = [np.array(np.broadcast_arrays(p.target, p.least, p.most)) * p.swell for p in plans]
    target, low, high = np.log(np.stack(sizes, axis=1) / unit).astype(np.float32)
    room = room_of(settings)
    return Batch(
        atlas=Atlas([*used, card_body(settings.card)]),
        bodies=np.array([[numbers[body] for body in row] for row in bodies]),
        target=target,
        low=low,
        high=high,
        gap=settings.gap / unit + ALLOWANCE,
        rim=settings.rim / unit + ALLOWANCE,
        max_turn=math.radians(min(settings.max_turn, 180)),
        card_scale=1 / unit,
        width=room.width / unit,
        height=room.height / unit,
    )
