import numpy as np
import pytest

from playpress.drawing.scene import Page, place
from playpress.games.drebo.art.aid import AID_HEIGHT, aid
from playpress.games.drebo.art.grids import board_grid, sheet_grid
from playpress.games.drebo.art.sheet import play_area
from playpress.games.drebo.die import UPRIGHT
from playpress.games.drebo.engine import Player
from playpress.games.drebo.moves import Position
from playpress.model.locales import locales, printing_in
from playpress.model.reporter import QUIET
from playpress.publish.pdf import write_pdf
from support.drebo_games import GAME
from support.printed import ink, render


def pixels(node, side=100):
    page = Page(side, side, (place(node, x=side / 2, y=side / 2),))
    return render(write_pdf([page]), per_mm=2).astype(int)


def changed_squares(bare, marked):
    changed = np.abs(pixels(bare) - pixels(marked)).max(axis=2) > 40
    return set(map(tuple, (np.argwhere(changed[:200, :200]) // 40).tolist()))


def test_crosses_and_highlights_land_on_their_squares():
    sheet = (GAME.sheets[0], GAME.colors, 20)
    marked = sheet_grid(*sheet, crosses=[(0, 3), (4, 1)])
    assert changed_squares(sheet_grid(*sheet), marked) == {(0, 3), (4, 1)}
    assert (2, 4) in changed_squares(sheet_grid(*sheet), sheet_grid(*sheet, highlight=[(2, 4)]))


def test_the_die_the_token_and_arrows_land_on_their_squares():
    board = (GAME.boards.advanced, GAME.colors, 20)
    marked = board_grid(*board, Position((0, 1), UPRIGHT, (1, 1)), arrows=[((4, 2), (4, 3))])
    assert changed_squares(board_grid(*board), marked) == {(0, 1), (1, 1), (4, 2), (4, 3)}


def test_each_thing_that_a_player_writes_adds_pencil():
    sheet, row = GAME.sheets[0], frozenset((0, column) for column in range(5))
    players = [
        Player(sheet),
        Player(sheet, row),
        Player(sheet, row, ("slide",)),
        Player(sheet, row, ("slide",), ("slide",)),
        Player(sheet, row, ("slide",), ("slide",), bonus=2),
    ]
    light = [pixels(play_area(GAME, player), 260).sum() for player in players]
    assert light == sorted(set(light), reverse=True)


@pytest.mark.parametrize("locale", locales())
def test_an_aid_keeps_clear_of_its_cut_line(locale):
    with printing_in(locale, QUIET):
        page = Page(190, AID_HEIGHT, (place(aid(GAME), x=95, y=AID_HEIGHT / 2),))
    # From 2.5 to 0.5 mm above the foot, on either side of the fold.
    foot = ink(render(write_pdf([page]), per_mm=4))[-10:-2]
    assert not foot[:, 8:370].any()
    assert not foot[:, 390:-8].any()
