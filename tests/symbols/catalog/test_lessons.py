import itertools
import unicodedata
from fractions import Fraction

import contourpy
import numpy as np
import pytest
import shapely

from playpress.drawing.scene import Page, Text, place
from playpress.drawing.shapes import on_circle
from playpress.publish.pdf import write_pdf
from playpress.symbols import catalog
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.catalog.names import LANGUAGES
from playpress.symbols.meaning import text_meaning
from support.printed import ink, render
from support.remarks import refused

CENTER = 65


def faces(name, lang="en"):
    return [[face.value for face in spec.faces] for spec in catalog.load_set(name, lang).specs]


def printed(node):
    """One pixel for each of the node's units, with its origin at CENTER."""
    page = Page(2 * CENTER, 2 * CENTER, (place(node, x=CENTER, y=CENTER),))
    return render(write_pdf([page]), per_mm=1).astype(int)


def color_at(pixels, radius, degrees_from_top):
    x, y = on_circle(CENTER, CENTER, radius, degrees_from_top - 90)
    return pixels[int(y), int(x)]


@pytest.mark.parametrize(
    "name", ["times-tables", "sums-to-20", "sums-to-100", "fractions", "clock"]
)
def test_faces_mean_the_same_within_a_symbol_and_only_there(name):
    meanings = [
        {(figure_meaning if f.kind == "figure" else text_meaning)(f.value) for f in spec.faces}
        for spec in catalog.load_set(name).specs
    ]
    assert {len(meaning) for meaning in meanings} == {1}
    assert len(set().union(*meanings)) == len(meanings)


def test_facts_are_right_and_in_range():
    for product, fact in faces("times-tables"):
        a, b = map(int, fact.split(" × "))
        assert (a * b, max(a, b) <= 12) == (int(product), True)
    for limit in (20, 100):
        sums = faces(f"sums-to-{limit}")
        assert all(sum(map(int, terms.split(" + "))) == int(total) for total, terms in sums)
        assert max(int(total) for total, _ in sums) == limit
    assert ["pie 2/3", "2/3", "66⅔%"] in faces("fractions")


def test_no_letter_is_left_out_and_capital_i_is_not_small_l():
    assert "".join(pair[1] for pair in faces("letters")[:26]) == "abcdefghijkℓmnopqrstuvwxyz"
    assert ["Ñ", "ñ"] in faces("letters", "es")
    small, capital = (ink(printed(Text(c, 0, 0, 60, bold=True))) for c in "ℓI")
    assert (small ^ capital).sum() > 0.4 * (small | capital).sum()


def test_colors_agree_with_their_shapes():
    assert ["shape green star", "étoile verte"] in faces("shapes", "fr")
    assert ["shape black heart", "schwarzes Herz"] in faces("shapes", "de")


def test_a_pie_is_filled_as_far_as_its_fraction():
    for figure, fraction, _ in faces("fractions"):
        pixels = printed(catalog.figure_node(figure))
        ring = np.array([color_at(pixels, 42, angle) for angle in range(360)])
        filled, empty = (ring[:, 0] - ring[:, 2] > 150).sum(), (ring.min(axis=1) > 230).sum()
        assert filled / (filled + empty) == pytest.approx(float(Fraction(fraction)), abs=0.02)


def test_a_dials_hands_point_at_its_time():
    for figure, time in faces("clock"):
        hour, minute = map(int, time.split(":"))
        pixels = printed(catalog.figure_node(figure))
        red, green, _ = color_at(pixels, 26, 6 * minute)
        assert red - green > 100
        assert color_at(pixels, 16, 30 * (hour + minute / 60)).max() < 60
        assert [angle for angle in range(0, 360, 30) if color_at(pixels, 55, angle)[0] < 60] == [0]


@pytest.mark.parametrize("name", ["clock", "fractions", "shapes"])
def test_figures_differ_and_stay_inside_their_outlines(name):
    figures = [row[0] for row in faces(name)]
    prints = [printed(catalog.figure_node(figure)) for figure in figures]
    for figure, pixels in zip(figures, prints, strict=True):
        rows, columns = np.nonzero(ink(pixels))
        outline = shapely.Polygon(catalog.figure_outline(figure) + CENTER).buffer(1)
        assert shapely.contains_xy(outline, columns + 0.5, rows + 0.5).all()
        assert 5 <= catalog.legible_size(figure) <= 15
    for a, b in itertools.combinations(prints, 2):
        assert (np.abs(a - b) > 60).sum() > 150


@pytest.mark.parametrize("value", ["", "pie 5/4", "pie 1/0", "clock 13:00", "shape red blob"])
def test_an_unknown_figure_is_refused(value):
    with refused("figure-unknown", value=value):
        catalog.figure_node(value)


@pytest.mark.parametrize("name", ["counting", "counting-to-20"])
def test_each_counting_figure_shows_its_number(name):
    for spec in catalog.load_set(name).specs:
        for face in (face for face in spec.faces if face.kind == "figure"):
            dark = ink(
                render(
                    write_pdf(
                        [Page(130, 130, (place(catalog.figure_node(face.value), x=65, y=65),))]
                    )
                ),
                128,
            )
            rings = contourpy.contour_generator(z=dark.astype(float)).lines(0.5)
            shapes = map(shapely.Polygon, rings)
            counters = [
                s for s in shapes if s.area < 6000 and s.area > 0.85 * s.length**2 / 4 / np.pi
            ]
            assert len(counters) == int(spec.name), face.value


@pytest.mark.parametrize("lang", sorted(set(LANGUAGES) - {"zh"}))
def test_each_picture_has_its_first_letter(lang):
    specs = catalog.load_set("first-letters", lang).specs
    assert len({spec.faces[1].value for spec in specs}) == len(specs)
    for spec in specs:
        word, letter = (
            unicodedata.normalize("NFKD", t)[0] for t in (spec.name, spec.faces[1].value)
        )
        assert word.lower() == letter.lower()
