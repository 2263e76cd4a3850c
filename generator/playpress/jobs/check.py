"""Checks a file, its bytes or bare cards, and mends what can be mended."""

import contextlib
import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from playpress.games import DEFAULT_GAME, game_of_format, judge_foreign, load_game
from playpress.intake.files import read_file
from playpress.intake.read_as import ReadAs
from playpress.intake.tables import WORKBOOK_SUFFIXES
from playpress.jobs.swap import write_whole
from playpress.model.errors import InputError, RuleError
from playpress.model.findings import Finding, Report, with_decks
from playpress.model.messages import Message
from playpress.model.saved import EARLIER, MANIFEST
from playpress.pipeline.protocol import Verdict

# The plane of order 256 fits.
MAX_MEGABYTES = 256
_TEXT_SUFFIXES = (".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".txt", ".dat", ".raw")
DECK_SUFFIXES = (*_TEXT_SUFFIXES, *WORKBOOK_SUFFIXES)
_NO_DECKS = {"readme", "license", "licence", "requirements", "node_modules", "credits", "credit"}
_NO_DECKS |= {"symbols"}


def check(
    source: str | os.PathLike[str] | Iterable[Iterable[object]], *, read_as: ReadAs | None = None
) -> Report:
    """Judge a game in a file, or cards that are each a list of symbols."""
    if isinstance(source, str | os.PathLike):
        return examine(read_game_file(Path(source)), os.fspath(source), read_as=read_as).report
    # Bytes are neither a path nor cards, and are refused as a list of numbers is.
    cards: Any = list(source) if isinstance(source, bytes) else source
    return examine(cards, "cards", read_as=read_as).report


def examine(
    source: bytes | Iterable[Iterable[object]], label: str, *, read_as: ReadAs | None = None
) -> Verdict:
    """Judge a file's bytes or bare cards; `label` names them in the report and in errors."""
    read_as = read_as or ReadAs()
    found = judge_foreign(source, label, read_as)
    if not isinstance(found, Verdict):
        game = game_of_format(found.format) or load_game(DEFAULT_GAME)
        found = game.check(found.fields, label)
    expected = read_as.expect_cards
    return found if expected is None else found._replace(report=_counted(found.report, expected))


def _counted(report: Report, expected: int) -> Report:
    if report.decks:
        return with_decks(report, tuple(_counted(deck, expected) for deck in report.decks))
    if report.cards == expected:
        return report
    message = Message("check-card-count", cards=report.cards, expected=expected)
    return replace(report, findings=(Finding("card-count", "error", message), *report.findings))


def mended_content(verdict: Verdict, suffix: str = ".txt") -> bytes:
    """A file of the mended or completed deck, in the form that the suffix names."""
    if names := [deck.path for deck in verdict.report.decks]:
        raise InputError(Message("fix-several-decks", file=verdict.report.path, names=names))
    if verdict.card is None:
        raise InputError(Message("fix-not-a-deck", file=verdict.report.path))
    if verdict.mend is None:
        raise RuleError(Message("fix-not-found", file=verdict.report.path))
    return verdict.mend.encode(suffix)


def write_new(path: Path, content: bytes) -> None:
    """Write a file that does not exist yet, whole or not at all."""
    staged = path.parent / f".playpress-{os.getpid()}.part"
    try:
        write_whole(staged, content)
        try:
            # Unlike a rename, a link never replaces a file.
            os.link(staged, path)
        except OSError:
            if os.path.lexists(path):
                raise InputError(Message("fix-exists", file=str(path))) from None
            staged.rename(path)
    except OSError as error:
        raise InputError(Message("fix-unwritable", file=str(path), cause=error.strerror)) from None
    finally:
        with contextlib.suppress(OSError):
            staged.unlink()


def read_game_file(path: Path) -> bytes:
    """The bytes of a file, unless it is too large to be a game."""
    return read_file(path, MAX_MEGABYTES, Message("check-advice", endings=DECK_SUFFIXES))


def deck_files(folder: Path) -> tuple[list[Path], list[Path]]:
    """What may be a deck in a folder and below it, or cannot be listed; and all that is skipped."""
    found: list[Path] = []
    skipped: list[Path] = []
    closed: list[OSError] = []
    for root, folders, names in os.walk(folder, onerror=closed.append):
        entered = [n for n in folders if _may_be_deck(n) and not Path(root, n).is_symlink()]
        if MANIFEST in names and EARLIER in entered:
            # The games that a build has set aside are not today's.
            entered.remove(EARLIER)
        skipped += [Path(root, name) for name in set(folders).difference(entered)]
        folders[:] = entered
        for path in (Path(root, name) for name in names):
            is_deck = _may_be_deck(path.name) and path.suffix.lower() in DECK_SUFFIXES
            (found if is_deck else skipped).append(path)
    return sorted(found + [Path(error.filename) for error in closed]), sorted(skipped)


def _may_be_deck(name: str) -> bool:
    """Hidden files, Excel's lock files and a project's own papers are not."""
    stem = Path(name).stem.lower()
    return not (
        name.startswith((".", "~$", "__")) or stem in _NO_DECKS or stem.endswith("piped-list")
    )
