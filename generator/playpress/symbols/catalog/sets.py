"""The built-in sets: pictures on a theme, and lessons."""

from dataclasses import dataclass

from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.symbols.catalog.files import declared, names_in
from playpress.symbols.catalog.lessons import Entry, lesson_entries
from playpress.symbols.catalog.names import picture_symbol, require_language
from playpress.symbols.row_symbols import symbol_of
from playpress.symbols.specs import SymbolSpec
from playpress.symbols.table import Cell, Column, Row, SourceKind, Table, row_ids

DEFAULT_SET = "default"
_DESCRIPTIONS = {
    "animals": "set-animals",
    "default": "set-default",
    "food": "set-food",
    "home": "set-home",
    "play": "set-play",
    "travel": "set-travel",
    "winter": "set-winter",
    "classic": "set-classic",
    "clock": "set-clock",
    "counting": "set-counting",
    "counting-to-20": "set-counting-to-20",
    "first-letters": "set-first-letters",
    "fractions": "set-fractions",
    "letters": "set-letters",
    "shapes": "set-shapes",
    "sums-to-100": "set-sums-to-100",
    "sums-to-20": "set-sums-to-20",
    "times-tables": "set-times-tables",
}


@dataclass(frozen=True, slots=True)
class BuiltInSet:
    """A smaller deck takes the first rows."""

    table: Table
    description: Message

    @property
    def name(self) -> str:
        """What SOURCE calls it."""
        return self.table.label

    @property
    def title(self) -> str:
        """In the language that it was loaded in."""
        return self.table.title

    @property
    def lesson(self) -> bool:
        """Whether it is a lesson, and no set of pictures."""
        return self.table.kind == "lesson"

    @property
    def specs(self) -> tuple[SymbolSpec, ...]:
        """Its symbols, unless options pick others."""
        faces = [at for at, column in enumerate(self.table.columns) if column.role == "face"]
        rows = self.table.rows[: self.table.usual_rows]
        return tuple(symbol_of(self.table, row, faces, None) for row in rows)


def set_names() -> list[str]:
    """The default set, the themes, then the lessons."""
    themes = [name for name in names_in("sets") if name != DEFAULT_SET]
    return [DEFAULT_SET, *themes, *names_in("lessons")]


def load_set(name: str, lang: str = "en") -> BuiltInSet:
    """A built-in set, with its title and its words in a language."""
    require_language(lang)
    if name not in (known := set_names()):
        hint = did_you_mean(name, known)
        raise InputError(Message("catalog-no-set", name=name, hint=hint, known=known))
    lesson = name in names_in("lessons")
    file = declared(f"{'lessons' if lesson else 'sets'}/{name}")
    if lesson:
        entries = lesson_entries(file, lang)
        columns = (
            *(Column(header) for header in file["columns"]),
            *(Column(header, role="filter") for header in file.get("filters", ())),
            *(Column(header, lang, "spare") for header in file.get("spare", ())),
        )
    else:
        entries = [_picture_entry(english, lang) for english in file["pictures"]]
        columns = (Column("picture"), Column("name", lang))
    # A picture's row is the same one in every language.
    ids = row_ids(entry.cells[0].value for entry in entries)
    rows = tuple(Row(key, entry.cells, entry.name) for key, entry in zip(ids, entries, strict=True))
    title = file["title"].get(lang, file["title"]["en"])
    kind: SourceKind = "lesson" if lesson else "set"
    table = Table(name, kind, title, columns, rows, usual_rows=file.get("count"))
    return BuiltInSet(table, Message(_DESCRIPTIONS[name]))


def _picture_entry(english: str, lang: str) -> Entry:
    spec = picture_symbol(english, lang)
    return Entry(spec.name, (Cell("emoji", spec.faces[0].value), Cell("text", spec.name)))
