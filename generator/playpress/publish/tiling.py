"""Finds the arrangement that puts the most cards in a rectangle."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from playpress.drawing.blank import HEXAGON_HEIGHT, Blank

_SLACK = 1e-6


class Slot(NamedTuple):
    """A card's center, and the angle that it is turned by."""

    x: float
    y: float
    angle: float = 0.0


def tile(
    blank: Blank, width: float, height: float, spacing: float, *, grid_only: bool = False
) -> list[Slot]:
    """Slots around the rectangle's center, row by row, with `spacing` between the cuts.

    Of arrangements that hold as many, the plainest wins.
    """
    upright = _arrangements(blank, width, height, spacing, grid_only)
    across = _arrangements(blank, height, width, spacing, grid_only)
    # Circles and squares need no turning to lie the other way.
    turn = 0 if blank.width == blank.height else 90
    turned = ([Slot(s.y, s.x, (s.angle + turn) % 180) for s in slots] for slots in across)
    options = [next(upright), next(turned), *upright, *turned]
    best = _centered(max(options, key=len), blank)
    return sorted(best, key=lambda slot: (round(slot.y, 3), slot.x))


def half_sides(blank: Blank, slot: Slot) -> tuple[float, float]:
    """How far a card in a slot reaches from its center, across and down."""
    half = (blank.width / 2, blank.height / 2)
    return half[::-1] if slot.angle % 180 else half


def _arrangements(
    blank: Blank, width: float, height: float, spacing: float, grid_only: bool
) -> Iterator[list[Slot]]:
    yield _grid(blank.width, blank.height, width, height, spacing)
    if grid_only or width < blank.width or height < blank.height:
        return
    if blank.kind == "rectangle":
        yield from _two_blocks(blank, width, height, spacing)
    else:
        yield from _staggered(blank, width - blank.width, height - blank.height, spacing)


def _fitting(side: float, room: float, spacing: float) -> int:
    return max(0, math.floor((room + spacing) / (side + spacing) + _SLACK))


def _grid(wide: float, high: float, width: float, height: float, spacing: float) -> list[Slot]:
    return [
        Slot(wide / 2 + column * (wide + spacing), high / 2 + row * (high + spacing))
        for row in range(_fitting(high, height, spacing))
        for column in range(_fitting(wide, width, spacing))
    ]


def _two_blocks(blank: Blank, width: float, height: float, spacing: float) -> Iterator[list[Slot]]:
    """Some upright rows, and turned cards in the room under them."""
    for rows in range(1, _fitting(blank.height, height, spacing) + 1):
        used = rows * (blank.height + spacing)
        upper = _grid(blank.width, blank.height, width, used - spacing, spacing)
        lower = _grid(blank.height, blank.width, width, height - used, spacing)
        yield upper + [Slot(slot.x, slot.y + used, 90) for slot in lower]


def _staggered(blank: Blank, width: float, height: float, spacing: float) -> Iterator[list[Slot]]:
    """Rows that nest in each other, for centers within the given width and height."""
    pitch = blank.width + spacing

    def drop(across: float) -> float:
        """How far below a card the next must be, when it is so far across."""
        if blank.kind == "circle":
            return math.sqrt(max(0.0, pitch**2 - across**2))
        return pitch * HEXAGON_HEIGHT - across * HEXAGON_HEIGHT / 2

    for columns in range(2, max(2, math.floor(2 * width / pitch) + 1) + 1):
        across = min(width / (columns - 1), pitch)
        down = max(drop(across), drop(0) / 2)
        rows = math.floor(height / down + _SLACK) + 1
        cells = ((column, row) for row in range(rows) for column in range(row % 2, columns, 2))
        yield [Slot(column * across, row * down) for column, row in cells]


def _centered(slots: list[Slot], blank: Blank) -> list[Slot]:
    if not slots:
        return []
    reaches = [(slot, *half_sides(blank, slot)) for slot in slots]
    x = (min(s.x - w for s, w, _ in reaches) + max(s.x + w for s, w, _ in reaches)) / 2
    y = (min(s.y - h for s, _, h in reaches) + max(s.y + h for s, _, h in reaches)) / 2
    return [Slot(slot.x - x, slot.y - y, slot.angle) for slot in slots]
