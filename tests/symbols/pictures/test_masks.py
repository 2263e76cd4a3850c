import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from playpress.symbols.pictures.masks import Components, dilate, longest_extent


def flooded_from_the_border(mask):
    reached = np.pad(np.zeros_like(mask), 1, constant_values=True)
    for _ in range(mask.size):
        beside = reached[:-2, 1:-1] | reached[2:, 1:-1] | reached[1:-1, :-2] | reached[1:-1, 2:]
        reached[1:-1, 1:-1] = mask & beside
    return reached[1:-1, 1:-1]


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=16)))
def test_components_agree_with_a_flood_fill(mask):
    patches = Components(mask)
    assert np.array_equal(patches.mask(patches.at_border), flooded_from_the_border(mask))
    assert np.array_equal(patches.mask(patches.area > 0), mask)


def test_a_dot_spreads_to_about_a_disc():
    dot = np.pad([[True]], 30)
    assert longest_extent(dilate(dot, 20)) == pytest.approx(41, rel=0.15)
    assert dilate(dot, 20).sum() == pytest.approx(np.pi * 20.5**2, rel=0.12)
