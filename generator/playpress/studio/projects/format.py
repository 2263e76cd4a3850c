"""A project, as a page sends it with each job and as studio.json holds it."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

import msgspec

from playpress.cards.options import CARD_PAPER
from playpress.model.options import Recipe
from playpress.studio.files.by_digest import StoredFile
from playpress.symbols.catalog.sets import DEFAULT_SET
from playpress.symbols.options import SymbolOptions
from playpress.symbols.table import Cell, CellKind, Column, SourceKind, Table

MAX_ROWS = 5000
# These hold for each game of a project that has them. All other options are one game's own.
SHARED_OPTIONS = (
    *("title", "lang", "locale", "credit", "paper", "margin", "ink", "players"),
    *("columns", "name_column", "where", "rows", "sample", "ask", "answer", "all", "pictures"),
    *("font", "stack_fractions", "crop", "photo_crop", "outline", "icon_color"),
)
_BUILT_IN = ("emoji", "figure")


class OwnCell(msgspec.Struct, omit_defaults=True):
    """A picture's `value` is its file's name, and `id` that of its upload."""

    kind: CellKind
    value: str
    id: str = ""
    crop: str | None = None


class OwnRow(msgspec.Struct):
    """It has a `name` if it is not called by its first word."""

    id: str
    cells: list[OwnCell]
    name: str = ""
    # Whether a text has changed, and its figure could not follow.
    unchecked: bool = False


class OwnTable(msgspec.Struct, kw_only=True):
    """A table whose pictures are uploads."""

    title: str = ""
    kind: SourceKind = "typed"
    columns: list[Column]
    rows: Annotated[list[OwnRow], msgspec.Meta(max_length=MAX_ROWS)]
    # The language of the names that came with its built-in pictures, if it has any.
    named_in: str = ""

    def __post_init__(self) -> None:
        if any(not 0 < len(row.cells) == len(self.columns) for row in self.rows):
            raise ValueError("each row needs one cell for each column")
        if len({row.id for row in self.rows if row.id}) < len(self.rows):
            raise ValueError("each row needs an id of its own")


class Choices(msgspec.Struct, frozen=True):
    """The options of one game, and the uploads that stand for those that name a file."""

    options: dict[str, Any] = {}
    files: dict[str, StoredFile] = {}


class Download(msgspec.Struct, frozen=True, kw_only=True):
    """One that came with an opened file has no `time` and no `summary`."""

    time: int = 0
    summary: str = ""
    # The list and the choices that it was made from, in the form of studio.json.
    state: StoredFile | None = None
    # The saved game, and after it those that were set aside, the oldest first.
    games: list[StoredFile] = []
    # The cards that were due, and whether calls or answers were.
    due: list[int] = []
    pages: bool = False
    # Whether that was only a part of the game.
    is_reprint: bool = False
    # Whether the user has said that it is printed.
    printed: bool = False
    # Whether any of its games has cards that were arranged by hand.
    arranged: bool = False

    def files(self) -> list[StoredFile]:
        """All that it needs from the uploads."""
        return [self.state, *self.games] if self.state else self.games


class Project(msgspec.Struct, frozen=True, kw_only=True):
    """Its list is the `table`, or else a built-in `set`. `game` is the one in view."""

    game: str
    set: str = DEFAULT_SET
    table: OwnTable | None = None
    options: dict[str, Any] = {}
    files: dict[str, StoredFile] = {}
    games: dict[str, Choices] = {}
    # By game, the latest last.
    downloads: dict[str, list[Download]] = {}

    def last_download(self) -> Download | None:
        """Of the game in view. It knows all that may be on paper."""
        return next(reversed(self.downloads.get(self.game, [])), None)

    def choices(self, kind: type[Recipe]) -> Choices:
        """A game's own choices, over those of the shared ones that it has."""
        own = self.games.get(kind.game, Choices())
        unused = set(SHARED_OPTIONS) - set(kind.options())
        options = {name: value for name, value in self.options.items() if name not in unused}
        files = {name: file for name, file in self.files.items() if name not in unused}
        # Its own None stands for the default, whatever the project says.
        chosen = {
            name: value for name, value in (options | own.options).items() if value is not None
        }
        return Choices(chosen, files | own.files)

    def uploads(self) -> list[StoredFile]:
        """The list's pictures, and the files of all games and downloads."""
        rows = self.table.rows if self.table else []
        pictures = [
            StoredFile(cell.value, cell.id) for row in rows for cell in row.cells if cell.id
        ]
        own = [file for choices in self.games.values() for file in choices.files.values()]
        downloads = (one for of_game in self.downloads.values() for one in of_game)
        recorded = [file for download in downloads for file in download.files()]
        return [*pictures, *self.files.values(), *own, *recorded]


def own_table(
    table: Table, lang: str, upload_of: Callable[[Cell], OwnCell] | None = None
) -> OwnTable:
    """A table as a page keeps it. Its built-in pictures have their names in `lang`."""

    def own_cell(cell: Cell) -> OwnCell:
        if upload_of and cell.kind == "picture":
            return upload_of(cell)
        return OwnCell(cell.kind, cell.value)

    rows = [OwnRow(row.id, list(map(own_cell, row.cells)), row.name) for row in table.rows]
    has_names = table.kind != "list" and any(row.cells[0].kind in _BUILT_IN for row in rows)
    return OwnTable(
        title=table.title,
        kind=table.kind,
        columns=list(table.columns),
        rows=rows,
        named_in=lang if has_names else "",
    )


def project_of_one_game(
    game: str, options: Mapping[str, Any], files: Mapping[str, StoredFile]
) -> Project:
    """A project with one game's choices, of which it shares those that other games can use."""
    shared = set(SHARED_OPTIONS)
    if options.get("paper") == CARD_PAPER:
        shared.remove("paper")
    own = Choices(
        {name: value for name, value in options.items() if name not in shared},
        {name: file for name, file in files.items() if name not in shared},
    )
    return Project(
        game=game,
        options={name: value for name, value in options.items() if name in shared},
        files={name: file for name, file in files.items() if name in shared},
        games={game: own} if own != Choices() else {},
    )


def file_options(kind: type[Recipe]) -> list[str]:
    """The options that may name an uploaded file. A template is a program, so it is none."""
    withheld = {"out", "template"}
    if issubclass(kind, SymbolOptions):
        withheld |= {"source", "pictures_from"}
    paths = [name for name, (option, _) in kind.options().items() if option.kind == "path"]
    return [name for name in paths if name not in withheld]
