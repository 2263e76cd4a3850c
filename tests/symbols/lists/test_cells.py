import pytest

from playpress.symbols.specs import FaceSpec, SymbolSpec
from support.lists import Reading
from support.remarks import refused


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "list" / "Pets").mkdir(parents=True)
    for name in ("cat.png", "cat.jpg", "Pets/Dog.JPG", "e\u0301te\u0301.svg", "../secret.png"):
        (tmp_path / "list" / name).touch()
    return tmp_path / "list"


def test_a_cell_is_text_an_emoji_or_a_picture(folder):
    faces = (FaceSpec("picture", "cat.png"), FaceSpec("emoji", "🐈"), FaceSpec("text", "puss"))
    assert Reading("cat.png,🐈,puss\ndog,🐶,hound", folder=folder).entries[0] == SymbolSpec(
        "cat", faces, "row 1"
    )


def test_an_emoji_beside_a_word_is_its_second_face():
    assert Reading("🐶 dog\nice cream 🍦").rows == [["dog", "🐶"], ["ice cream", "🍦"]]


def test_cells_are_tidied():
    content = '"two\nlines"\n\x1b[32mgreen\x1b[0m\nsoft\u00adly\u200e\ncafe\u0301\nup\\ndown'
    assert Reading(content).names == ["two lines", "green", "softly", "café", "up down"]


def test_pictures_are_found_as_on_windows_and_macos(folder):
    reading = Reading("pets\\dog.jpg\n./été.svg\nCAT.png\ncat.jpg", folder=folder)
    assert reading.rows == [["Pets/Dog.JPG"], ["e\u0301te\u0301.svg"], ["cat.png"], ["cat.jpg"]]
    assert reading.names == ["Dog", "été", "cat", "cat.jpg"]


def test_a_column_of_file_names_needs_no_suffixes(folder):
    assert Reading("Word,File name\nhound,pets/dog", folder=folder).rows == [
        ["hound", "Pets/Dog.JPG"]
    ]
    assert Reading("cat,chat", folder=folder).rows == [["cat", "chat"]]


@pytest.mark.parametrize(
    ("cell", "problem"),
    [
        ("cow.png", "missing"),
        ("../secret.png", "outside"),
        ("https://example.org/cow.png", "outside"),
        ("C:\\Users\\me\\cow.png", "outside"),
    ],
)
def test_a_missing_picture_is_an_error(folder, cell, problem):
    with refused(f"list-picture-{problem}", name=cell) as raised:
        Reading(f"cat,cat.png\ncow,{cell}", folder=folder)
    assert raised.value.message.places[0].values == {
        "file": "words.csv",
        "row": "row 2",
        "column": 2,
    }
    assert raised.value.message.values["hint"].values == {"others": "1"}


def test_without_a_folder_only_known_pictures_count(folder, monkeypatch):
    monkeypatch.chdir(folder)
    assert Reading("pics/Cow.png", known_pictures={"cow.png"}).rows == [["cow.png"]]
    with refused("list-picture-missing"):
        Reading("cat.png")
