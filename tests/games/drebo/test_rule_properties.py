"""What holds in every game, whatever the house rules and however it is played."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from playpress.games.drebo.die import ORIENTATIONS, STRAIGHT, opposite
from playpress.games.drebo.engine import legal_marks, legal_moves, play, start
from playpress.games.drebo.grid import at
from playpress.games.drebo.moves import call_of
from playpress.games.drebo.saved import JOKERS, SIDES, HouseRules, encode_game
from support.drebo_games import GAME, decode_game

dice = st.sampled_from(ORIENTATIONS)
flags = st.booleans()
house_rules = st.builds(HouseRules, st.integers(0, 3), st.integers(0, 6), flags, flags, flags)
tables = st.lists(st.sampled_from(GAME.sheets), min_size=2, max_size=4, unique=True)


@given(dice, st.sampled_from(STRAIGHT))
def test_tilts_undo_each_other_and_two_turn_the_die_over(die, way):
    assert die.tilted(way).tilted((-way[0], -way[1])) == die
    assert die.tilted(way).tilted(way).top == opposite(die.top)


@given(dice, st.integers(0, 7))
def test_a_spin_keeps_the_top_and_the_hand(die, quarters):
    assert die.spun(quarters).top == die.top
    assert die.spun(quarters) in ORIENTATIONS


@settings(max_examples=20)
@given(house_rules)
def test_house_rules_survive_saving(rules):
    game = replace(GAME, rules=rules)
    assert decode_game(encode_game(game), "a.json") == game


@settings(max_examples=30)
@given(house_rules, st.sampled_from(SIDES), tables, dice, st.randoms(use_true_random=True))
def test_any_legal_play_keeps_the_rules(rules, side, sheets, die, random):
    state = start(GAME.board(side), rules, sheets, die)
    while not state.winners and state.turns < 60:
        move = random.choice(legal_moves(state))
        marks = [random.choice(legal_marks(state, move, n)[:3]) for n in range(len(sheets))]
        after, call = play(state, move, marks), call_of(state.board, move)
        assert move.landing != state.position.blocked or (move.joker, rules.slide_back) == (
            "slide",
            True,
        )
        for old, new in zip(state.players, after.players, strict=True):
            assert old.crosses <= new.crosses
            assert len(new.crosses - old.crosses) + len(new.boxes) - len(old.boxes) <= 1
            assert len(new.used) - len(old.used) <= 1 + rules.combine_jokers
            assert all(new.used.count(j) <= new.boxes.count(j) <= rules.boxes(j) for j in JOKERS)
            for square in new.crosses - old.crosses:
                cell = at(new.sheet.squares, square)
                shifted = new.used.count("plus_minus") > old.used.count("plus_minus")
                assert call.color in (None, cell.color)
                assert abs(cell.number - call.number) in (
                    {1, 5 if rules.wrap else 1} if shifted else {0}
                )
        assert sum(player.bonus for player in after.players) <= 2
        state = after
    assert all(state.players[seat].drebos == 3 for seat in state.winners)
