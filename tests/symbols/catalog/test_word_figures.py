import pytest

from playpress.drawing.emoji import emoji_in, emoji_paths, is_emoji
from playpress.drawing.scene import Page, place
from playpress.publish.pdf import write_pdf
from playpress.symbols.catalog import figure_node, figure_outline
from playpress.symbols.catalog.figures import figure_meaning
from playpress.symbols.catalog.word_figures import word_figure
from support.printed import render


def test_a_color_prints_in_that_color():
    node = place(figure_node("color pink"), x=10, y=10, scale=0.2)
    assert tuple(render(write_pdf([Page(20, 20, (node,))]))[40, 40]) == (255, 143, 199)


def test_a_small_number_has_as_many_dots():
    assert [len(word_figure(f"number {n}")) - 3 for n in range(1, 11)] == list(range(1, 11))
    assert figure_meaning("number 12") == 12


@pytest.mark.parametrize("value", ["fork", "outline cross", "color light blue", "number 1000"])
def test_a_figure_is_about_100_across(value):
    assert 45 < abs(figure_outline(value)).max() < 60


@pytest.mark.parametrize("value", ["color", "color loud", "number 007", "number ٣", "fork 2"])
def test_other_values_are_no_figures(value):
    assert word_figure(value) is None


def test_an_extra_of_the_art_goes_by_its_name_alone():
    assert emoji_in("openmoji:E200") == ["openmoji:E200"]
    assert emoji_paths("openmoji:E200") != emoji_paths("openmoji:E141")
    assert not any(map(is_emoji, ["\ue200", "openmoji:E3FF", "openmoji:"]))
