"""The jobs that save, list, open, rename, copy and delete projects."""

from typing import Annotated, Literal

import msgspec

from playpress.games import all_games
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.studio.job import Job
from playpress.studio.projects.format import Project
from playpress.studio.projects.saving import Record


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
    key, revision = workspace.projects.save(
        request.id, request.revision, request.project, workspace.uploads.path
    )
    job.send("saved", id=key, revision=revision)


def manage(request: Managing, job: Job) -> None:
    """Sends the opened "project", or else the list of "projects" after the change."""
    projects = job.workspace.projects
    if request.action == "open":
        record = projects.load(request.id)
        stored = {"id": request.id, "revision": record.revision}
        job.send("project", project=record.project, stored=stored)
        return
    if request.action == "rename":
        projects.rename(request.id, request.label.strip())
    elif request.action == "delete":
        projects.delete(request.id)
    elif request.action == "copy":
        record = projects.load(request.id)
        label = job.wording.word(Message("studio-copy", name=_name_of(record)))
        projects.save("", 0, record.project, job.workspace.uploads.path, label)
    listed = [_entry(key, job) | {"time": time} for key, time in projects.times().items()]
    job.send("projects", projects=listed, folder=str(projects.folder))


def _entry(key: str, job: Job) -> dict[str, object]:
    try:
        record = job.workspace.projects.load(key)
    except InputError as error:
        return {"name": key, "refusal": error.message}
    games = list(map(job.wording.translate, _game_labels(record.project)))
    return {"id": key, "name": _name_of(record), "games": games}


def _game_labels(project: Project) -> list[str]:
    return [game.label for game in all_games() if game.name in (project.game, *project.games)]


def _name_of(record: Record) -> str:
    project = record.project
    title = record.label or project.options.get("title") or (project.table and project.table.title)
    return str(title or ", ".join(_game_labels(project)))
