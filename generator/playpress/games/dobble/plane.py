"""Finite projective planes: the lines are cards, and the points are symbols."""

import math

import numpy as np

from playpress.games.dobble.field import Table, finite_field, prime_power
from playpress.model.errors import InputError
from playpress.model.messages import Message

LARGEST_ORDER = 256
ORDERS = tuple(order for order in range(LARGEST_ORDER + 1) if prime_power(order))


def deck_size(order: int) -> int:
    """How many cards a full deck has, and how many symbols."""
    return order * order + order + 1


def describe_order(order: int) -> Message:
    """An order in the words that messages use."""
    return Message("order", order=order, cards=deck_size(order), per_card=order + 1)


def plane_lines(order: int) -> Table:
    """A row of points, counted from 0, for each line.

    Point (x, y) is x·order + y, and the points at infinity follow. Line y = m·x + c is row
    m·order + c; the vertical lines and the line at infinity follow.
    """
    sums, products = finite_field(order)
    steps = np.arange(order, dtype=np.int32)
    square = order * order
    lines = np.empty((deck_size(order), order + 1), np.int32)
    for slope in range(order):
        parallels = lines[slope * order : (slope + 1) * order]
        parallels[:, :-1] = steps * order + sums[:, products[slope]]
        parallels[:, -1] = square + slope
    lines[square:-1, :-1] = np.arange(square).reshape(order, order)
    lines[square:-1, -1] = square + order
    lines[-1] = square + np.arange(order + 1)
    return lines


def tangent_lines(order: int) -> list[int]:
    """The rows of a parabola's order + 1 tangents, of which no three pass through one point."""
    squares = finite_field(order).products.diagonal().tolist()
    return [slope * order + squares[slope] for slope in range(order)] + [deck_size(order) - 1]


def require_plane(order: int, place: Message | None = None) -> None:
    """Raise an InputError that starts with the `place`, unless playpress can build this plane."""
    if order in ORDERS:
        return
    if order < ORDERS[0]:
        message = Message("order-too-small", order=describe_order(ORDERS[0]))
    elif order > LARGEST_ORDER:
        message = Message("order-too-large", order=describe_order(LARGEST_ORDER))
    else:
        below = max(known for known in ORDERS if known < order)
        above = min(known for known in ORDERS if known > order)
        choices = [describe_order(below), describe_order(above)]
        message = Message(_why_not(order), order=order, per_card=order + 1, choices=choices)
    raise InputError(message.at(place or Message("order-place", order=order)))


def _why_not(order: int) -> str:
    squares = {root * root for root in range(math.isqrt(order) + 1)}
    if order % 4 in (1, 2) and not any(order - square in squares for square in squares):
        return "plane-impossible"
    return "plane-ten" if order == 10 else "plane-unknown"
