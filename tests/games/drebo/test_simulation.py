import numpy as np
import pytest
from msgspec.structs import replace

from playpress.games.drebo import engine
from playpress.games.drebo.grid import SQUARES
from playpress.games.drebo.saved import EFFECTS, JOKERS, SIDES, HouseRules, Sheet
from playpress.games.drebo.simulation import results
from playpress.games.drebo.simulation.bots import BOTS
from playpress.games.drebo.simulation.results import batches, measure
from playpress.games.drebo.simulation.tables import NO_JOKER, NO_SQUARE, MoveTable
from support.drebo_games import GAME

JOKER, GREEDY, RANDOM = BOTS["joker"], BOTS["greedy"], BOTS["random"]
LOOSE = HouseRules(3, 1, wrap=True, slide_back=True, combine_jokers=True)


def mark_of(square, plus_minus, box):
    if square != NO_SQUARE:
        return engine.Cross(SQUARES[square], plus_minus)
    return None if box == NO_JOKER else JOKERS[box]


@pytest.mark.parametrize(
    ("side", "rules", "bots"),
    [
        ("beginner", HouseRules(), [JOKER, GREEDY, RANDOM]),
        ("advanced", HouseRules(), [JOKER, JOKER, JOKER, RANDOM]),
        ("advanced", LOOSE, [JOKER, JOKER]),
        ("beginner", HouseRules(0, 0), [JOKER] * 8),
    ],
)
def test_whole_games_replay_in_the_engine_with_the_same_result(side, rules, bots):
    game = replace(GAME, rules=rules)
    table = MoveTable(game, side)
    [batch] = batches(game, side, bots, 120 // len(bots), seed=7)
    states = [
        engine.start(game.board(side), rules, [game.sheets[n] for n in seats], table.places[at][1])
        for seats, at in zip(batch.sheet, batch.place, strict=True)
    ]
    while len(batch.going):
        for index, place, move, *marks in zip(
            *(a.tolist() for a in batch.play_turn()), strict=True
        ):
            chosen = table.moves[place][move]
            states[index] = engine.play(states[index], chosen, list(map(mark_of, *marks)))
    for index, state in enumerate(states):
        assert state.winners == tuple(np.flatnonzero(batch.winners[index])) != ()
        assert state.turns == batch.turns[index]
        assert [p.drebos for p in state.players] == batch.drebos[index].tolist()
        assert [p.lightning for p in state.players] == batch.lightning[index].tolist()
        used = [[p.used.count(joker) for joker in JOKERS] for p in state.players]
        assert used == batch.used[index, :, :NO_JOKER].tolist()


@pytest.mark.parametrize("side", SIDES)
def test_better_bots_win_clearly_more_often(side):
    joker, greedy, random = measure(GAME, side, [JOKER, GREEDY, RANDOM], 600, 1).bots
    assert joker.low > greedy.high > greedy.low > random.high


def test_sheets_are_level_and_every_joker_and_effect_is_used():
    run = measure(GAME, "advanced", [JOKER] * 4, 8000, 1)
    assert all(abs(sheet.rate - 0.25) < 0.02 for sheet in run.sheets)
    assert sum(seat.rate for seat in run.seats) == pytest.approx(1)
    assert run.unfinished == 0 < run.shared_wins < run.ties
    assert (tuple(run.jokers), tuple(run.effects)) == (JOKERS, EFFECTS)
    assert min(*run.jokers.values(), *run.effects.values()) > 0.5


def test_a_bad_sheet_is_found_out():
    sixes = tuple(tuple(replace(s, number=6) for s in row) for row in GAME.sheets[0].squares)
    game = replace(GAME, sheets=(Sheet("sixes", sixes), *GAME.sheets[1:4]))
    assert measure(game, "beginner", [GREEDY] * 4, 300, 1).sheets[0].high < 0.1


def test_the_interval_is_wilsons():
    rate = results._win_rate("1A", 100, 25)
    assert (rate.low, rate.high) == pytest.approx((0.1755, 0.3430), abs=1e-4)


def test_games_that_do_not_end_are_counted_and_have_no_winner(monkeypatch):
    monkeypatch.setattr(results, "MAX_TURNS", 5)
    run = measure(GAME, "beginner", [GREEDY] * 2, 10, 1)
    assert (run.unfinished, run.seats[0].rate) == (10, 0)
