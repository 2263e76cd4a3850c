import pytest

from playpress.games.dobble.rulebook.scoring import Award, parse_scoring
from playpress.model.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        'well = [{ points = 2.5, for = "luck", house = true }]',
        '[[well]]\npoints = 2.5\nfor = "luck"\nhouse = true',
        '[Well]\npoints = 2.5\nfor = " luck "\nhouse = true',
    ],
)
def test_each_way_to_write_a_table_gives_the_same_awards(text):
    assert parse_scoring(text, "mine") == {"well": (Award(2.5, "luck", True),)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "names no mini-game"),
        ("well = [", "is not TOML"),
        ("wel = []", "no mini-game 'wel'. Did you mean well"),
        ("well = 5", "well, entry 1: points must be a number"),
        ('well = [{ points = "5", for = "x" }]', "without quotes"),
        ('well = [{ points = nan, for = "x" }]', "must be a number"),
        ('well = [{ points = true, for = "x" }]', "must be a number"),
        ("well = [{ points = 5 }]", "what the points are for"),
        ('well = [{ point = 5, for = "x" }]', "Did you mean points"),
        ('well = [{ points = 5, for = "x", house = "no" }]', "true or false"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=f"^mine.*{message}"):
        parse_scoring(text, "mine")
