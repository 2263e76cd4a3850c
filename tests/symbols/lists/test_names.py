import pytest

from playpress.model.errors import InputError
from support.lists import Reading


@pytest.mark.parametrize("column", ["1", "called"])
def test_a_name_column_names_the_symbols_and_does_not_print(column):
    content = "Called,Picture\nAC/DC: live?,🎸\ngone.png,a.png\n,b.png"
    reading = Reading(content, name_column=column, header=True, known_pictures=["a.png", "b.png"])
    assert reading.names == ["AC/DC: live?", "gone.png", "b"]
    assert reading.rows == [["🎸"], ["a.png"], ["b.png"]]
    assert 'named by column 1 "Called"' in reading.notes[0]


def test_a_name_column_prints_if_it_is_picked():
    reading = Reading("🍎,Apfel,x", name_column="2", columns=("1", "2"))
    assert (reading.names, reading.rows) == (["Apfel"], [["🍎", "Apfel"]])


def test_repeated_names_are_numbered():
    reading = Reading("🐈,cat\n🐱,cat\n🐯,cat (2)\n🦁,cat", name_column="2", header=False)
    assert reading.names == ["cat", "cat (3)", "cat (2)", "cat (4)"]


@pytest.mark.parametrize(("column", "cause"), [("2", "no filled column"), ("1", "no other column")])
def test_an_unusable_name_column_is_refused(column, cause):
    with pytest.raises(InputError, match=f"--name-column: words.csv has {cause}"):
        Reading("cat\ndog", name_column=column)
