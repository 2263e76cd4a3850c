"""Anki's packages: an SQLite collection of notes, and media files that are named by number."""

import json
import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from playpress.intake.tables import Row
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.anki import without_occlusions
from playpress.symbols.lists.anki_fields import field_cell, first_gap, with_gap
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.grid import Cell, Grid, with_picture_columns
from playpress.symbols.lists.packages import Package, damaged_by
from playpress.symbols.options import MAX_CELLS, MAX_ROWS

_MAX_COLLECTION_MEGABYTES = 200
_MAX_INDEX_MEGABYTES = 20
# These bound the work on a damaged collection.
_MAX_STEPS = 50_000_000
_MAX_NOTE_BYTES = 10 << 20
_DAMAGE = (
    sqlite3.Error,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    MemoryError,
    RecursionError,
)
_UNIT_SEPARATOR = "\x1f"
# Columns after the fields, for --where. Anki's text export has the same.
_BOOKKEEPING = {"deck": "Deck", "tags": "Tags", "notetype": "Note type"}


class _NoteType(NamedTuple):
    name: str
    fields: list[str]


class _Note(NamedTuple):
    fields: list[str]
    deck: str
    tags: str
    kind: _NoteType


def read_apkg(package: Package, collection: str, *, with_gaps: bool) -> Grid:
    """A row for each note, in the order in which they were written."""
    with damaged_by(*_DAMAGE):
        media = _media(package)
        with closing(_opened(package.read(collection, _MAX_COLLECTION_MEGABYTES))) as database:
            every_note = dict(enumerate(_notes(database), 1))
    kept, warnings = without_occlusions([Row(at, note.fields) for at, note in every_note.items()])
    notes = {row.line: every_note[row.line] for row in kept}
    gapped = first_gap([note.fields for note in notes.values()])
    if with_gaps:
        notes = {line: note._replace(fields=with_gap(note.fields)) for line, note in notes.items()}
    width = max((len(note.fields) for note in notes.values()), default=0)
    if width * len(notes) > MAX_CELLS:
        raise InputError(Message("list-damaged"))
    cells = {line: list(map(field_cell, note.fields)) for line, note in notes.items()}
    wanted = {cell.picture for note in cells.values() for cell in note if cell.picture}
    members = {name: media.get(unicodedata.normalize("NFC", name)) for name in wanted}
    pictures = {name: partial(package.read, member) for name, member in members.items() if member}
    lines = [
        (line, [cell if cell.picture in pictures else Cell(cell.text) for cell in note])
        for line, note in cells.items()
    ]
    rows, shared = with_picture_columns(lines, width)
    for row in rows:
        note = notes[row.line]
        row.cells.extend((note.deck, note.tags, note.kind.name))
    usual = Counter(tuple(note.kind.fields) for note in notes.values()).most_common(1)
    fields = [*(usual[0][0] if usual else ()), *[""] * width][:width]
    lost = len(wanted) - len(pictures)
    return Grid(
        rows,
        Message("list-form-apkg"),
        may_have_header=False,
        names=[*fields, *["Picture"] * len(shared), *_BOOKKEEPING.values()],
        bookkeeping=dict(enumerate(_BOOKKEEPING, width + len(shared))),
        remarks=(Message("list-pictures-lost", count=lost),) if lost else (),
        warnings=warnings,
        title=_common_deck({note.deck for note in notes.values()}),
        pictures=pictures,
        gapped=gapped,
    )


def _notes(database: sqlite3.Connection) -> list[_Note]:
    types, decks = _types_and_decks(database)
    # A card that is on loan to a filtered deck has its home in odid.
    query = "SELECT nid, CASE WHEN odid THEN odid ELSE did END FROM cards ORDER BY id DESC"
    deck_of = dict(database.execute(query))
    query = "SELECT id, mid, flds, tags FROM notes ORDER BY id LIMIT ?"
    found = database.execute(query, (MAX_ROWS + 1,)).fetchall()
    if len(found) > MAX_ROWS:
        raise InputError(Message("list-many-notes", limit=MAX_ROWS))
    return [
        _Note(
            _text(fields).split(_UNIT_SEPARATOR),
            decks.get(deck_of.get(key, 0), ""),
            _text(tags).strip(),
            types.get(kind, _NoteType("", [])),
        )
        for key, kind, fields, tags in found
    ]


def _text(value: object) -> str:
    """SQLite and JSON let any type stand anywhere."""
    if not isinstance(value, str):
        raise TypeError
    return value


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


def _types_and_decks(database: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    """The note types and the names of the decks, by their ids. Old collections have JSON."""
    types = {}
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        models, decks = database.execute("SELECT models, decks FROM col").fetchone()
        for key, model in json.loads(models).items():
            fields = [_text(field["name"]) for field in model["flds"]]
            types[int(key)] = _NoteType(_text(model["name"]), fields)
        return types, {int(key): _text(deck["name"]) for key, deck in json.loads(decks).items()}
    for key, name in database.execute("SELECT id, name FROM notetypes"):
        types[key] = _NoteType(_text(name), [])
    for key, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        # An export keeps the fields of the note types that it leaves out.
        types.setdefault(key, _NoteType("", [])).fields.append(_text(name))
    named = database.execute("SELECT id, name FROM decks")
    return types, {key: _text(name).replace(_UNIT_SEPARATOR, "::") for key, name in named}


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
        start = at + 1
        at = start + length
        yield message[start:at]
