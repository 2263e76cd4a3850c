import pytest
import shapely

from playpress.games.jigsaw.shapes import cells_for, shape_for


@pytest.mark.parametrize(
    ("pairs", "sides", "pieces", "border", "corners"),
    [(6, 3, 6, 6, 6), (9, 3, 9, 9, 3), (18, 3, 16, 12, 3), (30, 3, 24, 12, 6), (24, 4, 16, 16, 4)],
)
def test_tarsias_counts_give_tarsias_shapes(pairs, sides, pieces, border, corners):
    shape = shape_for(pairs, sides)
    assert (shape.pieces, len(shape.border)) == (pieces, border)
    whole = shapely.union_all([shapely.Polygon(cell) for cell in cells_for(pairs, sides)])
    assert len(whole.convex_hull.exterior.coords) - 1 == corners
    assert whole.area == whole.convex_hull.area


@pytest.mark.parametrize("sides", [3, 4])
def test_every_count_has_a_compact_shape_without_holes(sides):
    for pairs in range(6, 73):
        shape = shape_for(pairs, sides)
        edges = [edge for join in shape.joins for edge in join] + shape.border
        assert len(shape.joins) == pairs
        assert sorted(edges) == [(n, side) for n in range(shape.pieces) for side in range(sides)]
        whole = shapely.union_all([shapely.Polygon(cell) for cell in cells_for(pairs, sides)])
        assert (whole.geom_type, len(whole.interiors)) == ("Polygon", 0)
        assert whole.area == shape.pieces * (0.5 if sides == 3 else 1)
        # No shape has a shorter border than a hexagon or a square of its area.
        shortest = (shape.pieces * (6 if sides == 3 else 16)) ** 0.5
        assert len(shape.border) < shortest + 5
