"""The rules of DREBO: a state, the legal moves and marks in it, and the state after a turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

from playpress.games.drebo import moves, saved
from playpress.games.drebo.die import Die
from playpress.games.drebo.grid import CENTER, SQUARES, Line, at, drebo_lines
from playpress.games.drebo.moves import Move, Position
from playpress.games.drebo.saved import DREBOS_TO_WIN, Board, HouseRules, Joker, Sheet, Square
from playpress.model.errors import RuleError
from playpress.model.messages import Message


class Cross(NamedTuple):
    """Crossing a square, perhaps by using plus or minus one."""

    square: Square
    plus_minus: bool = False


# What a player does about a call: cross a square, cross a joker's box, or nothing.
Mark: TypeAlias = Cross | Joker | None


@dataclass(frozen=True)
class Player:
    """A sheet and all that is written on it."""

    sheet: Sheet
    crosses: frozenset[Square] = frozenset()
    # An item for each crossed joker box, and for each cross that is ringed as used.
    boxes: tuple[Joker, ...] = ()
    used: tuple[Joker, ...] = ()
    bonus: int = 0

    @property
    def lines(self) -> tuple[Line, ...]:
        """The rows, columns, diagonals and colors that are complete."""
        return tuple(line for line in drebo_lines(self.sheet) if line <= self.crosses)

    @property
    def drebos(self) -> int:
        """How many of the boxes at the foot of the sheet are marked."""
        return min(len(self.lines), DREBOS_TO_WIN)

    @property
    def lightning(self) -> int:
        """The crosses that settle a tie."""
        return self.boxes.count("lightning") + self.bonus

    def holds(self, joker: Joker) -> bool:
        """Whether a box of this joker is crossed and not yet ringed."""
        return self.boxes.count(joker) > self.used.count(joker)


@dataclass(frozen=True)
class State:
    """A game between two turns. Players are listed from the first, leftward."""

    board: Board
    rules: HouseRules
    players: tuple[Player, ...]
    position: Position
    turns: int = 0

    @property
    def on_turn(self) -> int:
        """The seat that moves the die next."""
        return self.turns % len(self.players)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; none while the game goes on."""
        done = {
            seat: p.lightning for seat, p in enumerate(self.players) if p.drebos == DREBOS_TO_WIN
        }
        return tuple(seat for seat, lightning in done.items() if lightning == max(done.values()))


def start(
    board: Board,
    rules: HouseRules,
    sheets: Sequence[Sheet],
    die: Die,
    head_start: Sequence[tuple[Joker, ...]] = (),
) -> State:
    """The rolled die on the central square, and a sheet for each seat, with its head start."""
    if len({sheet.squares for sheet in sheets}) < len(sheets):
        raise RuleError(Message("drebo-shared-sheet"))
    boxes = dict(enumerate(head_start))
    players = tuple(Player(sheet, boxes=boxes.get(seat, ())) for seat, sheet in enumerate(sheets))
    return State(board, rules, players, Position(CENTER, die))


def legal_moves(state: State) -> list[Move]:
    """What the player on turn may do with the die; nothing once the game is over."""
    if state.winners:
        return []
    square, die, blocked = state.position
    player = state.players[state.on_turn]
    return [
        move
        for move in moves.moves_from(state.board, square, die)
        if (move.joker is None or player.holds(move.joker))
        and not (move.landing == blocked and moves.obeys_token(move, state.rules))
    ]


def legal_marks(state: State, move: Move, seat: int) -> list[Mark]:
    """What a player may do about the call that ends `move`. Plain crosses come first."""
    player, rules = state.players[seat], state.rules
    call = moves.call_of(state.board, move)
    if call.solo and seat != state.on_turn:
        return [None]

    def fitting(numbers: list[int]) -> list[Square]:
        cells = {s: at(player.sheet.squares, s) for s in SQUARES if s not in player.crosses}
        colored = (square for square in cells if call.color in (None, cells[square].color))
        return [square for square in colored if cells[square].number in numbers]

    marks: list[Mark] = [Cross(square) for square in fitting([call.number])]
    had_a_joker = seat == state.on_turn and move.joker is not None
    if player.holds("plus_minus") and (rules.combine_jokers or not had_a_joker):
        marks += [Cross(square, True) for square in fitting(moves.neighbors_of(call.number, rules))]
    marks += [joker for joker in saved.JOKERS if player.boxes.count(joker) < rules.boxes(joker)]
    return [*marks, None]


def play(state: State, move: Move, marks: Sequence[Mark]) -> State:
    """The state after one turn, given each seat's mark. Anything illegal is a RuleError."""
    turn = state.turns + 1
    if move not in legal_moves(state):
        raise RuleError(Message("drebo-illegal-move", turn=turn, move=repr(move)))
    players = []
    for seat, (player, mark) in enumerate(zip(state.players, marks, strict=True)):
        if mark not in legal_marks(state, move, seat):
            raise RuleError(
                Message("drebo-illegal-mark", turn=turn, player=seat + 1, mark=repr(mark))
            )
        if seat == state.on_turn and move.joker:
            player = replace(player, used=(*player.used, move.joker))
        players.append(_marked(player, mark))
    rewarded = _with_bonuses(state.players, players)
    return replace(state, players=rewarded, position=move.end, turns=turn)


def _marked(player: Player, mark: Mark) -> Player:
    if isinstance(mark, Cross):
        used = (*player.used, "plus_minus") if mark.plus_minus else player.used
        return replace(player, crosses=player.crosses | {mark.square}, used=used)
    return replace(player, boxes=(*player.boxes, mark)) if mark else player


def _with_bonuses(before: Sequence[Player], players: list[Player]) -> tuple[Player, ...]:
    for goal in range(max(player.drebos for player in before) + 1, DREBOS_TO_WIN):
        first = [seat for seat, player in enumerate(players) if player.drebos >= goal]
        if len(first) == 1:
            players[first[0]] = replace(players[first[0]], bonus=players[first[0]].bonus + 1)
    return tuple(players)
