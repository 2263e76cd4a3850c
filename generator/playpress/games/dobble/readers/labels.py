"""Tell the columns that hold symbols from those that number, name or describe a card."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import chain, compress
from statistics import mode

from playpress.games.dobble.readers.cards import ENOUGH_CARDS
from playpress.games.dobble.readers.options import MAX_PER_CARD
from playpress.games.dobble.readers.table import Table, filled, is_counting, shape, spread
from playpress.games.dobble.readers.words import means_label, means_symbol
from playpress.intake.tables import Row
from playpress.model.messages import Message

_DISTINCT_SHARE = 0.8
_MAX_LABELS = 3


def without_labels(table: Table) -> Table:
    """Leave out the columns that the header or their own values show to be no symbols."""
    dropped = _named_aside(table)
    if not dropped or _without(table, dropped).faults > table.faults + 1 / len(table.rows):
        dropped = set()
    unsure: list[int] = []
    if not _series(table) or not dropped:
        for column in _suspects(table):
            if column not in dropped and _is_label(table, column, dropped):
                dropped |= {column, *_label_word(table, column)}
                if _is_like_symbols(table, column):
                    unsure.append(column)
    if not dropped:
        return table
    note = Message("read-columns", numbers=[column + 1 for column in sorted(dropped)])
    rest = _without(table, dropped)
    warnings = (Message("read-maybe-symbols", column=column + 1) for column in unsure)
    rest = replace(rest, notes=(*rest.notes, note), unsure=(*rest.unsure, *warnings))
    if len(table.rows) < ENOUGH_CARDS and not table.header and _are_symbols(table, min(dropped)):
        reason = Message("read-numbers", line=rest.rows[0].line, column=min(dropped) + 1)
        return table if rest.faults else rest.refused(reason)
    return rest


def _without(table: Table, columns: Collection[int]) -> Table:
    kept = [column not in columns for column in range(table.width)]
    rows = [Row(row.line, list(compress(row.cells, kept))) for row in table.rows]
    return replace(table, rows=rows)


def _series(table: Table) -> str:
    """The shape of a header's "Symbol 1", "Symbol 2" and so on; or nothing."""
    kinds = Counter(filled(map(_name_shape, table.header)))
    return next((kind for kind, times in kinds.most_common(1) if times > 1), "")


def _name_shape(name: str) -> str:
    """Columns A, B and C are a series too."""
    return "a" if len(name) == 1 and name.isalpha() else shape(name)


def _named_aside(table: Table) -> set[int]:
    series = _series(table)
    if not table.aligned and not (series and len(table.header) == table.usual_size):
        return set()
    return {
        column
        for column, name in enumerate(table.header[: table.width])
        if name
        and not (series and _name_shape(name) == series)
        and (means_label(name) or (series and not means_symbol(name)))
    }


def _suspects(table: Table) -> list[int]:
    """The first and the last few columns that most rows fill."""
    sample = table.with_rows(list(spread(table.rows)))
    used = [
        column
        for column in range(min(table.width, MAX_PER_CARD))
        if 2 * len(filled(sample.column(column))) > len(sample.rows)
    ]
    ends = dict.fromkeys(used[:_MAX_LABELS] + used[: -_MAX_LABELS - 1 : -1])
    return [column for column in ends if not _is_headed_as_symbols(table, column)]


def _is_headed_as_symbols(table: Table, column: int) -> bool:
    if column >= len(table.header) or not (table.aligned or len(table.header) == table.usual_size):
        return False
    name, series = table.header[column], _series(table)
    # Numbers and letters head any column, also that of the cards' numbers.
    in_series = series and _name_shape(name) == series and (len(series) > 1 or column > 0)
    return means_symbol(name) or bool(in_series and not is_counting(table.column(column)))


def _is_like_symbols(table: Table, column: int) -> bool:
    """Whether only its bad matches tell a column from the symbols before it."""
    values = table.column(column)
    if not column or is_counting(values) or any(table.header[column : column + 1]):
        return False
    before = filled(table.column(column - 1))
    if not before or is_counting(before):
        return False
    return _usual_look(values) == _usual_look(before)


def _usual_look(cells: list[str]) -> tuple[str, bool]:
    """The shape of most cells, and whether they are sentences."""
    return mode((shape(cell), cell.count(" ") > 1) for cell in spread(filled(cells)))


def _is_label(table: Table, column: int, dropped: set[int]) -> bool:
    values = table.column(column)
    if column == 0 and values == [str(size - 1) for size in table.sizes]:
        # Each card starts with the number of its symbols.
        return _without(table, {0}).fit > 0.5
    if len(set(filled(values))) < _DISTINCT_SHARE * len(values) or len(values) < 2:
        return False
    sample = table.with_rows(list(spread(table.rows)))
    kept = _without(sample, dropped)
    rest = _without(sample, {*dropped, column, *_label_word(table, column)})
    if not rest.usual_size:
        return False
    others = Counter(chain.from_iterable(rest.sample))
    kind = mode(map(shape, spread(filled(values))))
    if _label_word(table, column) or 4 * list(map(shape, others)).count(kind) < len(others):
        return True
    if rest.faults > kept.faults or len(dropped) > 1:
        return False
    if not _are_symbols(table, column):
        # These values match nothing, so they change the count of symbols and never the verdict.
        rest_all_match = min(others.values()) > 1 or len(values) > len(sample.rows)
        is_list = is_counting(values) or (rest_all_match and len(set(values)) == len(values))
        return len(values) >= ENOUGH_CARDS and is_list and rest.fit > 0.5
    # A cyclic deck counts up in every column; there, leaving one out makes things worse.
    if column == 0 and is_counting(values):
        return rest.faults < kept.faults
    enough = ENOUGH_CARDS if is_counting(values) else 2 * ENOUGH_CARDS
    return len(values) >= enough and rest.faults < kept.faults / 3 and rest.fit > 0.5


def _label_word(table: Table, column: int) -> list[int]:
    """The column before a count, if it is all one word, as in "Round 1", "Round 2"."""
    if column != 1 or table.aligned or len(words := set(table.column(0))) > 1:
        return []
    return [0] if not shape(words.pop()) and is_counting(table.column(1)) else []


def _are_symbols(table: Table, column: int) -> bool:
    """Whether any value of a column turns up in another column too."""
    cells = chain.from_iterable(row.cells[:column] + row.cells[column + 1 :] for row in table.rows)
    return not set(filled(table.column(column))).isdisjoint(cells)
