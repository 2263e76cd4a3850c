"""Unpacks a zipped project as plain files in one folder, and tells which paths stay there."""

import os
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from playpress.intake.zips import BOUNDED_METHODS, ZIP_ERRORS, member_parts
from playpress.jobs.build import RECIPE_FILE
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.studio.names import safe_name
from playpress.symbols.pictures.formats import MAX_ENTRIES

MAX_UNPACKED_BYTES = 1_000_000_000


def holds_recipe(path: Path) -> bool:
    """Whether a file is a zip with a recipe in it."""
    with suppress(OSError, *ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        return any(_parts(member)[-1:] == [RECIPE_FILE] for member in archive.infolist())
    return False


def unpack(path: Path, label: str, folder: Path, reporter: Reporter) -> Path:
    """Gives the recipe nearest the top. A link becomes a file that holds the link's text."""
    with zipfile.ZipFile(path) as archive:
        members = [one for one in archive.infolist() if _parts(one) and not one.is_dir()]
        _require_bounded(members, label)
        for done, member in enumerate(members):
            reporter.progress(Message("studio-stage-unpacking"), done, len(members))
            target = folder.joinpath(*_parts(member))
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


def _parts(member: zipfile.ZipInfo) -> list[str]:
    """The member's path in safe names; nothing for a hidden file or one that climbs out."""
    parts = member_parts(member)
    hidden = any(part.startswith((".", "__MACOSX")) for part in parts)
    return [] if hidden else list(map(safe_name, parts))


def _require_bounded(members: list[zipfile.ZipInfo], label: str) -> None:
    if len(members) > MAX_ENTRIES or sum(one.file_size for one in members) > MAX_UNPACKED_BYTES:
        limits = {"files": MAX_ENTRIES, "megabytes": MAX_UNPACKED_BYTES // 10**6}
        raise InputError(Message("studio-zip-too-large", file=label, **limits))
    if any(member.compress_type not in BOUNDED_METHODS for member in members):
        raise InputError(Message("studio-zip-method", file=label))
