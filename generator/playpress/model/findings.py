"""What the validator says about a deck or a game. docs/findings.md explains each code."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from playpress.model.errors import RuleError, clipped
from playpress.model.messages import Message

Severity = Literal["error", "warning", "note"]

# A report stays short however wrong the deck is: the rest of each kind is counted in one line.
MAX_PER_KIND = 10
# These follow from a faulty card, and name sound cards too.
SYMPTOMS = ("no-match", "several-matches")
_LONGEST_QUOTE = 60


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing to fix or to know. Cards count from 1; `line` is 0 where it is not known."""

    code: str
    severity: Severity
    message: Message
    cards: tuple[int, ...] = ()
    symbols: tuple[str, ...] = ()
    line: int = 0


@dataclass(frozen=True, slots=True)
class Report:
    """The verdict on one file. Causes come first among the findings.

    The counts are those of a deck, and stay 0 for a game without cards. `summary`
    says in a few words what was checked, `reading` how the file was read, and
    `missing_cards` what completes a valid deck. A file with several has a report for each in
    `decks`, whose `path` is its sheet or key; the file's own has all their findings.
    """

    path: str
    findings: tuple[Finding, ...] = ()
    game: str = "dobble"
    summary: Message | Literal[""] = ""
    reading: Message | Literal[""] = ""
    cards: int = 0
    symbols: int = 0
    bad_pairs: int = 0
    missing_cards: tuple[tuple[str, ...], ...] = ()
    decks: tuple["Report", ...] = ()

    @property
    def errors(self) -> tuple[Finding, ...]:
        """The rules that are broken."""
        return tuple(found for found in self.findings if found.severity == "error")

    @property
    def warnings(self) -> tuple[Finding, ...]:
        """What is allowed, but is probably not meant."""
        return tuple(found for found in self.findings if found.severity == "warning")

    @property
    def valid(self) -> bool:
        """Whether no rule is broken."""
        return not self.errors


def shortened(findings: list[Finding], total: int | None = None) -> list[Finding]:
    """The first few findings of one kind, and one that counts the rest of the `total`."""
    shown = findings[:MAX_PER_KIND]
    rest = (len(findings) if total is None else total) - len(shown)
    if rest <= 0 or not shown:
        return shown
    return [*shown, Finding(shown[0].code, shown[0].severity, Message("more-findings", count=rest))]


def quoted(name: str) -> str:
    """A symbol's name for a message: in backticks, with unseen characters spelled out."""
    return f"`{printable(clipped(name, _LONGEST_QUOTE))}`"


def all_quoted(names: Iterable[str]) -> list[str]:
    """Names for a list in a message."""
    return list(map(quoted, names))


def printable(text: str) -> str:
    """Text on one line, with controls and other unseen characters spelled out."""
    # The zero-width joiner holds many emoji together.
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)


def require_valid(report: Report, verdict: Message) -> None:
    """Raise a RuleError that lists the errors under the verdict, if there are any."""
    if not report.valid:
        faults = [found.message for found in report.errors]
        raise RuleError(Message("broken-rules", verdict=verdict, faults=faults))


def grouped(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Errors first, and each kind together and shortened."""
    kinds: dict[tuple[str, Severity], list[Finding]] = {}
    for found in sorted(findings, key=lambda found: found.severity != "error"):
        kinds.setdefault((found.code, found.severity), []).append(found)
    return tuple(found for kind in kinds.values() for found in shortened(kind))


def with_decks(report: Report, decks: tuple[Report, ...]) -> Report:
    """A file's report, with the findings of all its decks, each after the name of its own."""
    findings = tuple(
        replace(found, message=found.message.at(deck.path))
        for deck in sorted(decks, key=lambda deck: deck.valid)
        for found in deck.findings
    )
    valid = sum(deck.valid for deck in decks)
    summary = Message("valid-decks", count=len(decks), valid=valid)
    return replace(report, findings=findings, summary=summary, decks=decks)
