"""What the games of pairs make of a list, and of its edits once they are printed."""

import itertools
import re
from collections import Counter

import numpy as np
import pytest
from PIL import Image, ImageDraw

from support.card_games import PAIRS
from support.decks import runs
from support.pair_games import PAIR_GAMES, build, middle_of, texts_of
from support.printed import ink, page_texts, render
from support.remarks import Remarks, codes, refused

CLUE = "Wherever a long definition goes on and on, it has to be wrapped and kept legible, " * 2
LONG = [*PAIRS[:3], ("longest", "Donaudampfschifffahrtselektrizitätenhauptbetriebswerk")]


def kinds_of(saved):
    return {tuple(face["kind"] for face in symbol["faces"]) for symbol in saved["symbols"]}


def shown(saved):
    return set(filter(None, itertools.chain(*texts_of(saved))))


@pytest.mark.parametrize("name", PAIR_GAMES)
def test_every_face_prints_on_sheets_that_shared_cuts_fill(name, tmp_path):
    build(name, tmp_path, PAIRS, rulebook=True, handout=True, ink="gray")
    out = tmp_path / "out"
    words = set(" ".join(page_texts(out / "cards.pdf")).split())
    assert words >= set(itertools.chain(*PAIRS))
    page = render(out / "cards.pdf")
    assert np.ptp(page, axis=2).max() <= 1
    lines = [runs(ink(page, below=235).mean(axis=axis) > 0.85) for axis in (0, 1)]
    assert sum(map(len, lines)) <= 12
    width, height = ((cuts[-1][1] - cuts[0][0]) / 4 for cuts in lines)
    assert width * height > 0.75 * 210 * 297
    assert len(page_texts(out / "rulebook.pdf")) == 1


@pytest.mark.parametrize("name", ["dominoes", "loop"])
def test_the_answer_page_can_be_followed_from_line_to_line(name, tmp_path):
    saved = build(name, tmp_path, PAIRS[:12])
    (page,) = page_texts(tmp_path / "out" / "answers.pdf")
    lines = re.findall(r"\b(\d+) (\w+) (\w+)", page.split("Card ")[1])[: len(saved["cards"])]
    cards = [[has or "Start", asks or "Finish"] for has, asks in texts_of(saved)]
    assert [cards[int(number) - 1] for number, _, _ in lines] == [list(line[1:]) for line in lines]
    assert sorted(int(line[0]) for line in lines) == list(range(1, len(cards) + 1))
    assert all((a[2], b[1]) in PAIRS for a, b in itertools.pairwise(lines))


@pytest.mark.parametrize("name", ["dominoes", "loop", "memory"])
def test_rows_of_one_value_are_left_out_by_name(name, tmp_path):
    heard = Remarks()
    rows = [*PAIRS[:3], ("half", "0.5"), ("three sixths", r"$\frac{3}{6}$"), ("BEE", "Biene")]
    saved = build(name, tmp_path, rows, heard)
    assert [symbol["name"] for symbol in saved["symbols"]] == ["ant", "bee", "cow", "half"]
    assert all(any(f"row {n}" in warning for warning in heard.warnings) for n in (5, 6))


def test_times_tables_just_work_and_flashcards_keep_every_fact(tmp_path):
    heard, options = Remarks(), {"source": "times-tables", "where": {"table": "3,4"}}
    saved = build("loop", tmp_path, heard=heard, **options)
    assert len(saved["cards"]) == 21
    assert any("3 × 4, 3 × 8 and 3 × 12" in note for note in heard.notes)
    cards = texts_of(build("flashcards", tmp_path / "pack", **options))
    assert len(cards) == 24
    assert ["3 × 8", "24"] in cards
    assert ["4 × 6", "24"] in cards


def test_ask_and_answer_pick_the_columns(tmp_path):
    rows = [(english, french, english.upper() + "!") for english, french in PAIRS[:3]]
    cards = texts_of(build("flashcards", tmp_path, rows, ask="3", answer="2"))
    assert cards[0] == ["ANT!", "fourmi"]


@pytest.mark.parametrize(
    ("name", "words", "options", "kinds"),
    [
        ("dominoes", "cat dog owl fox", {}, ("text", "emoji")),
        ("flashcards", "cat dog owl because", {}, ("text", "emoji")),
        ("loop", "because although cat whether", {}, ("text", "text")),
        ("memory", "cat dog owl fox", {"faces": "first"}, ("text", "text")),
        ("memory", None, {}, ("emoji", "emoji")),
        ("memory", None, {"faces": "split", "sample": 3}, ("text", "emoji")),
    ],
)
def test_one_column_plays_against_pictures_or_itself(name, words, options, kinds, tmp_path):
    rows = words and [(word,) for word in words.split()]
    assert kinds_of(build(name, tmp_path, rows, **options)) == {kinds}


def test_photos_meet_their_names_unless_a_camera_gave_those(tmp_path):
    for folder, names in (("named", "Ann Bo Cy"), ("camera", "IMG_0001 IMG_0002 IMG_0003")):
        (tmp_path / folder).mkdir()
        for corners, name in enumerate(names.split(), 3):
            picture = Image.new("RGBA", (400, 400))
            ImageDraw.Draw(picture).regular_polygon((200, 200, 190), corners, fill="navy")
            picture.save(tmp_path / folder / f"{name}.png")
    assert kinds_of(build("dominoes", tmp_path, source=tmp_path / "named")) == {("text", "picture")}
    twins = build("dominoes", tmp_path, source=tmp_path / "camera")
    assert kinds_of(twins) == {("picture", "picture")}


def test_lists_that_make_no_game_are_refused(tmp_path):
    with refused("pairs-too-few", count=2, needed=3):
        build("loop", tmp_path, PAIRS[:2])
    with refused("pairs-no-answers"):
        build("flashcards", tmp_path, [("because",), ("although",)])
    assert not (tmp_path / "out").exists()


def test_a_very_long_list_says_what_it_leaves_out(tmp_path):
    heard = Remarks()
    saved = build("memory", tmp_path, [(f"q{n}", f"a{n}") for n in range(90)], heard)
    assert (len(saved["symbols"]), len(saved["left_out"])) == (72, 18)
    assert "symbols-left-out" in codes(heard.notes)


def test_cards_grow_until_all_is_legible_and_keep_their_printed_size(tmp_path):
    usual = build("memory", tmp_path, LONG[:3])["shape"]["width"]
    heard = Remarks()
    grown = build("memory", tmp_path, LONG, heard)
    assert any("so that row 4 can be read" in note for note in heard.notes)
    assert grown["shape"]["width"] > usual
    pdf, word = tmp_path / "out" / "cards.pdf", LONG[-1][1]
    page = next(n for n, text in enumerate(page_texts(pdf)) if word in text)
    x, y = (round(4 * at) for at in middle_of(pdf, page, word))
    line = ink(render(pdf, page))[y - 12 : y + 12, x - 200 : x + 200]
    # From the top of an f to the foot of a p, 9 pt are 3.2 mm.
    assert line.any(axis=1).sum() >= 12
    assert build("memory", tmp_path, LONG[:3])["shape"] == grown["shape"]


@pytest.mark.parametrize("name", PAIR_GAMES)
def test_a_size_that_is_too_small_is_refused_with_the_row_and_one_that_does(name, tmp_path):
    rows = [*PAIRS[:3], ("term", CLUE.strip())]
    with refused("too-small") as raised:
        build(name, tmp_path, rows, size="40x30mm")
    assert "row 4" in raised.value.message
    size = re.search(r"--size (\w+)", raised.value.message)[1]
    assert CLUE.strip() in shown(build(name, tmp_path, rows, size=size))


@pytest.mark.parametrize(
    ("name", "most"), [("dominoes", 2), ("loop", 2), ("memory", 2), ("flashcards", 1)]
)
def test_an_edit_changes_few_cards(name, most, tmp_path):
    rows = PAIRS[:9]
    before = texts_of(build(name, tmp_path, rows))
    assert build(name, tmp_path, rows[::-1])["reprint"] == []
    edits = (
        [("emu", "émeu"), *rows],
        [("emu", "émeu"), *rows[1:]],
        rows[1:],
        [*rows[1:-1], ("jay", "geai")],
    )
    for edited in edits:
        saved = build(name, tmp_path, edited, printed=True)
        cards = texts_of(saved)
        changed = [n for n, card in enumerate(cards, 1) if before[n - 1 : n] != [card]]
        assert saved["reprint"] == changed
        assert len(changed) <= most
        assert shown(saved) == set(itertools.chain(*edited))
        before = cards


def test_a_ring_is_opened_by_two_cards(tmp_path):
    assert None not in itertools.chain(*texts_of(build("dominoes", tmp_path, PAIRS[:6], ring=True)))
    assert len(build("dominoes", tmp_path, PAIRS[:6])["reprint"]) == 2


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("options", [{}, {"ask": "picture"}])
def test_top_ups_and_found_pictures_stay_as_printed(columns, options, tmp_path):
    rows = [pair[:columns] for pair in PAIRS[:6]]
    before = build("memory", tmp_path, rows, fill=True, **options)
    saved = build(
        "memory", tmp_path, [*rows[1:], ("bus", "autobus")[:columns]], fill=True, **options
    )
    assert len(saved["cards"]) == len(before["cards"]) == 24
    assert len(saved["reprint"]) == 2


def test_what_no_card_on_the_paper_holds_is_refused_with_a_size_for_larger_paper(tmp_path):
    with refused("too-small") as raised:
        build("dominoes", tmp_path, [*PAIRS[:3], ("long", "m" * 50)])
    size = re.search(r"row 4.*--size (\w+) and a larger --paper", raised.value.message)[1]
    assert "m" * 50 in shown(
        build(
            "dominoes", tmp_path, source=tmp_path / "list.tsv", header=False, size=size, paper="a3"
        )
    )


def test_colors_give_no_pair_away(tmp_path):
    build("flashcards", tmp_path, PAIRS[:10], word_colors="varied", paper="card")
    pages = (render(tmp_path / "out" / "cards.pdf", page)[60:160, 20:-20] for page in range(20))
    colors = [Counter(map(tuple, page[ink(page)])).most_common(1)[0][0] for page in pages]
    assert len(set(colors)) > 3
    assert sum(front == back for front, back in zip(colors[::2], colors[1::2], strict=True)) < 4


def test_formulas_with_exponents_print_on_the_cards_and_the_answer_page(tmp_path):
    rows = [("2^10", "1024"), ("$x^{-1/2}$", "root"), ("$e^{x^2}$", "tower")]
    assert build("loop", tmp_path, rows)["shape"]["width"] == 65
    for name in ("cards.pdf", "answers.pdf"):
        assert {"1024", "root", "tower"} <= set(page_texts(tmp_path / "out" / name)[0].split())
