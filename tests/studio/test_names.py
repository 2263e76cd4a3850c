"""What symbols are called, from the page to the print and back."""

import json
import re

import pytest

import playpress
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.symbols.catalog import LANGUAGES
from support.pictures import write_files
from support.printed import page_texts
from support.studio import WORDS, dobble, pictures, values_of, words
from support.zips import unzipped


def names_in(saved):
    return [symbol["name"] for symbol in json.loads(unzipped(saved)["deck.json"])["symbols"]]


def set_as_table(studio, name, **options):
    project = dobble(per_card=3, **options) | {"set": name}
    return studio.run("dobble", project=project, card=1).one("table")["table"]


def test_names_reach_the_files_letter_for_letter_and_come_back(studio):
    table = set_as_table(studio, "default")
    table["rows"][4:] = studio.table_of(pictures(3))["rows"]
    names = ["Apfel", "sun", "1. cat.png", "APFEL", "AC/DC: live?", "<b>", "a_b"]
    for row, name in zip(table["rows"], names, strict=True):
        row["name"] = name
    project = dobble(table, rulebook=True)
    saved = studio.zip_of(project)
    assert names_in(saved) == names
    rulebook = "".join(page_texts(unzipped(saved)["rulebook.pdf"]))
    assert all(name in rulebook for name in names)
    cards = studio.run("dobble", project=project).all("card")
    assert {name for card in cards for name in card["symbols"]} == set(names)
    assert studio.project_of({"saved.zip": saved})["table"] == table


@pytest.mark.parametrize("name", ["default", "clock", "letters"])
def test_an_edited_set_keeps_its_names_and_those_of_its_top_ups(studio, name):
    project = dobble(per_card=6, cards=6, fill=True, faces="first") | {"set": name}
    before = studio.run("dobble", project=project)
    table = before.one("table")["table"]
    for row in before.one("deck")["added"]:
        empty = [{"kind": "text", "value": ""}] * (len(table["columns"]) - len(row["cells"]))
        table["rows"].append(row | {"cells": row["cells"] + empty})
    after = studio.run("dobble", project=project | {"table": table}).all("card")
    assert [card["symbols"] for card in after] == [card["symbols"] for card in before.all("card")]


def test_a_column_of_names_is_kept(studio):
    table = words(*((word, f"my {word}") for word in WORDS))
    table["columns"][1]["role"] = "name"
    saved = studio.zip_of(dobble(table))
    assert names_in(saved) == [f"my {word}" for word in WORDS]
    assert studio.project_of({"saved.zip": saved})["table"]["columns"][1]["role"] == "name"


def test_an_upload_is_called_as_its_file_was(studio):
    (content,) = pictures(1).values()
    assert values_of(studio.table_of({"Who? Me: yes.png": content}))[0][1] == "Who? Me: yes"


def test_a_column_headed_japanese_prints_as_in_the_terminal(studio, tmp_path):
    rows = list(zip(WORDS, "骨直海角今令刃", strict=True))
    content = "\n".join(map(",".join, [("English", "Japanese"), *rows])).encode()
    (tmp_path / "kanji.csv").write_bytes(content)
    quick = {"effort": "fast", "rulebook": False}
    built = playpress.build(DobbleRecipe(source="kanji.csv", folder=tmp_path, out="out", **quick))
    read = studio.run("list", file=studio.upload("kanji.csv", content)).one("table")["table"]
    typed = words(*rows, header=("English", "Japanese")) | {"title": "Kanji"}
    for table in (read, typed):
        files = unzipped(studio.zip_of(dobble(table)))
        assert json.loads(files["deck.json"])["symbols"][0]["faces"][1]["lang"] == "ja"
        assert files["cards.pdf"] == (built.folder / "cards.pdf").read_bytes()


def test_a_lone_symbol_is_counted_as_one(studio):
    assert "have 1 symbol," in studio.run("dobble", project=dobble(words(["cat", "chat"]))).error


@pytest.mark.parametrize("name", ["food", "shapes"])
def test_unedited_built_in_names_follow_the_language(studio, name):
    english, german = (set_as_table(studio, name, lang=lang) for lang in ("en", "de"))
    english["rows"][0]["cells"][1]["value"] = english["rows"][0]["name"] = "mine"
    table = studio.run("translate", table=english, lang="de").one("translated")["table"]
    assert table["rows"] == [english["rows"][0], *german["rows"][1:]]
    assert table["title"] == german["title"] != english["title"]


def test_the_language_menu_names_every_language(studio):
    menu = re.search(r'<select[^>]* name="lang".*?</select>', studio.client.get("/").text, re.S)[0]
    names = dict(re.findall(r'value="(\w+)">(\w+)', menu))
    assert sorted(names) == sorted(LANGUAGES)
    assert names["de"] == "German"


def test_only_a_typed_title_comes_back_as_typed(studio):
    def reopened(**options):
        saved = studio.zip_of(dobble(words(*WORDS) | {"title": "My words"}, **options))
        return studio.open({"saved.zip": saved}).one("project")["project"]

    assert reopened(title="Week 3")["options"]["title"] == "Week 3"
    untitled = reopened()
    assert (untitled["table"]["title"], untitled["options"].get("title")) == ("My words", None)


@pytest.mark.parametrize("job", ["dobble", "build"])
def test_messages_name_the_rows_of_the_page(studio, job):
    symbols = words(["row 5", "x"], *WORDS[:5], "Row 5")
    events = studio.run(job, project=dobble(symbols))
    assert events.one("warning")["message"] == (
        'Your list: skipped row 7 (Row 5), because its "Row 5" '
        'would match "row 5" in row 1 (row 5).'
    )
    assert events.one("warning")["symbols"] == [0, 6]
    assert events.one("error")["code"] == "too-few-symbols"


def test_too_few_symbols_lead_to_the_choice_that_they_fill(studio):
    assert studio.run("dobble", project=dobble(words(*WORDS), per_card=14)).error == (
        "You have 7 symbols, and a deck with 14 symbols a card needs 183. Add 176 more, or tick "
        "“Top up”. Or set “Symbols on a card” to 3, for 7 cards, which they fill."
    )


def test_what_is_typed_prints_as_typed_also_from_the_saved_zip(studio, tmp_path):
    texts = ["1. Mai", "***", "photo.jpg", "seat in row 2", "- x", "a = b", "Title"]
    files = unzipped(studio.zip_of(dobble(words(*texts))))
    write_files(tmp_path / "zip", files)
    built = playpress.build(playpress.load_recipe(tmp_path / "zip/recipe.toml"))
    assert (built.folder / "cards.pdf").read_bytes() == files["cards.pdf"]
    printed = "".join("".join(page_texts(files["cards.pdf"])).split())
    assert all("".join(text.split()) in printed for text in texts)
