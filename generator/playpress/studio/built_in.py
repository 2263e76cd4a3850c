"""The names that come with built-in pictures. Unless edited, they follow picture and language."""

from dataclasses import replace
from functools import cache

import msgspec

from playpress.drawing.emoji import bare_emoji
from playpress.studio.job import Job
from playpress.studio.projects.format import OwnCell, OwnRow, OwnTable, own_table
from playpress.symbols import catalog
from playpress.symbols.catalog.names import curated_words, unicode_names
from playpress.symbols.options import SymbolOptions
from playpress.symbols.table import Cell, Column, Row, Table


class Translation(msgspec.Struct, frozen=True):
    """A list whose built-in names are to be put into another language."""

    table: OwnTable
    lang: str


def translate(request: Translation, job: Job) -> None:
    """Sends the "translated" table, and counts the rows that changed."""
    table = request.table
    old, new = known_language(table.named_in), known_language(request.lang)
    changed = [row for row in table.rows if _translate(row, table.columns, old, new)]
    titles = dict(zip(set_titles(old), set_titles(new), strict=True))
    table.title = titles.get(table.title, table.title)
    table.columns = [replace(one, lang=new) if one.lang == old else one for one in table.columns]
    table.named_in = request.lang
    job.send("translated", table=table, changed=len(changed))


def editable_set(table: Table, options: SymbolOptions, job: Job) -> OwnTable:
    """A built-in set, as a project has it once it is edited. It is then never topped up unasked."""
    rows = table.rows if options.where else _usual_rows(table)
    kind = "pictures" if table.kind == "set" else table.kind
    columns = tuple(replace(one, name=job.wording.translate(one.name)) for one in table.columns)
    return own_table(replace(table, kind=kind, columns=columns, rows=rows), options.lang)


def _usual_rows(table: Table) -> tuple[Row, ...]:
    """A fact of a lesson's mix has no unit, so it takes that of the same fact further down."""
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]

    def fact(row: Row) -> tuple[Cell, ...]:
        return tuple(row.cells[at] for at in faces)

    usual = table.rows[: table.usual_rows]
    further = {fact(row): row.cells for row in table.rows[len(usual) :]}
    return tuple(replace(row, cells=further.get(fact(row), row.cells)) for row in usual)


def given_names(table: Table, lang: str) -> dict[str, str]:
    """The name of each built-in picture in the first column, by its cell's value."""
    firsts = (cell for row in table.rows for cell in row.cells[:1])
    return {
        cell.value: name for cell in firsts if (name := _given_name(cell, known_language(lang)))
    }


def set_titles(lang: str) -> list[str]:
    """The titles of all built-in sets."""
    return [one.title for one in sets_in(known_language(lang))]


def known_language(lang: object) -> str:
    """English stands in for a language that has no built-in names."""
    return str(lang) if lang in catalog.LANGUAGES else "en"


def _translate(row: OwnRow, columns: list[Column], old: str, new: str) -> bool:
    """Gives whether the row has changed."""
    before, after = _given_name(row.cells[0], old), _given_name(row.cells[0], new)
    if not (before and after) or before == after:
        return False
    is_named_so = row.name == before
    if is_named_so:
        row.name = after
    faces = [cell for cell, one in zip(row.cells, columns, strict=True) if one.role == "face"]
    words = [cell for cell in faces if cell.kind == "text" and cell.value]
    # With further words, the row is from the user's own list.
    if [word.value for word in words] != [before]:
        return is_named_so
    words[0].value = after
    return True


def _given_name(face: Cell | OwnCell, lang: str) -> str | None:
    if face.kind == "figure":
        return _figure_names(lang).get(face.value)
    if face.kind != "emoji":
        return None
    curated = curated_words(lang).get(face.value)
    return curated[0] if curated else unicode_names(lang).get(bare_emoji(face.value))


@cache
def _figure_names(lang: str) -> dict[str, str]:
    specs = (spec for one in sets_in(lang) for spec in one.specs)
    return {e.faces[0].value: e.name for e in specs if e.faces[0].kind == "figure"}


@cache
def sets_in(lang: str) -> list[catalog.BuiltInSet]:
    """All built-in sets, with their words in a language."""
    return [catalog.load_set(name, lang) for name in catalog.set_names()]
