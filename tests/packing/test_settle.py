"""A symbol that is dropped on a finished card finds room there."""

import math
from functools import cache

from hypothesis import given, settings
from hypothesis import strategies as st

from playpress import DobbleRecipe
from playpress.games.dobble.check.printed import print_findings
from playpress.games.dobble.saved import Deck
from playpress.model.reporter import QUIET
from playpress.packing.problem import Spot
from support.decks import dealt


@cache
def laid_out():
    recipe = DobbleRecipe(effort="fast", cards=3)
    layout = dealt(recipe).deal.layout
    return layout, layout.laid_out(range(3), QUIET), layout.face_renderer.symbols(QUIET)


@settings(max_examples=25)
@given(
    st.integers(0, 2),
    st.integers(0, 7),
    *[st.integers(-40, 40)] * 2,
    st.integers(12, 34),
    st.integers(0, 359),
)
def test_the_gap_and_the_rim_hold_and_the_symbol_stays_near(index, moved, x, y, size, angle):
    layout, cards, symbols = laid_out()
    spots = [Spot(at.x, at.y, at.size, at.angle) for at in cards[index].placements]
    spots[moved] = Spot(x, y, size, angle)
    card = layout.settled(index, spots, moved)
    assert print_findings(Deck(shape=layout.shape, symbols=symbols, cards=(card,))) == []
    at = card.placements[moved]
    beyond = max(0, math.hypot(x, y) + size / 2 - 39.5)
    assert math.dist((at.x, at.y), (x, y)) < beyond + 9
    assert at.size > 0.75 * size
