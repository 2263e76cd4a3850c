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
from playpress.games import game_of_format, load_game
from playpress.intake.files import read_file
from playpress.jobs.build import RECIPE_FILE
from playpress.jobs.recipes import encode_recipe, read_recipe
from playpress.model.errors import InputError, naming
from playpress.model.messages import Message
from playpress.model.options import Recipe, flag_of
from playpress.model.saved import parse_json
from playpress.pipeline.start import read_table as open_symbols
from playpress.studio import released
from playpress.studio.built_in import set_titles
from playpress.studio.drawings import crop_view, picture_webp
from playpress.studio.dropped import sort_out
from playpress.studio.job import Job
from playpress.studio.names import FreeNames, safe_name
from playpress.studio.project import (
    MAX_SYMBOLS,
    PRINTED_FILE,
    Face,
    Project,
    Symbol,
    faces_of,
    file_options,
)
from playpress.studio.store import StoredFile
from playpress.studio.unpacking import holds_recipe, is_inside, unpack
from playpress.symbols import catalog, typed
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.options import (
    MAX_LIST_MEGABYTES,
    PART_OPTIONS,
    READING_OPTIONS,
    SymbolOptions,
    list_megabytes,
)
from playpress.symbols.pictures import PictureStyle, picture_file
from playpress.symbols.pictures.containers import read_head
from playpress.symbols.pictures.formats import format_of
from playpress.symbols.sources import is_built_in, open_source
from playpress.symbols.specs import SymbolSet, SymbolSpec

# In JavaScript.
_LARGEST_EXACT_NUMBER = 2**53 - 1

Files = Annotated[list[StoredFile], msgspec.Meta(max_length=2 * MAX_SYMBOLS)]


class Dropped(msgspec.Struct, frozen=True):
    """Pictures, zips of pictures, a recipe with its files or, if the page takes them, `lists`."""

    files: Files
    lists: bool = False
    cut_apart: bool = False


class Cropped(msgspec.Struct, frozen=True):
    """A picture whose frame is to be moved."""

    file: StoredFile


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
    elif len(files) == 1 and files[0].name.lower().endswith(".json"):
        recipe = _recipe_for_saved(files[0], job)
    else:
        chosen, others = sort_out(files, job) if request.lists else (None, files)
        if chosen:
            job.send("list", file=chosen, pictures=others)
        else:
            _open_pictures(others, job, request.cut_apart)
        return
    job.send("project", project=_project_of(read_recipe(recipe), job))


def show_crop(request: Cropped, job: Job) -> None:
    """Sends the "whole" picture, and its frame's usual spot."""
    path = job.workspace.uploads.path(request.file)
    svg, spot = crop_view(path, request.file.name, job.workspace.pictures)
    job.send("whole", svg=svg, spot=spot)


def _recipe_for_saved(stored: StoredFile, job: Job) -> Path:
    """A recipe that prints a saved game again, whichever page it was dropped on."""
    (path,) = _copied([stored], job)
    fields = parse_json(read_file(path, MAX_LIST_MEGABYTES, None, stored.name), stored.name)
    game = game_of_format(fields.get("format")) if isinstance(fields, dict) else None
    if not (game and "source" in file_options(game.recipe)):
        raise InputError(Message("studio-json", file=stored.name))
    recipe = game.recipe(source=path.name, folder=job.folder)
    (job.folder / RECIPE_FILE).write_bytes(encode_recipe(recipe, job.folder))
    return job.folder / RECIPE_FILE


def _copied(files: Sequence[StoredFile], job: Job) -> list[Path]:
    names = FreeNames()
    paths = [job.folder / names.take(stored.name) for stored in files]
    for stored, path in zip(files, paths, strict=True):
        job.workspace.uploads.copy(stored, path)
    return paths


def _open_pictures(files: Sequence[StoredFile], job: Job, cut_apart: bool) -> None:
    paths = _copied(files, job)
    usable = [_may_be_pictures(path) for path in paths]
    if any(usable) and (others := [f.name for f, ok in zip(files, usable, strict=True) if not ok]):
        job.warning(Message("studio-no-pictures", files=others))
    paths_left = sum(usable)
    zips = [path for path in paths if path.suffix.lower() == ".zip"]
    sources = zips if zips and len(zips) == paths_left else [job.folder, *zips]
    job.wording.aliases[str(job.folder)] = Message("studio-names", names=[f.name for f in files])
    found = [
        open_source(SymbolOptions(source=source, cut_apart=cut_apart), job) for source in sources
    ]
    symbols = [symbol for one in found for symbol in _symbols_of(one, PictureStyle(0), job)]
    given = {path.name: stored.name for stored, path in zip(files, paths, strict=True)}
    job.send("symbols", symbols=[_as_given(symbol, given) for symbol in symbols])


def _may_be_pictures(path: Path) -> bool:
    head = read_head(path)
    return bool(
        format_of(head) or is_picture_name(path.name) or path.suffix.lower() in (".pdf", ".zip")
    )


def _as_given(symbol: Symbol, given: Mapping[str, str]) -> Symbol:
    """A picture's word gets back the signs that its file could not be saved under."""
    picture, word = symbol
    name = given.get(picture.value, picture.value)
    if safe_name(name) == name:
        return symbol
    return [replace(picture, value=name), replace(word, value=Path(name).stem.replace("_", " "))]


def open_list(request: Listed, job: Job) -> None:
    """Sends the list's "symbols". No file is looked for: a cell names an upload or nothing."""
    reading = (*READING_OPTIONS, "seed")
    recipe = SymbolOptions(**{k: v for k, v in request.options.items() if k in reading})
    ids = {stored.name: stored.id for stored in request.pictures}
    content = job.workspace.uploads.read(request.file, list_megabytes(request.file.name))
    listed, table = typed.open_listed(content, request.file.name, recipe, ids, job)
    specs = _within_limit(listed.specs, job)
    for name in {f.value for spec in specs for f in spec.faces} & table.packed:
        with naming(name):
            ids[name] = job.workspace.uploads.keep(
                name, io.BytesIO(table.files[name].location.read())
            ).id
    symbols = [
        [replace(f, id=ids[f.value]) if f.kind == "picture" else f for f in faces]
        for faces in map(faces_of, specs)
    ]
    job.send("symbols", symbols=symbols, title=listed.title)


def _project_of(recipe: Recipe, job: Job) -> Project:
    options = recipe.chosen()
    options.pop("out", None)
    if recipe.seed > _LARGEST_EXACT_NUMBER:
        options["seed"] = str(recipe.seed)
    files, has_symbols = {}, isinstance(recipe, SymbolOptions)
    if template := options.pop("template", None):
        job.warning(Message("studio-no-template", file=template))
    game = load_game(recipe.game)
    if game.continues and (printed := Path(recipe.folder, game.saved_file)).is_file():
        options.pop("keep", None)
        with printed.open("rb") as file:
            files["keep"] = job.workspace.uploads.keep(PRINTED_FILE, file)
    for name in file_options(type(recipe)):
        if name in options and not (name == "back" and options[name] in BACK_DESIGNS):
            path, given = _given_path(recipe, name, job), options.pop(name)
            if not path.is_file():
                raise InputError(Message("studio-is-folder", flag=flag_of(name), file=given))
            with path.open("rb") as file:
                files[name] = job.workspace.uploads.keep(path.name, file)
    if "source" in files:
        saved = game.saved_options(recipe)
        options = {name: value for name, value in saved.items() if value is not None} | options
    project = Project(game=recipe.game, options=options, files=files, edition=recipe.edition)
    return _with_symbols(project, recipe, job) if has_symbols else project


def _with_symbols(project: Project, recipe: Any, job: Job) -> Project:
    replaced = (*READING_OPTIONS, "source", "crop_picture", "order", "cut_apart")
    options = {name: value for name, value in project.options.items() if name not in replaced}
    if "order" in project.options:
        options.setdefault("per_card", recipe.order + 1)
    source = str(recipe.source)
    if source.lower() in catalog.set_names() and is_built_in(recipe):
        options |= {k: v for k, v in project.options.items() if k in PART_OPTIONS}
        return replace(project, options=options, set=source.lower())
    path = _given_path(recipe, "source", job)
    if specs := released.listed_symbols(recipe, path):
        # A title that nobody typed should not outlast these symbols.
        untyped = recipe.title in (*released.TITLES, *set_titles(recipe.lang))
        found = _whole(specs, options.pop("title") if untyped else "", path.parent, job)
    elif path.name == typed.TYPED_FILE:
        found = _whole(
            *typed.decode_typed(read_file(path, MAX_LIST_MEGABYTES), source), path.parent, job
        )
    else:
        found = open_symbols(dataclasses.replace(recipe, source=path), job)
    if found.kind == "pictures":
        options.setdefault("faces", found.faces)
    style = PictureStyle(0, recipe.crop, overrides=recipe.crop_picture or {})
    name = job.wording.word(Message("studio-title-pictures")) if path == job.folder else found.title
    return replace(project, options=options, symbols=_symbols_of(found, style, job), name=name)


def _whole(specs: Sequence[SymbolSpec], title: str, folder: Path, job: Job) -> SymbolSet:
    """The symbols just as a page had them, even those that repeat another."""
    files = {}
    for label in {f.value for spec in specs for f in spec.faces if f.kind == "picture"}:
        # The files of a dropped folder may arrive side by side.
        inside = label if is_inside(label, folder, job.folder) else safe_name(Path(label).name)
        files[label] = picture_file(folder / inside, label)
    return SymbolSet("", "typed", title, tuple(specs), "first", files)


def _given_path(recipe: Recipe, name: str, job: Job) -> Path:
    """Where an option leads, if that is among the dropped files."""
    value = str(getattr(recipe, name))
    if not is_inside(value, Path(recipe.folder), job.folder) and value.startswith(f"{name}/"):
        # The files of a dropped folder may arrive side by side.
        value = safe_name(value.partition("/")[2])
    if not is_inside(value, Path(recipe.folder), job.folder):
        raise InputError(Message("studio-not-with-recipe", flag=flag_of(name), file=value))
    return Path(os.path.normpath(Path(recipe.folder, value)))


def _symbols_of(symbol_set: SymbolSet, style: PictureStyle, job: Job) -> list[Symbol]:
    """Pictures become uploads of their own. One that cannot be used is left out, with a warning."""

    def uploaded(face: Face) -> Face:
        if face.kind != "picture":
            return face
        file = symbol_set.files[face.value]
        stored = job.workspace.uploads.keep(PurePosixPath(file.label).name, io.BytesIO(file.read()))
        picture_webp(job.workspace.uploads.path(stored), file.label, job.workspace.pictures)
        crop = style.crop_of(file)
        return Face(
            "picture", stored.name, stored.id, None if crop == style.crop else crop, face.name
        )

    specs, symbols, faults = _within_limit(symbol_set.specs, job), [], []
    for done, spec in enumerate(specs):
        job.progress(Message("pictures-reading"), done, len(specs))
        try:
            symbols.append(list(map(uploaded, faces_of(spec))))
        except InputError as error:
            faults.append(error.message)
    if not symbols:
        raise InputError(Message("studio-faults", faults=faults))
    for fault in faults:
        job.warning(Message("studio-left-out", fault=fault))
    return symbols


def _within_limit(specs: Sequence[SymbolSpec], job: Job) -> Sequence[SymbolSpec]:
    if len(specs) > MAX_SYMBOLS:
        job.warning(Message("studio-too-many", most=MAX_SYMBOLS, count=len(specs)))
    return specs[:MAX_SYMBOLS]
