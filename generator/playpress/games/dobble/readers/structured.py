"""Find the cards in JSON: lists of lists or of objects, bare or inside other objects."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from playpress.games.dobble.readers.cells import split_lines
from playpress.games.dobble.readers.labels import without_labels
from playpress.games.dobble.readers.layouts import find_cards
from playpress.games.dobble.readers.lines import EMPTY_CARD, Lines
from playpress.games.dobble.readers.matrix import is_matrix
from playpress.games.dobble.readers.options import MAX_PER_CARD, UnreadableError, within
from playpress.games.dobble.readers.several import among_others, is_deck, names_a_deck
from playpress.games.dobble.readers.table import Names, Table, shape, spread
from playpress.games.dobble.readers.words import is_heading, means_symbol
from playpress.intake.read_as import ReadAs
from playpress.intake.tables import cell_text
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.saved import parse_json

_DEEPEST = 4
_MAX_LISTS = 2_000
_MAX_FIELDS = 20
_NAME_KEYS = ("name", "symbol", "label", "word", "emoji", "text", "value")
_IGNORED_LINE = re.compile(r"^[ \t]*(?://|```).*", re.MULTILINE)
# Python's quotes and NumPy's spaces, which may be wrapped over many lines.
_NOT_JSON = re.compile(r"\['|\[ *\d+ +\d")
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
    printed = printed or bool(_NOT_JSON.search(text[:200]))
    if balanced and printed and '":' not in text and "[" * (_DEEPEST + 1) not in text:
        return None
    raise refusal


def json_decks(value: Any, read_as: ReadAs) -> dict[str, Table]:
    """Each list of cards in a JSON value, by the keys that lead to it."""
    found = dict(islice(_lists(value, ""), _MAX_LISTS + 1))
    if len(found) > _MAX_LISTS:
        raise UnreadableError(Message("read-json-too-many", limit=_MAX_LISTS))
    if read_as.worksheet in found:
        found = {read_as.worksheet: found[read_as.worksheet]}
    decks = {
        path: _laid_out(path, table, read_as)
        for path, table in found.items()
        if len(found) == 1 or is_deck(path, table) or (is_matrix(table) and table.usual_size > 6)
    }
    if not decks:
        code = "read-json-several" if found else "read-json-no-cards"
        raise UnreadableError(Message(code, paths=list(found)))
    return among_others(decks, found) if len(found) > 1 else decks


def _laid_out(path: str, table: Table, read_as: ReadAs) -> Table:
    note = Message("read-json-under" if path else "read-json", path=path)
    table = replace(table, notes=(note, *table.notes))
    has_header = bool(table.rows) and all(map(is_heading, table.rows[0].cells or [""]))
    by_column = table.repeating > 0.5 and table.usual_size > len(table.rows) > 2
    if read_as.layout or by_column or is_matrix(table) or (has_header and table.faults):
        # Each item of a list is there on purpose.
        may_be_header = has_header or any(table.rows[0].cells)
        items = table.lines - {1} if may_be_header else table.lines
        table = find_cards(replace(table, marked=items), read_as)
    # Items of a list are not lines.
    return table.with_rows([row._replace(line=0) for row in table.rows])


def _lists(value: Any, path: str) -> Iterator[tuple[str, Table]]:
    """Each collection that may be a deck, with the keys that lead to it."""
    if not isinstance(value, list | dict) or not value:
        return
    fields = value if isinstance(value, dict) else dict(enumerate(value, 1))
    is_wrapper = isinstance(value, dict) and any(
        not shape(key) and names_a_deck(key) and _holds_collections(value[key]) for key in value
    )
    items = _like_cards(value) if isinstance(value, dict) else fields
    holds_decks = any(map(_is_whole_deck, islice(items.values(), 3)))
    table = None if is_wrapper or holds_decks else _as_cards(list(items.values()))
    if table and (table.fit > 0.5 or not _may_hold_decks(list(items.values()))):
        yield path, table
        fields = {key: item for key, item in fields.items() if key not in items}
    for key, item in fields.items():
        yield from _lists(item, f"{path}.{key}".lstrip("."))


def _like_cards(fields: dict[str, Any]) -> dict[Any, Any]:
    """Where most keys are numbered, as in "card 7", the others are about the deck."""
    [(usual, times)] = Counter(map(shape, fields)).most_common(1)
    if not usual or 2 * times <= len(fields):
        return fields
    sizes = {len(v) for key, v in fields.items() if shape(key) == usual and isinstance(v, list)}
    return {
        key: item
        for key, item in fields.items()
        if shape(key) == usual
        or (isinstance(item, list) and len(item) in sizes and not _is_nested(item))
    }


def _is_whole_deck(value: Any) -> bool:
    """Whether what would be a card's symbols are cards that match, and not, say, coordinates."""
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or len(items) < 4:
        return False
    if isinstance(items[0], int | float) or str(items[0])[:99].isalnum():
        return False
    table = _as_cards(list(spread(items)))
    return bool(table and table.fit > 0.5 and len(items) > table.usual_size > 2)


def _holds_collections(value: Any) -> bool:
    items = value.values() if isinstance(value, dict) else value
    return isinstance(value, list | dict) and any(isinstance(i, list | dict | str) for i in items)


def _may_hold_decks(items: list[Any]) -> bool:
    """Whether what would be symbols are lists, which may as well be cards."""
    first = items[0]
    if isinstance(first, dict):
        return any(names_a_deck(key) and not shape(key) and _is_nested(first[key]) for key in first)
    return _is_nested(first)


def _is_nested(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list)


def _as_cards(items: list[Any]) -> Table | None:
    """An item is a card if most are, be it null or a word."""
    lists, objects, texts = (sum(isinstance(i, kind) for i in items) for kind in (list, dict, str))
    if len(items) < 2 or 2 * max(lists, objects, texts) <= len(items):
        return None
    within(len(items), "read-limit-cards")
    if texts > max(lists, objects):
        table = _from_texts(items)
        return table if table.fit > 0.5 else None
    if lists > objects:
        return _table(items)
    return _from_objects([item if isinstance(item, dict) else {} for item in items])


def _from_texts(cards: list[Any]) -> Table:
    texts = [cell_text(card).replace("\n", " ") or EMPTY_CARD for card in cards]
    return split_lines(Lines(texts, marked=frozenset(range(1, len(cards) + 1))))


def _from_objects(cards: list[dict[str, Any]]) -> Table | None:
    """The symbols are in one field of each object, or are its values, or its keys."""
    fields = list(dict.fromkeys(key for card in spread(cards) for key in card))
    choices = []
    for key in fields[:_MAX_FIELDS]:
        values = [card.get(key) for card in cards]
        is_text = 2 * sum(isinstance(value, str) for value in values) > len(values)
        if not is_text and 2 * sum(isinstance(v, list | dict) for v in values) <= len(values):
            continue
        table = _from_texts(values) if is_text else _table(values)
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
    cards = [c if isinstance(c, list | dict) else [] if c is None else [c] for c in cards]
    if isinstance(sorted(cards, key=len)[len(cards) // 2], dict):
        keys = _table([list(card) for card in cards])
        values = _table([list(c.values()) if isinstance(c, dict) else c for c in cards])
        return max(keys, values, key=_merit)
    starts = (card[0] for card in spread(cards) if card and isinstance(card, list))
    if symbol := next((start for start in starts if isinstance(start, dict)), None):
        by_field = {
            key: _named([[s.get(key) if isinstance(s, dict) else s for s in c] for c in cards])
            for key in list(symbol)[:_MAX_FIELDS]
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
