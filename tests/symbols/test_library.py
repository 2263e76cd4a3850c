"""--pictures-from: a library of one's own pictures."""

import json
from pathlib import Path

import pytest

import playpress
from playpress.symbols.library import PictureLibrary
from playpress.symbols.pictures import picture_file
from playpress.symbols.specs import FaceSpec, SymbolSpec
from support.lists import Reading
from support.remarks import refused
from support.studio import pictures

ENGLISH = "apple bread cheese dog egg fish goat horse house key lion milk owl pig rain sun"
ENGLISH += " table tree train water window zebra"
VERBS = "ask bake build catch climb cook dance draw drink eat give jump kick pull push read"
VERBS += " sing sit swim write"
LARGE = [*ENGLISH.split(), *(f"{verb}_,_to" for verb in VERBS.split())]


def library(names):
    return PictureLibrary(picture_file(Path(f"{name}.png"), f"{name}.png") for name in names)


def chosen(rows, names, lang="en"):
    specs = [
        SymbolSpec(row, tuple(FaceSpec("text", c, column=n) for n, c in enumerate(row.split("|"))))
        for row in rows
    ]
    files = library(names).choose(specs, lang)
    return [file and file.label.removesuffix(".png") for file in files]


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("chin", "body/face/CHIN"),
        ("cat", "cat_2"),
        ("cat", "03-cat"),
        ("cat", "03 - cat"),
        ("cat", "cat (2)"),
        ("cat", "Cat - Copy"),
        ("cat", "cat2"),
        ("doctor", "doctor_1a"),
        ("mp3", "mp3"),
        ("ice cream", "IceCream"),
        ("T-shirt", "t_shirt"),
        ("été", "ete"),
        ("Kühlschrank", "kuehlschrank"),
        ("cafe", "café"),
        ("benches", "bench"),
        ("cranberry", "cranberries"),
        ("the moth", "moth"),
        ("moth", "a moth"),
        ("moth (n.)", "moth"),
        ("der Hund, -e", "Hund"),
        ("to run", "run"),
        ("run", "run_,_to"),
        ("running", "run_2_,_to"),
        ("bat", "bat_(animal)"),
        ("sofa/couch", "couch"),
        ("猫", "猫"),
    ],
)
def test_a_name_is_forgiven_its_form(word, name):
    assert chosen([word], ["other", name]) == [name]


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("cat", ["cat_food", "wild cat", "catalog"]),
        ("mole", ["mole_(spy)", "mole_(skin)"]),
        ("bat (for hitting)", ["bat"]),
        ("to fly", ["fly", *LARGE]),
        ("a bowl", ["bowl_,_to"]),
        ("short", ["shorts"]),
        ("glasses", ["glass"]),
        ("book; letter", ["letter"]),
        ("12", ["12"]),
        ("I; me", ["I"]),
    ],
)
def test_no_picture_is_better_than_a_wrong_one(word, names):
    assert chosen([word], names) == [None]


def test_the_plainest_file_wins_and_the_list_tells_which_sense_is_meant():
    names = ["cat_2", "cat", "bat_(sport)", "bat_(animal)", "fish", "fish_,_to"]
    assert chosen(["cat", "owl", "bat", "fox"], names) == ["cat", None, "bat_(animal)", None]
    assert chosen(["bat (sport)", "to fish", "fish"], names) == ["bat_(sport)", "fish_,_to", "fish"]
    assert chosen(["owl", "bat", "fox"], ["sport/bat", "animals/bat"])[1] == "animals/bat"


def test_no_two_words_get_one_picture_and_the_nearer_one_has_it():
    assert chosen(["cats", "cat", "the cat"], ["cat_1", "cat_2"]) == [None, "cat_1", None]


def test_a_word_of_another_language_does_not_match_by_chance():
    french = ["le chien", "pain", "chat", "la maison", "fromage", "cheval"]
    english = ["dog", "bread", "cat", "house", "cheese", "horse"]
    names = [*LARGE, "pain", "chat"]
    assert chosen(french, names) == [None] * 6
    pairs = list(map("|".join, zip(french, english, strict=True)))
    assert chosen(pairs, names) == ["dog", "bread", None, "house", "cheese", "horse"]


def test_english_words_that_look_german_still_match():
    assert chosen(["benches", "cheek", "school", "witches"], [*LARGE, "bench"])[0] == "bench"


def test_a_search_gives_the_word_first_and_then_what_holds_it():
    found = library(["wild cat", "dog", "cats", "cat_2", "pets/cat"]).search("Cat", limit=4)
    assert [file.label for file in found] == [
        "cat_2.png",
        "pets/cat.png",
        "cats.png",
        "wild cat.png",
    ]


@pytest.fixture
def folder(tmp_path):
    (art := tmp_path / "art" / "more").mkdir(parents=True)
    for name, content in zip(("Chin", "bench_2", "owl"), pictures().values(), strict=False):
        (art / f"{name}.png").write_bytes(content)
    (art / "unused.png").write_bytes(b"This one cannot be decoded.")
    return tmp_path / "art"


def test_a_column_that_does_not_print_finds_pictures_too(folder):
    read = Reading("Kinn;chin\nBank;bench\nZaun;fence", columns="1", pictures_from=folder)
    assert list(read.chosen.own_pictures.values()) == ["more/Chin.png", "more/bench_2.png"]


def test_a_copy_under_another_name_is_the_same_picture(folder):
    (folder / "jaw.png").write_bytes((folder / "more" / "Chin.png").read_bytes())
    read = Reading("chin\njaw\nbench", pictures_from=folder)
    assert list(read.chosen.own_pictures.values()) == ["more/Chin.png", "more/bench_2.png"]


def test_a_missing_folder_is_refused(tmp_path):
    with refused("library-missing"):
        Reading("owl\nkey", pictures_from=tmp_path / "gone")


def test_own_pictures_print_first_and_a_new_one_replaces_built_in_art(tmp_path, folder):
    (tmp_path / "a.txt").write_text("chin\nbench\nowl\ncat\nkey\nsun\ncar", encoding="utf-8")

    def build():
        options = {"source": tmp_path / "a.txt", "out": tmp_path / "out", "effort": "fast"}
        playpress.build(playpress.DobbleRecipe(**options, pictures_from=folder, rulebook=False))
        deck = json.loads((tmp_path / "out" / "deck.json").read_bytes())
        return deck, [[face["value"] for face in one["faces"][1:]] for one in deck["symbols"]]

    first, faces = build()
    assert faces[:4] == [["more/Chin.png"], ["more/bench_2.png"], ["more/owl.png"], ["🐈"]]
    (folder / "cat.png").write_bytes(list(pictures().values())[3])
    second, faces = build()
    assert faces[3] == ["cat.png"]
    assert second["symbols"][:3] == first["symbols"][:3]
