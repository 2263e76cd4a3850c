"""Lists the files in a folder or a zip. Nothing is ever unpacked to disk."""

import os
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playpress.intake.zips import BOUNDED_METHODS, ZIP_ERRORS, member_parts
from playpress.model.errors import InputError
from playpress.model.saved import MANIFEST
from playpress.symbols.pictures.formats import (
    HEAD_BYTES,
    MAX_ENTRIES,
    UnusableError,
    check_bytes,
)

_STRAY_FOLDERS = {"__macosx", "@eadir", "$recycle.bin", "system volume information"}
_ENCRYPTED = 0x1


@dataclass(frozen=True, slots=True)
class Location:
    """A file, or the member at an index of a zip file."""

    path: Path
    member: int | None = None

    def read(self) -> bytes:
        """The whole content, or UnusableError."""
        with _explained():
            if self.member is None:
                if self.path.exists() and not self.path.is_file():
                    raise UnusableError("it is not a file. Name one picture.")
                check_bytes(self.path.stat().st_size)
                return self.path.read_bytes()
            with zipfile.ZipFile(self.path) as archive:
                member = archive.infolist()[self.member]
                check_bytes(member.file_size)
                with archive.open(member) as stream:
                    return stream.read(member.file_size)


@dataclass(frozen=True, slots=True)
class Entry:
    """A file's path inside its container, and its first bytes if they can be read."""

    parts: tuple[str, ...]
    location: Location
    head: bytes


def folder_entries(folder: Path) -> Iterator[Entry]:
    """The files at any depth, without hidden folders and those that playpress wrote."""
    count = 0
    for parent, folders, names in os.walk(folder, onerror=_refuse_folder):
        count += len(folders) + len(names)
        _check_count(folder, count)
        folders[:] = [
            name
            for name in folders
            if not _is_stray(name) and not os.path.lexists(Path(parent, name, MANIFEST))
        ]
        for path in (Path(parent, name) for name in names):
            yield Entry(path.relative_to(folder).parts, Location(path), read_head(path))


def zip_entries(path: Path) -> Iterator[Entry]:
    """The members of a zip, by the same rules as for a folder."""
    try:
        with _explained(), zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            _check_count(path, len(members))
            paths = [_inner_parts(member) for member in members]
            outputs = {parts[:-1] for parts in paths if parts[-1:] == (MANIFEST,)} - {()}
            for index, (member, parts) in enumerate(zip(members, paths, strict=True)):
                ours = any(parts[:depth] in outputs for depth in range(len(parts)))
                if parts and not (member.is_dir() or ours or any(map(_is_stray, parts[:-1]))):
                    yield Entry(parts, Location(path, index), _member_head(archive, member))
    except UnusableError as error:
        raise InputError(f"{path}: {error}") from None


def is_document(path: Path) -> bool:
    """Whether a zip is really a workbook or another office document."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = set(archive.namelist())
    except (OSError, *ZIP_ERRORS):
        return path.suffix.lower() in (".xlsx", ".xlsm", ".xlsb", ".ods")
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
        raise UnusableError("the zip has a password. Unpack it, and give the folder.")
    if member.compress_type not in BOUNDED_METHODS:
        raise UnusableError("the zip is not packed by Deflate. Unpack it, and give the folder.")
    with suppress(*ZIP_ERRORS), archive.open(member) as stream:
        return stream.read(HEAD_BYTES)
    return b""


def _inner_parts(member: zipfile.ZipInfo) -> tuple[str, ...]:
    return tuple(part for part in member_parts(member) if part != "..")


def _is_stray(folder: str) -> bool:
    return folder.startswith(".") or folder.lower() in _STRAY_FOLDERS


def _check_count(source: Path, count: int) -> None:
    if count > MAX_ENTRIES:
        raise InputError(
            f"{source}: it holds more than the limit of {MAX_ENTRIES:,} files and folders. "
            "Copy the pictures for the deck into a folder of their own."
        )


def _refuse_folder(error: OSError) -> None:
    raise InputError(f"{error.filename}: the folder cannot be read ({error.strerror}).")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise UnusableError("there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise UnusableError(f"it cannot be read ({error.strerror or error}).") from None
    except ZIP_ERRORS:
        raise UnusableError("the zip is damaged or cut short. Copy or pack it again.") from None
