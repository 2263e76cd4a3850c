"""Decides whether dropped files are a list with its pictures, or pictures and stray text."""

from collections.abc import Sequence

from playpress.model.messages import Message
from playpress.studio.job import Job
from playpress.studio.store import StoredFile
from playpress.symbols.lists.cells import is_picture_name
from playpress.symbols.lists.reader import names_a_picture
from playpress.symbols.options import PACKAGE_SUFFIXES, list_megabytes

_LIST_SUFFIXES = (
    ".csv",
    ".tsv",
    ".tab",
    ".txt",
    ".xlsx",
    ".xlsm",
    ".xls",
    ".ods",
    *PACKAGE_SUFFIXES,
)


def sort_out(files: Sequence[StoredFile], job: Job) -> tuple[StoredFile | None, list[StoredFile]]:
    """The list to read, if any, and the files that are no lists. Other lists get a warning."""
    lists = [stored for stored in files if stored.name.lower().endswith(_LIST_SUFFIXES)]
    others = [stored for stored in files if stored not in lists]
    names = [stored.name for stored in others]
    if any(is_picture_name(name) or name.lower().endswith(".zip") for name in names):
        chosen = next((stored for stored in lists if _names_any(stored, names, job)), None)
    else:
        chosen = next(iter(lists), None)
    if stray := [stored.name for stored in lists if stored is not chosen]:
        job.warning(Message("studio-one-list" if chosen else "studio-stray-list", files=stray))
    return chosen, others


def _names_any(stored: StoredFile, pictures: Sequence[str], job: Job) -> bool:
    content = job.workspace.uploads.read(stored, list_megabytes(stored.name))
    return names_a_picture(content, pictures)
