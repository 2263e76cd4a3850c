from dataclasses import replace

import pytest

from playpress.games.drebo.die import EAST, NORTH, ORIENTATIONS, SOUTH, STRAIGHT, UPRIGHT, WEST, Die
from playpress.games.drebo.engine import Cross, Player, State, legal_marks, legal_moves, play, start
from playpress.games.drebo.grid import SQUARES, grid_of
from playpress.games.drebo.moves import Call, Position, call_of
from playpress.games.drebo.saved import BoardSquare, HouseRules, Sheet, SheetSquare
from playpress.model.errors import RuleError
from support.remarks import refused

COLORS = ("blue", "orange", "green", "pink", "yellow")
# Each row has one number, from 1 to 5. The top left square is blue, and so is (4, 2).
SHEET = Sheet("1A", grid_of(lambda s: SheetSquare(COLORS[(2 * s[0] + s[1]) % 5], s[0] + 1)))
OTHER = Sheet("1B", SHEET.squares[::-1])
ABOVE = (1, 2)


def row(index, but=()):
    return {(index, column) for column in range(5)} - set(but)


def player(crosses=(), **written):
    return Player(SHEET, frozenset(crosses), **written)


def table(*players, squares=None, die=UPRIGHT, at=(2, 2), blocked=None, **rules):
    """A blue board but for `squares`. Tilting the upright die to ABOVE calls 2."""
    board = grid_of(lambda square: (squares or {}).get(square, BoardSquare("blue")))
    players = players or (player(), player())
    return State(board, HouseRules(**rules), players, Position(at, die, blocked))


def moves_to(state, landing, joker=None):
    return [m for m in legal_moves(state) if m.landing == landing and m.joker == joker]


def crosses_of(state, move, seat):
    return {mark for mark in legal_marks(state, move, seat) if isinstance(mark, Cross)}


def test_tilting_reaches_24_orientations_and_never_the_other_hand():
    reached = {UPRIGHT}
    for _ in range(6):
        reached |= {die.tilted(way) for die in reached for way in STRAIGHT}
    assert reached == set(ORIENTATIONS)
    assert len(reached) == 24
    assert UPRIGHT.mirrored() not in reached


def test_a_tilt_brings_up_the_side_that_faced_away():
    die = Die(top=1, north=5, east=3)
    assert [die.tilted(way).top for way in (NORTH, EAST, SOUTH, WEST)] == [2, 4, 5, 3]
    assert die.spun(1) == Die(top=1, north=4, east=5)


def test_the_rolled_die_starts_in_the_center_and_sheets_must_differ():
    board, die = table().board, ORIENTATIONS[17]
    state = start(board, HouseRules(), [SHEET, OTHER], die)
    assert state.position == ((2, 2), die, None)
    assert {move.landing for move in legal_moves(state)} == {(1, 2), (2, 3), (3, 2), (2, 1)}
    with refused("drebo-shared-sheet", RuleError):
        start(board, HouseRules(), [SHEET, SHEET], die)


def test_play_passes_on_and_the_die_may_not_go_back():
    state = table()
    after = play(state, *moves_to(state, ABOVE), [None, None])
    assert (after.on_turn, after.position.blocked) == (1, (2, 2))
    assert {move.landing for move in legal_moves(after)} == {(0, 2), (1, 1), (1, 3)}


def test_every_player_may_cross_a_square_of_the_called_number_and_color():
    state = table(player(), Player(OTHER))
    [move] = moves_to(state, ABOVE)
    assert call_of(state.board, move) == Call(2, "blue")
    assert [crosses_of(state, move, seat) for seat in (0, 1)] == [{Cross((1, 3))}, {Cross((3, 3))}]
    after = play(state, move, [Cross((1, 3)), Cross((3, 3))])
    assert [p.crosses for p in after.players] == [{(1, 3)}, {(3, 3)}]


def test_a_wild_square_fits_any_open_square_of_the_number():
    state = table(player([(1, 0)]), player(), squares={ABOVE: BoardSquare(None)})
    [move] = moves_to(state, ABOVE)
    assert crosses_of(state, move, 0) == set(map(Cross, row(1, but=[(1, 0)])))


def test_illegal_moves_and_marks_are_refused():
    state = table()
    [move] = moves_to(state, ABOVE)
    with refused("drebo-illegal-mark", RuleError, turn=1, player=2):
        play(state, move, [None, Cross((0, 0))])
    with refused("drebo-illegal-move", RuleError, turn=1):
        play(table(blocked=ABOVE), move, [None, None])


def test_a_joker_box_may_be_crossed_even_if_a_square_fits_until_the_boxes_are_full():
    state = table(player(boxes=("twist",) * 2 + ("lightning",) * 3, used=("twist",) * 2), player())
    [move] = moves_to(state, ABOVE)
    assert legal_marks(state, move, 0) == [Cross((1, 3)), "slide", "plus_minus", "lightning", None]
    after = play(state, move, ["lightning", "twist"])
    assert "lightning" not in legal_marks(after, legal_moves(after)[0], 0)
    assert after.players[1].holds("twist")


def test_a_twist_brings_up_any_other_side_and_works_once():
    state = table(player(boxes=("twist",)), player())
    twists = moves_to(state, ABOVE, "twist")
    assert {move.end.die.top for move in twists} == {3, 4, 5}
    after = replace(play(state, twists[0], [None, None]), turns=2)
    assert after.players[0].used == ("twist",)
    assert not any(move.joker for move in legal_moves(after))


def test_a_slide_goes_diagonally_and_keeps_the_die_as_it_is():
    slides = [m for m in legal_moves(table(player(boxes=("slide",)), player())) if m.joker]
    assert {move.landing for move in slides} == {(1, 1), (1, 3), (3, 1), (3, 3)}
    assert {move.end.die for move in slides} == {UPRIGHT}


@pytest.mark.parametrize("slide_back", [False, True])
def test_a_slide_goes_back_only_by_house_rule(slide_back):
    state = table(player(boxes=("slide",)), player(), blocked=(1, 1), slide_back=slide_back)
    assert bool(moves_to(state, (1, 1), "slide")) == slide_back


def test_plus_or_minus_one_works_on_anothers_turn_and_keeps_the_color():
    state = table(player(), player(boxes=("plus_minus",)))
    [move] = moves_to(state, ABOVE)
    assert crosses_of(state, move, 1) == {Cross((1, 3)), Cross((0, 0), True), Cross((2, 1), True)}
    assert not play(state, move, [None, Cross((0, 0), True)]).players[1].holds("plus_minus")


@pytest.mark.parametrize(("wrap", "squares"), [(False, {(4, 2)}), (True, {(4, 2), (0, 0)})])
def test_plus_or_minus_one_wraps_only_by_house_rule(wrap, squares):
    state = table(player(boxes=("plus_minus",)), player(), die=UPRIGHT.tilted(NORTH), wrap=wrap)
    [move] = moves_to(state, ABOVE)
    assert move.end.die.top == 6
    assert {cross.square for cross in crosses_of(state, move, 0)} == squares


@pytest.mark.parametrize("combine", [False, True])
def test_one_joker_a_player_a_turn(combine):
    holder = player(boxes=("slide", "plus_minus"))
    state = table(holder, holder, combine_jokers=combine)
    [slide] = moves_to(state, (1, 1), "slide")
    assert (Cross((1, 3), True) in crosses_of(state, slide, 0)) == combine
    assert Cross((1, 3), True) in crosses_of(state, slide, 1)


def test_flip_may_turn_the_die_over():
    state = table(squares={ABOVE: BoardSquare("pink", "flip")})
    calls = {call_of(state.board, move) for move in moves_to(state, ABOVE)}
    assert calls == {Call(2, "pink"), Call(5, "pink")}


@pytest.mark.parametrize("portals", [[(3, 2), (0, 0), (4, 4)], [(4, 0)]])
def test_a_portal_may_lead_on_to_its_twin(portals):
    squares = dict.fromkeys(portals, BoardSquare("pink", "portal"))
    state = table(squares=squares | {ABOVE: BoardSquare("blue", "portal")})
    stay, leave = moves_to(state, ABOVE)
    assert leave.end == Position(portals[0], stay.end.die, ABOVE)
    assert call_of(state.board, leave) == Call(2, "pink")


def test_again_may_tilt_on_but_not_back_and_effects_do_not_chain():
    state = table(
        squares={ABOVE: BoardSquare("blue", "again"), (0, 2): BoardSquare("pink", "solo")}
    )
    calls = {move.end.square: call_of(state.board, move) for move in moves_to(state, ABOVE)}
    assert set(calls) == {ABOVE, (0, 2), (1, 1), (1, 3)}
    assert calls[0, 2] == Call(6, "pink", solo=False)


def test_on_solo_the_others_mark_nothing():
    state = table(squares={ABOVE: BoardSquare("blue", "solo")})
    [move] = moves_to(state, ABOVE)
    assert Cross((1, 3)) in legal_marks(state, move, 0)
    assert legal_marks(state, move, 1) == [None]


@pytest.mark.parametrize(
    "line",
    [
        row(3),
        [(n, 1) for n in range(5)],
        [(n, n) for n in range(5)],
        [(n, 4 - n) for n in range(5)],
        [(0, 0), (1, 3), (2, 1), (3, 4), (4, 2)],
    ],
    ids=["row", "column", "diagonal", "other diagonal", "color"],
)
def test_five_crosses_make_a_drebo(line):
    assert (player(line).drebos, player(list(line)[1:]).drebos) == (1, 0)


def after_crossing(*players):
    """All who can cross the blue 2 at (1, 3)."""
    state = table(*players)
    marks = [None if (1, 3) in one.crosses else Cross((1, 3)) for one in players]
    return play(state, *moves_to(state, ABOVE), marks)


NEAR_ONE = row(1, but=[(1, 3)])
NEAR_TWO = NEAR_ONE | {(n, 3) for n in (0, 2, 3, 4)}
NEAR_THREE = NEAR_TWO | {(0, 0), (2, 1), (3, 4), (4, 2)}


@pytest.mark.parametrize(
    ("one", "other", "bonuses"),
    [
        (NEAR_ONE, (), [1, 0]),
        (NEAR_ONE, NEAR_ONE, [0, 0]),
        (NEAR_ONE, row(0), [0, 0]),
        (NEAR_TWO, (), [2, 0]),
        (NEAR_TWO, NEAR_ONE, [1, 0]),
        (NEAR_ONE | row(0), row(0), [1, 0]),
        (NEAR_ONE | row(0) | row(4), (), [0, 0]),
    ],
    ids=["alone", "together", "late", "both at once", "second alone", "second", "third"],
)
def test_the_bonus_goes_to_who_is_alone_in_being_first(one, other, bonuses):
    assert [p.bonus for p in after_crossing(player(one), player(other)).players] == bonuses


def test_one_cross_can_make_three_drebos_which_ends_the_game():
    after = after_crossing(player(NEAR_TWO, boxes=("lightning",) * 4), player(NEAR_THREE))
    assert after.winners == (1,)
    assert legal_moves(after) == []


@pytest.mark.parametrize(("bonus", "winners"), [(0, (0,)), (1, (0, 1)), (2, (1,))])
def test_lightning_boxes_and_bonuses_settle_a_tie_however_many_lines_there_are(bonus, winners):
    nearly_full = set(SQUARES) - {(1, 3)}
    players = (
        player(NEAR_THREE | {(1, 3)}, boxes=("lightning",)),
        player(nearly_full, bonus=bonus),
    )
    assert table(*players).winners == winners
