"""Which sheets of a workbook, or lists of a JSON file, are decks."""

import re
from collections import Counter
from dataclasses import replace
from itertools import chain

from playpress.games.dobble.readers.table import Table, filled
from playpress.games.dobble.readers.words import means_card, means_symbol
from playpress.model.messages import Message

_OTHER_DATA = re.compile(
    r"colou?r|palette|pos(?:ition|$)|layout|coord|size|angle|rotat|scale|offset|slot|score|player"
    r"|note|about|readme|info|rule|legend|setting|config|meta|author|histor|log$|summary",
    re.IGNORECASE,
)
_FRACTION = re.compile(r"-?\d*\.\d+|-\d+")


def names_a_deck(path: str) -> bool:
    """Whether the last part of a name is like "cards" or "Deck 2"."""
    key = path.rpartition(".")[2]
    return means_card(key) or bool(re.fullmatch(r"(?:.*[ _-])?deck[ _-]?\d*", key.lower()))


def is_deck(name: str, table: Table) -> bool:
    """Whether its name or its matches show a table to be a deck, however faulty."""
    if len(table.rows) < 2 or table.usual_size < 2:
        return False
    matches = table.fit > 0.25 or not table.faults
    return matches or (names_a_deck(name) and not _is_other_data(name, table))


def among_others(decks: dict[str, Table], everything: dict[str, Table]) -> dict[str, Table]:
    """The decks but for mere indexes, with a warning for each other table that may be one."""
    lead = max(
        decks, key=lambda name: (names_a_deck(name), not means_symbol(name), decks[name].fit)
    )
    first = decks[lead]
    symbols = Counter(chain.from_iterable(filled(row.cells) for row in first.rows))
    uses = sorted(symbols.values())

    def lists_symbols(table: Table) -> bool:
        """A key has a row for each symbol, and few of them match."""
        columns = (set(table.column(at)) for at in range(min(table.width, 6)))
        is_complete = any(len(column & symbols.keys()) >= 0.9 * len(symbols) for column in columns)
        return is_complete and table.matching < 0.2

    def is_accounted_for(name: str, table: Table) -> bool:
        has_row_per_symbol = sorted(table.sizes) == uses
        is_index = has_row_per_symbol and (means_symbol(name) or uses != sorted(first.sizes))
        return is_index or (not names_a_deck(name) and _is_other_data(name, table))

    kept = {n: t for n, t in decks.items() if n == lead or not is_accounted_for(n, t)}
    unsure = [
        Message("read-maybe-deck", name=name)
        for name, table in everything.items()
        if name not in decks and not _is_other_data(name, table) and not means_symbol(name)
        if not lists_symbols(table)
    ]
    return kept | {lead: replace(first, unsure=(*first.unsure, *unsure))}


def _is_other_data(name: str, table: Table) -> bool:
    """Too small for a deck, or named or valued like coordinates, colors and notes."""
    if table.usual_size < 3 or len(table.rows) < 3:
        return True
    if table.fit > 0.5 and len(table.rows) > 3:
        return False
    cells = list(chain.from_iterable(table.sample))
    fractions = 4 * sum(bool(_FRACTION.fullmatch(cell)) for cell in cells) > len(cells)
    return fractions or table.repeating > 0.5 or bool(_OTHER_DATA.search(name))
