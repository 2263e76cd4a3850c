"""Anki's "notes in plain text": `#key:value` lines, then notes whose fields may hold HTML."""

import dataclasses
import html
import re
from urllib.parse import unquote

from playpress.intake.tables import Row, named_separator, split_rows
from playpress.model.messages import Message
from playpress.symbols.lists.delimited import describe_separator
from playpress.symbols.lists.table import Table

_SETTING = re.compile(
    r"#(separator|html|columns|(?:tags|deck|notetype|guid)(?: column)?|if matches):(.*)"
)
# Older versions write no settings, but these give their HTML away.
_TELLTALE = re.compile(r"&nbsp;|\w<br ?/?>|</div>|\[sound:|<img src=")
_IMAGE = re.compile(r"""<img\s[^<>]*?src=(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))""", re.IGNORECASE)
_UNPRINTED = re.compile(r"\[sound:[^\[\]]*\]|<(style|script|rt)\b[^<]*</\1>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|hr|td|tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z!][^<>]*>")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def is_anki_export(lines: list[str]) -> bool:
    """Whether the file starts with Anki's settings."""
    return bool(_SETTING.match(next((line for line in lines if line.strip()), "").lstrip()))


def read_anki(lines: list[str], given_separator: str | None) -> Table:
    """The notes, with their fields as plain text."""
    found = [_SETTING.match(line.lstrip()) for line in lines]
    settings = {setting[1]: setting[2].strip() for setting in found if setting}
    separator = named_separator(given_separator or settings.get("separator") or "tab")
    notes = ["" if setting else line for line, setting in zip(lines, found, strict=True)]
    rows = list(split_rows(notes, separator))
    if settings.get("html") != "false":
        rows = _as_plain_text(rows)
    bookkeeping = {
        int(number) - 1: key
        for key in ("guid", "tags", "deck", "notetype")
        if re.fullmatch(r"\d{1,4}", number := settings.get(f"{key} column", ""))
    }
    names = settings["columns"].split(separator) if "columns" in settings else []
    form = Message("list-form-anki", form=describe_separator(separator))
    return Table(rows, form, may_have_header=False, names=names, bookkeeping=bookkeeping)


def without_card_markup(table: Table, text: str) -> Table:
    """The table with its HTML taken out, if it is an older export of flash cards."""
    if "\t" not in text or not _TELLTALE.search(text):
        return table
    form = Message("list-form-html", form=table.form)
    return dataclasses.replace(table, rows=_as_plain_text(table.rows), form=form)


def _as_plain_text(rows: list[Row]) -> list[Row]:
    plain = (Row(row.line, list(map(_plain_field, row.cells))) for row in rows)
    return [row for row in plain if any(row.cells)]


def _plain_field(field: str) -> str:
    """The field's words or, if it has none, the name of its picture."""
    if not any(sign in field for sign in "<&[{"):
        return field
    text = _TAG.sub("", _BREAK.sub(" ", _UNPRINTED.sub("", _CLOZE.sub(r"\1", field))))
    if not (words := html.unescape(text).strip()) and (image := _IMAGE.search(field)):
        return unquote(html.unescape(image[1] or image[2] or image[3] or ""))
    return words
