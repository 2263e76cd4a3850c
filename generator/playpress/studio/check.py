"""Judges a dropped deck, marks its faulty cards, and offers the mend."""

import io
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath

import msgspec

from playpress.jobs.check import Examined, ReadAs, examine, mended_content, read_stream
from playpress.model.errors import PlaypressError
from playpress.studio.job import Job
from playpress.studio.names import safe_name
from playpress.studio.store import StoredFile

# A page shows no more, and the faulty cards come first in line.
_MAX_SYMBOLS_SHOWN = 2500
_MENDED_SUFFIXES = (".txt", ".csv", ".tsv", ".json")
_SYMPTOMS = ("no-match", "several-matches")


class Checked(msgspec.Struct, frozen=True):
    """A file, and how to read it."""

    file: StoredFile
    options: ReadAs = ReadAs()


def check(request: Checked, job: Job) -> None:
    """Sends the "report", then the "mend" if there is one."""
    name = request.file.name
    with job.workspace.uploads.path(request.file).open("rb") as file:
        examined = examine(read_stream(file, name), name, read_as=request.options)
    report = examined.report
    job.send(
        "report",
        valid=report.valid,
        summary=report.summary,
        reading=report.reading,
        findings=report.findings,
        total=report.cards,
        cards=list(_cards(examined)),
    )
    if examined.mended is not None and (report.missing_cards or not report.valid):
        _offer_mend(examined, name, job)


def _cards(examined: Examined) -> Iterator[dict[str, object]]:
    if not examined.cards:
        return
    faults = _faults(examined)
    most = max(1, _MAX_SYMBOLS_SHOWN // max(1, examined.cards.usual_size))
    numbers = [*sorted(faults), *(n for n in range(1, len(examined.cards) + 1) if n not in faults)]
    for number in numbers[:most]:
        symbols = examined.cards.named(examined.cards.row(number - 1).tolist())
        repeated = {name for name, count in Counter(symbols).items() if count > 1}
        marked = (faults.get(number, set()) | repeated) & set(symbols)
        yield {
            "number": number,
            "symbols": symbols,
            "faulty": number in faults,
            "marked": sorted(marked),
        }


def _faults(examined: Examined) -> dict[int, set[str]]:
    """The cards to blame, with their symbols. A sound card fails to match a faulty one too."""
    errors = [found for found in examined.report.errors if found.cards]
    faults: dict[int, set[str]] = {}
    for found in [found for found in errors if found.code not in _SYMPTOMS] or errors:
        for number in found.cards:
            faults.setdefault(number, set()).update(found.symbols)
    return faults


def _offer_mend(examined: Examined, name: str, job: Job) -> None:
    path = PurePosixPath(safe_name(name))
    suffix = path.suffix.lower() if path.suffix.lower() in _MENDED_SUFFIXES else ".csv"
    try:
        content = mended_content(examined, suffix)
    except PlaypressError as error:
        job.warning(str(error))
        return
    outcome = "completed" if examined.report.valid else "mended"
    stored = job.workspace.downloads.keep(f"{path.stem}-{outcome}{suffix}", io.BytesIO(content))
    job.send("mend", file=stored, cards=len(examined.mended or ()))
