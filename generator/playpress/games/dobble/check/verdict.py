"""Reads and judges a deck in any form, and mends it if it can."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from playpress.games.dobble.check.deck import Examined, examine_cards, examine_deck
from playpress.games.dobble.check.rules import failed_values
from playpress.games.dobble.readers.cards import Cards
from playpress.games.dobble.readers.layouts import TURNED
from playpress.games.dobble.readers.options import MAX_PER_CARD
from playpress.games.dobble.readers.read import Reading, read_cards, read_decks, within_limits
from playpress.games.dobble.readers.words import is_error_value
from playpress.games.dobble.readers.write import encode_cards
from playpress.games.dobble.saved import FORMAT, convert_deck
from playpress.intake.read_as import ReadAs
from playpress.model.errors import InputError, RuleError
from playpress.model.findings import Finding, shortened, with_decks
from playpress.model.messages import Message
from playpress.model.saved import SavedFile
from playpress.pipeline.protocol import Mend, Verdict


def judge_saved(fields: dict[str, Any], label: str, slack: int = 0) -> Verdict:
    """A deck.json."""
    deck = convert_deck(fields, label)
    within_limits(Cards.of(card.symbols for card in deck.cards), label)
    printed = any(card.placements for card in deck.cards)
    how = Message("read-with-layout" if printed else "read-without-layout")
    examined = examine_deck(deck, label, slack)
    return _verdict(examined, how, examined.report.findings)


def judge_foreign(
    source: bytes | Iterable[Iterable[object]], label: str, read_as: ReadAs
) -> Verdict | SavedFile:
    """A file's bytes, or bare cards."""
    found = (
        read_decks(source, label, read_as)
        if isinstance(source, bytes)
        else [read_cards(source, label)]
    )
    slack = MAX_PER_CARD if read_as.allow_uneven else 0
    if isinstance(found, SavedFile):
        return judge_saved(found.fields, label, slack) if found.format == FORMAT else found
    if len(found) == 1:
        return _judge(found[0], label, slack)
    return _of_several([_judge(reading, reading.name, slack) for reading in found], label)


def _of_several(verdicts: list[Verdict], label: str) -> Verdict:
    """The counts and the cards are those of the first faulty deck, or else of the first."""
    lead = min(verdicts, key=lambda verdict: verdict.report.valid)
    decks = tuple(verdict.report for verdict in verdicts)
    return Verdict(with_decks(replace(lead.report, path=label), decks), lead.card)


def _judge(found: Reading, label: str, slack: int) -> Verdict:
    def with_line(finding: Finding) -> Finding:
        known = finding.cards and found.lines
        return replace(finding, line=found.lines[finding.cards[0] - 1]) if known else finding

    examined = examine_cards(found.cards, label, slack=slack)
    failed = failed_values(found.cards)
    unsure = list(map(_left_out, found.unsure))
    findings = map(with_line, (*failed, *examined.report.findings, *shortened(unsure)))
    # No mend may keep a failed formula as a symbol.
    if examined.mended and any(map(is_error_value, examined.mended.names)):
        examined = replace(examined, mended=None)
    return _verdict(examined, found.how, tuple(findings))


def _left_out(why: Message) -> Finding:
    is_column = why.code in TURNED.values()
    return Finding("left-out", "warning", why, line=0 if is_column else why.values.get("line", 0))


def _verdict(
    examined: Examined, how: Message | Literal[""], findings: tuple[Finding, ...]
) -> Verdict:
    report = replace(examined.report, reading=how, findings=findings)
    cards, mended = examined.cards, examined.mended
    card = None if cards is None else lambda index: cards.named(cards.row(index).tolist())
    mend = None if mended is None else Mend(len(mended), partial(_encode, mended, report.path))
    return Verdict(report, card, mend)


def _encode(cards: Cards, label: str, suffix: str) -> bytes:
    content = encode_cards(cards, suffix)
    with suppress(InputError):
        again = judge_foreign(content, label, ReadAs(allow_uneven=len(set(cards.sizes)) > 1))
        if isinstance(again, Verdict) and again.report.valid and again.report.cards == len(cards):
            return content
    raise RuleError(Message("fix-not-valid", file=label))
