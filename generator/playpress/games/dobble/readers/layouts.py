"""Find the cards in a table. A card is a row, unless another layout fits far better."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from playpress.games.dobble.readers.accounting import SureCards, accounted
from playpress.games.dobble.readers.cards import ENOUGH_CARDS
from playpress.games.dobble.readers.cells import split_lines
from playpress.games.dobble.readers.headers_footers import without_margins, without_titles
from playpress.games.dobble.readers.labels import without_labels
from playpress.games.dobble.readers.lines import bare_lines
from playpress.games.dobble.readers.matrix import is_matrix, matrix_cards
from playpress.games.dobble.readers.options import MAX_PER_CARD, UnreadableError, within
from playpress.games.dobble.readers.table import Table, cite, filled, is_counting, shape, spread
from playpress.games.dobble.readers.words import means_card, means_symbol
from playpress.intake.read_as import ReadAs
from playpress.intake.tables import MAX_CELLS, Row
from playpress.model.messages import Message

# By how much another layout's fit must beat that of rows.
_CLEARLY_BETTER = 0.3
# A table that keeps a whole card in one cell, or one symbol in a row, has few columns.
_FEW_COLUMNS = 6
# What is said of rows, for a table that was turned since its columns are the cards.
TURNED = {
    "read-lines": "read-turned-lines",
    "read-columns": "read-turned-columns",
    "read-prose": "read-turned-prose",
    "read-misparted": "read-turned-misparted",
    "read-unclear": "read-turned-unclear",
    "read-numbers": "read-turned-numbers",
    "read-maybe-card": "read-turned-maybe-card",
    "read-maybe-empty": "read-turned-maybe-empty",
    "read-maybe-symbols": "read-turned-maybe-symbols",
}


def find_cards(table: Table, read_as: ReadAs) -> Table:
    """The table whose rows are the cards."""
    table = _cut(table, read_as)
    if not table.rows:
        raise UnreadableError(Message("read-no-cards"))
    if read_as.layout in ("matrix", "matrix-columns") or (not read_as.layout and is_matrix(table)):
        within(len(table.rows) * table.width, "read-limit-cells")
        return matrix_cards(table, read_as.layout)
    if read_as.layout == "columns":
        return _by_column(table, read_as)
    rows = _trimmed(table, read_as.skip_rows, read_as.skip_columns)
    rows = replace(rows, notes=(Message("read-as-rows"), *rows.notes))
    return rows if read_as.layout else _best_layout(table, rows, read_as)


def _best_layout(table: Table, rows: Table, read_as: ReadAs) -> Table:
    """A header decides if it can, and otherwise how well the cards of each layout match."""
    if _names_cards(rows.header):
        return _by_column(table, read_as)
    is_long = table.width == 2 and any(map(means_card, rows.header))
    if is_long and (grouped := next(_by_number(table), None)):
        return grouped
    if rows.fit < 1 - _CLEARLY_BETTER:
        other = max(_other_layouts(table, rows, read_as), key=lambda t: t.fit, default=rows)
        if other.fit >= rows.fit + _CLEARLY_BETTER:
            return other
    return _if_plausible(rows)


def _names_cards(header: Sequence[str]) -> bool:
    """Whether a header runs "Card 1", "Card 2" and so on."""
    names = filled(header[1:])
    return len(names) > 1 and all(map(means_card, names)) and is_counting(names)


def _cut(table: Table, read_as: ReadAs) -> Table:
    if skip := read_as.skip_rows:
        rows = [row for row in table.rows if row.line > skip]
        table = table.with_rows(rows, Message("read-from-line", line=skip + 1))
        table = replace(table, aside=tuple(row for row in table.aside if row.line > skip))
    if skip := read_as.skip_columns:
        rows = [Row(row.line, row.cells[skip:] or [""]) for row in table.rows]
        table = table.with_rows(rows, Message("read-from-column", column=skip + 1))
    return table


def _trimmed(table: Table, skipped_rows: int | None, skipped_columns: int | None) -> Table:
    """Look for margins and labels, unless the caller has said where they end."""
    if skipped_rows is None:
        table = without_margins(table)
    return accounted(without_labels(table) if skipped_columns is None and table.rows else table)


def _other_layouts(table: Table, rows: Table, read_as: ReadAs) -> Iterator[Table]:
    if table.usual_size <= _FEW_COLUMNS:
        yield from _by_cell(table, read_as)
        yield from _by_number(table)
    yield from _by_block(table)
    if 3 <= len(table.rows) <= MAX_PER_CARD and len(table.rows) * table.width <= MAX_CELLS:
        columns = _by_column(table, read_as)
        if len(columns.rows) >= ENOUGH_CARDS:
            yield columns
        elif not columns.faults and rows.faults and len(columns.rows) > 1:
            yield columns.refused(Message("read-either-way", line=table.rows[0].line))


def _by_column(table: Table, read_as: ReadAs) -> Table:
    if read_as.skip_rows is None:
        table = without_titles(table)
    within(len(table.rows) * table.width, "read-limit-cells")
    columns = zip_longest(*(row.cells for row in table.rows), fillvalue="")
    every = [Row(at, list(cells)) for at, cells in enumerate(columns, 1)]
    empty = tuple(row for row in every if not any(row.cells))
    turned = Table([row for row in every if any(row.cells)], aside=empty)
    cards = _trimmed(turned, read_as.skip_columns, read_as.skip_rows)
    notes = (Message("read-as-columns"), *table.notes, *map(_turned, cards.notes))
    rows = [Row(0, row.cells) for row in cards.rows]
    unsure = tuple(map(_turned, cards.unsure))
    return Table(rows, notes=notes, refusal=cards.refusal and _turned(cards.refusal), unsure=unsure)


def _turned(message: Message) -> Message:
    return Message(TURNED[message.code], **message.values)


def _by_cell(table: Table, read_as: ReadAs) -> Iterator[Table]:
    """Each card's symbols share one cell, as in `7,"owl key sun"`."""
    sure = SureCards(table)
    for column in range(min(table.width, _FEW_COLUMNS)):
        if not table.aligned or not any(spread(cells := table.column(column))):
            continue
        lines = [""] * table.rows[-1].line
        for row, cell in zip(table.rows, cells, strict=True):
            lines[row.line - 1] = (cell or " ".join(row.cells)).replace("\n", "\t")
        bare = bare_lines("\n".join(lines))._replace(notes=())
        if split_lines(bare).usual_size > 1:
            marked = bare.marked.union(row.line for row in table.rows if row in sure)
            listed = split_lines(bare._replace(marked=marked))
            listed = replace(listed, aside=listed.aside + table.aside, settled=table.settled)
            cards = _trimmed(listed, read_as.skip_rows, 0)
            note = Message("read-as-cells", column=column + 1)
            others = (at for at in range(min(table.width, _FEW_COLUMNS)) if at != column)
            unsure = (
                Message("read-maybe-symbols", column=at + 1)
                for at in others
                if _holds_cards(table.column(at), cards.usual_size)
            )
            yield replace(cards, notes=(note, *cards.notes), unsure=(*cards.unsure, *unsure))


def _holds_cards(cells: list[str], size: int) -> bool:
    listed = split_lines(bare_lines("\n".join(spread(cells))))
    return listed.usual_size == size and listed.fit > 0.5


def _by_number(table: Table) -> Iterator[Table]:
    """Each row gives a card and one of its symbols, as a database keeps them."""
    # A row with a card's number and no symbol is no title.
    kind = shape(table.rows[len(table.rows) // 2].cells[0])
    keyed = {row.line for row in table.rows if kind and shape(row.cells[0]) == kind}
    table = without_titles(replace(table, marked=table.marked | keyed))
    first = table.rows[0].cells
    card = next((at for at, name in enumerate(first) if means_card(name)), None)
    symbol = next((at for at, name in enumerate(first) if means_symbol(name)), None)
    if card is not None and symbol is not None:
        table = table.with_rows(table.rows[1:])
    elif table.width == 2:
        card, symbol = 0, 1
        table = without_margins(table)
    else:
        return
    cards: dict[str, Row] = {}
    for row, key, name in zip(table.rows, table.column(card), table.column(symbol), strict=True):
        cards.setdefault(key, Row(row.line, [])).cells.append(name)
    grouped = table.with_rows(list(cards.values()), Message("read-as-pairs"))
    grouped = accounted(replace(grouped, settled=table.lines))
    if grouped.usual_size > 2:
        yield grouped


def _by_block(table: Table) -> Iterator[Table]:
    """Blank lines or headings separate the cards, and a card takes several lines."""
    one_a_line = table.usual_size == 1
    blocks = [Row(table.rows[0].line, [])]
    for before, row in pairwise([table.rows[0], *table.rows]):
        if row.line - before.line > 1:
            blocks.append(Row(row.line, []))
        blocks[-1].cells.extend([" ".join(filled(row.cells))] if one_a_line else filled(row.cells))
    if 3 <= len(blocks) < len(table.rows):
        found = Table(blocks, False, notes=(Message("read-as-blocks"),), marked=table.marked)
        yield _trimmed(replace(found, settled=table.lines), None, None)


def _if_plausible(cards: Table) -> Table:
    """Prose, logs and layouts that we do not know get no verdict."""
    first = cards.rows[0]
    if len(cards.rows) == 1 or cards.usual_size < 2:
        return cards.refused(cite("read-no-start", first))
    if 2 * sum(any(map(_is_cut_open, card)) for card in cards.sample) > len(cards.sample):
        return cards.refused(cite("read-brackets", first))
    ragged = 2 * cards.uneven >= len(cards.rows) or cards.repeating > 0.75
    shapeless = len(cards.rows) > 2 and ragged
    if shapeless and cards.matching < (0.5 if len(cards.rows) >= ENOUGH_CARDS else 0.2):
        return cards.refused(cite("read-shapeless", first))
    return cards


def _is_cut_open(name: str) -> bool:
    if len(name) < 2 or name.isalnum():
        return False
    return any(name.count(a) != name.count(b) for a, b in ("()", "[]", "{}"))
