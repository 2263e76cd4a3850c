"""Lay out shapes on cards."""

from collections.abc import Callable, Sequence

from playpress.packing.cards import lay_out
from playpress.packing.problem import DoesNotFitError, Settings, Shape, Spot, Task

__all__ = ["DoesNotFitError", "Settings", "Shape", "Spot", "Task", "pack"]


def pack(
    shapes: Sequence[Shape],
    tasks: Sequence[Task],
    settings: Settings,
    progress: Callable[[int, int], None] | None = None,
) -> list[tuple[Spot, ...]]:
    """A spot for each shape of each task."""
    layouts: dict[int, tuple[Spot, ...]] = {}
    for count in sorted({len(task.shapes) for task in tasks}):
        alike = [index for index, task in enumerate(tasks) if len(task.shapes) == count]
        for start in range(0, len(alike), 64):
            chunk = alike[start : start + 64]

            def tick(share: float, size: int = len(chunk)) -> None:
                if progress:
                    progress(len(layouts) + int(share * size), len(tasks))

            found = lay_out(shapes, [tasks[index] for index in chunk], settings, tick)
            for index, layout in zip(chunk, found, strict=True):
                if layout is None:
                    blamed = max(tasks[index].shapes, key=lambda shape: shapes[shape].min_size)
                    raise DoesNotFitError(index, blamed)
                layouts[index] = layout
    if progress:
        progress(len(tasks), len(tasks))
    return [layouts[index] for index in range(len(tasks))]
