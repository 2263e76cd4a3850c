import functools

import pytest
from msgspec.structs import replace

from playpress.games.drebo.design import design_game
from playpress.games.drebo.grid import at
from playpress.games.drebo.rulebook.example import play_example
from playpress.games.drebo.rulebook.facts import facts_of
from playpress.games.drebo.saved import HouseRules

STEPS = {"up": (-1, 0), "down": (1, 0), "to the left": (0, -1), "to the right": (0, 1)}
game_of = functools.cache(lambda seed: design_game(seed, 2))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_story_can_be_followed_on_the_board_and_the_sheets(seed):
    game = game_of(seed)
    facts = facts_of(game, play_example(game))
    row, column = 2, 2
    for told in facts.example:
        ways = told.direction.split(" and ")
        assert len(ways) == 1 + told.slides
        row, column = (sum(axis) for axis in zip((row, column), *map(STEPS.get, ways), strict=True))
        assert game.boards.beginner[row][column].color == told.color
        for answer, sheet in zip(told.answers, game.sheets, strict=True):
            squares = {(square.color, square.number) for line in sheet.squares for square in line}
            if answer.number:
                assert (answer.color, answer.number) in squares
                assert told.color in (None, answer.color)
                assert abs(answer.number - told.number) == answer.plus_minus
    assert any(answer.box for told in facts.example for answer in told.answers)


def test_the_two_players_sheets_are_on_different_leaves():
    game = design_game(1, 8)
    assert facts_of(game, play_example(game)).example_sheets == ("1A", "2A")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_ending_names_lines_that_are_crossed(seed):
    game = game_of(seed)
    turns = play_example(game)
    ending = facts_of(game, turns).ending
    player = turns[-1].after.players[["Ada", "Ben"].index(ending.player)]
    tests = {
        **{f"row {n + 1}": lambda s, n=n: s[0] == n for n in range(5)},
        **{f"column {n + 1}": lambda s, n=n: s[1] == n for n in range(5)},
        **{
            f"all the {c.name} squares": lambda s, c=c: at(player.sheet.squares, s).color == c.name
            for c in game.colors
        },
        "the falling diagonal": lambda s: s[0] == s[1],
        "the rising diagonal": lambda s: s[0] + s[1] == 4,
    }
    complete = {name for name, test in tests.items() if sum(map(test, player.crosses)) == 5}
    assert set(ending.drebos) == complete
    assert len(complete) >= 3


def test_a_game_without_jokers_has_an_example_without_them():
    game = replace(game_of(1), rules=HouseRules(joker_boxes=0, lightning_boxes=0))
    facts = facts_of(game, play_example(game))
    assert [joker.name for joker in facts.jokers] == ["Lightning"]
    assert not any(a.box or a.plus_minus or t.slides for t in facts.example for a in t.answers)
