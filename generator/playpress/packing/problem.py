"""What the layout search is given and what it returns. Lengths are in millimeters."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from playpress.model.units import Point


@dataclass(frozen=True)
class Shape:
    """An outline whose longest extent is 1, and the size under which it must never be placed."""

    outline: tuple[Point, ...]
    min_size: float = 0.0


@dataclass(frozen=True)
class Task:
    """One card: indexes of shapes, and for each a distinct size rank, where 0 is the smallest."""

    shapes: tuple[int, ...]
    ranks: tuple[int, ...]
    seed: int


@dataclass(frozen=True)
class Settings:
    """What all cards share."""

    # The cut line: a convex polygon around the origin.
    card: tuple[Point, ...]
    gap: float
    rim: float
    effort: Literal["fast", "normal", "best"] = "normal"
    # Degrees either way; 0 keeps everything upright.
    max_turn: float = 180.0
    # Hard limits on the longest extent of every shape.
    min_size: float | None = None
    max_size: float | None = None


class Spot(NamedTuple):
    """An outline is scaled by `size`, turned clockwise by `angle` degrees and moved to x, y."""

    x: float
    y: float
    size: float
    angle: float


class DoesNotFitError(Exception):
    """The hard minimum sizes cannot be met on a task; `shape` is the index most to blame."""

    def __init__(self, task: int, shape: int) -> None:
        super().__init__(task, shape)
        self.task = task
        self.shape = shape
