"""The rulebook's example: a game of two players, played by the engine, so every move is legal."""

from typing import NamedTuple

from playpress.games.drebo import engine
from playpress.games.drebo.die import UPRIGHT
from playpress.games.drebo.engine import Cross, Mark, Player, State, legal_marks, legal_moves
from playpress.games.drebo.grid import drebo_lines
from playpress.games.drebo.leaves import leaves_of
from playpress.games.drebo.moves import Move, call_of
from playpress.games.drebo.saved import Game, Joker

NAMES = ("Ada", "Ben")
TOLD_TURNS = 3
# A plain cross, a joker's box, a slide, and plus or minus one.
_MAX_LESSONS = 4
# On an edited board, the players' simple tactics might never finish.
_MAX_TURNS = 300
# What each seat saves up for first, so that the opening shows two different jokers.
_WISHES: tuple[tuple[Joker, ...], ...] = (
    ("plus_minus", "lightning", "twist", "slide"),
    ("slide", "lightning", "plus_minus", "twist"),
)


class Turn(NamedTuple):
    """A move and each seat's mark, between two states."""

    before: State
    move: Move
    marks: tuple[Mark, ...]
    after: State


def play_example(game: Game) -> list[Turn]:
    """The turns on the first side that prints, with sheets from the game's first two blocks."""
    turns = _best_opening(game)
    while len(turns) < _MAX_TURNS and (further := _turns_from(turns[-1].after)):
        mover = turns[-1].after.on_turn
        turns.append(max(further, key=lambda turn: _gain(turn, mover)))
    return turns


def _turns_from(state: State) -> list[Turn]:
    """Plain tilts and slides, since twists and optional effects are hard to follow in print."""
    simple = (m for m in legal_moves(state) if not m.spin and m.effect in (None, "solo"))
    turns = []
    for move in simple:
        marks = tuple(_best_mark(state, move, seat) for seat in range(len(NAMES)))
        turns.append(Turn(state, move, marks, engine.play(state, move, marks)))
    return turns


def _best_opening(game: Game) -> list[Turn]:
    """The die starts with a 1 on top, and is spun until an opening shows all that it can."""
    sheets = [leaf[0] for leaf in leaves_of(game.sheets)[: len(NAMES)]]
    board = game.board(game.sides()[0])
    openings = []
    for quarters in range(4):
        die = UPRIGHT.spun(quarters)
        openings.append(_opening(engine.start(board, game.rules, sheets, die)))
        if _lessons(openings[-1])[:2] == (True, _MAX_LESSONS):
            break
    return max(openings, key=_lessons)


def _opening(state: State) -> list[Turn]:
    """Of all the first few turns, those that show the most rules."""
    openings = [[turn] for turn in _turns_from(state)]
    for _ in range(TOLD_TURNS - 1):
        openings = [[*past, turn] for past in openings for turn in _turns_from(past[-1].after)]
    return max(openings, key=_lessons)


def _lessons(turns: list[Turn]) -> tuple[bool, int, int]:
    """The first turn should be an ordinary one. Then variety counts, and then crosses."""
    first = turns[0]
    ordinary = isinstance(first.marks[0], Cross) and call_of(first.before.board, first.move).color
    marks = [mark for turn in turns for mark in turn.marks]
    kinds = {mark.plus_minus if isinstance(mark, Cross) else "box" for mark in marks}
    shown = len(kinds) + any(turn.move.joker for turn in turns)
    return (bool(ordinary), shown, sum(isinstance(mark, Cross) for mark in marks))


def _best_mark(state: State, move: Move, seat: int) -> Mark:
    marks, player = legal_marks(state, move, seat), state.players[seat]
    if crosses := [mark for mark in marks if isinstance(mark, Cross)]:
        return max(crosses, key=lambda cross: (not cross.plus_minus, _worth(player, cross)))
    return next((joker for joker in _WISHES[seat] if joker in marks), None)


def _worth(player: Player, cross: Cross) -> int:
    lines = (line for line in drebo_lines(player.sheet) if cross.square in line)
    return sum(1 << 2 * len(line & player.crosses) for line in lines)


def _gain(turn: Turn, seat: int) -> tuple[int, int]:
    """What a turn is worth to a seat. Among equals the choice varies, or the die would circle."""
    mark, (row, column) = turn.marks[seat], turn.move.landing
    worth = _worth(turn.before.players[seat], mark) if isinstance(mark, Cross) else 0
    return (worth, (turn.before.turns + 1) * (5 * row + column + 1) % 29)
