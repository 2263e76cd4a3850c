"""Jigsaws from lists to finished PDFs."""

import csv
import json
import math
from typing import NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
import pytest
import shapely

import playpress
from playpress.cards.dimensions import cut_shape_of
from playpress.drawing.scene import placing
from playpress.jobs.build import build_game
from playpress.publish.imposition import PrintSetup, plan_sheet
from support.card_games import PAIRS
from support.decks import run
from support.packages import fjsw
from support.printed import MM_PER_POINT, ink, page_texts, render
from support.remarks import Remarks, codes, refused

A4 = (210, 297)
PER_MM = 6
CLUE = "The process by which green plants use sunlight to make sugar from water and air"
MIXED = [("photosynthesis", CLUE), ("six", "6"), ("nine", "9"), ("seven", "7"), *PAIRS[:14]]


def build(folder, rows=(), header=("English", "French"), **options):
    """The saved file, and what the build said."""
    if rows:
        with (folder / "list.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *rows])
        options["source"] = folder / "list.csv"
    heard = Remarks()
    build_game(
        playpress.JigsawRecipe(**{"out": folder / "out", "rulebook": False} | options), heard
    )
    return json.loads((folder / "out" / "jigsaw.json").read_bytes()), heard


def values(game, faces):
    """The texts of the symbols that have so many faces."""
    own = (symbol["faces"] for symbol in game["symbols"])
    return [tuple(face["value"] for face in found) for found in own if len(found) == faces]


class Letter(NamedTuple):
    text: str
    middle: shapely.Point
    points: float
    # In degrees, clockwise.
    angle: float


def letters(pdf, number):
    """Those above the footer."""
    page = pypdfium2.PdfDocument(pdf.read_bytes())[number]
    text, matrix = page.get_textpage(), pdfium.FS_MATRIX()
    for index in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(index)
        x, y = (left + right) / 2, page.get_height() - (top + bottom) / 2
        pdfium.FPDFText_GetMatrix(text, index, matrix)
        points = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
        sign = text.get_text_range(index, 1).strip()
        if sign and y * MM_PER_POINT < A4[1] - 11:
            middle = shapely.Point(x * MM_PER_POINT, y * MM_PER_POINT)
            yield Letter(sign, middle, points, -math.degrees(math.atan2(matrix.b, matrix.a)))


class Edge(NamedTuple):
    page: int
    cut: shapely.LineString
    wedge: shapely.Polygon
    text: str


def edges(game):
    """Where each edge of each piece should be in cards.pdf, and what should stand on it."""
    side = game["shape"]["width"]
    shape = cut_shape_of(game["shape"]["name"], side, side)
    square = [(x * side / 2, y * side / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    slots = plan_sheet(PrintSetup(shape, A4, "shared"), A4).slots
    faces = {symbol["name"]: symbol["faces"] for symbol in game["symbols"]}
    for index, card in enumerate(game["cards"]):
        page, slot = index // len(slots), slots[index % len(slots)]
        moved = placing(slot.x, slot.y, angle=slot.angle)
        corners = [moved.apply(*corner) for corner in shape.corners or square]
        for at, shown in enumerate(card["sides"]):
            ends = [corners[at], corners[(at + 1) % len(corners)]]
            wedge = shapely.Polygon([*ends, np.mean(corners, axis=0)])
            text = faces[shown["symbol"]][shown["face"]]["value"] if shown else ""
            yield Edge(page, shapely.LineString(ends), wedge, text)


def dots(pdf, page):
    """Where the page is darker than its cut lines, in mm."""
    rows, columns = np.nonzero(ink(render(pdf, page, PER_MM), below=100))
    return (np.column_stack([columns, rows]) + 0.5) / PER_MM


@pytest.fixture(scope="module", params=["triangle", "square"])
def mixed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("jigsaw")
    game, _ = build(folder, MIXED, shape=request.param, rulebook=True)
    return game, folder / "out"


def test_each_text_stands_whole_and_legible_on_its_own_edge(mixed):
    game, out = mixed
    assert sorted(values(game, 2)) == sorted(MIXED)
    pages = [list(letters(out / "cards.pdf", n)) for n in range(2)]
    for edge in edges(game):
        own = [letter for letter in pages[edge.page] if edge.wedge.contains(letter.middle)]
        assert "".join(letter.text for letter in own) == edge.text.replace(" ", "")
        (x, y), (next_x, next_y) = edge.cut.coords
        along = math.degrees(math.atan2(y - next_y, x - next_x))
        for letter in own:
            assert letter.points >= 9
            assert abs((letter.angle - along + 180) % 360 - 180) < 0.1


def test_ink_keeps_off_the_cuts_and_off_its_neighbors(mixed):
    game, out = mixed
    pages = [dots(out / "cards.pdf", page) for page in range(2)]
    for edge in (edge for edge in edges(game) if edge.text):
        page = pages[edge.page]
        own = shapely.MultiPoint(page[shapely.contains_xy(edge.wedge, *page.T)])
        assert 2.8 < edge.cut.distance(own) < 5
        assert edge.wedge.exterior.distance(own) > 0.9


def test_six_and_nine_stand_on_a_bar_and_seven_does_not(mixed):
    game, out = mixed
    for edge in (edge for edge in edges(game) if edge.text in ("6", "9", "7")):
        page = dots(out / "cards.pdf", edge.page)
        own = shapely.points(page[shapely.contains_xy(edge.wedge, *page.T)])
        gaps = np.diff(np.sort(shapely.distance(edge.cut, own)))
        assert (gaps.max() > 0.6) == (edge.text != "7")


def test_the_answers_show_every_pair_legibly_and_the_rules_take_a_page(mixed):
    _, out = mixed
    picture, key = page_texts(out / "answers.pdf")
    assert all(text in picture for pair in MIXED[1:] for text in pair)
    assert f"1 photosynthesis {CLUE}" in key
    printed = [*letters(out / "answers.pdf", 0), *letters(out / "answers.pdf", 1)]
    assert min(letter.points for letter in printed) > 8.99
    (rules,) = page_texts(out / "rulebook.pdf")
    assert "The shape to build" in rules


def test_in_the_answers_partners_face_each_other(mixed):
    _, out = mixed
    printed = list(letters(out / "answers.pdf", 0))
    spelled = "".join(letter.text for letter in printed)
    for pair in [("goat", "chèvre"), ("mole", "taupe"), ("newt", "triton")]:
        one, other = (printed[spelled.index(text) + len(text) // 2] for text in pair)
        assert one.middle.distance(other.middle) < 11
        assert round(one.angle - other.angle) % 360 == 180


def test_pieces_grow_for_long_text_and_a_size_that_is_named_will_do(tmp_path):
    assert build(tmp_path, PAIRS[:6])[0]["shape"]["width"] == 78
    rows = [("photosynthesis", f"{CLUE}, by day"), *PAIRS[:5]]
    assert build(tmp_path, rows, fresh=True)[0]["shape"]["width"] > 78
    with refused("too-small") as raised:
        build(tmp_path, rows, size="50mm")
    message = raised.value.message
    assert "row 2" in message
    build(tmp_path, rows, size=message.values["advice"].values["size"])


@pytest.mark.parametrize(
    ("options", "pairs", "pieces"),
    [
        ({"source": "times-tables"}, 30, 24),
        ({"source": "times-tables", "shape": "square"}, 24, 16),
        ({"source": "animals", "pairs": 9}, 9, 9),
    ],
)
def test_a_long_source_gives_a_standard_puzzle_and_says_so(tmp_path, options, pairs, pieces):
    game, heard = build(tmp_path, **options)
    assert (len(values(game, 2)), len(game["cards"])) == (pairs, pieces)
    assert codes(heard.notes).count("jigsaw-left-out") == 1


def test_seventy_two_sums_with_repeated_values_all_play(tmp_path):
    rows = [(f"{a} × {b}", str(a * b)) for a in range(2, 10) for b in range(2, 11)]
    game, heard = build(tmp_path, rows, ("Sum", "Answer"))
    assert (values(game, 2), len(game["cards"]), heard.warnings) == (rows, 54, [])
    assert run("check", "--strict", tmp_path / "out").exit_code == 0


def test_too_few_rows_or_too_many_repeats_are_refused(tmp_path):
    with refused("pairs-too-few", count=5, needed=6):
        build(tmp_path, PAIRS[:5])
    with refused("jigsaw-too-many-repeats") as raised:
        build(tmp_path, [(f"{n} + {10 - n}", "10") for n in range(6)], ("Sum", "Answer"))
    assert "row 7" in raised.value.message
    assert not (tmp_path / "out").exists()


def test_spare_rows_are_decoys_unless_they_answer_a_question(tmp_path):
    rows = [*PAIRS[:9], ("dog", "toutou"), ("puss", "chien"), PAIRS[9]]
    game, _ = build(tmp_path, rows, decoys="spare")
    assert (values(game, 2), values(game, 1)) == (PAIRS[:9], [("alouette",)])


def test_a_column_gives_decoys_but_never_a_right_answer(tmp_path):
    rows = [(f"{n} × 6", str(6 * n + 1), str(6 * n)) for n in range(2, 8)]
    rows[:2] = [("2 × 6", "20 + 4", "12"), ("3 × 6", "", "18")]
    game, heard = build(tmp_path, rows, ("Sum", "Wrong", "Right"), decoys="Wrong")
    assert values(game, 2) == [(question, right) for question, _, right in rows]
    assert values(game, 1) == [("25",), ("31",), ("37",), ("43",)]
    assert codes(heard.warnings) == ["jigsaw-fitting-decoys"]
    assert "`20 + 4` in row 2" in heard.warnings[0]
    assert "43" in page_texts(tmp_path / "out" / "cards.pdf")[0]


def test_a_tarsia_file_keeps_its_pairs_and_brings_its_decoys(tmp_path):
    rows = [*PAIRS[:6], *((french,) for _, french in PAIRS[6:13])]
    source = tmp_path / "puzzle.fjsw"
    source.write_text(fjsw(*([f"<mtext>{t}</mtext>" for t in row] for row in rows)), "utf-8")
    game, heard = build(tmp_path, source=source)
    assert values(game, 2) + values(game, 1) == rows[:12]
    assert "jigsaw-surplus-decoys" in codes(heard.notes)
    game, heard = build(tmp_path, source=source, decoys="none")
    assert values(game, 1) == []
    assert "jigsaw-unpaired" in codes(heard.notes)


def test_a_decoy_that_gets_a_question_becomes_a_pair(tmp_path):
    build(tmp_path, [*PAIRS[:18], ("", PAIRS[18][1])])
    game, _ = build(tmp_path, PAIRS[:19])
    assert sum(side is not None for card in game["cards"] for side in card["sides"]) == 38


def test_a_file_written_by_hand_gets_a_rulebook(tmp_path):
    game, _ = build(tmp_path, PAIRS[:7], shape="square")
    bare = {key: game[key] for key in ("format", "version", "symbols", "cards")}
    (tmp_path / "bare.json").write_text(json.dumps(bare))
    (book,) = playpress.write_rulebook(tmp_path / "bare.json", out=tmp_path / "book")
    assert "6 pieces" in page_texts(book)[0]


def test_formulas_with_powers_are_legible_on_the_pieces_and_in_the_answers(tmp_path):
    rows = [(f"$({n}x+1)^{{2}}$", f"${n * n}x^{{2}}+{2 * n}x+1$") for n in range(2, 7)]
    rows.append((r"$\text{Simplify the product }e^{x^{2}} e^{x}$", "$e^{x^{2}+x}$"))
    build(tmp_path, rows, ("Term", "Expanded"))
    assert len(page_texts(tmp_path / "out" / "answers.pdf")) == 2
    assert min(letter.points for letter in letters(tmp_path / "out" / "cards.pdf", 0)) > 8.99


def test_an_equation_that_fits_its_edge_stays_in_one_line(tmp_path):
    rows = [(f"$4x+{n}=8x-{n}$", str(n // 2)) for n in range(2, 14, 2)]
    game, _ = build(tmp_path, rows, ("Equation", "x"))
    page = dots(tmp_path / "out" / "cards.pdf", 0)
    for edge in (edge for edge in edges(game) if "=" in edge.text):
        own = shapely.points(page[shapely.contains_xy(edge.wedge, *page.T)])
        assert shapely.distance(edge.cut, own).max() < 10


@pytest.mark.parametrize("shape", ["triangle", "square"])
def test_children_are_shown_two_pieces_that_belong_together(tmp_path, shape):
    rows = [(f"ask{letter}", f"say{letter}") for letter in "abcdefghijklmnopqrstuvwx"]
    for seed in (1, 2):
        build(tmp_path, rows, shape=shape, seed=seed, junior=True)
        [text] = page_texts(tmp_path / "out" / "junior.pdf")
        assert sum(ask in text and say in text for ask, say in rows) == 1
