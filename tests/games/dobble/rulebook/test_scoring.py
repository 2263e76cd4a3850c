import pytest

from playpress.games.dobble.rulebook.scoring import Award, parse_scoring
from support.remarks import refused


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
    ("text", "code", "values"),
    [
        ("", "scoring-empty", {}),
        ("well = [", "toml-broken", {"line": 1, "column": 9}),
        ("wel = []", "scoring-no-game", {"name": "wel", "hint": "Did you mean well?"}),
        ("well = 5", "scoring-bad-points", {}),
        ('well = [{ points = "5", for = "x" }]', "scoring-bad-points", {}),
        ('well = [{ points = nan, for = "x" }]', "scoring-bad-points", {}),
        ('well = [{ points = true, for = "x" }]', "scoring-bad-points", {}),
        ("well = [{ points = 5 }]", "scoring-no-reason", {}),
        ('well = [{ point = 5, for = "x" }]', "scoring-no-field", {"name": "point"}),
        ('well = [{ points = 5, for = "x", house = "no" }]', "scoring-bad-house", {}),
    ],
)
def test_a_mistake_is_named(text, code, values):
    with refused(code, **values) as raised:
        parse_scoring(text, "mine")
    assert str(raised.value).startswith("mine: ")


def test_a_mistake_in_an_entry_names_the_entry():
    with refused("scoring-bad-points") as raised:
        parse_scoring('well = [{ points = 5, for = "x" }, 5]', "mine")
    assert raised.value.message.places[0].values == {"game": "well", "number": 2}
