"""Opens what a game is made from: a built-in set, pictures, a list or typed symbols."""

import dataclasses
import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from playpress.intake.files import read_file
from playpress.intake.manifest import Manifest
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean, printed
from playpress.model.reporter import Reporter
from playpress.symbols import catalog, typed
from playpress.symbols.catalog.sets import DEFAULT_SET
from playpress.symbols.options import (
    PACKAGE_SUFFIXES,
    PIPED_LIST_FILE,
    STANDARD_INPUT,
    SymbolOptions,
    list_megabytes,
)
from playpress.symbols.part import at_places, part_note, sampled
from playpress.symbols.pictures import find_pictures, is_picture_source, picture_file
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec


def open_source(
    options: SymbolOptions,
    reporter: Reporter,
    piped: bytes | None = None,
    besides: Collection[Path] = (),
) -> SymbolSet:
    """`piped` is the list on standard input. The files `besides` are no symbols."""
    found = _opened(options, reporter, piped, besides)
    if found.kind != "list" and (options.rows or options.sample):
        specs = sampled(at_places(found.specs, options.rows), options.sample, options.seed)
        reporter.note(part_note(specs, len(found.specs)))
        # A set would be topped up to its usual size again.
        kind = "lesson" if found.kind == "set" else found.kind
        found = dataclasses.replace(found, specs=tuple(specs), kind=kind)
    if found.title and found.label != DEFAULT_SET:
        return found
    return dataclasses.replace(found, title=found.title or printed("untitled"), untitled=True)


def _opened(
    options: SymbolOptions, reporter: Reporter, piped: bytes | None, besides: Collection[Path]
) -> SymbolSet:
    name, path = str(options.source), options.locate(options.source)
    if name == STANDARD_INPUT:
        if piped is None:
            raise InputError(Message("source-not-piped"))
        return _from_list(
            piped, Message("standard-input"), "", Path(options.folder), options, reporter
        )
    try:
        if is_built_in(options):
            return _from_catalog(name, path, options.lang, options.locale)
        if name in catalog.set_names():
            reporter.note(Message("source-hides-set", name=name))
        title = "" if path.name == PIPED_LIST_FILE else _title_of(path)
        # An old recipe took an Anki package for a zip of pictures.
        is_package = options.edition > 1 and path.is_file() and _is_package(path)
        if not is_package and is_picture_source(path):
            return _from_pictures(path, name, title, besides, options, reporter)
        content = read_file(path, list_megabytes(name), Message("source-advice"), name)
        return _from_list(content, name, title, path.parent, options, reporter)
    except OSError as error:
        message = Message("file-unreadable", file=name, cause=error.strerror, advice=None)
        raise InputError(message) from None


def _is_package(path: Path) -> bool:
    from playpress.symbols.lists.packages import main_part

    return path.suffix.lower() in PACKAGE_SUFFIXES or bool(main_part(path))


def is_built_in(options: SymbolOptions) -> bool:
    """Whether the source can only be a set's name. A user's file hides any set but the default."""
    return options.source == DEFAULT_SET or not options.locate(options.source).exists()


def _from_catalog(name: str, path: Path, lang: str, locale: str | None) -> SymbolSet:
    if name.lower() not in catalog.set_names():
        beside = [file.name for file in path.parent.iterdir()] if path.parent.is_dir() else []
        hint = did_you_mean(path.name, [*catalog.set_names(), *beside])
        raise InputError(Message("source-missing", name=name, hint=hint))
    found = catalog.load_set(name.lower(), lang)
    kind: Literal["lesson", "set"] = "lesson" if found.lesson else "set"
    title = catalog.load_set(found.name, locale).title if locale else found.title
    return SymbolSet(found.name, kind, title, found.specs, found.faces)


def _from_pictures(
    path: Path,
    label: str,
    title: str,
    besides: Collection[Path],
    options: SymbolOptions,
    reporter: Reporter,
) -> SymbolSet:
    # The cards of an earlier build are no symbols either.
    others = [*Manifest(path).own_files(), *besides] if path.is_dir() else besides
    skipped = {other.resolve() for other in others}
    files = find_pictures(
        path, reporter, skipped, skip_pdfs=options.edition == 1, cut_apart=options.cut_apart
    )
    specs = tuple(
        SymbolSpec(
            file.name, (FaceSpec("picture", file.label), FaceSpec("text", _words(file.name)))
        )
        for file in files
    )
    return SymbolSet(label, "pictures", title, specs, "first", {file.label: file for file in files})


def _from_list(
    content: bytes, label: str, title: str, folder: Path, options: SymbolOptions, reporter: Reporter
) -> SymbolSet:
    if re.search(rb'"format"\s*:\s*"playpress\.', content[:200]):
        specs, own_title = typed.decode_typed(content, label)
        return typed.open_typed(specs, label, own_title or title, folder, options, reporter)
    from playpress.symbols.lists.options import list_options
    from playpress.symbols.lists.reader import read_list

    listed = read_list(content, label, list_options(options, beside=folder), reporter)
    found = typed.typed_set(listed.specs, label, listed.title or title, folder, options, reporter)
    packed = {name: picture_file(Path(name), name, read) for name, read in listed.pictures.items()}
    return dataclasses.replace(found, kind="list", files={**found.files, **packed})


def _words(name: str) -> str:
    return " ".join(name.replace("_", " ").split()) or name


def _title_of(path: Path) -> str:
    name = path.resolve().name if path.is_dir() else path.stem
    # A name in another encoding than the system's holds surrogates.
    words = _words(re.sub(r"(?<=\D)-|-(?=\D)", " ", name)).encode(errors="ignore").decode()
    return words[:1].upper() + words[1:]
