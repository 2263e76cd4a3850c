"""What a tab is working on, and how that becomes a folder with a recipe.

Previews and downloads all start from that recipe, and every path in it is made here.
"""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec

from playpress.cards.options import BACK_DESIGNS
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.model.errors import InputError, suggestion
from playpress.model.options import Recipe, flag_of
from playpress.studio.drawings import figure_svg
from playpress.studio.job import Job
from playpress.studio.names import FreeNames, safe_name
from playpress.studio.store import StoredFile
from playpress.symbols import catalog
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.options import MAX_BYTES, MAX_FACES
from playpress.symbols.lists.specs import default_name
from playpress.symbols.options import READING_OPTIONS
from playpress.symbols.pictures import Crop
from playpress.symbols.specs import FaceSpec

MAX_SYMBOLS = 2000
DEFAULT_TITLE = "My deck"
LIST_FILE = "symbols.txt"
PICTURE_FOLDER = "pictures"
# The options that may name an uploaded file. A template is a program, so it is not among them.
FILE_OPTIONS = {"dobble": ("font", "back", "scoring"), "drebo": ("source",)}

R = TypeVar("R", bound=Recipe)


class Face(msgspec.Struct, frozen=True, omit_defaults=True):
    """As in deck.json. A picture's `value` is its file's name, and `id` that of its upload.

    A first face has a `name` if the symbol is not called by its first word.
    """

    kind: Literal["emoji", "text", "picture", "figure"]
    value: str
    id: str = ""
    crop: Crop | None = None
    name: str = ""


Symbol = Annotated[list[Face], msgspec.Meta(min_length=1, max_length=MAX_FACES)]


class Project(msgspec.Struct, frozen=True, kw_only=True):
    """A deck shows its own `symbols` if it has any, and `name` is then its usual title."""

    game: Literal["dobble", "drebo"]
    options: dict[str, Any] = {}
    files: dict[str, StoredFile] = {}
    set: str = "default"
    symbols: Annotated[list[Symbol], msgspec.Meta(max_length=MAX_SYMBOLS)] | None = None
    name: str = ""


@dataclass(frozen=True)
class Written(Generic[R]):
    """A project's recipe, and the rows of its list, if it has one: faces, then the name."""

    recipe: R
    rows: Sequence[Sequence[str]] = field(default_factory=list)


def write_dobble(project: Project, job: Job) -> Written[DobbleRecipe]:
    """Put the project's files into the job's folder."""
    values = _values(project, DobbleRecipe, job)
    if not re.fullmatch(r"[\w-]{1,35}", str(values.get("lang", "en"))):
        raise InputError("--lang: give a language's code, such as en, fr or pt-BR.")
    if project.symbols is None:
        if project.set not in catalog.set_names():
            raise InputError(f"There is no built-in set called {project.set!r}. Pick another.")
        return Written(DobbleRecipe(source=project.set, **values))
    if not project.symbols:
        raise InputError("Your deck has no symbols yet. Pick a set, add pictures or paste a list.")
    rows, crops = _write_symbols(project.symbols, job)
    values = {"title": project.name or DEFAULT_TITLE} | values
    values |= _reading(rows, values.get("faces"))
    values |= {"source": LIST_FILE, "crop_picture": crops or None}
    return Written(DobbleRecipe(**values), rows)


def write_drebo(project: Project, job: Job) -> Written[DreboRecipe]:
    """Put the project's files into the job's folder."""
    return Written(DreboRecipe(**_values(project, DreboRecipe, job)))


def written_rows(recipe: DobbleRecipe, path: Path) -> list[list[str]] | None:
    """All cells of a list that `write_dobble` wrote, also those that its recipe does not print."""
    if path.name != LIST_FILE or not path.is_file() or path.stat().st_size > MAX_BYTES:
        return None
    content = path.read_bytes()
    try:
        rows = list(csv.reader(io.StringIO(content.decode(), newline=""), delimiter="\t"))
    except (UnicodeError, csv.Error):
        return None
    if not rows or not all(row[1:] and row[0] for row in rows) or _encode_rows(rows) != content:
        return None
    reading = _reading(rows, recipe.faces)
    return rows if all(getattr(recipe, name) == reading[name] for name in reading) else None


def _reading(rows: Sequence[Sequence[str]], faces: str | None) -> dict[str, Any]:
    # Words that do not print may repeat, as they do when two pictures have the same name.
    width = max(map(len, rows))
    columns = ("1",) if faces == "first" else tuple(map(str, range(1, width)))
    given = {"columns": columns, "name_column": str(width), "header": False, "separator": "tab"}
    return dict.fromkeys(READING_OPTIONS) | given


def _values(project: Project, kind: type[Recipe], job: Job) -> dict[str, Any]:
    known = kind.options()
    for name, value in project.options.items():
        if name not in known:
            raise InputError(f"{kind.game} has no option {name!r}.{suggestion(name, known)}")
        if known[name][0].kind == "path" and not (name == "back" and value in BACK_DESIGNS):
            raise InputError(f"{flag_of(name)}: the studio opens no path. Choose a file instead.")
    values: dict[str, Any] = project.options | {"folder": job.folder, "out": "."}
    # JavaScript's numbers cannot hold the largest seeds.
    if isinstance(seed := values.get("seed"), str) and re.fullmatch("[0-9]{1,30}", seed):
        values["seed"] = int(seed)
    for name, stored in project.files.items():
        if name not in FILE_OPTIONS[kind.game]:
            raise InputError(f"{flag_of(name)}: the studio takes no file for this.")
        values[name] = f"{name}/{safe_name(stored.name)}"
        job.workspace.uploads.copy(stored, job.folder / values[name])
    return values


def _write_symbols(symbols: Sequence[Symbol], job: Job) -> tuple[list[list[str]], dict[str, str]]:
    """Write the list and its pictures. Gives its cells, and the crops that pictures ask for."""
    names = FreeNames()
    crops = {}

    def cell(face: Face) -> str:
        if face.kind in ("text", "emoji"):
            return " ".join(face.value.split())
        # A list knows a picture by its ending, though only the content decides how it is read.
        ending = ".svg" if face.kind == "figure" else ".png"
        name = safe_name(face.value)
        label = f"{PICTURE_FOLDER}/{names.take(name if is_picture_name(name) else name + ending)}"
        if face.kind == "figure":
            (job.folder / PICTURE_FOLDER).mkdir(exist_ok=True)
            (job.folder / label).write_bytes(figure_svg(face.value).encode())
        else:
            job.workspace.uploads.copy(StoredFile(face.value, face.id), job.folder / label)
        if face.crop:
            crops[label] = str(face.crop)
        return label

    width = max(map(len, symbols))
    rows = [[*map(cell, faces), *[""] * (width - len(faces)), _name_of(faces)] for faces in symbols]
    (job.folder / LIST_FILE).write_bytes(_encode_rows(rows))
    return rows, crops


def _name_of(faces: Symbol) -> str:
    first = next((face for face in faces if face.kind == "text"), faces[0])
    return " ".join((faces[0].name or default_name(FaceSpec(first.kind, first.value))).split())


def _encode_rows(rows: Sequence[Sequence[str]]) -> bytes:
    """In quotes, no cell can be taken for a comment or a setting."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", quoting=csv.QUOTE_ALL).writerows(rows)
    return text.getvalue().encode()
