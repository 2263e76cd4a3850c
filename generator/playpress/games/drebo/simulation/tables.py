"""The engine's rules for one side of one game, laid out as arrays."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from playpress.games.drebo.die import ORIENTATIONS, Die
from playpress.games.drebo.grid import SQUARES, STRAIGHT_LINES, at, drebo_lines
from playpress.games.drebo.moves import Move, call_of, moves_from, neighbors_of, obeys_token
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import EFFECTS, JOKERS, NUMBERS, SIZE, Game, Sheet, Side

Ints = NDArray[np.int32]
Flags = NDArray[np.bool_]

# Squares, jokers and effects are numbered in their usual order. These numbers come after them.
NO_SQUARE = len(SQUARES)
NO_JOKER = len(JOKERS)
NO_EFFECT = len(EFFECTS)
_NUMBER_OF = {square: number for number, square in enumerate((*SQUARES, None))}


class MoveTable:
    """A row for each way that the die can stand on each square, and a column for each move."""

    def __init__(self, game: Game, side: Side, dice: Sequence[Die] = ORIENTATIONS) -> None:
        board = game.board(side)
        self.places = list(product(SQUARES, dice))
        self.row_of = {place: row for row, place in enumerate(self.places)}
        self.moves = [list(moves_from(board, *place)) for place in self.places]
        colors = [*(color.name for color in colors_of(game)), None]

        # A call is its color * 6 + its number - 1. Wild counts as a sixth color.
        def described(move: Move) -> tuple[int, ...]:
            call = call_of(board, move)
            return (
                self.row_of[move.end.square, move.end.die],
                _NUMBER_OF[move.end.blocked],
                _NUMBER_OF[move.landing] if obeys_token(move, game.rules) else -1,
                JOKERS.index(move.joker) if move.joker else NO_JOKER,
                EFFECTS.index(move.effect) if move.effect else NO_EFFECT,
                colors.index(call.color) * len(NUMBERS) + call.number - 1,
                True,
            )

        width = max(map(len, self.moves))
        table = np.zeros((7, len(self.places), width), np.int32)
        for row, moves in enumerate(self.moves):
            table[:, row, : len(moves)] = np.transpose([described(move) for move in moves])
        self.end, self.blocks, self.blocked_by, self.joker, self.effect, self.call = table[:-1]
        self.exists = table[-1].astype(bool)


class SheetTable:
    """A row for each sheet."""

    def __init__(self, game: Game) -> None:
        colors = [color.name for color in colors_of(game)]
        # Each DREBO as the bits of its squares, and which DREBO each square's color is.
        self.lines = np.array([_line_bits(sheet) for sheet in game.sheets], np.int32)
        bits = self.lines[:, len(STRAIGHT_LINES) :, None] >> np.arange(len(SQUARES)) & 1
        self.color_line = len(STRAIGHT_LINES) + bits.argmax(axis=1)
        calls = list(product(colors, NUMBERS))
        # The squares that fit each colored call, filled up with NO_SQUARE.
        fitting = [[_fitting(sheet, call) for call in calls] for sheet in game.sheets]
        most = max(len(squares) for row in fitting for squares in row)
        self.fitting = np.array([[(s + [NO_SQUARE] * most)[:most] for s in row] for row in fitting])
        # The two calls that plus or minus one makes of each call; the same twice for a 1 or a 6.
        faces = np.array([(neighbors_of(number, game.rules) * 2)[:2] for number in NUMBERS]) - 1
        self.neighbors = np.concatenate([faces + color * len(NUMBERS) for color in range(SIZE + 1)])


def _line_bits(sheet: Sheet) -> list[int]:
    return [sum(1 << _NUMBER_OF[square] for square in line) for line in drebo_lines(sheet)]


def _fitting(sheet: Sheet, call: tuple[str, int]) -> list[int]:
    return [_NUMBER_OF[s] for s in SQUARES if astuple(at(sheet.squares, s))[:2] == call]
