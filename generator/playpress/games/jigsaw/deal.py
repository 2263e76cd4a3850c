"""Spreads pairs over the joins of a shape, and cuts it into shuffled pieces."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from playpress.games.jigsaw.shapes import Shape
from playpress.pipeline.pairs.saved import ANSWER, QUESTION, PairCard, Side
from playpress.pipeline.pairs.values import Values
from playpress.symbols.saved import Symbol

# What is on the two edges of a join.
_Join = tuple[Side, Side]
_Piece = list[Side | None]

# How often two pairs are swapped to see whether the pieces come out less alike.
_SWAPS = 300


def deal(shape: Shape, symbols: Sequence[Symbol], values: Values, random: Random) -> list[PairCard]:
    """Each symbol with two faces gets a join, and each with one an edge of the border."""
    joins = [
        (Side(symbol.name, QUESTION), Side(symbol.name, ANSWER))
        for symbol in symbols
        if len(symbol.faces) == 2
    ]
    joins = [join[::-1] if random.getrandbits(1) else join for join in joins]
    random.shuffle(joins)
    pieces = _cut(shape, _spread_out(shape, joins, values, random))

    decoys = [Side(symbol.name) for symbol in symbols if len(symbol.faces) == 1]
    for (piece, place), decoy in zip(random.sample(shape.border, len(decoys)), decoys, strict=True):
        pieces[piece][place] = decoy
    random.shuffle(pieces)
    turns = (random.randrange(shape.sides) for _ in pieces)
    return [PairCard((*p[turn:], *p[:turn])) for p, turn in zip(pieces, turns, strict=True)]


def _cut(shape: Shape, joins: Sequence[_Join]) -> list[_Piece]:
    pieces: list[_Piece] = [[None] * shape.sides for _ in range(shape.pieces)]
    for edges, sides in zip(shape.joins, joins, strict=True):
        for (piece, place), side in zip(edges, sides, strict=True):
            pieces[piece][place] = side
    return pieces


def _spread_out(shape: Shape, joins: list[_Join], values: Values, random: Random) -> list[_Join]:
    """Where values repeat, a piece can stand in for another that has a corner like its own."""
    alike = _alike_corners(_cut(shape, joins), values)
    for _ in range(_SWAPS):
        if not alike:
            break
        tried = list(joins)
        first, second = random.sample(range(len(joins)), 2)
        tried[first], tried[second] = joins[second][::-1], joins[first]
        if (then := _alike_corners(_cut(shape, tried), values)) <= alike:
            joins, alike = tried, then
    return joins


def _alike_corners(pieces: Sequence[_Piece], values: Values) -> int:
    corners: Counter[tuple[int | None, int | None]] = Counter()
    for piece in pieces:
        numbers = [values.number(side) if side else None for side in piece]
        corners.update(zip(numbers, [*numbers[1:], numbers[0]], strict=True))
    del corners[None, None]
    return sum(times * (times - 1) for times in corners.values())
