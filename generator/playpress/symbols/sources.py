"""Opens what a game is made from as a table: a built-in set, pictures, a list or symbols.json."""

import dataclasses
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from playpress.intake.files import read_file
from playpress.intake.manifest import Manifest
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.catalog.sets import DEFAULT_SET
from playpress.symbols.lists.cells import PictureFinder
from playpress.symbols.options import (
    PACKAGE_SUFFIXES,
    PIPED_LIST_FILE,
    STANDARD_INPUT,
    ReadingOptions,
    SymbolOptions,
    list_megabytes,
)
from playpress.symbols.pictures import PictureFile, find_pictures, is_picture_source
from playpress.symbols.table import Cell, Column, Row, Table, row_ids
from playpress.symbols.table_file import decode_table

_OWN_FORMAT = re.compile(rb'"format"\s*:\s*"playpress\.')


def open_table(
    options: SymbolOptions,
    reporter: Reporter,
    piped: bytes | None = None,
    besides: Collection[Path] = (),
) -> Table:
    """`piped` is the list on standard input. The files `besides` are no symbols."""
    name, path = str(options.source), options.locate(options.source)
    if name == STANDARD_INPUT:
        if piped is None:
            raise InputError(Message("source-not-piped"))
        return _from_file(piped, Message("standard-input"), Path(options.folder), options, reporter)
    try:
        if is_built_in(options):
            return _from_catalog(name, path, options.lang, options.locale)
        if name in catalog.set_names():
            reporter.note(Message("source-hides-set", name=name))
        if holds_pictures(options):
            table = _from_pictures(path, name, besides, options, reporter)
        else:
            content = read_file(path, list_megabytes(name), Message("source-advice"), name)
            table = _from_file(content, name, path.parent, options, reporter)
        return dataclasses.replace(table, title=table.title or title_of(path))
    except OSError as error:
        message = Message("file-unreadable", file=name, cause=error.strerror, advice=None)
        raise InputError(message) from None


def read_table(
    content: bytes,
    label: str,
    options: ReadingOptions,
    reporter: Reporter,
    pictures: Mapping[str, PictureFile] | None = None,
) -> Table:
    """An uploaded list. No file is looked for: a cell names one of the `pictures`, or none."""
    from playpress.symbols.lists.reader import read_list

    return read_list(content, label, options, PictureFinder(None, pictures or {}), reporter)


def is_built_in(options: SymbolOptions) -> bool:
    """Whether the source can only be a set's name. A user's file hides any set but the default."""
    return options.source == DEFAULT_SET or not options.locate(options.source).exists()


def title_of(path: Path) -> str:
    """The title that a file's or a folder's name gives."""
    if path.name == PIPED_LIST_FILE:
        return ""
    name = path.resolve().name if path.is_dir() else path.stem
    # A name in another encoding than the system's holds surrogates.
    words = _words(re.sub(r"(?<=\D)-|-(?=\D)", " ", name)).encode(errors="ignore").decode()
    return words[:1].upper() + words[1:]


def holds_pictures(options: SymbolOptions) -> bool:
    """Whether the source is a folder, zip or PDF of pictures. Word and Anki save zips too."""
    path = options.locate(options.source)
    if options.source == STANDARD_INPUT or is_built_in(options) or not is_picture_source(path):
        return False
    if path.is_dir():
        return True
    from playpress.symbols.lists.packages import main_part

    return not (path.suffix.lower() in PACKAGE_SUFFIXES or main_part(path))


def _from_catalog(name: str, path: Path, lang: str, locale: str | None) -> Table:
    if name.lower() not in catalog.set_names():
        beside = [file.name for file in path.parent.iterdir()] if path.parent.is_dir() else []
        hint = did_you_mean(path.name, [*catalog.set_names(), *beside])
        raise InputError(Message("source-missing", name=name, hint=hint))
    table = catalog.load_set(name.lower(), lang).table
    if locale:
        return dataclasses.replace(table, title=catalog.load_set(table.label, locale).title)
    return table


def _from_pictures(
    path: Path, label: str, besides: Collection[Path], options: SymbolOptions, reporter: Reporter
) -> Table:
    # The cards of an earlier build are no symbols either.
    others = [*Manifest(path).own_files(), *besides] if path.is_dir() else besides
    skipped = {other.resolve() for other in others}
    files = find_pictures(
        path, reporter, skipped, skip_pdfs=options.skip_pdfs, cut_apart=options.cut_apart
    )
    rows = tuple(
        Row(row_id, (Cell("picture", file.label), Cell("text", _words(file.name))), file.name)
        for row_id, file in zip(row_ids(file.label for file in files), files, strict=True)
    )
    columns = (Column("picture"), Column("name"))
    return Table(label, "pictures", "", columns, rows, {file.label: file for file in files})


def _from_file(
    content: bytes, label: str, folder: Path, options: ReadingOptions, reporter: Reporter
) -> Table:
    if _OWN_FORMAT.search(content[:200]):
        return decode_table(content, label, folder)
    from playpress.symbols.lists.reader import read_list

    return read_list(content, label, options, PictureFinder(folder, {}), reporter)


def _words(name: str) -> str:
    return " ".join(name.replace("_", " ").split()) or name
