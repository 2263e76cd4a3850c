"""A kit for a class: its tables, its inks and its ways to show numbers."""

import itertools
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import playpress
from playpress import DreboRecipe
from playpress.games.drebo.design import design_game
from playpress.games.drebo.design.class_kit import design_kit, table_sizes
from playpress.games.drebo.simulate import simulate
from support.printed import ink_bounds, page_texts, render
from support.remarks import refused


def build(out, **options):
    playpress.build(DreboRecipe(out=out, **{"rulebook": False} | options))
    return json.loads((out / "drebo.json").read_bytes())


def toner(pdf, page=0):
    return 1 - render(pdf, page).mean() / 255


@given(st.integers(2, 200))
def test_a_class_sits_in_threes_and_fours(players):
    sizes = table_sizes(players)
    assert sum(sizes) == players
    assert set(sizes) <= {3, 4} or players in (2, 5)


def test_each_table_gets_all_its_parts_with_its_number(tmp_path):
    saved = build(tmp_path, players=7, per_page=2, seed=5)
    assert [len(table["sheets"]) for table in saved["tables"]] == [4, 3]
    counts = {"board": (2, 2), "sheets": (4, 3), "aids": (4, 3), "pieces": (1, 1)}
    for name, wanted in counts.items():
        text = " ".join(page_texts(tmp_path / f"{name}.pdf"))
        assert (text.count("Table 1"), text.count("Table 2")) == wanted
    assert len(page_texts(tmp_path / "sheets.pdf")) == 4
    (plan,) = page_texts(tmp_path / "plan.pdf")
    assert "7 players sit at 2 tables" in plan
    assert "Player 4 crosses a box for Lightning" in page_texts(tmp_path / "board.pdf")[0]
    assert playpress.validate(tmp_path / "drebo.json").findings == ()


def test_the_head_start_levels_two_seats_whatever_the_seed():
    plain = simulate(design_game(1, 2), games=6000, players=2)
    level = simulate(design_kit(2, seed=9), games=6000)
    assert plain.seats[0].rate > 0.55
    assert level.seats[0].rate == pytest.approx(0.5, abs=0.025)


def test_an_outline_kit_is_light_and_speaks_of_shapes(tmp_path):
    build(tmp_path, ink="outline", rulebook=True, handout=True)
    assert max(toner(tmp_path / "board.pdf", page) for page in (0, 1)) <= 0.10
    assert toner(tmp_path / "sheets.pdf") <= 0.08
    for pdf in tmp_path.glob("*.pdf"):
        assert not {"color", "colors", "gray", "blue"} & set(
            " ".join(page_texts(pdf)).lower().split()
        )
        assert np.ptp(render(pdf), axis=2).max() <= 2
    # The key beside the grid, as a photocopier prints it.
    black = render(tmp_path / "sheets.pdf", per_mm=8).mean(axis=2) < 128
    tops = (round(8 * (148.5 + 46.3 + 10.9 * n - 4)) for n in range(5))
    shapes = [black[top : top + 64, 124:188] for top in tops]
    assert min((a != b).mean() for a, b in itertools.combinations(shapes, 2)) > 0.03


@pytest.mark.parametrize(
    ("numbers", "shown"), [("sums", "−"), ("divisions", "÷"), ("words", "quatre"), ("pips", "1A")]
)
def test_other_numbers_leave_the_game_alone_and_are_proved(tmp_path, numbers, shown):
    saved = build(tmp_path, numbers=numbers, lang="fr" if numbers == "words" else None, sheets=2)
    squares = [cell for sheet in saved["sheets"] for row in sheet["squares"] for cell in row]
    usual = [c for sheet in design_game(1, 2).sheets for row in sheet.squares for c in row]
    assert [(c["color"], c["number"]) for c in squares] == [(c.color, c.number) for c in usual]
    assert shown in page_texts(tmp_path / "sheets.pdf")[0]
    assert (tmp_path / "answers.pdf").exists() == (numbers != "pips")
    squares[0]["shown"] = next(c["shown"] for c in squares if c["number"] != squares[0]["number"])
    (tmp_path / "a.json").write_text(json.dumps(saved))
    assert [found.code for found in playpress.validate(tmp_path / "a.json").errors] == [
        "wrong-value"
    ]


def test_a_margin_is_kept_on_every_page(tmp_path):
    build(tmp_path, margin="20mm", per_page=4, rulebook=True, handout=True)
    for pdf in tmp_path.glob("*.pdf"):
        left, top, right, bottom = ink_bounds(render(pdf))
        assert min(left, top, 210 - right, 297 - bottom) >= 19.7, pdf.name


def test_options_that_clash_are_refused():
    with refused("drebo-kit-picks", flag="--sheets"):
        DreboRecipe(players=8, sheets=4)
    with refused("drebo-per-page"):
        DreboRecipe(per_page=3)
