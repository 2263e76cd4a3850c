"""--junior: one way to play on one page, with a key of the pictures."""

import json

import pytest

import playpress
from playpress import DreboRecipe
from playpress.drawing.scene import Path, Text
from playpress.drawing.shapes import circle
from playpress.games import load_game
from playpress.model.errors import InputError
from playpress.model.units import PAPERS
from playpress.pipeline.junior import Junior, KeyEntry, Step, junior_pages
from playpress.publish.pdf import write_pdf
from support.card_games import CARD_GAMES, quick
from support.printed import ink_bounds, page_texts, render


def build(name, out, **options):
    recipe = load_game(name).recipe(
        source="animals", out=out, junior=True, **quick(name, **options)
    )
    return playpress.build(recipe)


@pytest.mark.parametrize("name", CARD_GAMES)
def test_a_game_of_cards_has_the_rules_that_are_read_aloud_and_a_word_for_each_picture(
    name, tmp_path
):
    built = build(name, tmp_path, players=8)
    (page,) = page_texts(tmp_path / "junior.pdf")
    saved = json.loads((tmp_path / load_game(name).saved_file).read_bytes())
    rules, key = page.split("The pictures and their words")
    assert all(symbol["name"] in key for symbol in saved["symbols"])

    teacher, *others = page_texts(tmp_path / "print.pdf")
    assert " ".join(rules.split()[-4:]) in teacher
    assert f"{1 + len(others)} sheets" in built.summary
    if name in ("bingo", "loop"):
        assert page not in others
    else:
        assert f"Page {others.index(page) + 2} has the rules in pictures" in teacher


def test_junior_drebo_has_no_jokers_and_is_not_for_the_advanced_side(tmp_path):
    options = {"junior": True, "rulebook": False, "players": 4, "ink": "outline", "out": tmp_path}
    playpress.build(DreboRecipe(side="beginner", **options))
    teacher, junior, *_ = page_texts(tmp_path / "print.pdf")
    assert [junior] == page_texts(tmp_path / "junior.pdf")
    assert all(words in junior for words in ("shape under the die", "triangle", "any shape"))
    assert "joker" not in teacher
    with pytest.raises(InputError, match="--side beginner"):
        playpress.build(DreboRecipe(side="advanced", **options))


@pytest.mark.parametrize(("count", "pages"), [(0, 1), (70, 1), (71, 2), (133, 3)])
def test_a_long_key_gets_its_own_pages_and_loses_no_word(count, pages):
    words = [f"long phrase no{number}." for number in range(count)]
    dot = Path(circle(0, 0, 0.5), "#000000")
    key = [KeyEntry(dot, Text(word, 0, 0, 1, anchor="middle")) for word in words]
    junior = Junior("Dots", [Step("Look."), Step("Point.")], key, "A note")
    pdf = write_pdf(junior_pages(junior, PAPERS["a4"], 10), "Dots")
    texts = page_texts(pdf)
    assert len(texts) == pages
    assert all(word in " ".join(texts) for word in words)
    for page in range(pages):
        left, top, right, bottom = ink_bounds(render(pdf, page))
        assert min(left, top, 210 - right, 297 - bottom) >= 10
