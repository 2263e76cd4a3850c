"""Anki's "notes in plain text": `#key:value` lines, then notes whose fields may hold HTML."""

import dataclasses
import re

from playpress.intake.tables import Row, named_separator, split_rows
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.symbols.lists.anki_fields import (
    CLOZE_START,
    field_cell,
    first_gap,
    is_occlusion,
    plain_field,
    with_gap,
    without_front,
)
from playpress.symbols.lists.delimited import describe_separator
from playpress.symbols.lists.grid import Grid
from playpress.symbols.options import ReadingOptions

_SETTING = re.compile(
    r"#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?|if matches):(.*)"
)
# Older versions write no settings, but these give their HTML away.
_TELLTALE = re.compile(r"&nbsp;|\w<br ?/?>|</div>|\[sound:|<img src=")


def is_anki_export(lines: list[str]) -> bool:
    """Whether the file starts with Anki's settings."""
    return bool(_SETTING.match(next((line for line in lines if line.strip()), "").lstrip()))


def read_anki(lines: list[str], options: ReadingOptions, *, with_gaps: bool) -> Grid:
    """The notes, with their fields as plain text."""
    found = [_SETTING.match(line.lstrip()) for line in lines]
    settings = {setting[1]: setting[2].strip() for setting in found if setting}
    separator = named_separator(options.separator or settings.get("separator") or "tab")
    notes = ["" if setting else line for line, setting in zip(lines, found, strict=True)]
    rows, warnings = without_occlusions(list(split_rows(notes, separator)))
    gapped = first_gap([row.cells for row in rows])
    rows = _with_gaps(rows) if with_gaps else rows
    if settings.get("html") != "false":
        rows = _as_plain_text(_without_fronts(rows) or rows)
    else:
        rows = [Row(line, [plain_field(c) for c in cells]) for line, cells in rows]
    bookkeeping = {
        int(number) - 1: key
        for key in ("guid", "tags", "deck", "notetype")
        if re.fullmatch(r"\d{1,4}", number := settings.get(f"{key} column", ""))
    }
    names = settings["columns"].split(separator) if "columns" in settings else []
    # So that --where can name them.
    given = dict(enumerate(names)) | {at: key.title() for at, key in bookkeeping.items()}
    names = [given.get(at, "") for at in range(max(given, default=-1) + 1)]
    form = Message("list-form-anki", form=describe_separator(separator))
    return Grid(
        rows,
        form,
        may_have_header=False,
        names=names,
        bookkeeping=bookkeeping,
        warnings=warnings,
        gapped=gapped,
    )


def without_card_markup(table: Grid, text: str, *, with_gaps: bool) -> Grid:
    """The table with its HTML taken out, if it is an older export of flash cards."""
    has_cloze = CLOZE_START.search(text)
    if not (has_cloze or ("\t" in text and _TELLTALE.search(text))):
        return table
    form = Message("list-form-html", form=table.form)
    cards = _without_fronts(list(split_rows(text.split("\n"), "\t")))
    rows, warnings = without_occlusions(cards or table.rows)
    gapped = first_gap([row.cells for row in rows])
    rows = _as_plain_text(_with_gaps(rows) if with_gaps else rows)
    return dataclasses.replace(table, rows=rows, form=form, warnings=warnings, gapped=gapped)


def _without_fronts(rows: list[Row]) -> list[Row] | None:
    """The rows of an export of cards, most of whose backs show their fronts again."""
    cards = [
        Row(line, [cells[0], without_front(*cells[:2]), *cells[2:]] if cells[1:] else cells)
        for line, cells in rows
    ]
    changed = sum(card != row for card, row in zip(cards, rows, strict=True))
    return cards if 2 * changed > len(rows) else None


def _with_gaps(notes: list[Row]) -> list[Row]:
    return [Row(line, with_gap(fields)) for line, fields in notes]


def without_occlusions(notes: list[Row]) -> tuple[list[Row], tuple[Message, ...]]:
    """The other notes, and a warning if any is left out."""
    kept = [note for note in notes if not is_occlusion(note.cells)]
    if len(kept) == len(notes):
        return kept, ()
    left_out = [note for note in notes if is_occlusion(note.cells)]
    warning = Message("list-occlusions", notes=list(map(_occlusion_name, left_out)))
    if not kept:
        raise InputError(warning)
    return kept, (warning,)


def _occlusion_name(note: Row) -> Message:
    """Such a note has no words, so it is known by its picture."""
    pictures = filter(None, (field_cell(field).picture for field in note.cells))
    return Message("list-row-text", number=note.line, text=next(pictures, "…"))


def _as_plain_text(rows: list[Row]) -> list[Row]:
    """A field without words is the name of its picture."""
    fields = ((line, [field_cell(cell) for cell in cells]) for line, cells in rows)
    plain = (Row(line, [text or picture for text, picture in cells]) for line, cells in fields)
    return [row for row in plain if any(row.cells)]
