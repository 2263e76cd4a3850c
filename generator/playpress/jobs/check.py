"""Check a file, its bytes or bare cards, and mend what can be mended."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from playpress.games.dobble import saved as deck_format
from playpress.games.dobble.check.deck import Examined, examine_cards, examine_deck
from playpress.games.dobble.readers.cards import Cards
from playpress.games.dobble.readers.options import MAX_BYTES, ReadAs
from playpress.games.dobble.readers.read import (
    Reading,
    SavedFile,
    read_cards,
    read_deck,
    within_limits,
)
from playpress.games.dobble.readers.write import encode_cards
from playpress.model.errors import InputError, RuleError, listing
from playpress.model.findings import Finding, Report
from playpress.model.saved import convert_saved

__all__ = [
    "Examined",
    "ReadAs",
    "check",
    "check_content",
    "deck_files",
    "examine",
    "mended_content",
    "read_file",
    "read_stream",
    "write_new",
]

DECK_SUFFIXES = (".json", ".jsonl", ".csv", ".tsv", ".txt", ".dat", ".raw", ".xlsx", ".xls", ".ods")
_NO_DECKS = (
    "readme",
    "license",
    "licence",
    "requirements",
    "node_modules",
    "credits",
    "credit",
    "piped-list",
)
_DREBO_FORMAT = "playpress.drebo"


def check(
    source: str | os.PathLike[str] | Iterable[Iterable[object]], *, read_as: ReadAs | None = None
) -> Report:
    """Judge a deck or a DREBO game in a file, or cards that are each a list of symbols.

    A broken rule is in the report. InputError means that there is no verdict: the source cannot
    be read, or can be read in two ways, and `read_as` has to say which.
    """
    if isinstance(source, str | os.PathLike):
        return check_content(read_file(Path(source)), os.fspath(source), read_as=read_as)
    return _examine_reading(read_cards(source, "cards"), "cards").report


def check_content(content: bytes, label: str, *, read_as: ReadAs | None = None) -> Report:
    """Like `check`, for the bytes of a file; `label` names it in the report and in errors."""
    return examine(content, label, read_as=read_as).report


def examine(content: bytes, label: str, *, read_as: ReadAs | None = None) -> Examined:
    """Like `check_content`, with the cards as they were read and as they should be."""
    found = read_deck(content, label, read_as or ReadAs())
    if isinstance(found, Reading):
        return _examine_reading(found, label)
    return _examine_saved(found, label)


def mended_content(examined: Examined, suffix: str = ".txt") -> bytes:
    """A file of the mended or completed deck, in the form that the suffix names."""
    label = examined.report.path
    if examined.cards is None:
        raise InputError(f"--fix: {label} is not a deck of cards, and only those can be mended.")
    if examined.mended is None:
        raise RuleError(f"--fix: no small edit mends {label}, so nothing was written.")
    content = encode_cards(examined.mended, suffix)
    try:
        again = examine(content, label)
    except InputError:
        again = None
    if not (again and again.report.valid and again.report.cards == len(examined.mended)):
        raise RuleError(
            f"--fix: the cards of {label} would not be a valid deck in this form, so nothing was "
            "written. A .json file keeps any names, but no file of bare cards keeps piles."
        )
    return content


def write_new(path: Path, content: bytes) -> None:
    """Write a file that does not exist yet."""
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise InputError(f"--fix: {path} exists already. Name a new file.") from None
    except OSError as error:
        raise InputError(f"--fix: cannot write {path}: {error.strerror}.") from None


def read_file(path: Path) -> bytes:
    """The bytes of a file, unless it is too large to be a deck."""
    try:
        # Asked first, since Windows takes opening a folder for a lack of permission.
        if path.is_dir():
            kinds = listing(DECK_SUFFIXES, last="or")
            raise InputError(f"{path}: this is a folder. Expected a file: {kinds}.")
        if path.stat().st_size > MAX_BYTES:
            raise _too_large(str(path))
        with path.open("rb") as file:
            return read_stream(file, str(path))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    except ValueError:
        raise InputError(f"{str(path)!r} is not the name of a file.") from None


def read_stream(stream: BinaryIO, label: str) -> bytes:
    """Like `read_file`, for standard input or a pipe."""
    content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise _too_large(label)
    return content


def deck_files(folder: Path) -> list[Path]:
    """The files that may be decks in a folder and below it, and whatever cannot be listed."""
    found: list[Path] = []
    closed: list[OSError] = []
    for root, folders, names in os.walk(folder, onerror=closed.append):
        folders[:] = filter(_may_be_deck, folders)
        paths = (Path(root, name) for name in filter(_may_be_deck, names))
        found += [path for path in paths if path.suffix.lower() in DECK_SUFFIXES]
    return sorted(found + [Path(error.filename) for error in closed])


def _may_be_deck(name: str) -> bool:
    """Hidden files, Excel's lock files and a project's own papers are not."""
    return not name.startswith((".", "~$", "__")) and Path(name).stem.lower() not in _NO_DECKS


def _too_large(label: str) -> InputError:
    return InputError(
        f"{label}: larger than {MAX_BYTES >> 20} MB, which is past the limit. "
        "Decks up to order 256 can be checked."
    )


def _examine_reading(reading: Reading, label: str) -> Examined:
    def with_line(finding: Finding) -> Finding:
        known = finding.cards and reading.lines
        return replace(finding, line=reading.lines[finding.cards[0] - 1]) if known else finding

    examined = examine_cards(reading.cards, label)
    findings = tuple(map(with_line, examined.report.findings))
    return replace(
        examined, report=replace(examined.report, findings=findings, reading=reading.how)
    )


def _examine_saved(saved: SavedFile, label: str) -> Examined:
    if saved.format == _DREBO_FORMAT:
        from playpress.games.drebo.check.game import check_saved_game

        return Examined(check_saved_game(saved.fields, label))
    deck = convert_saved(
        saved.fields, deck_format.Deck, deck_format.FORMAT, deck_format.VERSION, label
    )
    within_limits(Cards.of(card.symbols for card in deck.cards), label)
    examined = examine_deck(deck, label)
    printed = any(card.placements for card in deck.cards)
    how = f"a playpress deck, {'with' if printed else 'without'} its layout"
    return replace(examined, report=replace(examined.report, reading=how))
