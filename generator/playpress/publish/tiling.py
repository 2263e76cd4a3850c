"""Finds the arrangement that puts the most cards in a rectangle."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from playpress.drawing.cut_shape import HEXAGON_HEIGHT, CutShape

_SLACK = 1e-6


class Slot(NamedTuple):
    """A card's center, and the angle that it is turned by."""

    x: float
    y: float
    angle: float = 0.0


def tile(
    shape: CutShape,
    width: float,
    height: float,
    spacing: float,
    *,
    grid_only: bool = False,
    may_turn: bool = True,
) -> list[Slot]:
    """Slots around the rectangle's center, row by row, with `spacing` between the cuts.

    Of arrangements that hold as many, the plainest wins.
    """
    upright = _arrangements(shape, width, height, spacing, grid_only)
    across = _arrangements(shape, height, width, spacing, grid_only)
    turned = ([_turned(slot, shape) for slot in slots] for slots in across)
    options = [next(upright), next(turned), *upright, *turned]
    best = _centered(max(options, key=len) if may_turn else options[0], shape)
    return sorted(best, key=lambda slot: (round(slot.y, 3), slot.x))


def half_sides(shape: CutShape, slot: Slot) -> tuple[float, float]:
    """How far a card in a slot reaches from its center, across and down."""
    half = (shape.width / 2, shape.height / 2)
    return half[::-1] if slot.angle % 180 else half


def _turned(slot: Slot, shape: CutShape) -> Slot:
    """The slot in an arrangement that lies the other way on the sheet."""
    if shape.kind == "polygon":
        return Slot(-slot.y, slot.x, slot.angle + 90)
    # Circles and squares need no turning for that.
    turn = 0 if shape.width == shape.height else 90
    return Slot(slot.y, slot.x, (slot.angle + turn) % 180)


def _arrangements(
    shape: CutShape, width: float, height: float, spacing: float, grid_only: bool
) -> Iterator[list[Slot]]:
    yield _grid(shape.width, shape.height, width, height, spacing)
    if shape.kind == "polygon":
        yield _head_to_toe(shape, width, height, spacing)
    elif not grid_only and width >= shape.width and height >= shape.height:
        arrange = _two_blocks if shape.kind == "rectangle" else _staggered
        yield from arrange(shape, width, height, spacing)


def _fitting(side: float, room: float, spacing: float) -> int:
    return max(0, math.floor((room + spacing) / (side + spacing) + _SLACK))


def _grid(wide: float, high: float, width: float, height: float, spacing: float) -> list[Slot]:
    return [
        Slot(wide / 2 + column * (wide + spacing), high / 2 + row * (high + spacing))
        for row in range(_fitting(high, height, spacing))
        for column in range(_fitting(wide, width, spacing))
    ]


def _two_blocks(
    shape: CutShape, width: float, height: float, spacing: float
) -> Iterator[list[Slot]]:
    """Some upright rows, and turned cards in the room under them."""
    for rows in range(1, _fitting(shape.height, height, spacing) + 1):
        used = rows * (shape.height + spacing)
        upper = _grid(shape.width, shape.height, width, used - spacing, spacing)
        lower = _grid(shape.height, shape.width, width, height - used, spacing)
        yield upper + [Slot(slot.x, slot.y + used, 90) for slot in lower]


def _head_to_toe(shape: CutShape, width: float, height: float, spacing: float) -> list[Slot]:
    """Every other card is upside down, so that triangles share straight cuts from row to row."""
    left, right = shape.sides(spacing / 2)
    slots = []
    for row in range(_fitting(shape.height, height, spacing)):
        x, upside_down = shape.width / 2, row % 2 == 1
        y = shape.height / 2 + row * (shape.height + spacing)
        while x + shape.width / 2 <= width + _SLACK:
            slots.append(Slot(x, y, 180 if upside_down else 0))
            # A convex shape and its half-turned copy come closest at the height of their middles.
            x += -2 * left if upside_down else 2 * right
            upside_down = not upside_down
    return slots


def _staggered(
    shape: CutShape, width: float, height: float, spacing: float
) -> Iterator[list[Slot]]:
    """Rows that nest in each other."""
    # The room for the cards' centers.
    width, height = width - shape.width, height - shape.height
    pitch = shape.width + spacing

    def drop(across: float) -> float:
        """How far below a card the next must be, when it is so far across."""
        if shape.kind == "circle":
            return math.sqrt(max(0.0, pitch**2 - across**2))
        return pitch * HEXAGON_HEIGHT - across * HEXAGON_HEIGHT / 2

    for columns in range(2, max(2, math.floor(2 * width / pitch) + 1) + 1):
        across = min(width / (columns - 1), pitch)
        down = max(drop(across), drop(0) / 2)
        rows = math.floor(height / down + _SLACK) + 1
        cells = ((column, row) for row in range(rows) for column in range(row % 2, columns, 2))
        yield [Slot(column * across, row * down) for column, row in cells]


def _centered(slots: list[Slot], shape: CutShape) -> list[Slot]:
    if not slots:
        return []
    reaches = [(slot, *half_sides(shape, slot)) for slot in slots]
    x = (min(s.x - w for s, w, _ in reaches) + max(s.x + w for s, w, _ in reaches)) / 2
    y = (min(s.y - h for s, _, h in reaches) + max(s.y + h for s, _, h in reaches)) / 2
    return [Slot(slot.x - x, slot.y - y, slot.angle) for slot in slots]
