"""Builds a project as `playpress build` would, and keeps the results to be fetched."""

import tempfile
import zipfile

import msgspec

from playpress.games import load_game
from playpress.jobs.build import build_game
from playpress.model.messages import Message
from playpress.studio.files.by_digest import StoredFile
from playpress.studio.job import Job
from playpress.studio.projects.format import PRINTED_FILE, Project
from playpress.studio.viewer import write_project

_TEXT_SUFFIXES = (".json", ".svg", ".toml", ".txt")
_READABLE = 0o644 << 16


class Build(msgspec.Struct, frozen=True):
    """The project to build."""

    project: Project


def build(request: Build, job: Job) -> None:
    """Sends the "files": each PDF, and a zip of the whole folder."""
    project = request.project
    recipe, table = write_project(project, job)
    built = build_game(recipe, job, table=table)
    downloads, keep = job.workspace.downloads, None
    pdfs = [downloads.keep_file(path, path.name) for path in built.files if path.suffix == ".pdf"]
    if "keep" in recipe.options():
        # The page hands this back, so that its next build continues what may be printed by then.
        saved = built.folder / load_game(project.game).saved_file
        keep = job.workspace.uploads.keep_file(saved, PRINTED_FILE)
    zipped = _zipped(f"{project.game}.zip", job)
    job.send("files", summary=built.summary, pdfs=pdfs, zip=zipped, keep=keep)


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
