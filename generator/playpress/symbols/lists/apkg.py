"""Anki's packages: an SQLite collection of notes, and media files that are named by number."""

import json
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import takewhile
from typing import Any

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.anki import field_cell
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.grid import Cell, Grid, with_picture_columns
from playpress.symbols.lists.packages import Package, damaged_by
from playpress.symbols.options import MAX_CELLS, MAX_ROWS

_MAX_COLLECTION_MEGABYTES = 200
_MAX_INDEX_MEGABYTES = 20
# These bound the work on a damaged collection.
_MAX_STEPS = 50_000_000
_MAX_NOTE_BYTES = 10 << 20
_UNIT_SEPARATOR = "\x1f"
# Columns after the fields, for --where. Anki's text export has the same.
_BOOKKEEPING = {"deck": "Deck", "tags": "Tags", "notetype": "Note type"}


def read_apkg(package: Package, collection: str) -> Grid:
    """A row for each note, in the order in which they were written."""
    with damaged_by(sqlite3.Error, ValueError, LookupError, TypeError, AttributeError, MemoryError):
        media = _media(package)
        with closing(_opened(package.read(collection, _MAX_COLLECTION_MEGABYTES))) as database:
            types, decks = _types_and_decks(database)
            deck_of = dict(database.execute("SELECT nid, did FROM cards ORDER BY id DESC"))
            query = "SELECT id, mid, flds, tags FROM notes ORDER BY id LIMIT ?"
            notes = database.execute(query, (MAX_ROWS + 1,)).fetchall()
        if len(notes) > MAX_ROWS:
            raise InputError(Message("list-many-notes", limit=MAX_ROWS))
        fields = [text.split(_UNIT_SEPARATOR) for _, _, text, _ in notes]
        about = [
            [decks.get(deck_of.get(key), ""), tags.strip(), types.get(kind, ("", []))[0]]
            for key, kind, _, tags in notes
        ]
    width = max(map(len, fields), default=0)
    if width * len(notes) > MAX_CELLS:
        raise InputError(Message("list-damaged"))
    cells = [list(map(field_cell, note)) for note in fields]
    wanted = {cell.picture for note in cells for cell in note if cell.picture}
    members = {name: media.get(unicodedata.normalize("NFC", name)) for name in wanted}
    pictures = {name: partial(package.read, member) for name, member in members.items() if member}
    lines = [
        (line, [cell if cell.picture in pictures else Cell(cell.text) for cell in note])
        for line, note in enumerate(cells, 1)
    ]
    rows, shared = with_picture_columns(lines, width)
    for row in rows:
        row.cells.extend(about[row.line - 1])
    kinds = Counter(kind for _, kind, _, _ in notes if kind in types)
    usual = types[kinds.most_common(1)[0][0]][1] if kinds else []
    names = [*(usual + [""] * width)[:width], *["Picture"] * len(shared), *_BOOKKEEPING.values()]
    lost = len(wanted) - len(pictures)
    return Grid(
        rows,
        Message("list-form-apkg"),
        may_have_header=False,
        names=names,
        bookkeeping=dict(enumerate(_BOOKKEEPING, width + len(shared))),
        remarks=(Message("list-pictures-lost", count=lost),) if lost else (),
        title=_common_deck({deck for deck, _, _ in about}),
        pictures=pictures,
    )


def _opened(content: bytes) -> sqlite3.Connection:
    database = sqlite3.connect(":memory:")
    # A database in memory cannot have the write-ahead log that these two bytes may ask for.
    database.deserialize(content[:18] + b"\1\1" + content[20:])
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    database.set_progress_handler(lambda: 1, _MAX_STEPS)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_NOTE_BYTES)
    database.text_factory = partial(bytes.decode, errors="replace")
    if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
        raise sqlite3.DatabaseError
    return database


def _types_and_decks(
    database: sqlite3.Connection,
) -> tuple[dict[Any, tuple[str, list[str]]], dict[Any, str]]:
    """Each note type's name and fields, and each deck's name, by their ids."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        models, decks = map(
            json.loads, database.execute("SELECT models, decks FROM col").fetchone()
        )
        return (
            {int(key): (m["name"], [f["name"] for f in m["flds"]]) for key, m in models.items()},
            {int(key): deck["name"] for key, deck in decks.items()},
        )
    named = database.execute("SELECT id, name FROM notetypes")
    types = {key: (name, list[str]()) for key, name in named}
    for key, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        # An export keeps the fields of the note types that it leaves out.
        types.setdefault(key, ("", []))[1].append(name)
    named = database.execute("SELECT id, name FROM decks")
    return types, {key: name.replace(_UNIT_SEPARATOR, "::") for key, name in named}


def _common_deck(decks: set[str]) -> str:
    """The innermost deck that holds all notes."""
    levels = zip(*(deck.split("::") for deck in decks), strict=False)
    common = [names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)]
    return common[-1] if common and common != ["Default"] else ""


def _media(package: Package) -> dict[str, str]:
    """The member for each picture's name. The index is JSON, or protocol buffers in newer files."""
    index = package.read("media", _MAX_INDEX_MEGABYTES) if "media" in package.names else b""
    if index.startswith(b"{"):
        names = json.loads(index).items()
    else:
        entries = enumerate(_first_fields(index))
        names = ((str(at), next(_first_fields(entry), b"").decode()) for at, entry in entries)
    return {
        unicodedata.normalize("NFC", name): member
        for member, name in names
        if member in package.names and is_picture_name(name)
    }


def _first_fields(message: bytes) -> Iterator[bytes]:
    """The values of field 1 that a protocol buffer starts with."""
    at = 0
    while message[at : at + 1] == b"\n":
        length = 0
        for shift in range(0, 35, 7):
            at += 1
            length |= (message[at] & 0x7F) << shift
            if message[at] < 0x80:
                break
        yield message[at + 1 : (at := at + 1 + length)]
