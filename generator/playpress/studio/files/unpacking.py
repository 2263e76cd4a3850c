"""Unpacks a zipped project as plain files in one folder, and tells which paths stay there."""

import os
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from playpress.intake.zips import BOUNDED_METHODS, ZIP_ERRORS, member_paths
from playpress.jobs.build import RECIPE_FILE
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.studio.files.names import safe_name
from playpress.symbols.pictures.formats import MAX_ENTRIES

MAX_UNPACKED_BYTES = 1_000_000_000


def holds_recipe(path: Path) -> bool:
    """Whether a file is a zip with a recipe in it."""
    with suppress(OSError, *ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        return any(parts[-1:] == [RECIPE_FILE] for parts in _files(archive).values())
    return False


def unpack(path: Path, label: str, folder: Path, reporter: Reporter) -> Path:
    """Gives the recipe nearest the top. A link becomes a file that holds the link's text."""
    with zipfile.ZipFile(path) as archive:
        members = _files(archive)
        _require_bounded(list(members), label)
        for done, (member, parts) in enumerate(members.items()):
            reporter.progress(Message("studio-stage-unpacking"), done, len(members))
            target = folder.joinpath(*parts)
            try:
                target.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, target.open("wb") as file:
                    shutil.copyfileobj(packed, file)
            except (OSError, *ZIP_ERRORS):
                damaged = Message("studio-zip-damaged", file=label, member=member.filename)
                raise InputError(damaged) from None
    recipes = folder.rglob(RECIPE_FILE)
    return min(recipes, key=lambda found: (len(found.parts), found), default=folder / RECIPE_FILE)


def is_inside(value: str, start: Path, top: Path) -> bool:
    """Whether a path leads from `start` to something in `top`. Nothing outside is looked at."""
    if PureWindowsPath(value).anchor or value.startswith("~"):
        return False
    depth = len(start.relative_to(top).parts)
    for part in PureWindowsPath(value).parts:
        depth += -1 if part == ".." else 1
        if depth < 0:
            return False
    # Only Windows takes a backslash for a separator, so the path must stay inside either way.
    path = Path(os.path.normpath(start / value))
    return path.is_relative_to(top) and os.path.lexists(path)


def _files(archive: zipfile.ZipFile) -> dict[zipfile.ZipInfo, list[str]]:
    """Each file's path in safe names, without those that are hidden or climb out."""
    members = [member for member in archive.infolist() if not member.is_dir()]
    return {
        member: list(map(safe_name, parts))
        for member, parts in zip(members, member_paths(members), strict=True)
        if parts and not any(part.startswith((".", "__MACOSX")) for part in parts)
    }


def _require_bounded(members: list[zipfile.ZipInfo], label: str) -> None:
    if len(members) > MAX_ENTRIES or sum(one.file_size for one in members) > MAX_UNPACKED_BYTES:
        limits = {"files": MAX_ENTRIES, "megabytes": MAX_UNPACKED_BYTES // 10**6}
        raise InputError(Message("studio-zip-too-large", file=label, **limits))
    if any(member.compress_type not in BOUNDED_METHODS for member in members):
        raise InputError(Message("studio-zip-method", file=label))
