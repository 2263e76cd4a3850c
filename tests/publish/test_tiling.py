import itertools
import random

import pytest
import shapely
from shapely import affinity

from playpress.cards.dimensions import cut_shape_of
from playpress.model.units import PAPERS
from playpress.publish.imposition import PrintSetup, plan_sheet
from playpress.publish.tiling import tile


@pytest.mark.parametrize("seed", range(60))
def test_cards_stay_apart_and_inside_and_beat_a_grid(seed):
    chance = random.Random(seed)
    shape = chance.choice(["circle", "hexagon", "rectangle"])
    cut_shape = cut_shape_of(shape, chance.uniform(35, 130), chance.uniform(35, 130))
    width, height, spacing = (
        chance.uniform(160, 280),
        chance.uniform(160, 280),
        chance.uniform(1, 5),
    )
    outline = shapely.Polygon(cut_shape.points())
    cards = [
        affinity.translate(affinity.rotate(outline, slot.angle, (0, 0)), slot.x, slot.y)
        for slot in tile(cut_shape, width, height, spacing)
    ]
    room = shapely.box(-width / 2, -height / 2, width / 2, height / 2).buffer(0.01)
    assert all(room.contains(card) for card in cards)
    assert all(a.distance(b) > spacing - 0.01 for a, b in itertools.combinations(cards, 2))
    columns = (width + spacing) // (cut_shape.width + spacing)
    assert len(cards) >= columns * ((height + spacing) // (cut_shape.height + spacing))


@pytest.mark.parametrize(
    ("shape", "sides", "paper", "count"),
    [
        ("circle", (85, 85), "a4", 6),
        ("circle", (85, 85), "letter", 6),
        ("circle", (100, 100), "a4", 4),
        ("circle", (70, 70), "a4", 9),
        ("circle", (50, 50), "a4", 20),
        ("circle", (190, 190), "a4", 1),
        ("poker", (63.5, 88.9), "a4", 9),
        ("poker", (63.5, 88.9), "letter", 8),
    ],
)
def test_sheets_hold_as_many_cards_as_fit(shape, sides, paper, count):
    setup = PrintSetup(cut_shape_of(shape, *sides), PAPERS[paper])
    assert len(plan_sheet(setup, PAPERS[paper]).slots) == count
