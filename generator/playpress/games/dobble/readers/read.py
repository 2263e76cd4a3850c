"""Read a deck from the bytes of any file that people keep one in."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Literal

from playpress.games.dobble.readers.cards import Cards
from playpress.games.dobble.readers.cells import split_lines
from playpress.games.dobble.readers.key import without_key
from playpress.games.dobble.readers.layouts import find_cards
from playpress.games.dobble.readers.lines import bare_lines
from playpress.games.dobble.readers.options import UnreadableError, within
from playpress.games.dobble.readers.several import among_others, is_deck
from playpress.games.dobble.readers.structured import json_decks, parse_if_json
from playpress.games.dobble.readers.table import Names, Table, filled
from playpress.games.dobble.readers.wrapping import unwrapped
from playpress.intake import tables
from playpress.intake.decoding import decode_text
from playpress.intake.read_as import ReadAs
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import SavedFile

_LONG_TEXT = 200_000
_MAX_WRAPPED = 16 << 20
_CONFLICT = re.compile(r"<{7} .*\n")


@dataclass(frozen=True, eq=False)
class Reading:
    """Cards, how they were read, and the line that each is on (0 where that is not known)."""

    cards: Cards
    how: Message | Literal[""] = ""
    lines: tuple[int, ...] = ()
    # What was left out and may belong to the deck.
    unsure: tuple[Message, ...] = ()
    # The sheet or the JSON key.
    name: str = ""


def read_decks(content: bytes, label: str, read_as: ReadAs) -> list[Reading] | SavedFile:
    """Each deck of a file, or its fields if playpress saved it."""
    with _named(label):
        if tables.is_workbook(content):
            return _readings(_from_workbook(content, label, read_as), label)
        decoded = decode_text(content, label, read_as.encoding)
        if not decoded.text.strip():
            raise UnreadableError(Message("read-empty"))
        value = None if read_as.separator else parse_if_json(decoded.text, label)
        if isinstance(value, dict) and str(value.get("format")).startswith("playpress."):
            return SavedFile(value["format"], value)
        decks = (
            {"": _from_text(decoded.text, read_as)} if value is None else json_decks(value, read_as)
        )
        if decoded.encoding != "UTF-8":
            code = "read-encoding-guessed" if decoded.guessed else "read-encoding"
            note = Message(code, encoding=decoded.encoding)
            decks = {name: table.with_rows(table.rows, note) for name, table in decks.items()}
        return _readings(decks, label)


def read_cards(cards: Iterable[Iterable[object]], label: str) -> Reading:
    """Cards that a program hands over. Symbols that print the same are the same."""

    def named(number: int, card: Iterable[object]) -> Iterable[str]:
        within(number, "read-limit-cards")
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
        within(len(cards), "read-limit-cards")
        within(int(cards.sizes.max()), "read-limit-size")
        within(len(cards.ids), "read-limit-cells")
    return cards


@contextmanager
def _named(label: str) -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise InputError(error.message.at(label)) from None
    except RecursionError:
        raise InputError(Message("read-too-deep").at(label)) from None


def _readings(decks: dict[str, Table], label: str) -> list[Reading]:
    readings = []
    for name, table in decks.items():
        if table.refusal:
            raise UnreadableError(table.refusal.at(name) if len(decks) > 1 else table.refusal)
        cards = within_limits(Cards.of(filled(row.cells) for row in table.rows), label)
        how = Message("read-how", notes=table.notes)
        lines = tuple(row.line for row in table.rows)
        readings.append(Reading(cards, how, lines, table.unsure, name))
    return readings


def _from_text(text: str, read_as: ReadAs) -> Table:
    within(text.count("\n"), "read-limit-lines")
    if (conflict := _CONFLICT.search(text)) and "\n>>>>>>> " in text:
        line = text.count("\n", 0, conflict.start()) + 1
        raise UnreadableError(Message("read-conflict", line=line))
    first = text[:20].partition("\n")[0]
    declared = tables.declared_separator(first)
    text = text.removeprefix(first) if declared else text
    separator = read_as.separator_character or declared
    # Whoever counts the lines to skip has said that the others are cards.
    bare = without_key(text) if read_as.skip_rows is None and len(text) <= _LONG_TEXT else text
    cards = _from_lines(bare, separator, read_as)
    return cards if bare == text else cards.with_rows(cards.rows, Message("read-key"))


def _from_lines(text: str, separator: str | None, read_as: ReadAs) -> Table:
    best = plain = find_cards(split_lines(bare_lines(text), separator), read_as)
    if read_as.layout not in (None, "rows") or not _may_be_wrapped(plain, len(text)):
        return plain
    for joined, emptied in unwrapped(text):
        with suppress(UnreadableError):
            table = split_lines(bare_lines(joined), separator)
            table = replace(table, settled=table.settled | emptied)
            table = find_cards(table, replace(read_as, layout="rows"))
            if _is_better_joined(table, plain, emptied) and table.faults < best.faults:
                best = table.with_rows(table.rows, Message("read-wrapped"))
    return best


def _may_be_wrapped(plain: Table, length: int) -> bool:
    """Each try reads the text again, so a long one has to look the part."""
    if length > _LONG_TEXT:
        return length <= _MAX_WRAPPED and 10 * plain.uneven > len(plain.rows)
    return bool(plain.refusal or plain.faults)


def _is_better_joined(joined: Table, plain: Table, emptied: frozenset[int]) -> bool:
    """Joining has to make whole cards. It must not hide a bad one in a neighbor, or in a title."""
    if joined.refusal or joined.fit <= 0.5 or joined.faults >= plain.faults:
        return False
    in_cards = emptied | joined.lines
    if any(line - 1 not in in_cards for line in emptied):
        return False
    return joined.fit >= min(plain.fit + 0.3, 1) or joined.uneven < plain.uneven


def _from_workbook(content: bytes, label: str, read_as: ReadAs) -> dict[str, Table]:
    """The cards on the sheet that is named, or on each that has any."""
    if not (sheets := tables.read_workbook(content, label, hidden=True, errors=True)):
        raise UnreadableError(Message("read-empty-workbook"))
    if read_as.worksheet is not None:
        sheets = [tables.named_sheet(sheets, read_as.worksheet, label)]
    if len(sheets) == 1:
        return {sheets[0].name: _from_sheet(sheets[0], read_as)}
    decks, others = {}, {}
    for sheet in sheets:
        others[sheet.name] = Table(sheet.rows)
        with suppress(UnreadableError):
            table = _from_sheet(sheet, read_as)
            others[sheet.name] = table
            if is_deck(sheet.name, table):
                decks[sheet.name] = table
    if not decks:
        raise UnreadableError(Message("read-no-deck", names=[sheet.name for sheet in sheets]))
    return among_others(decks, others)


def _from_sheet(sheet: tables.Sheet, read_as: ReadAs) -> Table:
    names = Names()
    rows = [names.row(*row) for row in sheet.rows]
    return find_cards(Table(rows, notes=(Message("read-sheet", name=sheet.name),)), read_as)
