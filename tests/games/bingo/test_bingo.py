"""Bingo, from the deal to the page."""

import json
import math
import re
from collections import Counter
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playpress
from playpress import BingoRecipe
from playpress.games.bingo.check import check_bingo
from playpress.games.bingo.deal import deal
from playpress.games.bingo.grid import Grid
from playpress.games.bingo.saved import Bingo, Card
from playpress.symbols.saved import Symbol
from support.printed import page_texts
from support.remarks import Remarks, refused
from support.workbooks import xlsx

SAMPLE = Path(__file__).parents[2] / "samples" / "bingo-v1.json"
GRIDS = [Grid(r, c, free) for r in (3, 4, 5) for c in (3, 4, 5) for free in {False, r * c % 2 == 1}]


def build(tmp_path, rows, **options):
    (tmp_path / "list.csv").write_text("\n".join(rows), encoding="utf-8")
    playpress.build(BingoRecipe(source="list.csv", folder=tmp_path, out="out", **options))
    return json.loads((tmp_path / "out/bingo.json").read_bytes())


@settings(max_examples=40)
@given(st.sampled_from(GRIDS), st.integers(0, 30), st.integers(1, 40), st.integers(0, 99))
def test_any_deal_is_even_and_valid(grid, spare, count, seed):
    symbols = min(len(grid.squares) + spare, count * len(grid.squares))
    cards = deal(symbols, count, grid, Random(seed))
    uses = Counter(symbol for card in cards for symbol in card)
    assert len(uses) == symbols
    assert max(uses.values()) - min(uses.values()) <= 1
    assert len(set(map(tuple, cards))) == count

    def saved(card):
        held = dict(zip(grid.squares, map(str, card), strict=True))
        rows = ([held.get((r, c)) for c in range(grid.columns)] for r in range(grid.rows))
        return Card(tuple(map(tuple, rows)))

    names = tuple(Symbol(str(n)) for n in range(symbols))
    assert check_bingo(Bingo(symbols=names, cards=tuple(map(saved, cards)))).valid


@pytest.mark.parametrize(("symbols", "side"), [(14, 3), (16, 4), (25, 5)])
def test_no_two_of_a_class_share_a_line(symbols, side):
    grid = Grid(side, side, False)
    cards = deal(symbols, 30, grid, Random(1))
    lines = [frozenset(card[n] for n in line) for card in cards for line in grid.lines()]
    assert len(set(lines)) == 30 * (2 * side + 2) <= math.comb(symbols, side)


@pytest.mark.parametrize("row", ["7 × {n};{product}", "{product};7 × {n}"])
def test_the_sum_is_called_and_the_cards_show_its_total(tmp_path, row):
    build(tmp_path, [row.format(n=n, product=7 * n) for n in range(2, 14)], cards=4)
    cards, calls = (page_texts(tmp_path / "out" / name) for name in ("cards.pdf", "calls.pdf"))
    assert "56" in "".join(cards)
    assert "×" not in "".join(cards)
    assert "7 × 8" in calls[0]
    assert "56" not in calls[0]
    assert all(text in calls[-1] for text in ("Checklist", "7 × 8", "56"))


def test_a_short_list_is_refused_with_the_grid_that_fits(tmp_path):
    with refused("bingo-too-few", needed=25) as raised:
        build(tmp_path, [f"word {letter}" for letter in "abcdefghijklmnopqr"], grid="5x5")
    assert raised.value.message.values["hint"].values == {"grid": "4x4"}


def test_a_text_that_no_paper_holds_is_refused_with_its_row_and_no_size(tmp_path):
    with refused("too-small") as raised:
        build(tmp_path, [*"abcdefgh", "m" * 150], header=False, cards=2)
    assert "row 9" in raised.value.message
    assert "--size" not in raised.value.message
    assert len(raised.value.message) < 200


def test_cards_grow_for_a_long_word_unless_a_size_is_given(tmp_path):
    rows = [f"Haus{letter}" for letter in "abcdefghijklmnopq"]
    usual = build(tmp_path, rows, cards=2)
    assert (usual["shape"]["width"], usual["shape"]["height"]) == (180, 125)
    rows[3] = "Hausaufgabenbetreuungsraum"
    assert build(tmp_path, rows, cards=2)["shape"]["width"] > 180
    assert rows[3] in "".join(page_texts(tmp_path / "out/cards.pdf"))
    with refused("too-small"):
        build(tmp_path, rows, cards=2, size="180x125mm")


def test_the_size_offered_for_long_answers_also_gives_the_callers_pages(tmp_path):
    rows = [f"Why {n}?;Because of cause {letter}" for n, letter in enumerate("abcdefghijklmnopq")]
    rows[5] += " and many more" * 33
    options = {"cards": 2, "ask": "1", "answer": "2", "rulebook": False}
    with refused("too-small") as raised:
        build(tmp_path, rows, **options)
    size = re.search(r"row 6.*--size (\w+) and a larger --paper", raised.value.message)[1]
    assert "--grid 3x3" in raised.value.message
    build(tmp_path, rows, size=size, paper="a3", **options)
    assert "many more" in "".join(page_texts(tmp_path / "out/calls.pdf"))


def test_long_questions_without_an_answer_are_named_by_their_rows(tmp_path):
    rows = [f"What is it that stands in place {n} of the row?;{n + 20}" for n in range(12)]
    rows[4] = rows[4].partition(";")[0] + ";"
    (tmp_path / "list.csv").write_text("\n".join(rows), encoding="utf-8")
    heard = Remarks()
    playpress.build(BingoRecipe(source="list.csv", folder=tmp_path, out="out"), listener=heard)
    (warning,) = (one for one in heard.warnings if "is missing" in one)
    assert "missing for row 5." in warning


@pytest.mark.parametrize(
    ("code", "spoil"),
    [
        ("duplicate-card", lambda cards: cards.append(cards[0])),
        (
            "repeated-symbol",
            lambda cards: cards[0]["rows"][0].__setitem__(0, cards[0]["rows"][2][2]),
        ),
        ("undeclared-symbol", lambda cards: cards[0]["rows"][0].__setitem__(0, "nobody")),
        ("bad-grid", lambda cards: cards[1]["rows"][2].pop()),
        ("bad-grid", lambda cards: cards[1]["rows"][0].__setitem__(0, None)),
        ("bad-face", lambda cards: cards[1]["faces"][0].__setitem__(0, 7)),
        ("shared-line", lambda cards: cards.append(cards[0] | {"rows": cards[0]["rows"][::-1]})),
    ],
)
def test_the_validator_finds_a_spoiled_card(tmp_path, code, spoil):
    assert playpress.validate(SAMPLE).findings == ()
    saved = json.loads(SAMPLE.read_bytes())
    spoil(saved["cards"])
    (tmp_path / "a.json").write_text(json.dumps(saved))
    assert code in {found.code for found in playpress.validate(tmp_path / "a.json").errors}


def test_long_clues_get_calls_and_a_checklist_at_nine_points_or_more(tmp_path):
    clue = "the one of all things that comes in place number {} when they are put in their order"
    build(tmp_path, [f"term{n};{clue.format(n)}" for n in range(9)], cards=2, rulebook=False)
    assert "term4" in page_texts(tmp_path / "out/cards.pdf")[0]
    calls = pypdfium2.PdfDocument((tmp_path / "out/calls.pdf").read_bytes())
    for page in calls:
        text = page.get_textpage()
        found = text.search("things")
        heights = [
            text.get_charbox(at + 1)[3] - text.get_charbox(at + 1)[1]
            for at, _ in iter(found.get_next, None)
        ]
        # The h of 9 pt type is 6.8 pt high.
        assert min(heights) > 6.7


@pytest.mark.parametrize("word", ["Ausführungsbestimmungen", "floccinaucinaucinihilipolofocation"])
def test_one_long_word_among_short_answers_fits_the_callers_list(tmp_path, word):
    clue = "the one of all things that comes in place number {} when they are put in their order"
    words = [word, *(f"w{n}" for n in range(8))]
    rows = [f"{word};{clue.format(n)}, if nobody miscounts" for n, word in enumerate(words)]
    build(tmp_path, rows, cards=2, rulebook=False)
    assert words[0] in page_texts(tmp_path / "out/calls.pdf")[-1]


def test_a_web_address_in_a_clue_is_broken_to_fit(tmp_path):
    rows = [f"w{n};clue {n}, see https://example.org/{'x%20y' * 30}" for n in range(9)]
    build(tmp_path, rows, cards=2, rulebook=False)
    assert "x%20y" * 30 in "".join(page_texts(tmp_path / "out/calls.pdf")[0].split())


def test_a_long_name_in_code_is_broken_to_fit(tmp_path):
    name = "Object.prototype.propertyIsEnumerable(propertyName)"
    build(tmp_path, [name, *(f"w{n}" for n in range(8))], cards=2, rulebook=False)
    assert name in "".join(page_texts(tmp_path / "out/cards.pdf")[0].split())


def test_a_title_that_the_file_s_name_gave_stays_on_printed_cards(tmp_path):
    words = [f"word{n}" for n in range(9)]
    first = build(tmp_path, words, cards=2, rulebook=False)
    again = build(tmp_path, ["Zoo Trip", "", *words], cards=2, rulebook=False)
    assert (again["title"], again["cards"]) == (first["title"], first["cards"])
    assert build(tmp_path, ["Zoo Trip", "", *words], fresh=True, cards=2)["title"] == "Zoo Trip"


def test_another_sheet_does_not_keep_the_earlier_columns(tmp_path):
    rows = [[f"word{n}", f"note{n}", f"mot{n}"] for n in range(9)]
    sheets = {"A": [row[:2] for row in rows], "B": [["Word", "Note", "Meaning"], *rows]}
    (tmp_path / "a.xlsx").write_bytes(xlsx(**sheets))
    for sheet in sheets:
        options = {"worksheet": sheet, "out": tmp_path / "out", "cards": 2, "rulebook": False}
        playpress.build(playpress.BingoRecipe(source=tmp_path / "a.xlsx", **options))
    assert "mot4" in page_texts(tmp_path / "out/cards.pdf")[0]


def test_twenty_four_words_and_a_free_text_fill_five_by_five(tmp_path):
    words = [a + b for a in "bdfg" for b in ("ax", "ent", "ill", "ock", "ung", "isk")]
    saved = build(tmp_path, words, cards=2, free_text="Well done", rulebook=False)
    assert [row.count(None) for row in saved["cards"][0]["rows"]] == [0, 0, 1, 0, 0]
    assert page_texts(tmp_path / "out/cards.pdf")[0].count("Well done") == 2
