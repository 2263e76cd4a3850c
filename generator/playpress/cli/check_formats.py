"""Reports as text, JSON, JUnit XML and GitHub annotations."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from playpress.model.errors import counted
from playpress.model.findings import Finding, Report, printable

UNREADABLE = "unreadable"

_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


def unreadable(path: str, message: str) -> Report:
    """The report on a file that got no verdict."""
    return Report(path, (Finding(UNREADABLE, "error", message.removeprefix(f"{path}: ")),))


def status(report: Report, strict: bool) -> int:
    """The exit status that one report calls for."""
    if any(finding.code == UNREADABLE for finding in report.findings):
        return 2
    return int(not report.valid or (strict and bool(report.warnings)))


def as_text(reports: Sequence[Report], strict: bool) -> str:
    """For people. Why a file is unreadable goes to stderr instead."""
    lines = []
    for report in reports:
        if status(report, strict) < 2:
            lines.append(_headline(report, strict))
            lines += [f"  read as: {report.reading}"] if report.reading else []
            lines += [f"  {_described(finding)}" for finding in report.findings]
    if len(reports) > 1:
        statuses = [status(report, strict) for report in reports]
        outcomes = enumerate(("passed", "failed", "unreadable"))
        tally = (f"{statuses.count(code)} {word}" for code, word in outcomes if code in statuses)
        lines.append(f"{counted(len(reports), 'file')}: {', '.join(tally)}")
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
    totals = {
        "name": "playpress check",
        "tests": str(len(reports)),
        "failures": str(statuses.count(1)),
        "errors": str(statuses.count(2)),
    }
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


FORMATS: dict[str, Callable[[Sequence[Report], bool], str]] = {
    "text": as_text,
    "json": as_json,
    "junit": as_junit,
    "github": as_github,
}


def _headline(report: Report, strict: bool) -> str:
    if status(report, strict) == 2:
        return f"{report.path}: unreadable"
    verdict = "valid" if report.valid else "INVALID"
    if report.valid and status(report, strict):
        verdict = "valid, but FAILS --strict"
    return f"{report.path}: {verdict}" + (f" ({report.summary})" if report.summary else "")


def _described(finding: Finding) -> str:
    on_one_card = len(finding.cards) == 1 and finding.line not in (0, *finding.cards)
    where = f" (line {finding.line})" if on_one_card else ""
    return f"{finding.severity}: {finding.message}{where} [{finding.code}]"


def _annotations(report: Report, strict: bool) -> Iterator[str]:
    # The runner takes a line that starts with `::`, or has `##[` anywhere, for a command.
    yield "Checked " + printable(_headline(report, strict)).replace("##[", "## [")
    for finding in report.findings:
        failing = strict and finding.severity == "warning"
        level = _GITHUB_LEVELS["error" if failing else finding.severity]
        place = f"file={_escaped(report.path, '%:,')}" + (
            f",line={finding.line}" * bool(finding.line)
        )
        yield f"::{level} {place},title={finding.code}::{_escaped(finding.message, '%')}"


def _escaped(text: str, special: str) -> str:
    return re.sub(f"[{special}]", lambda found: f"%{ord(found[0]):02X}", printable(text))
