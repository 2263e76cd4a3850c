"""Lay out shapes on cards."""

from collections.abc import Callable, Sequence

from playpress.packing.problem import DoesNotFitError, Settings, Shape, Spot, Task

__all__ = ["DoesNotFitError", "Settings", "Shape", "Spot", "Task", "pack"]


def pack(
    shapes: Sequence[Shape],
    tasks: Sequence[Task],
    settings: Settings,
    progress: Callable[[int, int], None] | None = None,
) -> list[tuple[Spot, ...]]:
    """A spot for each shape of each task."""
    raise NotImplementedError
