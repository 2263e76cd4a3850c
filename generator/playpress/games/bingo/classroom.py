"""Bingo for a class: how many symbols make a good game, and what the teacher's page says."""

import math
from collections import Counter

from playpress.games.bingo.grid import Grid
from playpress.games.bingo.orders import Length
from playpress.model.messages import printed

_SYMBOLS_A_SQUARE = 2


def symbols_for_a_class(grid: Grid, cards: int) -> int:
    """So few that every other call marks a square, and so many that all cards' lines differ."""
    lines = Counter(map(len, grid.lines()))
    count = _SYMBOLS_A_SQUARE * len(grid.squares)
    while any(math.comb(count, length) < 2 * cards * many for length, many in lines.items()):
        count += 1
    return count


def rules_to_read(grid: Grid) -> list[str]:
    """For the class to hear."""
    rules = [printed("bingo-aloud-listen"), printed("bingo-aloud-mark")]
    if grid.free:
        rules.append(printed("bingo-aloud-free"))
    has_diagonals = grid.rows == grid.columns
    line = printed("bingo-aloud-line") if has_diagonals else printed("bingo-aloud-straight-line")
    return [*rules, line, printed("bingo-aloud-number")]


def advice_for(players: int, cards: int, length: Length, calls: int) -> list[str]:
    """`length` is how many of the `calls` it usually takes until someone wins."""
    shared = printed("bingo-advice-share", cards=cards)
    return [
        printed("bingo-advice-each") if cards >= players else shared,
        printed("bingo-advice-orders"),
        printed("bingo-advice-length", line=length.line, full=length.full, calls=calls),
        printed("bingo-advice-claim"),
    ]
