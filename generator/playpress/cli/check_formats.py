"""Reports as text, JSON, JUnit XML and GitHub annotations."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from playpress.model.findings import SYMPTOMS, Finding, Report, printable
from playpress.model.messages import Message

UNREADABLE = "unreadable"

_SEVERITIES = {"error": "report-error", "warning": "report-warning", "note": "report-note"}
# By exit status.
_TALLIES = ("report-passed", "report-failed", "report-not-read")
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}
# GitHub drops a step's summary of more than 1 MiB.
_MAX_SUMMARY_BYTES = 1_000_000


class Run(NamedTuple):
    """The reports of one command, and the files that it passed over in folders."""

    reports: Sequence[Report]
    strict: bool = False
    skipped: Sequence[str] = ()


def unreadable(path: str, message: Message) -> Report:
    """The report on a file that got no verdict."""
    cause = message.without_place() if message.places[:1] == (path,) else message
    return Report(path, (Finding(UNREADABLE, "error", cause),))


def status(report: Report, strict: bool) -> int:
    """The exit status that one report calls for."""
    if any(finding.code == UNREADABLE for finding in report.findings):
        return 2
    return int(not report.valid or (strict and bool(report.warnings)))


def as_text(run: Run) -> str:
    """For people. Why a file is unreadable goes to stderr instead."""
    readable = (report for report in run.reports if status(report, run.strict) < 2)
    lines = [line for report in readable for line in _lines(report, run.strict)]
    return "\n".join(map(printable, [*lines, *_ending(run)]))


def as_json(run: Run) -> str:
    """For programs. docs/ci.md lists the fields."""

    def fields(report: Report) -> dict[str, object]:
        verdict = {"path": report.path, "valid": report.valid, "status": status(report, run.strict)}
        return verdict | asdict(report) | {"decks": list(map(fields, report.decks))}

    return json.dumps({"files": list(map(fields, run.reports)), "skipped": run.skipped}, indent=1)


def as_junit(run: Run) -> str:
    """A test case for each file: a broken rule is a failure, and no verdict is an error."""
    reports, strict, skipped = run
    statuses = [status(report, strict) for report in reports]
    counts = {"tests": len(reports), "failures": statuses.count(1), "errors": statuses.count(2)}
    totals = {"name": "playpress check"} | {key: str(count) for key, count in counts.items()}
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals)
    for report, outcome in zip(reports, statuses, strict=True):
        path = printable(report.path)
        case = SubElement(suite, "testcase", classname="playpress.check", name=path, file=path)
        details = "\n".join(printable(_described(finding)) for finding in report.findings)
        if outcome:
            cause = (report.errors or report.warnings)[0]
            tag = "failure" if outcome == 1 else "error"
            SubElement(case, tag, type=cause.code, message=printable(cause.message)).text = details
        elif details:
            SubElement(case, "system-out").text = details
    if skipped:
        SubElement(suite, "system-out").text = printable(Message("report-skipped", files=skipped))
    indent(root)
    document: bytes = tostring(root, "us-ascii", xml_declaration=True)
    return document.decode()


def as_github(run: Run) -> str:
    """Workflow commands. GitHub shows ten of each level, so every file's cause comes first."""
    headlines = [Message("report-checked", verdict=_headline(r, run.strict)) for r in run.reports]
    # The runner takes a line that starts with `::`, or has `##[` anywhere, for a command.
    plain = [printable(line).replace("##[", "## [") for line in (*headlines, *_ending(run))]
    ranked = [
        (finding.code in SYMPTOMS, rank, _annotation(report.path, finding, run.strict))
        for report in run.reports
        for rank, finding in enumerate(report.findings)
    ]
    return "\n".join([*plain, *(line for *_, line in sorted(ranked, key=lambda one: one[:2]))])


def as_summary(run: Run) -> str:
    """The whole report as Markdown for GitHub's job summary, with the failures first."""
    reports = sorted(run.reports, key=lambda report: -status(report, run.strict))
    lines = [*_ending(run), *(line for report in reports for line in _lines(report, run.strict))]
    # In an indented block, no name can be taken for markup.
    block = "".join(f"    {printable(line)}\n" for line in lines).encode()
    if len(block) > _MAX_SUMMARY_BYTES:
        block = block[: block.rfind(b"\n", 0, _MAX_SUMMARY_BYTES) + 1]
        block += b"\n" + Message("report-cut-short").encode()
    return f"\n### playpress check\n\n{block.decode()}\n"


FORMATS = {"text": as_text, "json": as_json, "junit": as_junit, "github": as_github}


def _lines(report: Report, strict: bool) -> Iterator[str]:
    yield _headline(report, strict)
    if report.decks:
        yield from (f"  {line}" for deck in report.decks for line in _lines(deck, strict))
        return
    how = report.reading and Message("report-reading", how=report.reading)
    yield from (f"  {line}" for line in (how, *map(_described, report.findings)) if line)


def _ending(run: Run) -> Iterator[str]:
    if run.skipped:
        yield Message("report-skipped", files=list(run.skipped))
    if len(run.reports) > 1:
        counts = sorted(Counter(status(report, run.strict) for report in run.reports).items())
        tally = [Message(_TALLIES[code], count=count) for code, count in counts]
        yield Message("report-tally", files=len(run.reports), tally=tally)


def _headline(report: Report, strict: bool) -> str:
    failed = "report-strict" if report.valid else "report-invalid"
    verdict = ("report-valid", failed, "report-unreadable")[status(report, strict)]
    summary = report.summary and Message("report-summary", summary=report.summary)
    return Message(verdict, summary=summary).at(report.path)


def _described(finding: Finding) -> str:
    on_one_card = len(finding.cards) == 1 and finding.line not in (0, *finding.cards)
    line = Message("report-line", line=finding.line) if on_one_card else None
    return Message(
        _SEVERITIES[finding.severity], text=finding.message, line=line, code=finding.code
    )


def _annotation(path: str, finding: Finding, strict: bool) -> str:
    is_failing = strict and finding.severity == "warning"
    level = "error" if is_failing else _GITHUB_LEVELS[finding.severity]
    place = f"file={_escaped(path, '%:,')}" + (f",line={finding.line}" if finding.line else "")
    return f"::{level} {place},title={finding.code}::{_escaped(finding.message, '%')}"


def _escaped(text: str, special: str) -> str:
    return re.sub(f"[{special}]", lambda found: f"%{ord(found[0]):02X}", printable(text))
