"""The lessons' figures, each known by a few words: "pie 3/4", "clock 7:30", "shape red star"."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from playpress.drawing.scene import Group, Node, Path
from playpress.drawing.shapes import flatten
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.catalog.drawings import (
    COLORS,
    SHAPES,
    dial,
    dice,
    dots,
    pie,
    shape,
    ten_frames,
)
from playpress.symbols.catalog.word_figures import word_figure
from playpress.symbols.meaning import Meaning, text_meaning

# In millimeters. A dial needs the most: its numerals and the hour hand's place have to be read.
_DIAL_SIZE = 14.0
_PIE_SIZE = 9.0
_SHAPE_SIZE = 5.0
_MAX_SLICES = 12
# How each way of counting is drawn, how far it goes, how large it must be, and its description.
_COUNTERS = {
    "dots": (dots, 20, 10.0, "figure-dots"),
    "dice": (dice, 12, 10.0, "figure-dice"),
    "frame": (ten_frames, 20, 13.0, "figure-frame"),
}
_WORDS = {
    "red": "figure-red",
    "blue": "figure-blue",
    "yellow": "figure-yellow",
    "green": "figure-green",
    "black": "figure-black",
    "white": "figure-white",
    "circle": "figure-circle",
    "square": "figure-square",
    "triangle": "figure-triangle",
    "star": "figure-star",
    "heart": "figure-heart",
    "rectangle": "figure-rectangle",
}
_STEPS_A_BEND = 16


@dataclass(frozen=True, slots=True)
class _Figure:
    paths: tuple[Path, ...]
    legible_size: float
    description: Message
    # What the figure stands for, as it would be written.
    written: str


def figure_node(value: str) -> Node:
    """The drawing, about 100 units across."""
    return Group(_figure(value).paths)


def figure_outline(value: str) -> NDArray[np.float64]:
    """A polygon around the drawing's ink, in the same coordinates."""
    from playpress.packing.outline import trace_contours

    # Only filled paths reach a figure's edge; strokes stay inside them.
    filled = [path for path in _figure(value).paths if path.fill]
    return trace_contours([ring for path in filled for ring in flatten(path.curve, _STEPS_A_BEND)])


def legible_size(value: str) -> float:
    """The size in millimeters under which the figure cannot be read."""
    return _figure(value).legible_size


def describe(value: str) -> Message:
    """The figure in a few words."""
    return _figure(value).description


def figure_meaning(value: str) -> Meaning:
    """Equal to the meaning of any text that says the same."""
    return text_meaning(_figure(value).written)


@lru_cache(maxsize=256)
def _figure(value: str) -> _Figure:
    if found := re.fullmatch(r"clock (1[0-2]|[1-9]):([0-5][0-9])", value):
        time = value.removeprefix("clock ")
        description = Message("figure-clock", time=time)
        return _Figure(dial(int(found[1]), int(found[2])), _DIAL_SIZE, description, time)
    if found := re.fullmatch(r"pie ([0-9]{1,2})/([1-9][0-9]?)", value):
        filled, slices = int(found[1]), int(found[2])
        if filled <= slices <= _MAX_SLICES:
            share = f"{filled}/{slices}"
            description = Message("figure-pie", share=share)
            return _Figure(pie(filled, slices), _PIE_SIZE, description, share)
    if found := re.fullmatch(r"(dots|dice|frame) (1?[0-9]|20)", value):
        draw, most, size, code = _COUNTERS[found[1]]
        count = int(found[2])
        if count <= most:
            return _Figure(draw(count), size, Message(code, count=count), found[2])
    match value.split(" "):
        case ["shape", color, form] if color in COLORS and form in SHAPES:
            words = {"color": Message(_WORDS[color]), "shape": Message(_WORDS[form])}
            description = Message("figure-shape", **words)
            return _Figure(shape(form, color), _SHAPE_SIZE, description, f"{color} {form}")
    if paths := word_figure(value):
        name = value.split(" ", 1)[-1]
        size = _PIE_SIZE if name.isdigit() else _SHAPE_SIZE
        return _Figure(paths, size, Message("figure-word", name=name), name)
    raise InputError(Message("figure-unknown", value=value))
