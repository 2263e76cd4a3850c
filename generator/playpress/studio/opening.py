"""Turns what is dropped or pasted into symbols, or into a whole project."""

import dataclasses
import io
import os
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from playpress.cards.options import BACK_DESIGNS
from playpress.drawing.emoji import emoji_in
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.jobs.recipes import load_recipe
from playpress.model.errors import InputError, listing
from playpress.model.options import Recipe, flag_of
from playpress.studio.built_in import set_titles
from playpress.studio.drawings import picture_webp
from playpress.studio.drebo import saved_settings
from playpress.studio.dropped import sort_out
from playpress.studio.job import Job
from playpress.studio.names import FreeNames, safe_name
from playpress.studio.project import (
    DEFAULT_TITLE,
    FILE_OPTIONS,
    LIST_FILE,
    MAX_SYMBOLS,
    PICTURE_FOLDER,
    Face,
    Project,
    Symbol,
    written_rows,
)
from playpress.studio.rows import faces_of
from playpress.studio.store import StoredFile
from playpress.studio.unpacking import holds_recipe, is_inside, unpack
from playpress.symbols import catalog
from playpress.symbols.lists import read_list
from playpress.symbols.lists.options import MAX_BYTES, MAX_FACES, list_options
from playpress.symbols.options import READING_OPTIONS
from playpress.symbols.pictures import PictureStyle, picture_file
from playpress.symbols.sources import is_built_in, open_source
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec

# What the page calls pictures and pasted words.
_PICTURES_TITLE, _WORDS_TITLE = "My pictures", "My words"
# In JavaScript.
_LARGEST_EXACT_NUMBER = 2**53 - 1

Files = Annotated[list[StoredFile], msgspec.Meta(max_length=2 * MAX_SYMBOLS)]


class Dropped(msgspec.Struct, frozen=True):
    """Pictures, zips of pictures, a recipe with its files or, if the page takes them, `lists`."""

    files: Files
    lists: bool = False


class Listed(msgspec.Struct, frozen=True):
    """A list, how to read it, and the pictures that its cells may name."""

    file: StoredFile
    options: dict[str, Any] = {}
    pictures: Files = []


def open_files(request: Dropped, job: Job) -> None:
    """Sends a "project" if there is a recipe among the files, or a "list", or else "symbols"."""
    files, uploads = request.files, job.workspace.uploads
    if zipped := next((stored for stored in files if holds_recipe(uploads.path(stored))), None):
        recipe = unpack(uploads.path(zipped), zipped.name, job.folder, job)
    elif recipes := [
        at for at, stored in enumerate(files) if stored.name.lower().endswith(".toml")
    ]:
        recipe = _copied(files, job)[recipes[0]]
    else:
        chosen, others = sort_out(files, job) if request.lists else (None, files)
        if chosen:
            job.send("list", file=chosen, pictures=others)
        else:
            _open_pictures(others, job)
        return
    job.send("project", project=_project_of(load_recipe(recipe), job))


def _copied(files: Sequence[StoredFile], job: Job) -> list[Path]:
    names = FreeNames()
    paths = [job.folder / names.take(stored.name) for stored in files]
    for stored, path in zip(files, paths, strict=True):
        job.workspace.uploads.copy(stored, path)
    return paths


def _open_pictures(files: Sequence[StoredFile], job: Job) -> None:
    paths = _copied(files, job)
    zips = [path for path in paths if path.suffix.lower() == ".zip"]
    sources = zips if len(zips) == len(paths) else [job.folder, *zips]
    try:
        symbol_sets = [open_source(DobbleRecipe(source=source), job) for source in sources]
    except InputError as error:
        label = listing([stored.name for stored in files], 3)
        raise InputError(str(error).replace(f"{job.folder}:", f"{label}:")) from None
    symbols = [
        symbol
        for symbol_set in symbol_sets
        for symbol in _symbols_of(symbol_set, PictureStyle(0), job)
    ]
    given = {path.name: stored.name for stored, path in zip(files, paths, strict=True)}
    job.send("symbols", symbols=[_as_given(symbol, given) for symbol in symbols])


def _as_given(symbol: Symbol, given: Mapping[str, str]) -> Symbol:
    """A picture's word gets back the signs that its file could not be saved under."""
    picture, word = symbol
    name = given.get(picture.value, picture.value)
    if safe_name(name) == name:
        return symbol
    return [replace(picture, value=name), replace(word, value=Path(name).stem.replace("_", " "))]


def open_list(request: Listed, job: Job) -> None:
    """Sends the list's "symbols". No file is looked for: a cell names an upload or nothing."""
    recipe = DobbleRecipe(**{k: v for k, v in request.options.items() if k in READING_OPTIONS})
    ids = {stored.name: stored.id for stored in request.pictures}
    options = list_options(recipe, known_pictures=ids)
    with job.workspace.uploads.path(request.file).open("rb") as file:
        specs = read_list(file.read(MAX_BYTES + 1), request.file.name, options, job)
    symbols = [
        [replace(f, id=ids[f.value]) if f.kind == "picture" else f for f in faces]
        for faces in map(faces_of, _within_limit(specs, job))
    ]
    job.send("symbols", symbols=symbols)


def _project_of(recipe: Recipe, job: Job) -> Project:
    options = recipe.chosen()
    options.pop("out", None)
    if recipe.seed > _LARGEST_EXACT_NUMBER:
        options["seed"] = str(recipe.seed)
    files = {}
    for name in [name for name in options if recipe.options()[name][0].kind == "path"]:
        if (name, recipe.game) == ("source", "dobble"):
            del options[name]
        elif name not in FILE_OPTIONS[recipe.game]:
            job.warning(
                f"{flag_of(name)} {options.pop(name)} is left out, since the studio runs no "
                "template that it is given. `playpress build` does."
            )
        elif not (name == "back" and options[name] in BACK_DESIGNS):
            path = _given_path(recipe, name, job)
            if not path.is_file():
                raise InputError(f"{flag_of(name)}: {options[name]} is a folder. Name a file.")
            with path.open("rb") as file:
                files[name] = job.workspace.uploads.keep(path.name, file)
            del options[name]
    if isinstance(recipe, DobbleRecipe):
        return _with_symbols(Project(game="dobble", options=options, files=files), recipe, job)
    if isinstance(recipe, DreboRecipe) and recipe.source:
        saved = saved_settings(recipe)
        options = {name: value for name, value in saved.items() if value is not None} | options
    return Project(game="drebo", options=options, files=files)


def _with_symbols(project: Project, recipe: DobbleRecipe, job: Job) -> Project:
    replaced = (*READING_OPTIONS, "crop_picture", "order")
    options = {name: value for name, value in project.options.items() if name not in replaced}
    if recipe.order is not None:
        options.setdefault("per_card", recipe.order + 1)
    source = str(recipe.source)
    if source.lower() in catalog.set_names() and is_built_in(recipe):
        return replace(project, options=options, set=source.lower())
    path = _given_path(recipe, "source", job)
    if rows := written_rows(recipe, path):
        symbol_set = _offer_of(rows, path.parent)
    else:
        symbol_set = open_source(dataclasses.replace(recipe, source=path), job)
    if symbol_set.kind == "pictures":
        options.setdefault("faces", symbol_set.faces)
    crops: Any = recipe.crop_picture or {}
    symbols = _symbols_of(symbol_set, PictureStyle(0, recipe.crop, overrides=crops), job)
    name = _PICTURES_TITLE if path == job.folder else symbol_set.title
    # A title that nobody typed should not outlast these symbols.
    if rows and recipe.title in (
        DEFAULT_TITLE,
        _PICTURES_TITLE,
        _WORDS_TITLE,
        *set_titles(recipe.lang),
    ):
        name = options.pop("title")
    return replace(project, options=options, symbols=symbols, name=name)


def _offer_of(rows: list[list[str]], folder: Path) -> SymbolSet:
    """The symbols just as the page had them, even those that repeat another."""
    # The files of a dropped folder arrive side by side.
    paths = [*folder.glob("*"), *folder.glob(f"{PICTURE_FOLDER}/*")]
    labels = {f"{PICTURE_FOLDER}/{path.name}": path for path in paths}
    files = {label: picture_file(path, label) for label, path in labels.items()}

    def face(cell: str) -> FaceSpec:
        return FaceSpec("picture" if cell in files else "emoji" if emoji_in(cell) else "text", cell)

    specs = tuple(
        SymbolSpec(name, tuple(face(cell) for cell in cells[:MAX_FACES] if cell))
        for *cells, name in rows
    )
    return SymbolSet(LIST_FILE, "list", DEFAULT_TITLE, specs, "first", files)


def _given_path(recipe: Recipe, name: str, job: Job) -> Path:
    """Where an option leads, if that is among the dropped files."""
    value = str(getattr(recipe, name))
    if not is_inside(value, Path(recipe.folder), job.folder):
        raise InputError(
            f"{flag_of(name)}: the recipe names {value}, which did not come with it. "
            "Zip the recipe together with its files, or use `playpress build`."
        )
    return Path(os.path.normpath(Path(recipe.folder, value)))


def _symbols_of(symbol_set: SymbolSet, style: PictureStyle, job: Job) -> list[Symbol]:
    """Pictures become uploads of their own. One that cannot be used is left out, with a warning."""

    def uploaded(face: Face) -> Face:
        if face.kind != "picture":
            return face
        file = symbol_set.files[face.value]
        stored = job.workspace.uploads.keep(PurePosixPath(file.label).name, io.BytesIO(file.read()))
        picture_webp(job.workspace.uploads.path(stored), file.label)
        crop = style.crop_of(file)
        return Face(
            "picture", stored.name, stored.id, None if crop == style.crop else crop, face.name
        )

    specs, symbols, faults = _within_limit(symbol_set.specs, job), [], []
    for done, spec in enumerate(specs):
        job.progress("Reading pictures", done, len(specs))
        try:
            symbols.append(list(map(uploaded, faces_of(spec))))
        except InputError as error:
            faults.append(str(error))
    if not symbols:
        raise InputError("\n".join(faults))
    for fault in faults:
        job.warning(f"Left out {fault}")
    return symbols


def _within_limit(specs: Sequence[SymbolSpec], job: Job) -> Sequence[SymbolSpec]:
    if len(specs) > MAX_SYMBOLS:
        job.warning(f"The studio takes the first {MAX_SYMBOLS:,} of {len(specs):,} symbols.")
    return specs[:MAX_SYMBOLS]
