"""How the die moves: tilts, the two jokers that move it, and the board's effects."""

from collections.abc import Iterator
from typing import NamedTuple

from playpress.games.drebo.die import DIAGONAL, EAST, NORTH, STRAIGHT, Die
from playpress.games.drebo.grid import SQUARES, at, step, turned
from playpress.games.drebo.saved import NUMBERS, Board, HouseRules, Joker, Square


class Position(NamedTuple):
    """The die on its square, and the square under the blocking token."""

    square: Square
    die: Die
    blocked: Square | None = None


class Move(NamedTuple):
    """All that the player on turn does with the die."""

    # Where the tilt or slide takes the die, before any effect.
    landing: Square
    end: Position
    joker: Joker | None = None
    # Quarter turns of a twist, clockwise.
    spin: int = 0
    # The effect of the landing square, if it is used.
    effect: str | None = None


class Call(NamedTuple):
    """What is called out. A wild square has no color."""

    number: int
    color: str | None
    solo: bool = False


def moves_from(board: Board, square: Square, die: Die) -> Iterator[Move]:
    """Every move from a square, whatever is blocked and whichever jokers are held."""
    for move in _tilts_and_slides(square, die):
        effect = at(board, move.landing).effect
        if effect == "solo":
            yield move._replace(effect=effect)
        else:
            yield move
            yield from (move._replace(effect=effect, end=end) for end in _onward(board, move.end))


def obeys_token(move: Move, rules: HouseRules) -> bool:
    """Whether the rule against going back applies to this move."""
    return not (move.joker == "slide" and rules.slide_back)


def call_of(board: Board, move: Move) -> Call:
    """The call that ends a move."""
    return Call(move.end.die.top, at(board, move.end.square).color, move.effect == "solo")


def neighbors_of(number: int, rules: HouseRules) -> list[int]:
    """The numbers that plus or minus one makes of a call."""
    if rules.wrap:
        return [(number - 1 + change) % len(NUMBERS) + 1 for change in (-1, 1)]
    return [other for other in (number - 1, number + 1) if other in NUMBERS]


def twin_of(board: Board, portal: Square) -> Square:
    """The portal across the center; or the other one, on a board with only two."""
    others = [s for s in SQUARES if s != portal and at(board, s).effect == "portal"]
    return others[0] if len(others) == 1 else turned(portal, 2)


def _tilts(square: Square, die: Die) -> Iterator[Position]:
    for direction in STRAIGHT:
        if landing := step(square, direction):
            yield Position(landing, die.tilted(direction), square)


def _tilts_and_slides(square: Square, die: Die) -> Iterator[Move]:
    for spin in range(4):
        for end in _tilts(square, die.spun(spin)):
            yield Move(end.square, end, "twist" if spin else None, spin)
    for direction in DIAGONAL:
        if landing := step(square, direction):
            yield Move(landing, Position(landing, die, square), "slide")


def _onward(board: Board, landed: Position) -> list[Position]:
    """Where the effect of its square can take a die that just landed."""
    square, die, blocked = landed
    match at(board, square).effect:
        case "flip":
            return [landed._replace(die=die.tilted(way).tilted(way)) for way in (NORTH, EAST)]
        case "portal":
            twin = twin_of(board, square)
            return [Position(twin, die, square)] if twin != blocked else []
        case "again":
            return [end for end in _tilts(square, die) if end.square != blocked]
    return []
