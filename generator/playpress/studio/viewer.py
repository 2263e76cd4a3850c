"""Runs a game's own job on a project: its preview, say."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath
from typing import Annotated, Any

import msgspec

from playpress.games import load_game
from playpress.model.errors import InputError
from playpress.model.locales import printing_in
from playpress.model.messages import Message
from playpress.model.options import Recipe
from playpress.model.reporter import QUIET
from playpress.pipeline.viewer import Viewer
from playpress.studio.built_in import given_names
from playpress.studio.contents import Contents
from playpress.studio.job import Job
from playpress.studio.project import Project, faces_of
from playpress.symbols import typed
from playpress.symbols.options import SymbolOptions
from playpress.symbols.sources import open_source
from playpress.symbols.specs import SymbolSet, SymbolSpec


class Wanted(msgspec.Struct, frozen=True):
    """A project, and what a `Viewer` wants of it."""

    project: Project
    page: Annotated[int, msgspec.Meta(ge=0)] = 0
    card: Annotated[int, msgspec.Meta(ge=1)] | None = None
    spots: str = ""
    moved: Annotated[int, msgspec.Meta(ge=0)] | None = None


def view(game: str, work: Callable[[Any, Viewer], None], request: Wanted, job: Job) -> None:
    """Each event goes out as soon as it is known."""
    if request.project.game != game:
        raise InputError(Message("studio-no-game", name=request.project.game))
    recipe, own = write_project(request.project, job)
    viewer = PageViewer(job, request)
    with printing_in(recipe.locale, QUIET):
        if isinstance(recipe, SymbolOptions):
            viewer.symbols = own or open_source(recipe, job)
            if not own:
                job.wording.rows = {spec.name: n for n, spec in enumerate(viewer.symbols.specs)}
        work(recipe, viewer)


def settings(request: Wanted, job: Job) -> None:
    """The "settings" of the project's saved game, in place of those that the project has."""
    recipe, _ = write_project(msgspec.structs.replace(request.project, options={}), job)
    job.send("settings", options=load_game(recipe.game).saved_options(recipe))


class PageViewer(Viewer):
    """Speaks of symbols by their rows in the page's list."""

    def __init__(self, job: Job, request: Wanted) -> None:
        self._job, self._project = job, request.project
        self.page, self.card, self.pictures = request.page, request.card, job.workspace.pictures
        self.spots, self.moved = request.spots, request.moved

    def progress(self, stage: Message, done: int, total: int) -> None:
        self._job.progress(stage, done, total)

    def note(self, message: Message) -> None:
        self._job.note(message)

    def warning(self, message: Message) -> None:
        self._job.warning(message)

    def send(self, event: str, **fields: object) -> None:
        self._job.send(event, **fields)

    def show_offer(self, **fields: object) -> None:
        offered = self.symbols
        symbols = self._project.symbols or list(map(faces_of, offered.specs))
        fields |= {"title": offered.title, "count": len(offered.specs), "faces": offered.faces}
        rows = [self._job.wording.rows[spec.name] for spec in offered.specs]
        names = given_names(symbols, self._project.options.get("lang"))
        self.send("offer", symbols=symbols, names=names, rows=rows, **fields)

    def show_deck(self, specs: Sequence[SymbolSpec], **fields: object) -> None:
        offered = {spec.name for spec in self.symbols.specs}
        used = [self._job.wording.rows[spec.name] for spec in specs if spec.name in offered]
        added = [faces_of(spec) for spec in specs if spec.name not in offered]
        names = given_names(added, self._project.options.get("lang"))
        self.send("deck", used=used, added=added, names=names, **fields)


def write_project(project: Project, job: Job) -> tuple[Recipe, SymbolSet | None]:
    """Puts its files into the job's folder. Gives the recipe, and the project's own symbols."""
    job.wording.page = project.game
    contents, wording = Contents(project), job.wording
    for row, spec in enumerate(contents.specs):
        for label in (face.value for face in spec.faces if face.kind == "picture"):
            wording.rows[label] = wording.rows[PurePosixPath(label).stem] = row
    wording.rows |= {spec.name: row for row, spec in enumerate(contents.specs)}
    for name, stored in contents.uploads.items():
        wording.aliases[name] = stored.name
        job.workspace.uploads.copy(stored, job.folder / name)
    for name, content in contents.texts.items():
        (job.folder / name).write_bytes(content)
    recipe = contents.recipe(job.folder)
    if not (contents.specs and isinstance(recipe, SymbolOptions)):
        return recipe, None
    label = Message("studio-deck")
    return recipe, typed.open_typed(contents.specs, label, contents.title, job.folder, recipe, job)
