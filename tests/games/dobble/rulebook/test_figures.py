import itertools

import numpy as np
import pytest
from msgspec.structs import replace

from playpress.games.dobble.plane import plane_lines
from playpress.games.dobble.rulebook.figures import figures_of
from playpress.games.dobble.rulebook.plane import LINES
from playpress.games.dobble.rulebook.props import Props
from playpress.games.dobble.saved import Card, Deck, Placement
from playpress.publish.pdf import write_pdf
from playpress.symbols.saved import Face, Symbol
from support.decks import renderer_of
from support.printed import render
from support.rulebooks import bare_deck

RED_DISC, GREEN_DISC = "🔴", "🟢"
RING = (0xE8, 0x71, 0x0A)


def test_the_drawn_plane_is_one():
    assert len(LINES) == len(plane_lines(2))
    assert all(len({*one} & {*other}) == 1 for one, other in itertools.combinations(LINES, 2))


def test_the_rings_are_around_the_match():
    discs = {"match": RED_DISC, "left": GREEN_DISC, "right": GREEN_DISC}
    high, low = Placement(0, -20, 25, 0), Placement(0, 20, 25, 0)
    deck = Deck(
        symbols=tuple(Symbol(name, (Face("emoji", disc),)) for name, disc in discs.items()),
        cards=(Card(("left", "match"), (low, high)), Card(("match", "right"), (high, low))),
    )
    pixels = render(write_pdf([figures_of(deck, renderer_of(deck))["example"]()])).astype(int)
    ring = np.abs(pixels - RING).max(axis=2) < 8
    red = (pixels[..., 0] > 200) & (pixels[..., 1] < 70)
    for half in np.array_split(np.arange(ring.shape[1]), 2):
        rings, reds = (np.flatnonzero(found[:, half].any(axis=1)) for found in (ring, red))
        assert 0 < reds[0] - rings[0] < 16
        assert 0 < rings[-1] - reds[-1] < 16


@pytest.mark.parametrize("order", [2, 7, 13])
def test_names_without_a_layout_do_not_touch(order):
    deck = bare_deck(order, 2)
    spots = Props(deck, renderer_of(deck)).laid_out(deck.cards[0]).placements
    assert len(spots) == order + 1
    assert all(np.hypot(at.x, at.y) + at.size / 2 < 42.5 for at in spots)
    for one, other in itertools.combinations(spots, 2):
        assert np.hypot(one.x - other.x, one.y - other.y) > (one.size + other.size) / 2


def test_a_gray_deck_has_gray_figures():
    deck = replace(bare_deck(), options={"ink": "gray"})
    pages = [draw() for draw in figures_of(deck, renderer_of(deck)).values()]
    pdf = write_pdf(pages)
    assert all(np.ptp(render(pdf, page, 1), axis=2).max() < 3 for page in range(len(pages)))
