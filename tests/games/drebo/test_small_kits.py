import functools

import pytest
from msgspec.structs import replace

from playpress.games.drebo.design import design_game
from playpress.games.drebo.design.level import are_level, fewer_sheets, level_tables
from playpress.games.drebo.game import book_of
from playpress.games.drebo.leaves import leaves_of
from playpress.games.drebo.make import make_game
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.simulate import simulate
from support.drebo_games import GAME, SAMPLE
from support.printed import page_texts
from support.remarks import Remarks, codes
from support.rulebooks import book_pdf

designed = functools.cache(lambda count: design_game(1, count))


def remarks_on(**options):
    remarks = Remarks()
    make_game(DreboRecipe(**options), remarks)
    return remarks


@pytest.mark.parametrize(
    "names", ["1A 2A", "1A 2A 3A", "1A 2A 3A 4A", "1A 1B 2A 3A 4A", "1A 1B 2A 2B 3A 3B 4A"]
)
def test_a_small_kit_names_its_sheets_by_their_leaves(names):
    game = designed(len(names.split()))
    assert [sheet.name for sheet in game.sheets] == names.split()
    assert game.boards == GAME.boards
    assert level_tables(game) == [("1A", "2A", "3A", "4A")] * (len(game.sheets) >= 4)


@pytest.mark.parametrize(("count", "reach"), [(2, 0.025), (3, 0.035), (4, 0.025)])
def test_the_sheets_of_a_small_kit_win_alike(count, reach):
    run = simulate(designed(count), side="advanced", games=3000)
    assert [sheet.rate for sheet in run.sheets] == pytest.approx([1 / count] * count, abs=reach)


@pytest.mark.parametrize(("saved", "wanted"), [(8, 2), (8, 4), (7, 4), (5, 2), (4, 2)])
def test_fewer_sheets_of_a_saved_game_are_level_too(saved, wanted):
    assert are_level(GAME, fewer_sheets(designed(saved).sheets, wanted))


def test_an_edit_to_a_sheet_or_a_board_ends_the_claim_of_a_level_table():
    assert level_tables(GAME) == [("1A", "2A", "3A", "4A"), ("1B", "2B", "3B", "4B")]
    first, *others = GAME.sheets
    edited = replace(first, squares=(*first.squares[1:], first.squares[0]))
    assert level_tables(replace(GAME, sheets=(edited, *others))) == [("1B", "2B", "3B", "4B")]
    top, *rows = GAME.boards.advanced
    assert not level_tables(replace(GAME, boards=replace(GAME.boards, advanced=(*rows, top))))


@pytest.mark.parametrize("count", range(2, 9))
def test_a_count_that_cannot_be_level_gets_a_warning(count):
    warnings = remarks_on(source=SAMPLE, sheets=count).warnings
    assert codes(warnings) == ["drebo-not-level"] * (count not in (2, 4, 8))


def test_every_kit_has_a_leaf_for_each_of_four_players():
    for count in range(2, 41):
        leaves = leaves_of(range(count))
        assert [sheet for leaf in leaves for sheet in leaf] == list(range(count))
        assert len(leaves) == max(min(count, 4), -(count // -2))


@pytest.mark.parametrize(
    ("options", "players"), [({}, 4), ({"copies": 2}, 8), ({"single_sided": True}, 8)]
)
def test_the_note_and_the_rulebook_say_how_many_the_kit_seats(options, players):
    notes = remarks_on(source=SAMPLE, **options).notes
    assert [note.values for note in notes] == [{"count": 8, "seats": 4}] * (players < 8)
    recipe = DreboRecipe(**options)
    text = " ".join(page_texts(book_pdf(book_of(GAME, recipe), recipe)))
    assert f"2 to {players} players" in text
    assert ("a second copy" in text) == (players < 8)
    assert "fairest choice is 1A, 2A, 3A and 4A." in text
