"""Sheets as images of one pattern under the symmetries of the game.

Cycling four colors matches a quarter turn of the board, and counting the numbers backward keeps
opposite faces and plus or minus one. Together they make eight sheets with the same odds. The
search only has to find a pattern whose images wait for different calls.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import count, islice, permutations
from random import Random

import numpy as np
from numpy.typing import NDArray

from playpress.games.drebo.design.level import fewer_sheets
from playpress.games.drebo.die import ORIENTATIONS, renumbering
from playpress.games.drebo.grid import LAST, SQUARES, STRAIGHT_LINES, grid_of
from playpress.games.drebo.leaves import leaves_of
from playpress.games.drebo.saved import NUMBERS, SIZE, Sheet, SheetSquare

# The call that each of the 25 squares waits for: its color * 6 + its number - 1.
Pattern = NDArray[np.int64]

_FACES = len(NUMBERS)
_CYCLED = 4
_TRIO = 3
# One pair in each color gives a choice of squares, and lets sheets miss different calls.
_NUMBERS_IN_A_COLOR = 4
_MIN_NUMBERS_IN_A_LINE = 4
_RESTARTS = 8
_SWAPS = 500

_LINES = np.array([sorted(map(SQUARES.index, line)) for line in STRAIGHT_LINES])
_COLOR_OF, _FACE_OF = np.divmod(np.arange(SIZE * _FACES), _FACES)
_ROTATIONS = np.array([list(renumbering(die).values()) for die in ORIENTATIONS]) - 1


def _calls(colors: NDArray[np.int64], faces: NDArray[np.int64]) -> Pattern:
    return colors * _FACES + faces


def _symmetry(quarters: int, backward: bool) -> NDArray[np.int64]:
    colors = np.where(_COLOR_OF < _CYCLED, (_COLOR_OF + quarters) % _CYCLED, _COLOR_OF)
    return _calls(colors, _FACES - 1 - _FACE_OF if backward else _FACE_OF)


# In the order 1A, 1B ... 4B. The A sides form a subgroup, so a table of them is level by itself.
_SYMMETRIES = np.array([_symmetry(n, (n + side) % 2 == 1) for n in range(4) for side in (0, 1)])


def design_sheets(colors: Sequence[str], wanted: int, random: Random) -> tuple[Sheet, ...]:
    """The sheets 1A, 1B, 2A and so on, in families of eight; or the fairest few of a family."""
    pattern = min((_searched(random) for _ in range(_RESTARTS)), key=_cost)
    patterns: list[Pattern] = []
    for image in _trio(pattern) if wanted == _TRIO else _families(pattern, wanted):
        patterns.append(_rearranged(image, patterns, random))
    chosen = fewer_sheets([_sheet(one, colors) for one in patterns], wanted)
    return tuple(
        Sheet(f"{block}{side}", sheet.squares)
        for block, leaf in enumerate(leaves_of(chosen), 1)
        for side, sheet in zip("AB", leaf, strict=False)
    )


def _families(pattern: Pattern, wanted: int) -> list[Pattern]:
    founders = islice(_founders(pattern), math.ceil(wanted / len(_SYMMETRIES)))
    return [symmetry[founder] for founder in founders for symmetry in _SYMMETRIES]


def _trio(pattern: Pattern) -> list[Pattern]:
    """Three sheets a third of a turn of the die apart: fairer than any three of a family."""
    trios = []
    for table in _ROTATIONS:
        twice = table[table]
        if np.array_equal(table[twice], range(_FACES)) and not np.array_equal(table, twice):
            trios.append([pattern, _renumbered(pattern, table), _renumbered(pattern, twice)])
    return min(trios, key=lambda trio: int(_likeness(trio[0], trio[1])[0]))


def _renumbered(pattern: Pattern, table: NDArray[np.int64]) -> Pattern:
    return _calls(_COLOR_OF[pattern], table[_FACE_OF[pattern]])


def _sheet(pattern: Pattern, colors: Sequence[str]) -> Sheet:
    cells = [SheetSquare(colors[call // _FACES], call % _FACES + 1) for call in pattern.tolist()]
    return Sheet("", grid_of(lambda square: cells[SQUARES.index(square)]))


def _searched(random: Random) -> Pattern:
    """Swap the numbers of two squares for as long as that does no harm."""
    colors = _latin_square(random)
    faces = np.array(random.sample([*range(_FACES)] * 4 + [random.randrange(_FACES)], len(SQUARES)))
    cost = _cost(_calls(colors, faces))
    for _ in range(_SWAPS):
        pair = random.sample(range(len(SQUARES)), 2)
        tried = faces.copy()
        tried[pair] = faces[pair[::-1]]
        if (tried_cost := _cost(_calls(colors, tried))) <= cost:
            faces, cost = tried, tried_cost
    return _calls(colors, faces)


def _latin_square(random: Random) -> NDArray[np.int64]:
    """Colors such that each row, column and diagonal has all five."""
    names, stride = random.sample(range(SIZE), SIZE), random.choice((2, 3))
    return np.array([names[(stride * row + column) % SIZE] for row, column in SQUARES])


def _cost(pattern: Pattern) -> tuple[int, int]:
    """First the blemishes, then the likeness to the closest of its seven images."""
    lines = _drebo_calls(pattern)
    numbers = np.bitwise_count(np.bitwise_or.reduce(1 << lines % _FACES, axis=1)).astype(int)
    straight, colors = numbers[: len(_LINES)], numbers[len(_LINES) :]
    blemishes = np.maximum(_MIN_NUMBERS_IN_A_LINE - straight, 0).sum()
    blemishes += np.abs(colors - _NUMBERS_IN_A_COLOR).sum()
    return int(blemishes), int(_likeness(pattern, pattern)[1:].max())


def _drebo_calls(pattern: Pattern) -> NDArray[np.int64]:
    return np.concatenate([pattern[_LINES], np.sort(pattern).reshape(SIZE, SIZE)])


def _likeness(pattern: Pattern, other: Pattern) -> NDArray[np.int64]:
    """For each image of `other`: the calls shared by a DREBO of each sheet, squared and summed."""
    ours = np.bitwise_or.reduce(1 << _drebo_calls(pattern), axis=1)
    theirs = np.bitwise_or.reduce(1 << _SYMMETRIES[:, _drebo_calls(other)], axis=2)
    shared = np.bitwise_count(theirs[:, :, None] & ours).astype(np.int64)
    total: NDArray[np.int64] = (shared**2).sum(axis=(1, 2))
    return total


def _founders(pattern: Pattern) -> Iterator[Pattern]:
    """The pattern, then its renumberings by rotations of the die, the least alike first."""
    spare = [_renumbered(pattern, table) for table in _ROTATIONS]
    chosen = [pattern]

    def closeness(candidate: Pattern) -> int:
        within = _likeness(candidate, candidate)[1:]
        return int(max(within.max(), *(_likeness(candidate, one).max() for one in chosen)))

    for index in count():
        yield chosen[index]
        chosen.append(min(spare, key=closeness))


def _line_keeping_orders() -> NDArray[np.int64]:
    """The 32 rearrangements of the grid that keep all its lines, turns and mirrors among them."""
    orders = [
        p for p in permutations(range(SIZE)) if all(p[i] + p[~i] == LAST for i in range(SIZE))
    ]
    grid = np.arange(len(SQUARES)).reshape(SIZE, SIZE)
    moved = [grid[np.ix_(order, order)] for order in orders]
    return np.array([one.ravel() for m in moved for one in (m, m.T, m[::-1], m[::-1].T)])


def _turns_and_mirrors(pattern: Pattern) -> list[Pattern]:
    grid = pattern.reshape(SIZE, SIZE)
    return [np.rot90(side, quarters).ravel() for side in (grid, grid.T) for quarters in range(4)]


def _rearranged(pattern: Pattern, earlier: list[Pattern], random: Random) -> Pattern:
    """The same lines, placed to look least like any earlier sheet, however that is held."""
    options = pattern[_line_keeping_orders()]
    options = options[random.sample(range(len(options)), len(options))]
    if earlier:
        seen = np.array([view for other in earlier for view in _turns_and_mirrors(other)])
        same_colors = (_COLOR_OF[options][:, None] == _COLOR_OF[seen]).sum(axis=2)
        same_numbers = (_FACE_OF[options][:, None] == _FACE_OF[seen]).sum(axis=2)
        resemblance = (same_colors**4 + same_numbers**4).sum(axis=1)
        options = options[np.argsort(resemblance, kind="stable")]
    best: Pattern = options[0]
    return best


def rearranged(sheet: Sheet, random: Random) -> Sheet:
    """The sheet with its squares in other places, and the same lines."""
    cells, order = sum(sheet.squares, ()), random.choice(_line_keeping_orders().tolist())
    return Sheet(sheet.name, grid_of(lambda square: cells[order[SQUARES.index(square)]]))
