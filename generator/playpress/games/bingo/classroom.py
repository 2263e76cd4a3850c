"""What the teacher's page of print.pdf says about bingo."""

from playpress.games.bingo.grid import Grid
from playpress.model.messages import printed


def rules_to_read(grid: Grid) -> list[str]:
    """For the class to hear."""
    rules = [printed("bingo-aloud-listen"), printed("bingo-aloud-mark")]
    if grid.free:
        rules.append(printed("bingo-aloud-free"))
    has_diagonals = grid.rows == grid.columns
    line = printed("bingo-aloud-line") if has_diagonals else printed("bingo-aloud-straight-line")
    return [*rules, line, printed("bingo-aloud-number")]


def advice_for(players: int, cards: int, length: int, calls: int) -> list[str]:
    """`length` is how many of the `calls` it usually takes until someone wins."""
    shared = printed("bingo-advice-share", cards=cards)
    return [
        printed("bingo-advice-each") if cards >= players else shared,
        printed("bingo-advice-orders"),
        printed("bingo-advice-length", length=length, calls=calls),
        printed("bingo-advice-claim"),
    ]
