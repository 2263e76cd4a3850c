"""A build continues the deck in its folder."""

import json
import shutil

import pytest

import playpress
from playpress import DobbleRecipe
from playpress.games.dobble import layout
from playpress.jobs.build import build_game
from support.pictures import clip_art, encoded, write_files
from support.printed import page_texts
from support.remarks import Remarks, codes, refused

WORDS = [
    "ant",
    "bee",
    "cow",
    "dog",
    "eel",
    "fox",
    "gnu",
    "hen",
    "ibis",
    "jay",
    "kid",
    "lark",
    "mole",
]


class Maker:
    def __init__(self, folder, source="words.txt"):
        self.folder, self.source, self.out = folder, source, folder / "out"

    def write(self, words):
        (self.folder / "words.txt").write_text("\n".join(words))

    def build(self, **options):
        self.heard, usual = Remarks(), {"effort": "fast", "rulebook": False, "out": "out"}
        recipe = DobbleRecipe(source=self.source, folder=self.folder, **usual | options)
        built = build_game(recipe, self.heard)
        self.changed = list(built.summary.cards)
        return json.loads((built.folder / "deck.json").read_bytes())["cards"]


@pytest.fixture
def words(tmp_path):
    maker = Maker(tmp_path)
    maker.write(WORDS)
    return maker


@pytest.fixture
def pictures(tmp_path):
    write_files(tmp_path / "art", {f"{n}.png": encoded(clip_art(n)) for n in range(7)})
    return Maker(tmp_path, "art")


def holding(cards, name):
    return [number for number, card in enumerate(cards, 1) if name in card["symbols"]]


def test_a_new_word_takes_the_place_of_a_removed_one(words):
    before = words.build(back="dots", title="Again")
    words.write(["newt", *WORDS[:3], *WORDS[4:]][::-1])
    after = words.build(back="dots", title="Again")
    assert words.changed == holding(before, "dog") == holding(after, "newt")
    assert [n for n in range(1, 14) if before[n - 1] != after[n - 1]] == words.changed
    front, _back = page_texts(words.out / "reprint.pdf")
    assert front.count("newt") == 4
    assert words.build(back="dots", title="Again", printed=True) == after
    assert not (words.out / "reprint.pdf").exists()


def test_a_surplus_word_is_left_out_and_a_new_one_comes_before_it(words):
    before = words.build()
    words.write(["yak", *WORDS])
    assert words.build() == before
    assert words.heard.notes[-1].values["names"] == ["yak"]
    words.write(["yak", *WORDS[1:], "newt"])
    assert holding(words.build(), "newt") == holding(before, "ant")


@pytest.mark.parametrize("first_release", [False, True])
def test_renamed_pictures_change_no_card(pictures, first_release):
    before = pictures.build()
    if first_release:
        saved = json.loads((pictures.out / "deck.json").read_bytes())
        for symbol in saved["symbols"]:
            del symbol["digest"]
            symbol["faces"][0]["look"] += "0"
        (pictures.out / "deck.json").write_text(json.dumps(saved))
    for old, new in (("0", "z"), ("1", "y"), ("5", "a")):
        (pictures.folder / f"art/{old}.png").rename(pictures.folder / f"art/{new}.png")
    after = pictures.build()
    assert pictures.changed == []
    assert [card["placements"] for card in after] == [card["placements"] for card in before]
    assert holding(after, "z") == holding(before, "0")


def test_a_picture_swapped_under_its_name_changes_its_cards(pictures):
    before = pictures.build()
    (pictures.folder / "art/3.png").write_bytes(encoded(clip_art(30)))
    pictures.build()
    assert pictures.changed == holding(before, "3")


def test_another_seed_says_so_and_fresh_and_keep_choose(words):
    first = words.build()
    shutil.copy(words.out / "deck.json", words.folder / "printed.json")
    words.build(seed=2)
    assert codes(words.heard.warnings) == ["game-not-continued"]
    words.write(WORDS[::-1])
    assert words.build(out="elsewhere", keep="printed.json") == first
    assert words.build(seed=2, fresh=True) == words.build(seed=2, out="empty")
    assert "fresh" not in (words.out / "recipe.toml").read_text()


def test_only_and_reroll_lay_out_no_other_card(words, monkeypatch):
    words.build()
    packed, pack = [], layout.pack
    monkeypatch.setattr(
        layout, "pack", lambda s, t, *more: packed.append(len(t)) or pack(s, t, *more)
    )
    words.build(reroll=[4])
    assert words.changed == [4]
    words.build(reroll=[4], printed=True)
    words.build(reroll=[4], only=[2, 3], size="90mm")
    assert packed == [1, 2]


def test_an_edited_deck_is_continued_if_it_is_valid(words):
    words.build()
    saved = json.loads((words.out / "deck.json").read_bytes())
    saved["cards"].reverse()
    (words.out / "deck.json").write_text(json.dumps(saved))
    assert words.build() == saved["cards"]
    saved["cards"][0]["placements"][0]["size"] = 70
    (words.out / "deck.json").write_text(json.dumps(saved))
    with refused("broken-rules", playpress.RuleError):
        words.build()
    assert json.loads((words.out / "deck.json").read_bytes()) == saved
