"""Tables that were spread over the page: lists side by side, and headers over several columns."""

import itertools
from statistics import correlation

from playpress.intake.tables import Row
from playpress.symbols.lists.grid import cell_at, filled
from playpress.symbols.lists.headings import OF_FACES, heading_of
from playpress.symbols.lists.splits import at_sign, scripts_in

_NEARLY_ALL = 0.8
_MIN_ENTRIES = 4
_SAMPLE = 200
_MAX_TITLES = 4
_TWO_PAIRS = 4
# Two pairs may be a word and an example, each with its translation.
_MIN_SPACED = 3
# Over fewer rows, the lengths of cells agree by chance.
_MIN_FOR_LENGTHS = 12
_CLEAR_LEAD = 0.2


def under_wide_headers(rows: list[Row]) -> list[Row] | None:
    """Where a header spans several columns, the first takes what it lacks from the others."""
    header, body = rows[0].cells if rows else [], [Row(n, list(cells)) for n, cells in rows[1:]]
    named = [at for at, name in enumerate(header) if name]
    is_gathered = False
    for start, end in itertools.pairwise([*named, len(header)]):
        if end - start <= 2 or heading_of(header[start]) not in OF_FACES:
            continue
        spans = [(row, filled(Row(0, row.cells[start:end]))) for row in body]
        lacking = [(row, cells[0]) for row, cells in spans if cells and not row.cells[start]]
        if len(lacking) > max((1 - _NEARLY_ALL) * len(body), _MIN_ENTRIES) and len(named) > 1:
            is_gathered = True
            for row, cell in lacking:
                row.cells[start] = cell
    return [rows[0], *body] if is_gathered else None


def one_below_another(rows: list[Row]) -> list[Row] | None:
    """The rows of a list that is set in several halves side by side, to fill the page."""
    cells = [cell for row in rows[:_SAMPLE] for cell in filled(row)]
    width = max((len(row.cells) for row in rows), default=0)
    if width > 1 and sum(len(at_sign(cell)) > 1 for cell in cells) > _NEARLY_ALL * len(cells):
        # Each cell holds a word and its meaning.
        whole = ((row, cell) for row in rows for cell in filled(row))
        return [Row(row.line, at_sign(cell)) for row, cell in whole]
    for at, header in enumerate(rows[:_MAX_TITLES]):
        places = [place for place, cell in enumerate(header.cells) if cell]
        names = [header.cells[place].casefold() for place in places]
        size = len(set(names))
        # A column that only parts the halves may have a name too, but for after the last.
        times = (len(names) + 1) // max(size, 1)
        repeats = size > 1 and times > 1 and names == (names[:size] * times)[: len(names)]
        if repeats and any(map(heading_of, names)) and not _has_shared_column(rows[at:], places):
            halves = [places[start : start + size] for start in range(0, len(places), size)]
            body = [
                Row(row.line, [cell_at(row, place) for place in half])
                for half in halves
                for row in rows[at + 1 :]
            ]
            top = Row(header.line, [header.cells[place] for place in halves[0]])
            return [*rows[:at], top] + [row for row in body if any(row.cells)]
    return None


def _has_shared_column(rows: list[Row], places: list[int]) -> bool:
    """Whether most rows have a word outside the halves, such as the meaning of both."""
    outside = (
        any(any(map(str.isalpha, cell)) for at, cell in enumerate(row.cells) if at not in places)
        for row in rows
    )
    return 2 * sum(outside) > len(rows)


def spaced_pairs(rows: list[Row]) -> list[Row] | None:
    """The rows of three or more lists of pairs, with an empty column between each two."""
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    starts = [at for at in used if at - 1 not in used]
    if len(starts) < _MIN_SPACED or used != [at + step for at in starts for step in (0, 1)]:
        return None
    stacked = (Row(row.line, row.cells[start : start + 2]) for start in starts for row in rows)
    return [row for row in stacked if any(row.cells)]


def unheaded_pairs(rows: list[Row]) -> list[Row] | None:
    """The rows of two lists of pairs that stand side by side with no header to show it.

    Their columns take turns in two scripts. So may a word, its sound, its other spelling and its
    meaning, but there the lengths of the cells agree across the middle.
    """
    full = [row.cells for row in rows[:_SAMPLE] if len(filled(row)) == _TWO_PAIRS]
    if len(full) < _MIN_FOR_LENGTHS or any(any(row.cells[_TWO_PAIRS:]) for row in rows):
        return None
    scripts = [["".join(scripts_in(cell)[:1]) for cell in cells[:_TWO_PAIRS]] for cells in full]
    take_turns = [own[:2] == own[2:] and own[0] != own[1] for own in scripts]
    if not take_turns[0] or sum(take_turns) < _NEARLY_ALL * len(full):
        return None
    lengths = [[len(cells[at]) for cells in full] for at in range(_TWO_PAIRS)]
    if any(len(set(column)) == 1 for column in lengths):
        return None
    # Examples and their translations are longer than the words.
    if sum(lengths[2]) > 2 * sum(lengths[0]):
        return None
    within = min(correlation(lengths[0], lengths[1]), correlation(lengths[2], lengths[3]))
    across = max(correlation(left, right) for left in lengths[:2] for right in lengths[2:])
    if within < across + _CLEAR_LEAD:
        return None
    stacked = (Row(row.line, row.cells[start : start + 2]) for start in (0, 2) for row in rows)
    return [row for row in stacked if any(row.cells)]
