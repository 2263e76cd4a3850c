"""Projects of version 1, which had one game, and symbols without columns."""

from typing import Annotated, Any

import msgspec

from playpress.games import GAMES
from playpress.jobs.migrations import old_table_options
from playpress.studio.files.by_digest import StoredFile
from playpress.studio.projects.format import (
    Download,
    OwnCell,
    Project,
    own_table,
    project_of_one_game,
)
from playpress.symbols.row_symbols import default_name
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.table import Cell, CellKind
from playpress.symbols.table_file import table_of_symbols

# Each download named its saved game as the one to continue, under this name.
_DOWNLOADED = "printed.json"


class _Face(msgspec.Struct):
    kind: CellKind
    value: str
    id: str = ""
    crop: str | None = None
    # The symbol's, if this is its first face.
    name: str = ""


class _Project(msgspec.Struct):
    game: str
    options: dict[str, Any] = {}
    files: dict[str, StoredFile] = {}
    set: str = "default"
    symbols: list[Annotated[list[_Face], msgspec.Meta(min_length=1)]] | None = None
    name: str = ""
    edition: int = 2


def migrated_project(fields: object) -> Project:
    """The same cards from a table. Fields that are no such project are a ValidationError."""
    old = msgspec.convert(fields, _Project)
    specs = [_spec(faces) for faces in old.symbols or []]
    table = table_of_symbols(specs, "", old.name)
    options = old.options
    if old.game in GAMES:
        options = options | old_table_options(table, old.edition, old.game, options)
    project = project_of_one_game(old.game, options, old.files)
    if (keep := old.files.get("keep")) and keep.name == _DOWNLOADED:
        downloads = {old.game: [Download(games=[keep])]}
        project = msgspec.structs.replace(project, downloads=downloads)
    if old.symbols is None:
        return msgspec.structs.replace(project, set=old.set)
    # The table has the faces in their order, with empty cells between them.
    faces = (face for symbol in old.symbols for face in symbol if face.kind == "picture")

    def uploaded(_: Cell) -> OwnCell:
        face = next(faces)
        return OwnCell("picture", face.value, face.id, face.crop)

    own = own_table(table, str(options.get("lang", "en")), uploaded)
    return msgspec.structs.replace(project, table=own)


def _spec(faces: list[_Face]) -> SymbolSpec:
    specs = tuple(FaceSpec(face.kind, face.value) for face in faces)
    first_word = next((spec for spec in specs if spec.kind == "text"), specs[0])
    return SymbolSpec(" ".join((faces[0].name or default_name(first_word)).split()), specs)
