import pytest

from support.lists import Reading
from support.remarks import refused


@pytest.mark.parametrize("column", ["1", "called"])
def test_a_name_column_names_the_symbols_and_does_not_print(column):
    content = "Called,Picture\nAC/DC: live?,🎸\ngone.png,a.png\n,b.png"
    reading = Reading(content, name_column=column, header=True, known_pictures=["a.png", "b.png"])
    assert reading.names == ["AC/DC: live?", "gone.png", "b"]
    assert reading.rows == [["🎸"], ["a.png"], ["b.png"]]
    assert reading.told["list-named-by"]["column"].values == {"number": 1, "name": "Called"}


def test_a_name_column_prints_if_it_is_picked():
    reading = Reading("🍎,Apfel,x", name_column="2", columns=("1", "2"))
    assert (reading.names, reading.rows) == (["Apfel"], [["🍎", "Apfel"]])


def test_repeated_names_are_numbered():
    reading = Reading("🐈,cat\n🐱,cat\n🐯,cat (2)\n🦁,cat", name_column="2", header=False)
    assert reading.names == ["cat", "cat (3)", "cat (2)", "cat (4)"]


@pytest.mark.parametrize(("column", "code"), [("2", "list-no-column"), ("1", "list-only-names")])
def test_an_unusable_name_column_is_refused(column, code):
    with refused(code, file="words.csv"):
        Reading("cat\ndog", name_column=column)
