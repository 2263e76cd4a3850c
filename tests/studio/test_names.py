"""What symbols are called, from the page to the print and back."""

import json
import re

import pytest

import playpress
from playpress.symbols.catalog import LANGUAGES
from support.pictures import write_files
from support.printed import page_texts
from support.studio import WORDS, dobble, pictures, words
from support.zips import unzipped


def names_in(saved):
    return [symbol["name"] for symbol in json.loads(unzipped(saved)["deck.json"])["symbols"]]


def symbols_of(studio, project):
    """As the page has them when it makes a set its own."""
    events = studio.run("dobble", project=project, card=1)
    return events.one("offer")["symbols"] + events.one("deck")["added"]


def test_names_reach_the_files_letter_for_letter_and_come_back(studio):
    symbols = symbols_of(studio, dobble(per_card=3))[:4]
    symbols += studio.open(pictures(3)).one("symbols")["symbols"]
    names = ["Apfel", symbols[1][1]["value"], "1. cat.png", "APFEL", "AC/DC: live?", "<b>", "a_b"]
    for faces, name in zip(symbols, names, strict=True):
        faces[1]["value"] = name
    project = dobble(symbols, faces="first", rulebook=True)
    saved = studio.zip_of(project)
    assert names_in(saved) == names
    rulebook = "".join(page_texts(unzipped(saved)["rulebook.pdf"]))
    assert all(name in rulebook for name in names)
    cards = studio.run("dobble", project=project).all("card")
    assert {name for card in cards for name in card["symbols"]} == set(names)
    opened = studio.open({"saved.zip": saved}).one("project")["project"]
    assert opened["symbols"] == symbols


@pytest.mark.parametrize("name", ["default", "clock", "letters"])
def test_an_edited_set_keeps_its_names_and_those_of_its_top_ups(studio, name):
    project = dobble(per_card=6, cards=6, fill=True, faces="first") | {"set": name}
    before = studio.run("dobble", project=project).all("card")
    after = studio.run("dobble", project=project | {"symbols": symbols_of(studio, project)})
    assert [card["symbols"] for card in after.all("card")] == [card["symbols"] for card in before]


def test_a_pasted_lists_name_column_is_kept(studio):
    file = studio.upload("list.csv", "\n".join(f"{w},my {w}" for w in WORDS).encode())
    symbols = studio.run("list", file=file, options={"name_column": "2"}).one("symbols")["symbols"]
    saved = studio.zip_of(dobble(symbols))
    assert names_in(saved) == [f"my {word}" for word in WORDS]
    assert studio.open({"saved.zip": saved}).one("project")["project"]["symbols"] == symbols


def test_an_upload_is_called_as_its_file_was(studio):
    (content,) = pictures(1).values()
    (symbol,) = studio.open({"Who? Me: yes.png": content}).one("symbols")["symbols"]
    assert symbol[1]["value"] == "Who? Me: yes"


def test_a_lone_symbol_is_counted_as_one(studio):
    assert "have 1 symbol," in studio.run("dobble", project=dobble(words(["cat", "chat"]))).error


@pytest.mark.parametrize("name", ["food", "shapes"])
def test_unedited_built_in_names_follow_the_language(studio, name):
    english, german = (
        studio.run("dobble", project=dobble(per_card=3, lang=lang) | {"set": name}, card=1).one(
            "offer"
        )
        for lang in ("en", "de")
    )
    english["symbols"][0][1]["value"] = "mine"
    project = dobble(english["symbols"], lang="de") | {"name": english["title"]}
    event = studio.run("translate", project=project, named_in="en").one("translated")
    assert event["symbols"] == [english["symbols"][0], *german["symbols"][1:]]
    assert event["name"] == german["title"] != english["title"]


def test_the_language_menu_names_every_language(studio):
    menu = re.search(r'<select[^>]* name="lang".*?</select>', studio.client.get("/").text, re.S)[0]
    names = dict(re.findall(r'value="(\w+)">(\w+)', menu))
    assert sorted(names) == sorted(LANGUAGES)
    assert names["de"] == "German"


def test_only_a_typed_title_comes_back_as_typed(studio):
    def reopened(**options):
        saved = studio.zip_of(dobble(words(*WORDS), **options) | {"name": "My words"})
        return studio.open({"saved.zip": saved}).one("project")["project"]

    assert reopened(title="Week 3")["options"]["title"] == "Week 3"
    untitled = reopened()
    assert (untitled["name"], untitled["options"].get("title")) == ("My words", None)


@pytest.mark.parametrize("job", ["dobble", "build"])
def test_messages_name_symbols_and_not_the_rows_of_a_list(studio, job):
    symbols = words(["row 5", "x"], *WORDS[:5], "Row 5")
    events = studio.run(job, project=dobble(symbols))
    assert events.one("warning")["message"] == (
        'Your deck: skipped symbol 7 (Row 5), because its "Row 5" '
        'would match "row 5" in symbol 1 (row 5).'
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
