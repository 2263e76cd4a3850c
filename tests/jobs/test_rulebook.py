import dataclasses
import re
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from playpress.games import load_game
from playpress.games.dobble.book import book_of
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.rulebook.facts import Facts as DobbleFacts
from playpress.games.dobble.saved import Card
from playpress.games.drebo.design import design_game
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.rulebook.facts import Facts as DreboFacts
from playpress.games.drebo.saved import HouseRules, encode_game
from playpress.jobs.rulebook import BookWriter, copy_templates, write_rulebook
from playpress.model.data import data_folder
from playpress.model.errors import InputError, RuleError
from playpress.model.units import PAPERS, PRINTER_MARGIN
from support.decks import dealt
from support.printed import page_sizes, page_texts, render
from support.rulebooks import (
    AWKWARD,
    FORMATS,
    bare_deck,
    book_pdf,
    book_text,
    bookmarks,
    letter_boxes,
    saved,
    text_of,
)

POINTS = (
    "The Towering Inferno +1 each card in your stack +5 the winner",
    "The Well +10 the first player to run out of cards −5 the player left",
    "Hot Potato +20 the player with the fewest cards +10 the player in second place",
    "Catch Them All −5 whoever catches the fewest cards, in each round",
    "The Poisoned Gift −1 each card in your stack House rule",
)


def built(**options):
    recipe = DobbleRecipe(**{"effort": "fast"} | options)
    run = dealt(recipe)
    run.laid_out(run.numbers)
    return run.saved(), book_pdf(book_of(run.saved(), run.painter(), recipe), recipe)


@pytest.fixture(scope="module")
def game():
    return design_game(1, 8)


def saved_game(game, folder):
    (folder / "drebo.json").write_bytes(encode_game(game))
    return folder


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_has_the_whole_of_dobble(tmp_path, kind):
    text = book_text(saved(bare_deck(7, 55), tmp_path), tmp_path, kind)
    for words in (*POINTS, "2 to 8 players", "55 cards with 8 symbols", "five rounds or more"):
        assert words in text
    assert text.count("Set up.") == text.count("End.") == 5
    key = text[text.rindex("Key to the symbols") : text.rindex("For teachers")]
    assert re.findall(r"word\d+", key) == [f"word{number}" for number in range(57)]
    assert "Your deck has 55, which is 2 fewer" in text


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_has_the_whole_of_drebo(tmp_path, game, kind):
    text = book_text(saved_game(game, tmp_path), tmp_path, kind, title=AWKWARD)
    jokers = ("Twist Spin", "Slide Slide", "Plus or minus one", "Lightning")
    effects = ("Flip", "Portal", "Again", "Solo")
    rules = ("row DREBO", "color DREBO", "Ultra DREBO", "bonus cross", "House rule", "Turn 3.")
    for words in (*jokers, *effects, *rules, "Tim Rogasch", AWKWARD):
        assert words in text


def test_drebos_book_follows_its_house_rules_and_sheets(tmp_path, game):
    other = replace(game, sheets=game.sheets[:3], rules=HouseRules(joker_boxes=0))
    text = book_text(saved_game(other, tmp_path), tmp_path)
    assert "2 to 3 players" in text
    assert "corner: 1A, 1B and 2A" in text
    assert "Twist" not in text
    assert "levelest" not in text


def test_a_game_without_boxes_never_offers_one(tmp_path, game):
    bare = replace(game, rules=HouseRules(joker_boxes=0, lightning_boxes=0))
    text = book_text(saved_game(bare, tmp_path), tmp_path, "pdf")
    assert not re.search("one joker box|or a box|joker boxes at|Ringed|other joker", text)


def test_the_example_tells_a_crossed_square_from_a_missing_one(tmp_path, game):
    text = book_text(saved_game(game, tmp_path), tmp_path)
    assert "Ada has crossed that square already" in text


@pytest.mark.parametrize("kind", FORMATS)
def test_titles_and_names_come_out_letter_for_letter(tmp_path, kind):
    names = [f"{AWKWARD}!", "a\\|b", "`c` _d_", "&amp;", "1. [e](f)", "кот", "แมว"]
    text = book_text(saved(bare_deck(names=names, title=AWKWARD), tmp_path), tmp_path, kind)
    assert text.startswith(AWKWARD)
    key = text[text.rindex("Key to the symbols") :]
    assert [name for name in names if name not in key] == []


def test_a_small_deck_promises_no_more_than_it_can(tmp_path):
    text = book_text(saved(bare_deck(), tmp_path), tmp_path)
    assert "2 to 3 players" in text
    assert "Player 1 2 3 Name" in text
    assert "five rounds" not in text
    assert "too few for the mini-games" in book_text(saved(bare_deck(2, 2), tmp_path), tmp_path)


@pytest.mark.parametrize(
    ("order", "options"), [(2, {"paper": "letter"}), (7, {}), (13, {"booklet": True})]
)
def test_no_text_runs_off_a_page(tmp_path, order, options):
    (book,) = write_rulebook("dobble", order=order, out=tmp_path, **options)
    for width, height, boxes in letter_boxes(book):
        for left, bottom, right, top in boxes:
            assert min(left, bottom, width - right, height - top) > PRINTER_MARGIN
    count = order * order + order + 1
    assert f"{count} cards with {order + 1} symbols" in text_of(book)


def test_the_book_from_the_defaults_shows_the_cards_that_a_build_prints(tmp_path):
    _, pdf = built(order=2, seed=4, effort="normal")
    assert write_rulebook("dobble", order=2, seed=4, out=tmp_path)[0].read_bytes() == pdf
    assert (1, "3. Hot Potato", 3) in bookmarks(pdf)


def test_two_piles_get_their_rules_and_an_answer_sheet_of_all_faces():
    deck, pdf = built(source="fractions", order=3, faces="split", ink="gray")
    texts = page_texts(pdf)
    assert " ".join(texts).count("With two piles:") == 5
    assert " ".join(texts).count("Only your stack counts") == 2
    assert " ".join(texts).count("each card in your stack") == 2
    (sheet,) = (number for number, text in enumerate(texts) if text.startswith("Answer sheet"))
    for symbol in deck.symbols:
        assert " ".join(f.value for f in symbol.faces if f.kind == "text") in texts[sheet]
    assert all(np.ptp(render(pdf, page, 1), axis=2).max() < 3 for page in range(len(texts)))


def test_html_stands_alone_and_markdown_has_its_figures(tmp_path):
    deck = saved(bare_deck(), tmp_path)
    html = write_rulebook(deck, "html", out=tmp_path)[0].read_text(encoding="utf-8")
    targets = re.findall(r'(?:href|src)="([^"]*)"', html)
    ids = re.findall(r' id="([^"]*)"', html)
    assert len(set(ids)) == len(ids)
    assert set(targets) <= {f"#{name}" for name in ids}
    book, *figures = write_rulebook(deck, "md", out=tmp_path)
    linked = re.findall(r"\]\(([^#)]+)\)", book.read_text(encoding="utf-8"))
    assert {tmp_path / name for name in linked} == set(figures)
    assert {"inferno", "well", "potato", "catch", "gift"} < {file.stem for file in figures}


@pytest.mark.parametrize("start", ["", '{% extends "dobble.md.jinja" %}\n'])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_replaces_one_block(tmp_path, start, encoding):
    source = start + "{% block well %}\nCafé rule for {{ cards }} {{ house() }}\n{% endblock %}\n"
    template = tmp_path / "dobble.md.jinja"
    template.write_text(source, encoding=encoding, newline="\r\n")
    text = book_text(saved(bare_deck(), tmp_path), tmp_path, template=template)
    assert "Café rule for 7 House rule" in text
    assert text.count("Set up.") == 4


def test_a_template_replaces_the_book_and_shows_its_own_picture(tmp_path):
    Image.new("RGB", (300, 200), "#00ff00").save(tmp_path / "our logo.png")
    (tmp_path / "mine.md").write_text("# Only {{ cards }}\n\n![](<our logo.png>)")
    deck = saved(bare_deck(), tmp_path)
    (book,) = write_rulebook(deck, out=tmp_path, template=tmp_path / "mine.md", paper="letter")
    assert page_texts(book) == ["Only 7 Find the Match 1"]
    assert page_sizes(book) == [pytest.approx(PAPERS["letter"])]
    assert (render(book, per_mm=1) == (0, 255, 0)).all(axis=2).sum() > 2000


def test_a_scoring_file_replaces_the_points_that_it_names(tmp_path):
    (tmp_path / "points.toml").write_text('well = [{points = 7, for = "*speed*"}]\ncatch = []')
    text = book_text(saved(bare_deck(), tmp_path), tmp_path, scoring=tmp_path / "points.toml")
    assert f"The Well +7 *speed* {POINTS[2]} Catch Them All 0 no points" in text


def test_the_copied_templates_give_the_same_book_and_edits_are_kept(tmp_path):
    template, scoring, *_ = copy_templates("dobble", tmp_path / "mine")
    deck = saved(bare_deck(), tmp_path)
    assert book_text(deck, tmp_path, template=template, scoring=scoring) == book_text(
        deck, tmp_path
    )
    template.write_text("edited")
    with pytest.raises(InputError, match=r"dobble\.md\.jinja"):
        copy_templates("dobble", tmp_path / "mine")
    assert template.read_text() == "edited"


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (DobbleRecipe(template="gone.md"), r"--template: gone\.md cannot be read"),
        (DobbleRecipe(scoring="gone.toml"), r"--scoring: gone\.toml cannot be read"),
        (DobbleRecipe(paper="90x130mm"), "--no-rulebook"),
        (DreboRecipe(template=__file__), r"--template: .*line \d+"),
    ],
)
def test_bad_options_are_refused_before_any_work(recipe, message):
    with pytest.raises(InputError, match=message):
        BookWriter(load_game(recipe.game), recipe)


def test_a_broken_deck_gets_no_book(tmp_path):
    deck = bare_deck()
    broken = replace(deck, cards=(*deck.cards[1:], Card(("word0", "word1", "word2"))))
    with pytest.raises(RuleError, match="no rulebook was written"):
        write_rulebook(saved(broken, tmp_path), out=tmp_path / "book")
    assert not (tmp_path / "book").exists()


def test_a_deck_that_does_not_list_its_symbols_has_them_in_its_key(tmp_path):
    text = book_text(saved(replace(bare_deck(), symbols=()), tmp_path), tmp_path)
    assert "word0 word1 word2 word3 word4 word5 word6" in text


@pytest.mark.parametrize(("name", "facts"), [("dobble", DobbleFacts), ("drebo", DreboFacts)])
def test_the_manual_lists_every_variable_and_block(name, facts):
    manual = (Path(__file__).parents[2] / "docs/rulebooks.md").read_text(encoding="utf-8")
    source = (data_folder("rulebooks") / f"{name}.md.jinja").read_text(encoding="utf-8")
    names = [field.name for field in dataclasses.fields(facts)]
    names += re.findall(r"{% block (\w+)", source)
    assert [name for name in names if f"`{name}`" not in manual] == []
