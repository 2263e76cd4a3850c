"""Reports as text, JSON, JUnit XML and GitHub annotations."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from playpress.model.findings import Finding, Report, printable
from playpress.model.messages import Message

UNREADABLE = "unreadable"

_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


def unreadable(path: str, message: Message) -> Report:
    """The report on a file that got no verdict."""
    cause = message.without_place() if message.places[:1] == (path,) else message
    return Report(path, (Finding(UNREADABLE, "error", cause),))


def status(report: Report, strict: bool) -> int:
    """The exit status that one report calls for."""
    if any(finding.code == UNREADABLE for finding in report.findings):
        return 2
    return int(not report.valid or (strict and bool(report.warnings)))


def as_text(reports: Sequence[Report], strict: bool) -> str:
    """For people. Why a file is unreadable goes to stderr instead."""
    lines: list[str] = []
    for report in reports:
        if status(report, strict) < 2:
            lines.append(_headline(report, strict))
            how = report.reading and Message("report-reading", how=report.reading)
            lines += [f"  {line}" for line in (how, *map(_described, report.findings)) if line]
    if len(reports) > 1:
        counts = sorted(Counter(status(report, strict) for report in reports).items())
        tally = [Message(f"report-status-{code}", count=count) for code, count in counts]
        lines.append(Message("report-tally", files=len(reports), tally=tally))
    return "\n".join(map(printable, lines))


def as_json(reports: Sequence[Report], strict: bool) -> str:
    """For programs. docs/check.md lists the fields."""
    files = [
        {"path": report.path, "valid": report.valid, "status": status(report, strict)}
        | asdict(report)
        for report in reports
    ]
    return json.dumps({"files": files}, indent=1)


def as_junit(reports: Sequence[Report], strict: bool) -> str:
    """A test case for each file: a broken rule is a failure, and no verdict is an error."""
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
    indent(root)
    document: bytes = tostring(root, "us-ascii", xml_declaration=True)
    return document.decode()


def as_github(reports: Sequence[Report], strict: bool) -> str:
    """Workflow commands, which GitHub shows on the lines of a pull request."""
    return "\n".join(line for report in reports for line in _annotations(report, strict))


FORMATS = {"text": as_text, "json": as_json, "junit": as_junit, "github": as_github}


def _headline(report: Report, strict: bool) -> str:
    verdicts = ("valid", "strict" if report.valid else "invalid", "unreadable")
    summary = report.summary and Message("report-summary", summary=report.summary)
    return Message(f"report-{verdicts[status(report, strict)]}", summary=summary).at(report.path)


def _described(finding: Finding) -> str:
    on_one_card = len(finding.cards) == 1 and finding.line not in (0, *finding.cards)
    line = Message("report-line", line=finding.line) if on_one_card else None
    return Message(f"report-{finding.severity}", text=finding.message, line=line, code=finding.code)


def _annotations(report: Report, strict: bool) -> Iterator[str]:
    # The runner takes a line that starts with `::`, or has `##[` anywhere, for a command.
    headline = Message("report-checked", verdict=_headline(report, strict))
    yield printable(headline).replace("##[", "## [")
    for finding in report.findings:
        failing = strict and finding.severity == "warning"
        level = _GITHUB_LEVELS["error" if failing else finding.severity]
        line = f",line={finding.line}" if finding.line else ""
        place = f"file={_escaped(report.path, '%:,')}{line}"
        yield f"::{level} {place},title={finding.code}::{_escaped(finding.message, '%')}"


def _escaped(text: str, special: str) -> str:
    return re.sub(f"[{special}]", lambda found: f"%{ord(found[0]):02X}", printable(text))
