"""Finds the pictures among a user's files, and names them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.picture_file import PictureFile
from playpress.symbols.pictures import sheets
from playpress.symbols.pictures.containers import (
    Entry,
    Location,
    folder_entries,
    is_document,
    read_head,
    zip_entries,
)
from playpress.symbols.pictures.formats import FORMAT_NAMES, format_of, is_pdf

_PICTURE_ENDING = re.compile(
    r"(\.(a?png|jpe?g|jpe|jfif|hei[cf]|hif|webp|avif|gif|tiff?|bmp|svgz?))+$", re.IGNORECASE
)
_ANY_ENDING = re.compile(r"\.[a-z][a-z0-9]{1,3}$")
# Camera raw files start like a TIFF, but only their thumbnail would be read.
_RAW_ENDING = re.compile(r"\.(arw|cr[23]|dng|nef|orf|pef|raf|rw2|srw)$", re.IGNORECASE)
_FOREIGN_ENDING = re.compile(r"\.(ai|emf|eps|ico|jp2|jxl|kra|psd|tga|wmf|xcf)$", re.IGNORECASE)
_STRAY = re.compile(r"^\.|^~\$|~$|\.(bak|tmp|part|crdownload|thm)$", re.IGNORECASE)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def is_picture_source(path: Path) -> bool:
    """Whether this is a folder, a picture, a PDF, or a zip that is not a spreadsheet."""
    if path.is_dir() or _is_single(path):
        return True
    is_zip = read_head(path).startswith((b"PK\x03\x04", b"PK\x05\x06"))
    return (is_zip or (path.is_file() and path.suffix.lower() == ".zip")) and not is_document(path)


def picture_file(path: Path, label: str, unpack: Callable[[], bytes] | None = None) -> PictureFile:
    """One file that is named elsewhere, such as in a word list."""
    return PictureFile(
        _stem(_printable(path.name)), _printable(label), Location(path, unpack=unpack)
    )


def find_pictures(
    source: Path,
    reporter: Reporter,
    skipped: Collection[Path] = (),
    *,
    skip_pdfs: bool = False,
    cut_apart: bool = False,
) -> list[PictureFile]:
    """The pictures in a folder or zip, in natural order, then those of subfolders, then of PDFs.

    `skipped` are the resolved paths of files that serve as something else. `skip_pdfs` passes
    over those inside a folder or zip.
    """
    found, documents, foreign = _sorted_files(source, skipped)
    labels = [label for label, _ in found]
    exported = {_stem(label) for label in labels}
    if lost := [label for label in foreign if label.rpartition(".")[0] not in exported]:
        reporter.warning(Message("pictures-skipped", labels=lost, formats=FORMAT_NAMES))
    if skip_pdfs and not _is_single(source):
        documents = []
    for label, location in documents:
        try:
            found += sheets.pages_of(label, location, reporter)
        except InputError as error:
            if not labels:
                raise
            # It may be no more than the terms of use that came with some clip art.
            reporter.warning(error.message)
    if not found:
        raise InputError(Message("pictures-none", formats=FORMAT_NAMES).at(source))
    inner = [label.rpartition("/")[0] + "/" for label in labels if "/" in label]
    if 0 < len(inner) < len(labels):
        folders = list(dict.fromkeys(inner))
        reporter.note(Message("pictures-in-subfolders", count=len(inner), folders=folders))
    found = _distinct(sheets.pieces_of(found, reporter) if cut_apart else found)
    names = _unique_names([label for label, _ in found])
    return [PictureFile(name, *one) for name, one in zip(names, found, strict=True)]


def _sorted_files(
    source: Path, skipped: Collection[Path]
) -> tuple[list[sheets.Labeled], list[sheets.Labeled], list[str]]:
    """The pictures, the PDFs, and the labels of pictures in other formats, in natural order."""
    pictures: list[sheets.Labeled] = []
    documents: list[sheets.Labeled] = []
    foreign: list[str] = []
    labeled = [(_printable("/".join(entry.parts)), entry) for entry in _entries(source, skipped)]
    for label, entry in sorted(labeled, key=lambda item: _natural_key(item[0])):
        is_foreign = _FOREIGN_ENDING.search(label)
        if label.lower().endswith(".pdf") or (is_pdf(entry.head) and not is_foreign):
            documents.append((label, entry.location))
        elif _is_picture(entry):
            pictures.append((label, entry.location))
        elif is_foreign or _RAW_ENDING.search(label):
            foreign.append(label)
    return pictures, documents, foreign


def _entries(source: Path, skipped: Collection[Path]) -> list[Entry]:
    if _is_single(source):
        return [Entry((source.name,), Location(source), read_head(source))]
    entries = folder_entries(source) if source.is_dir() else zip_entries(source)
    wanted = [entry for entry in entries if not _STRAY.search(entry.parts[-1])]
    return [one for one in wanted if not skipped or one.location.path.resolve() not in skipped]


def _is_single(path: Path) -> bool:
    head = read_head(path)
    named = path.suffix.lower() == ".pdf" or _PICTURE_ENDING.search(path.name)
    return bool(is_pdf(head) or format_of(head) or (named and path.is_file()))


def _distinct(found: Sequence[sheets.Labeled]) -> list[sheets.Labeled]:
    """A page or a piece gets a number where its label is taken."""
    taken = {label for label, location in found if isinstance(location, Location)}
    distinct = []
    for label, location in found:
        stem, dot, ending = label.rpartition(".")
        number = 1
        while label in taken and not isinstance(location, Location):
            number += 1
            label = f"{stem} ({number}){dot}{ending}"
        taken.add(label)
        distinct.append((label, location))
    return distinct


def _is_picture(entry: Entry) -> bool:
    """A file that is only named like a picture counts, so that it is reported, not lost."""
    name = entry.parts[-1]
    return bool(
        _PICTURE_ENDING.search(name) or (format_of(entry.head) and not _RAW_ENDING.search(name))
    )


def _printable(name: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("\ufffd", name))


def _stem(name: str) -> str:
    ending = _PICTURE_ENDING if _PICTURE_ENDING.search(name) else _ANY_ENDING
    return ending.sub("", name).strip() or name


def _natural_key(label: str) -> tuple[int, list[str | int], str]:
    """Sorts 2 before 10, and the same on every system."""
    pieces = re.split(r"([0-9]{1,30})", _stem(label).casefold())
    words = [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)]
    return (label.count("/"), words, label)


def _unique_names(labels: Sequence[str]) -> list[str]:
    """Each file's stem; where those clash, with its folder, then its ending, then a number."""
    names = [_stem(label.rpartition("/")[2]) for label in labels]
    numbered = [f"{label} ({number})" for number, label in enumerate(labels, 1)]
    for longer_names in ([_stem(label) for label in labels], labels, numbered):
        uses = Counter(name.casefold() for name in names)
        names = [
            name if uses[name.casefold()] == 1 else longer
            for name, longer in zip(names, longer_names, strict=True)
        ]
    return names
