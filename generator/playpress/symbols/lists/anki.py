"""Anki's "notes in plain text": `#key:value` lines, then notes whose fields may hold HTML."""

import dataclasses
import html
import re
from urllib.parse import unquote

from playpress.intake.tables import Row, named_separator, split_rows
from playpress.model.messages import Message
from playpress.symbols.lists.delimited import describe_separator
from playpress.symbols.lists.grid import Cell, Grid, raised
from playpress.symbols.options import ReadingOptions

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
_CLOZE_START = re.compile(r"\{\{c[\d,]+::")
_CLOZE_TOKEN = re.compile(rf"{_CLOZE_START.pattern}|[{{}}]|[^{{}}]+")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_SHIFTED = re.compile(r"<su([bp])>([^<>]*)</su\1>")


def is_anki_export(lines: list[str]) -> bool:
    """Whether the file starts with Anki's settings."""
    return bool(_SETTING.match(next((line for line in lines if line.strip()), "").lstrip()))


def read_anki(lines: list[str], options: ReadingOptions) -> Grid:
    """The notes, with their fields as plain text."""
    found = [_SETTING.match(line.lstrip()) for line in lines]
    settings = {setting[1]: setting[2].strip() for setting in found if setting}
    separator = named_separator(options.separator or settings.get("separator") or "tab")
    notes = ["" if setting else line for line, setting in zip(lines, found, strict=True)]
    rows = list(split_rows(notes, separator))
    if settings.get("html") != "false":
        rows = _as_plain_text(rows)
    else:
        rows = [Row(line, [_without_marks(c).strip() for c in cells]) for line, cells in rows]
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
    return Grid(rows, form, may_have_header=False, names=names, bookkeeping=bookkeeping)


def without_card_markup(table: Grid, text: str) -> Grid:
    """The table with its HTML taken out, if it is an older export of flash cards."""
    has_cloze = _CLOZE_START.search(text)
    if not (has_cloze or ("\t" in text and _TELLTALE.search(text))):
        return table
    form = Message("list-form-html", form=table.form)
    return dataclasses.replace(table, rows=_as_plain_text(table.rows), form=form)


def field_cell(field: str) -> Cell:
    """A field's words, and the name of its first picture."""
    if not any(sign in field for sign in "<&[{"):
        return Cell(field.strip())
    field = _SHIFTED.sub(lambda m: raised(m[2], lowered=m[1] == "b"), _without_marks(field))
    text = _TAG.sub("", _BREAK.sub(" ", _UNPRINTED.sub("", _CLOZE.sub(r"\1", field))))
    image = _IMAGE.search(field)
    name = unquote(html.unescape(image[1] or image[2] or image[3] or "")) if image else ""
    return Cell(html.unescape(text).strip(), name)


def _without_marks(field: str) -> str:
    """Without sounds and cloze marks. A cloze may hold another, or a formula with braces."""
    # Each cloze that is open has its pieces so far, and the depth of the braces within it.
    texts: list[list[str]] = [[]]
    depths = [0]
    for token in _CLOZE_TOKEN.findall(field):
        if _CLOZE_START.fullmatch(token):
            texts.append([])
            depths.append(0)
            continue
        depths[-1] += (token == "{") - (token == "}")
        texts[-1].append(token)
        if depths[-1] == -2 and depths[1:]:
            depths.pop()
            answer = "".join(texts.pop()[:-2]).partition("::")[0]
            texts[-1].append(answer)
    return _SOUND.sub("", "".join(piece for text in texts for piece in text))


def _as_plain_text(rows: list[Row]) -> list[Row]:
    """A field without words is the name of its picture."""
    fields = ((line, [field_cell(cell) for cell in cells]) for line, cells in rows)
    plain = (Row(line, [text or picture for text, picture in cells]) for line, cells in fields)
    return [row for row in plain if any(row.cells)]
