"""Opens what a deck is made from: a built-in set, pictures, or a list."""

import re
from pathlib import Path
from typing import Literal

from playpress.dobble import catalog
from playpress.dobble.catalog.sets import DEFAULT_SET
from playpress.dobble.offer import Offer
from playpress.intake.pictures import find_pictures, is_picture_source, picture_file
from playpress.jobs.output import OutputFolder
from playpress.model.dobble_recipe import DobbleRecipe
from playpress.model.entries import Entry, FaceSpec
from playpress.model.errors import InputError, suggestion
from playpress.model.events import Listener

STANDARD_INPUT = "-"


def open_source(recipe: DobbleRecipe, listener: Listener, piped: bytes | None = None) -> Offer:
    """The symbols on offer. `piped` is the list when the source is standard input."""
    name, path = str(recipe.source), recipe.locate(recipe.source)
    if name == STANDARD_INPUT:
        if piped is None:
            raise InputError("SOURCE: only the command line reads standard input. Name a file.")
        folder = Path(recipe.folder)
        return _from_list(piped, "standard input", "Find the Match", folder, recipe, listener)
    try:
        if is_built_in(recipe):
            return _from_catalog(name, path, recipe.lang)
        if name in catalog.set_names():
            listener.note(f"Using your own {name}, not the built-in set of that name.")
        title = _title_of(path)
        if is_picture_source(path):
            return _from_pictures(path, name, title, recipe, listener)
        return _from_list(_read(path), name, title, path.parent, recipe, listener)
    except OSError as error:
        raise InputError(f"{name} cannot be read: {error.strerror}.") from None


def is_built_in(recipe: DobbleRecipe) -> bool:
    """Whether the source can only be a set's name. A user's file hides any set but the default."""
    return recipe.source == DEFAULT_SET or not recipe.locate(recipe.source).exists()


def _from_catalog(name: str, path: Path, lang: str) -> Offer:
    if name.lower() not in catalog.set_names():
        beside = [file.name for file in path.parent.iterdir()] if path.parent.is_dir() else []
        hint = suggestion(path.name, [*catalog.set_names(), *beside])
        raise InputError(
            f"{name}: there is no such file, folder or built-in set.{hint} "
            "`playpress symbols` lists the sets."
        )
    found = catalog.load_set(name.lower(), lang)
    kind: Literal["lesson", "set"] = "lesson" if found.lesson else "set"
    return Offer(f"The {kind} {found.name}", kind, found.title, found.entries, found.faces)


def _from_pictures(
    path: Path, label: str, title: str, recipe: DobbleRecipe, listener: Listener
) -> Offer:
    # Neither the back nor the cards of an earlier build are symbols.
    others = [
        *OutputFolder(path).own_files(),
        *([recipe.locate(recipe.back)] if recipe.back else []),
    ]
    files = find_pictures(path, listener, {other.resolve() for other in others})
    entries = tuple(
        Entry(file.name, (FaceSpec("picture", file.label), FaceSpec("text", _words(file.name))))
        for file in files
    )
    return Offer(label, "pictures", title, entries, "first", {file.label: file for file in files})


def _from_list(
    content: bytes, label: str, title: str, folder: Path, recipe: DobbleRecipe, listener: Listener
) -> Offer:
    from playpress.intake.wordlists import read_list
    from playpress.intake.wordlists.options import list_options

    options = list_options(recipe, folder=folder)
    entries = tuple(read_list(content, label, options, listener))
    named = {face.value for entry in entries for face in entry.faces if face.kind == "picture"}
    files = {name: picture_file(folder / name, name) for name in sorted(named)}
    several = recipe.pictures or any(len(entry.faces) > 1 for entry in entries)
    return Offer(label, "list", title, entries, "mixed" if several else "first", files)


def _read(path: Path) -> bytes:
    from playpress.intake.wordlists.options import MOST_BYTES

    # One byte more lets the reader see that the file is too large.
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _words(name: str) -> str:
    return " ".join(name.replace("_", " ").split()) or name


def _title_of(path: Path) -> str:
    name = path.resolve().name if path.is_dir() else path.stem
    # A name in another encoding than the system's holds surrogates.
    words = _words(re.sub(r"(?<=\D)-|-(?=\D)", " ", name)).encode(errors="ignore").decode()
    return words[:1].upper() + words[1:]
