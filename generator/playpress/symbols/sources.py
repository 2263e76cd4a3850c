"""Opens what a deck is made from: a built-in set, pictures, or a list."""

import re
from pathlib import Path
from typing import Literal

from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.sizing import SymbolSet
from playpress.jobs.output import OutputFolder
from playpress.model.errors import InputError, suggestion
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.catalog.sets import DEFAULT_SET
from playpress.symbols.pictures import find_pictures, is_picture_source, picture_file
from playpress.symbols.specs import FaceSpec, SymbolSpec

STANDARD_INPUT = "-"


def open_source(recipe: DobbleRecipe, reporter: Reporter, piped: bytes | None = None) -> SymbolSet:
    """The symbols on offer. `piped` is the list when the source is standard input."""
    name, path = str(recipe.source), recipe.locate(recipe.source)
    if name == STANDARD_INPUT:
        if piped is None:
            raise InputError("SOURCE: only the command line reads standard input. Name a file.")
        folder = Path(recipe.folder)
        return _from_list(piped, "standard input", "Find the Match", folder, recipe, reporter)
    try:
        if is_built_in(recipe):
            return _from_catalog(name, path, recipe.lang)
        if name in catalog.set_names():
            reporter.note(f"Using your own {name}, not the built-in set of that name.")
        title = _title_of(path)
        if is_picture_source(path):
            return _from_pictures(path, name, title, recipe, reporter)
        return _from_list(_read(path), name, title, path.parent, recipe, reporter)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from None


def is_built_in(recipe: DobbleRecipe) -> bool:
    """Whether the source can only be a set's name. A user's file hides any set but the default."""
    return recipe.source == DEFAULT_SET or not recipe.locate(recipe.source).exists()


def _from_catalog(name: str, path: Path, lang: str) -> SymbolSet:
    if name.lower() not in catalog.set_names():
        beside = [file.name for file in path.parent.iterdir()] if path.parent.is_dir() else []
        hint = suggestion(path.name, [*catalog.set_names(), *beside])
        raise InputError(
            f"{name}: there is no such file, folder or built-in set.{hint} "
            "`playpress symbols` lists the sets."
        )
    found = catalog.load_set(name.lower(), lang)
    kind: Literal["lesson", "set"] = "lesson" if found.lesson else "set"
    return SymbolSet(f"The {kind} {found.name}", kind, found.title, found.specs, found.faces)


def _from_pictures(
    path: Path, label: str, title: str, recipe: DobbleRecipe, reporter: Reporter
) -> SymbolSet:
    # Neither the back nor the cards of an earlier build are symbols.
    others = [
        *OutputFolder(path).own_files(),
        *([recipe.locate(recipe.back)] if recipe.back else []),
    ]
    files = find_pictures(path, reporter, {other.resolve() for other in others})
    specs = tuple(
        SymbolSpec(
            file.name, (FaceSpec("picture", file.label), FaceSpec("text", _words(file.name)))
        )
        for file in files
    )
    return SymbolSet(label, "pictures", title, specs, "first", {file.label: file for file in files})


def _from_list(
    content: bytes, label: str, title: str, folder: Path, recipe: DobbleRecipe, reporter: Reporter
) -> SymbolSet:
    from playpress.symbols.lists import read_list
    from playpress.symbols.lists.options import list_options

    options = list_options(recipe, folder=folder)
    specs = tuple(read_list(content, label, options, reporter))
    named = {face.value for spec in specs for face in spec.faces if face.kind == "picture"}
    files = {name: picture_file(folder / name, name) for name in sorted(named)}
    several = recipe.pictures or any(len(spec.faces) > 1 for spec in specs)
    return SymbolSet(label, "list", title, specs, "mixed" if several else "first", files)


def _read(path: Path) -> bytes:
    from playpress.symbols.lists.options import MAX_BYTES

    # One byte more lets the reader see that the file is too large.
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _words(name: str) -> str:
    return " ".join(name.replace("_", " ").split()) or name


def _title_of(path: Path) -> str:
    name = path.resolve().name if path.is_dir() else path.stem
    # A name in another encoding than the system's holds surrogates.
    words = _words(re.sub(r"(?<=\D)-|-(?=\D)", " ", name)).encode(errors="ignore").decode()
    return words[:1].upper() + words[1:]
