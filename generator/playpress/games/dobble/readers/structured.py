"""Find the cards in JSON: lists of lists or of objects, bare or inside other objects."""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from playpress.games.dobble.readers.cells import split_lines
from playpress.games.dobble.readers.labels import without_labels
from playpress.games.dobble.readers.layouts import find_cards
from playpress.games.dobble.readers.lines import EMPTY_CARD
from playpress.games.dobble.readers.matrix import is_matrix
from playpress.games.dobble.readers.options import MAX_PER_CARD, UnreadableError, within
from playpress.games.dobble.readers.table import Names, Table, spread
from playpress.games.dobble.readers.words import is_heading, means_card, means_symbol
from playpress.intake.read_as import ReadAs
from playpress.intake.tables import cell_text
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import parse_json

_DEEPEST = 4
_MAX_FIELDS = 20
_NAME_KEYS = ("name", "symbol", "label", "word", "emoji", "text", "value")
_IGNORED_LINE = re.compile(r"^[ \t]*(?://|```).*", re.MULTILINE)
_TRAILING_COMMA = re.compile(r'("(?:[^"\\\n]|\\.)*+")|,(?=\s*+[\]}])')


def parse_if_json(text: str, label: str) -> Any:
    """The value of a JSON text, also with comment lines or trailing commas; else None."""
    if "//" in text or "```" in text:
        text = _IGNORED_LINE.sub("", text)
    if not (text := text.rstrip()).lstrip().startswith(("[", "{")):
        return None
    try:
        return parse_json(text, label)
    except InputError as error:
        refusal = error
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if len(lines) > 1 and all(line[0] + line[-1] == "{}" and '":' in line for line in lines):
        return parse_json("[" + ",\n".join(lines) + "]", label)
    with contextlib.suppress(InputError):
        return parse_json(_TRAILING_COMMA.sub(r"\1", text), label)
    balanced = all(text.count(left) == text.count(right) for left, right in ("[]", "{}"))
    # A program's printout has brackets too, but each of its cards is on one line.
    printed = 2 * sum("]" in line or "}" in line or ")" in line for line in lines) > len(lines)
    if balanced and printed and '":' not in text and "[" * (_DEEPEST + 1) not in text:
        return None
    raise refusal


def json_cards(value: Any, read_as: ReadAs) -> Table:
    """The one list of cards in a JSON value."""
    found = dict(_decks(value, "", 0))
    named = {path: table for path, table in found.items() if _names_a_deck(path)}
    likely = named or {path: t for path, t in found.items() if t.fit > 0.5 or is_matrix(t)} or found
    if not likely:
        raise UnreadableError(Message("read-json-no-cards"))
    if len(likely) > 1:
        raise UnreadableError(Message("read-json-several", paths=list(likely)))
    ((path, table),) = likely.items()
    note = Message("read-json-under" if path else "read-json", path=path)
    table = replace(table, notes=(note, *table.notes))
    has_header = bool(table.rows) and all(map(is_heading, table.rows[0].cells or [""]))
    by_column = table.repeating > 0.5 and table.usual_size > len(table.rows) > 2
    is_table = by_column or is_matrix(table) or (has_header and table.faults)
    if read_as.layout or is_table:
        table = find_cards(table, read_as)
    # Items of a list are not lines.
    return table.with_rows([row._replace(line=0) for row in table.rows])


def _names_a_deck(path: str) -> bool:
    key = path.rpartition(".")[2]
    return means_card(key) or key.lower() == "deck"


def _decks(value: Any, path: str, depth: int) -> Iterator[tuple[str, Table]]:
    """Each collection that may be a deck, with the keys that lead to it."""
    if not isinstance(value, list | dict) or not value or depth > _DEEPEST:
        return
    items = list(value.values()) if isinstance(value, dict) else value
    is_wrapper = isinstance(value, dict) and any(
        key.isalpha() and _names_a_deck(key) and _holds_collections(value[key]) for key in value
    )
    table = None if is_wrapper else _as_cards(items, path)
    if table and (table.fit > 0.5 or not _may_hold_decks(items)):
        yield path, table
    elif len(items) <= _MAX_FIELDS:
        for key, item in zip(value if isinstance(value, dict) else count(1), items, strict=False):
            yield from _decks(item, f"{path}.{key}".lstrip("."), depth + 1)


def _holds_collections(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return isinstance(value, list | dict) and any(isinstance(i, list | dict | str) for i in items)


def _may_hold_decks(items: list[Any]) -> bool:
    """Whether what would be symbols are lists, which may as well be cards."""
    first = items[0]
    if isinstance(first, dict):
        return any(_names_a_deck(key) and key.isalpha() and _is_nested(first[key]) for key in first)
    return _is_nested(first)


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def _as_cards(items: list[Any], path: str) -> Table | None:
    lists = sum(isinstance(item, list) for item in items)
    objects = sum(isinstance(item, dict) for item in items)
    if all(isinstance(item, str) for item in items):
        table = split_lines([item.replace("\n", " ") for item in items])
        return table if table.fit > 0.5 else None
    if len(items) < 2 or 2 * max(lists, objects) <= len(items):
        return None
    within(len(items), "cards")
    if max(lists, objects) < len(items):
        kind = list if lists > objects else dict
        odd = next(at for at, item in enumerate(items, 1) if not isinstance(item, kind))
        if len(items) <= _MAX_FIELDS and not _is_list_of_cards(items):
            return None
        raise UnreadableError(Message("read-item-of" if path else "read-item", item=odd, path=path))
    return _table(items) if lists else _from_objects(items)


def _is_list_of_cards(items: list[Any]) -> bool:
    return sum(isinstance(item, list) and not _is_nested(item) for item in items) > 2


def _from_objects(cards: list[dict[str, Any]]) -> Table | None:
    """The symbols are in one field of each object, or are its values, or its keys."""
    fields = list(dict.fromkeys(key for card in spread(cards) for key in card))
    choices = []
    for key in fields[:_MAX_FIELDS]:
        values = [card.get(key, []) for card in cards]
        if not all(isinstance(value, list | dict | str) for value in values):
            continue
        is_text = any(isinstance(value, str) for value in values)
        if is_text:
            table = split_lines([str(value or EMPTY_CARD).replace("\n", " ") for value in values])
        else:
            table = _table(values)
        if table.usual_size > 1 and (table.fit > 0.5 or not is_text):
            note = Message("read-field", key=key)
            choices.append((means_symbol(key), table.with_rows(table.rows, note)))
    if choices:
        return max(choices, key=lambda choice: (choice[0], _merit(choice[1])))[1]
    by_key = _table([list(card) for card in cards])
    if by_key.fit > 0.5 or len(fields) > MAX_PER_CARD:
        return by_key
    columns = _table([[card.get(key) for key in fields] for card in cards])
    by_value = without_labels(replace(columns, header=fields))
    return by_value if by_value.usual_size > 1 and by_value.matching > 0.1 else None


def _table(cards: list[Any]) -> Table:
    """Cards that are lists of symbols, or objects whose keys or values are the symbols."""
    first: Any = next((card for card in cards if card), [])
    if isinstance(first, dict):
        keys = _table([list(card) for card in cards])
        values = _table([list(c.values()) if isinstance(c, dict) else c for c in cards])
        return max(keys, values, key=_merit)
    if isinstance(first, list) and first and isinstance(first[0], dict):
        by_field = {
            key: _named([[s.get(key) if isinstance(s, dict) else s for s in c] for c in cards])
            for key in list(first[0])[:_MAX_FIELDS] or [""]
        }
        named = [table for key, table in by_field.items() if key.lower() in _NAME_KEYS]
        return max(named or by_field.values(), key=_merit)
    return _named(cards)


def _merit(table: Table) -> tuple[float, float]:
    return table.fit, -table.faults


def _named(cards: list[Any]) -> Table:
    names, texts = Names(), cache(cell_text)
    rows = []
    for number, card in enumerate(cards, 1):
        try:
            cells = list(map(texts, card))
        except TypeError:
            # A symbol may be a list itself, such as a point's coordinates.
            cells = list(map(cell_text, card))
        rows.append(names.row(number, cells or [""]))
    return Table(rows)
