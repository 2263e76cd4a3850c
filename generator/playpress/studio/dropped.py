"""Decides whether dropped files are a list with its pictures, or pictures and stray text."""

from collections.abc import Sequence

from playpress.intake.wordlists.cells import is_picture_name
from playpress.intake.wordlists.options import MOST_BYTES, ListOptions
from playpress.intake.wordlists.reader import names_a_picture
from playpress.model.errors import listing
from playpress.studio.job import Job
from playpress.studio.store import Kept

_LIST_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


def sort_out(files: Sequence[Kept], job: Job) -> tuple[Kept | None, list[Kept]]:
    """The list to read, if any, and the files that are no lists. Other lists get a warning."""
    lists = [kept for kept in files if kept.name.lower().endswith(_LIST_SUFFIXES)]
    others = [kept for kept in files if kept not in lists]
    names = [kept.name for kept in others]
    if any(is_picture_name(name) or name.lower().endswith(".zip") for name in names):
        chosen = next((kept for kept in lists if _names_any(kept, names, job)), None)
    else:
        chosen = next(iter(lists), None)
    if stray := [kept.name for kept in lists if kept is not chosen]:
        cause = "one list is read at a time" if chosen else "none of the pictures is named there"
        job.warning(f"Left out {listing(stray, 5)}, because {cause}.")
    return chosen, others


def _names_any(kept: Kept, pictures: Sequence[str], job: Job) -> bool:
    with job.workspace.uploads.path(kept).open("rb") as file:
        return names_a_picture(file.read(MOST_BYTES + 1), ListOptions(known_pictures=pictures))
