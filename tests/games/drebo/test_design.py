import functools
from collections import Counter

import pytest

from playpress.games.drebo.check.game import check_game
from playpress.games.drebo.design import design_game
from playpress.games.drebo.grid import CENTER, SQUARES, STRAIGHT_LINES, at, turned
from playpress.games.drebo.saved import EFFECTS, SIDES
from support.drebo_games import GAME

designed = functools.cache(design_game)
pytestmark = pytest.mark.parametrize("seed", [0, 1, 2, 2**63 - 1])


def lines_of(sheet, color=lambda name: name, number=lambda n: n):
    lines = ([at(sheet.squares, square) for square in line] for line in STRAIGHT_LINES)
    return sorted(sorted((color(s.color), number(s.number)) for s in line) for line in lines)


def test_only_the_first_seed_gives_the_sample(seed):
    assert (designed(seed).sheets == GAME.sheets) == (seed == 1)
    assert (designed(seed) == GAME) == (seed == 1)


def test_the_boards_have_their_colors_wild_squares_and_effects(seed):
    beginner, advanced = (sum(designed(seed).board(side), ()) for side in SIDES)
    wild = {square for square, cell in zip(SQUARES, beginner, strict=True) if cell.color is None}
    assert wild == {CENTER, (0, 0), (0, 4), (4, 0), (4, 4)}
    assert sorted(Counter(cell.color for cell in beginner).values()) == [4, 4, 4, 4, 4, 5]
    assert not any(cell.effect for cell in beginner)
    assert Counter(cell.color for cell in advanced) == {color.name: 5 for color in GAME.colors}
    assert {cell.effect for cell in advanced} == {*EFFECTS, None}


def test_symmetries_of_both_boards_carry_any_sheet_to_any_other(seed):
    game = designed(seed)
    cycle = {None: None}
    for board in map(game.board, SIDES):
        for square in SQUARES:
            here, there = at(board, square), at(board, turned(square))
            assert cycle.setdefault(here.color, there.color) == there.color
            assert here.effect == there.effect
    images, colors = [], {name: name for name in cycle}
    for _ in range(4):
        colors = {name: cycle[image] for name, image in colors.items()}
        images += [lines_of(game.sheets[0], colors.get, n) for n in (lambda n: n, lambda n: 7 - n)]
    assert sorted(images) == sorted(map(lines_of, game.sheets))


def test_each_line_has_every_color_and_each_color_four_numbers(seed):
    sheet = designed(seed).sheets[0]
    assert all(len({color for color, _ in line}) == 5 for line in lines_of(sheet))
    calls = {cell for row in sheet.squares for cell in row}
    assert set(Counter(cell.color for cell in calls).values()) == {4}


def test_forty_sheets_begin_with_the_eight_and_pass_without_a_warning(seed):
    game = designed(seed, 40)
    assert (game.boards, game.sheets[:8]) == (designed(seed).boards, designed(seed).sheets)
    assert [sheet.name for sheet in game.sheets[6:10]] == ["4A", "4B", "5A", "5B"]
    assert len(game.sheets) == 40
    assert check_game(game).findings == ()
