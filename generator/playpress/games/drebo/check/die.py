"""Checks that the die never gets stuck, and can always still call every square of every sheet.

The die here is a rotation of three-dimensional space, and shares nothing with the engine's. It
only ever tilts, since jokers run out and no effect has to be used.
"""

import functools
from collections.abc import Iterator
from itertools import permutations, product

from playpress.games.drebo.check.sheets import squares_of, where
from playpress.games.drebo.saved import NUMBERS, SIDES, SIZE, Board, Game, Square
from playpress.model.findings import Finding, quoted

Vector = tuple[int, ...]
# Where the faces 1, 2 and 3 point. The axes are row, column and up.
Orientation = tuple[Vector, ...]
State = tuple[Square, Orientation, Square | None]

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_HANDS = {1: "right", -1: "left"}


def die_findings(game: Game, colors: list[str]) -> Iterator[Finding]:
    """Dead ends on either side, and squares of sheets that a die of either hand may never call."""
    for side in SIDES:
        # A larger grid has a finding of its own, and must not make the graph huge.
        board = tuple(row[: SIZE + 1] for row in game.board(side)[: SIZE + 1])
        squares = frozenset((r, c) for r, row in enumerate(board) for c in range(len(row)))
        traps = [(hand, trap) for sign, hand in _HANDS.items() for trap in _traps(squares, sign)]
        dead_ends = sorted({next(iter(trap))[0] for _, trap in traps if len(trap) == 1})
        for square in dead_ends:
            message = f"{where(f'the {side} side', square)}: the die can get here and not leave"
            yield Finding("dead-end", "error", message)
        if not dead_ends:
            calls = [(hand, _calls(board, trap)) for hand, trap in traps]
            yield from _uncallable(game, side, colors, calls)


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


def _calls(board: Board, trap: set[State]) -> set[tuple[str | None, int]]:
    """What everyone can hear in these states. A solo square serves only the player on turn."""
    cells = ((board[row][column], die) for (row, column), die, _ in trap)
    return {(cell.color, _top(die)) for cell, die in cells if cell.effect != "solo"}


def _uncallable(
    game: Game, side: str, colors: list[str], calls: list[tuple[str, set[tuple[str | None, int]]]]
) -> Iterator[Finding]:
    for sheet in game.sheets:
        for at, cell in squares_of(sheet):
            fitting = {(cell.color, cell.number), (None, cell.number)}
            hands = {hand for hand, heard in calls if not heard & fitting}
            if hands and cell.number in NUMBERS and cell.color in colors:
                die = f" with a {hands.pop()}-handed die" if len(hands) == 1 else ""
                message = (
                    f"{where(f'sheet {quoted(sheet.name)}', at)}: {quoted(cell.color)} "
                    f"{cell.number} cannot always be called for everyone on the {side} side{die}"
                )
                yield Finding("uncallable", "error", message)
