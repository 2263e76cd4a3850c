"""The jobs that find pictures for words: among the user's own first, and then the built-in ones."""

from dataclasses import replace
from typing import Annotated

import msgspec

from playpress.cards.options import CardRecipe
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import QUIET
from playpress.studio.built_in import known_language
from playpress.studio.job import Job
from playpress.studio.opening.tables import usable_picture
from playpress.studio.projects.format import OwnCell, Project
from playpress.studio.viewer import write_project
from playpress.symbols import catalog
from playpress.symbols.choice import Needs, choose
from playpress.symbols.choice.own_pictures import own_pictures
from playpress.symbols.pictures import PictureFile
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.table import CellKind

_MAX_MATCHES = 24
_MAX_OWN_MATCHES = 12


class Finding(msgspec.Struct, frozen=True):
    """The project whose words are to get pictures."""

    project: Project


class Search(msgspec.Struct, frozen=True):
    """A word to find pictures for."""

    query: Annotated[str, msgspec.Meta(max_length=200)]
    lang: str = "en"


class Managing(msgspec.Struct, frozen=True):
    """What to do with the user's own pictures."""

    forget: bool = False


def find(request: Finding, job: Job) -> None:
    """Sends the pictures "found", by row, for the rows in use that have none."""
    recipe, table = write_project(request.project, job)
    if not (table and isinstance(recipe, CardRecipe)):
        raise InputError(Message("studio-no-job", name="find"))
    specs = choose(table, recipe, Needs(distinct="nothing"), QUIET).specs
    collection, pictures = job.workspace.collection, dict[str, OwnCell]()
    if collection.count():
        files = own_pictures(table, specs, replace(recipe, pictures_from=collection.folder))
        for done, (row_id, file) in enumerate(files.items()):
            job.progress(Message("pictures-reading"), done, len(files))
            if cell := _cell_of(file, job):
                pictures[row_id] = cell
    own = len(pictures)

    specs = tuple(_pictured(spec) if spec.id in pictures else spec for spec in specs)
    lang, missing = known_language(recipe.lang), []
    choices = catalog.choose_pictures(specs, lang, color=recipe.ink == "color")
    for spec, choice in zip(specs, choices, strict=True):
        if choice:
            kind: CellKind = "figure" if choice.face.kind == "figure" else "emoji"
            pictures[spec.id] = OwnCell(kind, choice.face.value)
        elif all(face.kind == "text" for face in spec.faces):
            missing.append(spec.name)
    job.send("found", pictures=pictures, own=own, missing=missing)


def search(request: Search, job: Job) -> None:
    """Sends the "matches", each a cell with its name."""
    files = job.workspace.collection.search(request.query, _MAX_OWN_MATCHES)
    own = [{"name": file.name, "cell": cell} for file in files if (cell := _cell_of(file, job))]
    built_in = [
        {"name": match.name, "cell": {"kind": match.kind, "value": match.emoji}}
        for match in catalog.search(request.query, known_language(request.lang))[:_MAX_MATCHES]
    ]
    job.send("matches", matches=[*own, *built_in])


def manage(request: Managing, job: Job) -> None:
    """Sends how many pictures the "collection" has."""
    if request.forget:
        job.workspace.collection.forget()
    job.send("collection", count=job.workspace.collection.count())


def _cell_of(file: PictureFile, job: Job) -> OwnCell | None:
    try:
        return usable_picture(file, job)
    except InputError as error:
        job.warning(Message("studio-left-out", fault=error.message))
        return None


def _pictured(spec: SymbolSpec) -> SymbolSpec:
    """It needs no further picture, and its words still tell what the list is about."""
    return replace(spec, faces=(*spec.faces, FaceSpec("picture", spec.id)))
