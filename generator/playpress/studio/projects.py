"""The jobs that save, list, open, rename, copy and delete projects."""

from typing import Annotated, Literal

import msgspec

from playpress.games import GAMES, load_game
from playpress.model.messages import Message
from playpress.studio.job import Job
from playpress.studio.library import Record
from playpress.studio.project import Project


class Saving(msgspec.Struct, frozen=True):
    """A project, with the id and the revision that its tab last knew."""

    project: Project
    id: str = ""
    revision: int = 0


class Managing(msgspec.Struct, frozen=True):
    """What to do with a saved project."""

    action: Literal["list", "open", "rename", "copy", "delete"] = "list"
    id: str = ""
    label: Annotated[str, msgspec.Meta(max_length=200)] = ""


def save(request: Saving, job: Job) -> None:
    """Sends "saved", with another id if the project had changed elsewhere."""
    workspace = job.workspace
    key, revision = workspace.library.save(
        request.id, request.revision, request.project, workspace.uploads.path
    )
    job.send("saved", id=key, revision=revision)


def manage(request: Managing, job: Job) -> None:
    """Sends the opened "project", or else the list of "projects" after the change."""
    library = job.workspace.library
    if request.action == "open":
        record = library.load(request.id)
        job.send(
            "project",
            project=record.project,
            stored={"id": request.id, "revision": record.revision},
        )
        return
    if request.action == "rename":
        library.rename(request.id, request.label.strip())
    elif request.action == "delete":
        library.delete(request.id)
    elif request.action == "copy":
        record = library.load(request.id)
        label = job.wording.word(Message("studio-copy", name=_name_of(record)))
        library.save("", 0, record.project, job.workspace.uploads.path, label)
    listed = [
        {"id": key, "time": time, "name": _name_of(one), "game": load_game(one.project.game).label}
        for key, time, one in library.records()
        if one.project.game in GAMES
    ]
    job.send("projects", projects=listed, folder=str(library.folder))


def _name_of(record: Record) -> str:
    project = record.project
    title = record.label or project.options.get("title") or project.name
    return str(title or load_game(project.game).label)
