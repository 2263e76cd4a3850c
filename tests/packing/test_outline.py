import numpy as np
import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from playpress.packing.outline import trace_contours, trace_mask

ROWS, COLUMNS = np.mgrid[:200, :200]
PLACES = st.integers(0, 199)


def disc(x, y, radius):
    return np.hypot(COLUMNS - x, ROWS - y) <= radius


def box(left, top, right, bottom):
    return shapely.get_coordinates(shapely.box(left, top, right, bottom))


def traced(ink):
    """The outline of a mask, once it is seen to be simple and to hold every pixel's corners."""
    outline = shapely.Polygon(trace_mask(ink))
    rows, columns = np.nonzero(ink)
    assert outline.is_valid
    for dx, dy in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        assert shapely.intersects_xy(outline, columns + dx, rows + dy).all()
    return outline


def test_an_outline_hugs_its_ink():
    ink = disc(100, 90, 70)
    assert traced(ink).area < 1.04 * ink.sum()


def test_holes_are_filled():
    assert traced(disc(100, 100, 80) & ~disc(100, 100, 70)).contains(shapely.Point(100, 100))


def test_the_space_between_parts_is_taken():
    outline = traced(disc(40, 100, 30) | disc(160, 100, 30))
    assert outline.contains(shapely.Point(100, 100).buffer(10))


def test_the_spaces_between_letters_are_taken():
    letters = [shapely.Point(2.1 * place, 0).buffer(1).exterior.coords for place in range(3)]
    assert shapely.Polygon(trace_contours(list(map(np.array, letters)))).contains(
        shapely.Point(1.05, 0.7)
    )


def test_a_bay_that_could_wrap_a_symbol_is_closed():
    horseshoe = disc(100, 100, 80) & ~disc(100, 100, 60) & (COLUMNS < 150)
    assert traced(horseshoe).contains(shapely.Point(100, 100))


def test_an_open_corner_stays_free():
    corner = shapely.Polygon(trace_contours([box(0, 0, 10, 2), box(0, 0, 2, 10)]))
    assert corner.area == pytest.approx(36, rel=0.04)


@settings(max_examples=20)
@given(
    discs=st.lists(st.tuples(PLACES, PLACES, st.integers(1, 50)), min_size=1, max_size=4),
    dust=st.sampled_from([0, 0.0002, 0.05]),
    seed=st.integers(0, 2**32),
)
def test_scattered_ink_is_all_inside_one_polygon(discs, dust, seed):
    ink = np.random.default_rng(seed).random(ROWS.shape) < dust
    for x, y, radius in discs:
        ink ^= disc(x, y, radius)
    assume(ink.any())
    assert traced(ink).area >= ink.sum()


@pytest.mark.parametrize(
    "ink", [np.ones((1, 1)), np.ones((1, 3000)), np.eye(40), np.ones((900, 901))]
)
def test_odd_masks_are_traced(ink):
    assert traced(ink.astype(bool)).area >= ink.sum()


@settings(max_examples=30)
@given(st.lists(st.tuples(PLACES, PLACES), min_size=3, max_size=12, unique=True))
def test_contours_may_cross_themselves(corners):
    # Off the grid, no line doubles back on itself, which would enclose no ink.
    scribble = corners + np.random.default_rng(0).random((len(corners), 2))
    outline = shapely.Polygon(trace_contours([scribble]))
    assert outline.is_valid
    assert outline.covers(shapely.LinearRing(scribble))


def test_nothing_cannot_be_traced():
    with pytest.raises(ValueError, match="no ink"):
        trace_mask(np.zeros((5, 5), bool))
    with pytest.raises(ValueError, match="no ink"):
        trace_contours([])
