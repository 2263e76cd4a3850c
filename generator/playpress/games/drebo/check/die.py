"""Checks that the die never gets stuck, and can always still call every square of every sheet.

The die here is a rotation of three-dimensional space, and shares nothing with the engine's. It
only ever tilts, since jokers run out and no effect has to be used.
"""

import functools
from collections.abc import Iterator
from itertools import permutations, product

from playpress.games.drebo.check.sheets import SIDE_NAMES, error, sheet_name, squares_of, where
from playpress.games.drebo.saved import NUMBERS, SIDES, SIZE, Board, Game, Square
from playpress.model.findings import Finding, quoted
from playpress.model.messages import Message

Vector = tuple[int, ...]
# Where the faces 1, 2 and 3 point. The axes are row, column and up.
Orientation = tuple[Vector, ...]
State = tuple[Square, Orientation, Square | None]
Calls = set[tuple[str | None, int]]

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
# What to say of a square that dice of these hands may never call. 1 is right-handed.
_UNCALLABLE = {
    (1, -1): "drebo-uncallable",
    (1,): "drebo-uncallable-right",
    (-1,): "drebo-uncallable-left",
}


def die_findings(game: Game, colors: list[str]) -> Iterator[Finding]:
    """Dead ends on either side, and squares of sheets that a die of either hand may never call."""
    for side in SIDES:
        # A larger grid has a finding of its own, and must not make the graph huge.
        board = tuple(row[: SIZE + 1] for row in game.board(side)[: SIZE + 1])
        squares = frozenset(square for square, _ in squares_of(board))
        traps = [(hand, trap) for hand in (1, -1) for trap in _traps(squares, hand)]
        dead_ends = sorted({next(iter(trap))[0] for _, trap in traps if len(trap) == 1})
        for square in dead_ends:
            yield error("dead-end", Message("drebo-dead-end").at(where(SIDE_NAMES[side], square)))
        if not dead_ends:
            calls = [(hand, _calls(board, trap)) for hand, trap in traps]
            yield from _uncallable(game, SIDE_NAMES[side], colors, calls)


@functools.lru_cache(maxsize=8)
def _traps(squares: frozenset[Square], hand: int) -> list[set[State]]:
    """The sets of states that the die can enter but never leave. Every state leads to one."""
    import networkx as nx

    graph: nx.DiGraph[State] = nx.DiGraph()
    for square, die in product(squares, _orientations(hand)):
        onward = {(square[0] + r, square[1] + c): _rolled(die, r, c) for r, c in _STEPS}
        onward = {target: rolled for target, rolled in onward.items() if target in squares}
        # After the set-up, a slide or a portal, no neighbor is blocked.
        for previous in (None, *onward):
            state = (square, die, previous)
            graph.add_node(state)
            graph.add_edges_from(
                (state, (target, rolled, square))
                for target, rolled in onward.items()
                if target != previous
            )
    return list(nx.attracting_components(graph))


def _orientations(hand: int) -> Iterator[Orientation]:
    for axes, signs in product(permutations(range(3)), product((1, -1), repeat=3)):
        parity = 1 if (axes[1] - axes[0]) % 3 == 1 else -1
        if parity * signs[0] * signs[1] * signs[2] == hand:
            pairs = zip(axes, signs, strict=True)
            yield tuple(tuple(sign * (index == axis) for index in range(3)) for axis, sign in pairs)


@functools.cache
def _rolled(die: Orientation, r: int, c: int) -> Orientation:
    """A quarter turn that takes "up" to the direction of the step."""
    return tuple((r * z, y, -r * x) if r else (x, c * z, -c * y) for x, y, z in die)


def _top(die: Orientation) -> int:
    return next(face if z > 0 else 7 - face for face, (_, _, z) in enumerate(die, 1) if z)


def _calls(board: Board, trap: set[State]) -> Calls:
    """What everyone can hear in these states. A solo square serves only the player on turn."""
    cells = ((board[row][column], die) for (row, column), die, _ in trap)
    return {(cell.color, _top(die)) for cell, die in cells if cell.effect != "solo"}


def _uncallable(
    game: Game, side: Message, colors: list[str], calls: list[tuple[int, Calls]]
) -> Iterator[Finding]:
    for sheet in game.sheets:
        for at, cell in squares_of(sheet.squares):
            fitting = {(cell.color, cell.number), (None, cell.number)}
            hands = tuple(dict.fromkeys(hand for hand, heard in calls if not heard & fitting))
            if hands and cell.number in NUMBERS and cell.color in colors:
                message = Message(
                    _UNCALLABLE[hands], color=quoted(cell.color), number=cell.number, side=side
                )
                yield error("uncallable", message.at(where(sheet_name(sheet.name), at)))
