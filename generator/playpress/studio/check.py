"""Judges a dropped deck, marks its faulty cards, and mends it if it can."""

import io
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath

import msgspec

from playpress.intake.read_as import ReadAs
from playpress.jobs.check import MAX_MEGABYTES, examine, mended_content
from playpress.model.errors import PlaypressError
from playpress.model.findings import SYMPTOMS
from playpress.pipeline.protocol import Verdict
from playpress.studio.files.by_digest import StoredFile
from playpress.studio.files.names import safe_name
from playpress.studio.job import Job

# A page shows no more, and the faulty cards come first in line.
_MAX_SYMBOLS_SHOWN = 2500
_MENDED_SUFFIXES = (".txt", ".csv", ".tsv", ".json")


class Checked(msgspec.Struct, frozen=True):
    """A file, and how to read it."""

    file: StoredFile
    options: ReadAs = ReadAs()


def check(request: Checked, job: Job) -> None:
    """Sends the "report", then the "mend" if there is one."""
    name, job.wording.page = request.file.name, "check"
    content = job.workspace.uploads.read(request.file, MAX_MEGABYTES)
    verdict = examine(content, name, read_as=request.options)
    report = verdict.report
    job.send(
        "report",
        valid=report.valid,
        summary=report.summary,
        reading=report.reading,
        findings=report.findings,
        total=report.cards,
        cards=list(_cards(verdict)),
    )
    if verdict.mend and (report.missing_cards or not report.valid):
        _send_mend(verdict, name, job)


def _cards(verdict: Verdict) -> Iterator[dict[str, object]]:
    if not verdict.card or not (count := verdict.report.cards):
        return
    faults = _faults(verdict)
    most = max(1, _MAX_SYMBOLS_SHOWN // max(1, len(verdict.card(0)), len(verdict.card(count - 1))))
    numbers = [*sorted(faults), *(n for n in range(1, count + 1) if n not in faults)]
    for number in numbers[:most]:
        symbols = verdict.card(number - 1)
        repeated = {name for name, times in Counter(symbols).items() if times > 1}
        marked = (faults.get(number, set()) | repeated) & set(symbols)
        yield {
            "number": number,
            "symbols": symbols,
            "faulty": number in faults,
            "marked": sorted(marked),
        }


def _faults(verdict: Verdict) -> dict[int, set[str]]:
    """The cards to blame, with their symbols. A sound card fails to match a faulty one too."""
    # Of several decks, the verdict has the cards of the first faulty one.
    report = min(verdict.report.decks, key=lambda deck: deck.valid, default=verdict.report)
    errors = [found for found in report.errors if found.cards]
    faults: dict[int, set[str]] = {}
    for found in [found for found in errors if found.code not in SYMPTOMS] or errors:
        for number in found.cards:
            faults.setdefault(number, set()).update(found.symbols)
    return faults


def _send_mend(verdict: Verdict, name: str, job: Job) -> None:
    path = PurePosixPath(safe_name(name))
    suffix = path.suffix.lower() if path.suffix.lower() in _MENDED_SUFFIXES else ".csv"
    try:
        content = mended_content(verdict, suffix)
    except PlaypressError as error:
        job.warning(error.message)
        return
    outcome = "completed" if verdict.report.valid else "mended"
    stored = job.workspace.downloads.keep(f"{path.stem}-{outcome}{suffix}", io.BytesIO(content))
    job.send("mend", file=stored, cards=verdict.mend and verdict.mend.cards)
