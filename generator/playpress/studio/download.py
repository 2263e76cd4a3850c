"""Builds a project as `playpress build` would, and keeps the results to be fetched."""

import tempfile
import zipfile
from pathlib import Path

import msgspec

from playpress.games import load_game
from playpress.jobs.build import build_game
from playpress.model.messages import Message
from playpress.studio.job import Job
from playpress.studio.project import PRINTED_FILE, Project
from playpress.studio.store import StoredFile
from playpress.studio.viewer import write_project

_TEXT_SUFFIXES = (".json", ".svg", ".toml", ".txt")
_READABLE = 0o644 << 16


class Build(msgspec.Struct, frozen=True):
    """The project to build."""

    project: Project


def build(request: Build, job: Job) -> None:
    """Sends the "files": each PDF, and a zip of the whole folder."""
    project = request.project
    recipe, symbols = write_project(project, job)
    built = build_game(recipe, job, symbols=symbols)
    pdfs = [_kept(path, job) for path in built.files if path.suffix == ".pdf"]
    game, keep = load_game(project.game), None
    if game.continues:
        # The page hands this back, so that its next build continues what may be printed by then.
        with (built.folder / game.saved_file).open("rb") as file:
            keep = job.workspace.uploads.keep(PRINTED_FILE, file)
    zipped = _zipped(f"{project.game}.zip", job)
    job.send("files", summary=built.summary, pdfs=pdfs, zip=zipped, keep=keep)


def _kept(path: Path, job: Job) -> StoredFile:
    with path.open("rb") as file:
        return job.workspace.downloads.keep(path.name, file)


def _zipped(name: str, job: Job) -> StoredFile:
    """Without dates, so that the same project gives the same zip."""
    paths = sorted(path for path in job.folder.rglob("*") if path.is_file())
    with tempfile.TemporaryFile(dir=job.workspace.folder) as file:
        with zipfile.ZipFile(file, "w") as archive:
            for done, path in enumerate(paths):
                job.progress(Message("studio-stage-zip"), done, len(paths))
                member = zipfile.ZipInfo(path.relative_to(job.folder).as_posix())
                member.external_attr = _READABLE
                method = (
                    zipfile.ZIP_DEFLATED if path.suffix in _TEXT_SUFFIXES else zipfile.ZIP_STORED
                )
                archive.writestr(member, path.read_bytes(), method)
        file.seek(0)
        return job.workspace.downloads.keep(name, file)
