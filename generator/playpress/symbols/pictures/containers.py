"""Lists the files in a folder or a zip. Nothing is ever unpacked to disk."""

import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playpress.intake.tables import WORKBOOK_SUFFIXES
from playpress.intake.zips import BOUNDED_METHODS, ZIP_ERRORS, member_paths
from playpress.model.errors import InputError, naming
from playpress.model.messages import Message
from playpress.model.saved import MANIFEST
from playpress.symbols.pictures.formats import HEAD_BYTES, MAX_ENTRIES, check_bytes

_STRAY_FOLDERS = {"__macosx", "@eadir", "$recycle.bin", "system volume information"}
_ENCRYPTED = 0x1


@dataclass(frozen=True, slots=True)
class Location:
    """A file, or the member at an index of a zip file."""

    path: Path
    member: int | None = None
    # What reads a picture that is packed into a list.
    unpack: Callable[[], bytes] | None = None

    def read(self) -> bytes:
        """The whole content, or an InputError that does not name the file."""
        if self.unpack:
            return self.unpack()
        with _explained():
            if self.member is None:
                if self.path.exists() and not self.path.is_file():
                    raise InputError(Message("picture-not-a-file"))
                check_bytes(self.path.stat().st_size)
                return self.path.read_bytes()
            with zipfile.ZipFile(self.path) as archive:
                member = archive.infolist()[self.member]
                check_bytes(member.file_size)
                with archive.open(member) as stream:
                    return stream.read(member.file_size)


class Entry(NamedTuple):
    """A file's path inside its container, and its first bytes if they can be read."""

    parts: tuple[str, ...]
    location: Location
    head: bytes


def folder_entries(folder: Path) -> Iterator[Entry]:
    """The files at any depth, without hidden folders and those that playpress wrote."""
    count = 0
    for parent, folders, names in os.walk(folder, onerror=_refuse_folder):
        count += len(folders) + len(names)
        if count > MAX_ENTRIES:
            raise InputError(Message("pictures-too-many-entries", limit=MAX_ENTRIES).at(folder))
        folders[:] = [
            name
            for name in folders
            if not _is_stray(name) and not os.path.lexists(Path(parent, name, MANIFEST))
        ]
        for path in (Path(parent, name) for name in names):
            yield Entry(path.relative_to(folder).parts, Location(path), read_head(path))


def zip_entries(path: Path) -> Iterator[Entry]:
    """The members of a zip, by the same rules as for a folder."""
    with naming(path), _explained(), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        if len(members) > MAX_ENTRIES:
            raise InputError(Message("pictures-too-many-entries", limit=MAX_ENTRIES))
        named = member_paths(members)
        paths = [tuple(part for part in parts if part != "..") for parts in named]
        outputs = {parts[:-1] for parts in paths if parts[-1:] == (MANIFEST,)} - {()}
        for index, (member, parts) in enumerate(zip(members, paths, strict=True)):
            ours = any(parts[:depth] in outputs for depth in range(len(parts)))
            if parts and not (member.is_dir() or ours or any(map(_is_stray, parts[:-1]))):
                yield Entry(parts, Location(path, index), _member_head(archive, member))


def is_document(path: Path) -> bool:
    """Whether a zip is really a workbook or another office document."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = set(archive.namelist())
    except (OSError, *ZIP_ERRORS):
        return path.suffix.lower() in WORKBOOK_SUFFIXES
    return bool(
        names & {"[Content_Types].xml", "xl/workbook.xml", "mimetype", "Index/Document.iwa"}
    )


def read_head(path: Path) -> bytes:
    """The first bytes of a regular file. Opening a pipe or a device could wait for ever."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as stream:
                return stream.read(HEAD_BYTES)
    return b""


def _member_head(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise InputError(Message("pictures-zip-locked"))
    if member.compress_type not in BOUNDED_METHODS:
        raise InputError(Message("pictures-zip-method"))
    with suppress(*ZIP_ERRORS), archive.open(member) as stream:
        return stream.read(HEAD_BYTES)
    return b""


def _is_stray(folder: str) -> bool:
    return folder.startswith(".") or folder.lower() in _STRAY_FOLDERS


def _refuse_folder(error: OSError) -> None:
    raise InputError(Message("pictures-folder-unreadable", cause=error.strerror).at(error.filename))


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise InputError(Message("picture-missing")) from None
    except OSError as error:
        raise InputError(Message("picture-unreadable", cause=error.strerror or error)) from None
    except ZIP_ERRORS:
        raise InputError(Message("pictures-zip-damaged")) from None
