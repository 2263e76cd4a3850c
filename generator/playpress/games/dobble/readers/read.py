"""Read a deck from the bytes of any file that people keep one in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import starmap
from typing import Literal

from playpress.games.dobble.readers.cards import Cards
from playpress.games.dobble.readers.cells import split_lines
from playpress.games.dobble.readers.layouts import find_cards
from playpress.games.dobble.readers.lines import bare_lines
from playpress.games.dobble.readers.options import UnreadableError, within
from playpress.games.dobble.readers.structured import json_cards, parse_if_json
from playpress.games.dobble.readers.table import Names, Table, filled
from playpress.games.dobble.readers.words import means_card
from playpress.intake import tables
from playpress.intake.decoding import decode_text
from playpress.intake.read_as import ReadAs
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import SavedFile

_CONFLICT = re.compile(r"<{7} .*\n")


@dataclass(frozen=True, eq=False)
class Reading:
    """Cards, how they were read, and the line that each is on (0 where that is not known)."""

    cards: Cards
    how: Message | Literal[""] = ""
    lines: tuple[int, ...] = ()


def read_deck(content: bytes, label: str, read_as: ReadAs) -> Reading | SavedFile:
    """The cards of a file, or its fields if playpress saved it."""
    with _named(label):
        within(len(content), "bytes")
        if tables.is_workbook(content):
            return _reading(_from_workbook(content, label, read_as), label)
        decoded = decode_text(content, label, read_as.encoding)
        if not decoded.text.strip():
            raise UnreadableError(Message("read-empty"))
        value = None if read_as.separator else parse_if_json(decoded.text, label)
        if isinstance(value, dict) and str(value.get("format")).startswith("playpress."):
            return SavedFile(value["format"], value)
        table = _from_text(decoded.text, read_as) if value is None else json_cards(value, read_as)
        if decoded.encoding != "UTF-8":
            code = "read-encoding-guessed" if decoded.guessed else "read-encoding"
            table = table.with_rows(table.rows, Message(code, encoding=decoded.encoding))
        return _reading(table, label)


def read_cards(cards: Iterable[Iterable[object]], label: str) -> Reading:
    """Cards that a program hands over. Symbols that print the same are the same."""

    def named(number: int, card: Iterable[object]) -> Iterable[str]:
        within(number, "cards")
        if isinstance(card, str | bytes) or not isinstance(card, Iterable):
            raise UnreadableError(Message("read-no-list", card=number))
        return map(str, card)

    with _named(label):
        if not isinstance(cards, Iterable) or isinstance(cards, bytes | Mapping):
            raise UnreadableError(Message("read-no-source"))
        return Reading(within_limits(Cards.of(starmap(named, enumerate(cards, 1))), label))


def within_limits(cards: Cards, label: str) -> Cards:
    """The same cards, if there are enough to compare and not too many."""
    with _named(label):
        if len(cards) < 2:
            raise UnreadableError(Message("read-too-few"))
        within(len(cards), "cards")
        within(int(cards.sizes.max()), "size")
        within(len(cards.ids), "cells")
    return cards


@contextmanager
def _named(label: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise InputError(error.message.at(label)) from None
    except RecursionError:
        raise InputError(Message("read-too-deep").at(label)) from None


def _reading(table: Table, label: str) -> Reading:
    if table.doubt:
        raise UnreadableError(table.doubt)
    cards = within_limits(Cards.of(filled(row.cells) for row in table.rows), label)
    how = Message("read-how", notes=table.notes)
    return Reading(cards, how, tuple(row.line for row in table.rows))


def _from_text(text: str, read_as: ReadAs) -> Table:
    within(text.count("\n"), "lines")
    if (conflict := _CONFLICT.search(text)) and "\n>>>>>>> " in text:
        line = text.count("\n", 0, conflict.start()) + 1
        raise UnreadableError(Message("read-conflict", line=line))
    first = text[:20].partition("\n")[0]
    declared = tables.declared_separator(first)
    lines, notes = bare_lines(text[len(first) :] if declared else text)
    table = split_lines(lines, read_as.separator_character or declared)
    return find_cards(table.with_rows(table.rows, *notes), read_as)


def _from_workbook(content: bytes, label: str, read_as: ReadAs) -> Table:
    """The cards on the sheet that is named, or on the only one that has any."""
    if not (sheets := tables.read_workbook(content, label)):
        raise UnreadableError(Message("read-empty-workbook"))
    if read_as.worksheet is not None:
        sheets = [tables.named_sheet(sheets, read_as.worksheet, label)]
    if len(sheets) == 1:
        return _from_sheet(sheets[0], read_as)
    decks = {}
    for sheet in sheets:
        with suppress(UnreadableError):
            table = _from_sheet(sheet, read_as)
            if table.fit > 0.25 or not table.faults or means_card(sheet.name):
                decks[sheet.name] = table
    if len(decks) != 1:
        titles = [sheet.name for sheet in sheets]
        raise UnreadableError(Message("read-sheets" if decks else "read-no-deck", names=titles))
    return decks.popitem()[1]


def _from_sheet(sheet: tables.Sheet, read_as: ReadAs) -> Table:
    names = Names()
    rows = [names.row(*row) for row in sheet.rows]
    return find_cards(Table(rows, notes=(Message("read-sheet", name=sheet.name),)), read_as)
