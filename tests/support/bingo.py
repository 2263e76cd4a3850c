"""Plays bingo with a pencil, as a count that owes nothing to the product's."""


def has_line(rows, called):
    marks = [[name is None or name in called for name in row] for row in rows]
    lines = [*marks, *zip(*marks, strict=True)]
    if len(marks) == len(marks[0]):
        lines.append([row[at] for at, row in enumerate(marks)])
        lines.append([row[-1 - at] for at, row in enumerate(marks)])
    return any(map(all, lines))


def winning_call(rows, calls):
    """The number of the call that gives a card its first line, if any does."""
    return next((n for n in range(1, len(calls) + 1) if has_line(rows, calls[:n])), None)
