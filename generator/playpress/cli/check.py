"""`playpress check`: judge decks and saved games."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from playpress.cli.streams import show, tell
from playpress.intake.read_as import LAYOUTS, ReadAs
from playpress.model.errors import InputError
from playpress.model.messages import Message

if TYPE_CHECKING:
    from playpress.pipeline.protocol import Verdict

_STDIN = "-"


@click.command()
@click.argument("files", nargs=-1, metavar="FILE...")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["text", "json", "junit", "github"]),
    default="text",
    help="How to write the report.  [default: text]",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--expect-cards", type=int, metavar="N", help="Fail unless a deck has N cards.")
@click.option("--allow-uneven", is_flag=True, help="Let cards differ in their number of symbols.")
@click.option(
    "--fix",
    metavar="OUT",
    type=click.Path(path_type=Path),
    help="Write the mended or completed deck to a new .txt, .csv, .tsv or .json file.",
)
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS),
    help="A card in each row or column; or in each row or column of an incidence matrix.",
)
@click.option(
    "--separator", metavar="CHAR", help="The separator: a character, or a word such as tab."
)
@click.option("--skip-rows", type=int, metavar="N", help="Lines on top that are no part of a card.")
@click.option("--skip-columns", type=int, metavar="N", help="Likewise, columns on the left.")
@click.option("--worksheet", metavar="NAME", help="The one sheet, or JSON key, to check.")
@click.option("--encoding", metavar="NAME", help="The text's encoding, such as cp1250.")
def check(
    files: tuple[str, ...], format_name: str, strict: bool, fix: Path | None, **reading: Any
) -> None:
    """Validate decks and saved games, and say what to fix.

    FILE is a game that playpress saved, any deck as text, CSV, JSON or a workbook, a folder of
    those, or - for standard input. How to read it is worked out, and the report says how.

    Exit status: 0 all valid, 1 a rule is broken, 2 a file cannot be read.
    """
    from playpress.cli.check_formats import FORMATS, Run, as_summary, status
    from playpress.model.findings import printable

    read_as = ReadAs(**reading)
    if not files and (sys.stdin is None or sys.stdin.isatty()):
        raise click.UsageError("Name a file or a folder to check, or - for standard input.")
    names, skipped = _expanded(files or (_STDIN,))
    if fix and len(names) > 1:
        raise InputError(Message("fix-one-at-a-time", count=len(names)))
    if fix and os.path.lexists(fix):
        raise InputError(Message("fix-exists", file=str(fix)))
    reports = []
    for name in names:
        verdict = _examine(name, read_as)
        report = verdict.report
        reports.append(report)
        if status(report, strict) == 2:
            tell(printable(f"Error: {report.path}: {report.errors[0].message}"))
    run = Run(reports, strict, skipped)
    if output := FORMATS[format_name](run):
        show(output)
    if format_name == "github" and (summary := os.environ.get("GITHUB_STEP_SUMMARY")):
        _append_summary(Path(summary), as_summary(run))
    worst = max(status(report, strict) for report in reports)
    if fix and worst < 2:
        _write_mended(verdict, fix)
    click.get_current_context().exit(worst)


def _expanded(names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The files that are named and those in the folders that are; and what is skipped there."""
    from playpress.jobs.check import deck_files

    files: dict[str, None] = {}
    skipped: dict[str, None] = {}
    for name in names:
        inside, others = deck_files(Path(name)) if name not in (_STDIN, "") else ([], [])
        files |= dict.fromkeys(map(str, inside) if inside else [name])
        skipped |= dict.fromkeys(map(str, others))
    return list(files), [name for name in skipped if name not in files]


def _append_summary(path: Path, markdown: str) -> None:
    try:
        with path.open("a", encoding="utf-8") as file:
            file.write(markdown)
    except OSError as error:
        tell(Message("summary-unwritable", file=str(path), cause=error.strerror))


def _examine(name: str, read_as: ReadAs) -> "Verdict":
    from playpress.cli.check_formats import unreadable
    from playpress.intake.files import read_stream
    from playpress.jobs import check as job
    from playpress.pipeline.protocol import Verdict

    label = "<stdin>" if name == _STDIN else name
    try:
        if name == _STDIN and sys.stdin is None:
            raise InputError(Message("nothing-piped"))
        if name == _STDIN:
            content = read_stream(sys.stdin.buffer, job.MAX_MEGABYTES, None, label)
        else:
            content = job.read_game_file(Path(name))
        return job.examine(content, label, read_as=read_as)
    except InputError as error:
        return Verdict(unreadable(label, error.message))


def _write_mended(verdict: "Verdict", path: Path) -> None:
    from playpress.jobs.check import mended_content, write_new

    write_new(path, mended_content(verdict, path.suffix))
    cards = verdict.mend.cards if verdict.mend else 0
    change = cards - verdict.report.cards
    code = "fix-added" if change > 0 else "fix-removed" if change else "fix-written"
    tell(Message(code, file=path, cards=cards, change=abs(change)))
