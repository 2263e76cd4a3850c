"""Shapes, cards and measures for the layout tests and the layout benchmark."""

import functools
import random

import numpy as np
import shapely
from shapely import affinity

from playpress.drawing.art import make_art
from playpress.drawing.emoji import emoji_paths
from playpress.drawing.scene import Group, Text
from playpress.drawing.shapes import flatten
from playpress.drawing.text import lettering
from playpress.packing.outline import trace_contours
from playpress.packing.search import Shape, Task

EMOJI = (
    "🐄🐎🐇🦔🦀🐬🦈🐝🦆🦚🦇🐪🦘🐿🦕🍐🍍🌽🍄🥨🍔🧁🍭🥑🍋🥦🫖🚂🚁"
    "⛵🛴🚜🏰⛺🎈🎁🎩👑👟🧦🧤🔔🥁🎻🎲🧩🪁🏆🌈⚡🔥🌲🌷🌴⛄🕯📷"
)
TOOLS = "🪓🪚🪥🧹🥄🗡🖊🖍🪄🥢🔪🪠💉🌡🏒🎣🪡🔦🦯"
WORDS = (
    "cat sun owl tree fish moon apple house river cloud garden window pencil rabbit kitchen "
    "umbrella elephant butterfly strawberry grasshopper refrigerator hippopotamus"
)


def _ring(geometry):
    return tuple(map(tuple, shapely.get_coordinates(geometry)[:-1].tolist()))


CARDS = {
    "circle": _ring(shapely.Point(0, 0).buffer(42.5, quad_segs=45)),
    "square": _ring(shapely.box(-36, -36, 36, 36).buffer(4)),
    "hexagon": _ring(
        shapely.Polygon([(49 * np.sin(a), 49 * np.cos(a)) for a in np.arange(6) * np.pi / 3])
    ),
    "poker": _ring(shapely.box(-28.5, -41, 28.5, 41).buffer(3)),
}


def card_for(count, name="circle"):
    """A card that gives each of `count` symbols the room that 8 have on the usual one."""
    scale = max(1, count / 8) ** 0.5
    return tuple((x * scale, y * scale) for x, y in CARDS[name])


def shape_of(outline, min_size=0.0):
    return Shape(make_art(Group(()), np.array(outline, float)).outline, min_size)


def bar(aspect, min_size=0.0):
    return shape_of([(0, 0), (aspect, 0), (aspect, 1), (0, 1)], min_size)


DISC = shape_of(_ring(shapely.Point(0, 0).buffer(1)))


def _emoji(letter):
    rings = [ring for path in emoji_paths(letter) for ring in flatten(path.curve, steps=3)]
    return shape_of(trace_contours(rings))


def _word(text):
    return shape_of(trace_contours(flatten(lettering(Text(text, 0, 0, 10, bold=True)), steps=3)))


@functools.cache
def art(name):
    """The shapes of one kind of art."""
    return {
        "emoji": lambda: [_emoji(letter) for letter in EMOJI],
        "tools": lambda: [_emoji(letter) for letter in TOOLS],
        "discs": lambda: [DISC] * 57,
        "words": lambda: [_word(text) for text in WORDS.split()],
    }[name]()


def deal(shapes, cards, count, seed=0):
    """Tasks of `count` random shapes each, with ranks in the order of the shapes."""
    rng, pool = random.Random(seed), list(range(len(shapes))) * (count // len(shapes) + 1)
    return [
        Task(tuple(rng.sample(pool, count)), tuple(range(count)), rng.getrandbits(32))
        for _ in range(cards)
    ]


def placed(shapes, task, spots):
    """The outlines of a card where they lie."""
    polygons = []
    for index, (x, y, size, angle) in zip(task.shapes, spots, strict=True):
        scaled = shapely.Polygon(np.array(shapes[index].outline) * size)
        polygons.append(affinity.translate(affinity.rotate(scaled, angle, origin=(0, 0)), x, y))
    return np.array(polygons)


def coverage(polygons, card):
    return shapely.area(polygons).sum() / shapely.Polygon(card).area


def size_ratio(polygons):
    """The square root of the largest area over the smallest."""
    areas = shapely.area(polygons)
    return (areas.max() / areas.min()) ** 0.5


def largest_void(polygons, card, rim):
    """The diameter of the largest empty circle inside the rim."""
    empty = shapely.Polygon(card).buffer(-rim).difference(shapely.union_all(polygons))
    return 2 * shapely.maximum_inscribed_circle(empty, 0.2).length
