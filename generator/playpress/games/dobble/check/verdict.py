"""Reads and judges a deck in any form, and offers its mend."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from playpress.games.dobble.check.deck import Examined, examine_cards, examine_deck
from playpress.games.dobble.readers.cards import Cards
from playpress.games.dobble.readers.options import MAX_PER_CARD
from playpress.games.dobble.readers.read import read_cards, read_deck, within_limits
from playpress.games.dobble.readers.write import encode_cards
from playpress.games.dobble.saved import FORMAT, convert_deck
from playpress.games.protocol import Mend, Verdict
from playpress.intake.read_as import ReadAs
from playpress.model.errors import InputError, RuleError
from playpress.model.findings import Finding
from playpress.model.messages import Message
from playpress.model.saved import SavedFile


def judge_saved(fields: dict[str, Any], label: str, slack: int = 0) -> Verdict:
    """A deck.json."""
    deck = convert_deck(fields, label)
    within_limits(Cards.of(card.symbols for card in deck.cards), label)
    printed = any(card.placements for card in deck.cards)
    how = Message("read-with-layout" if printed else "read-without-layout")
    return _verdict(examine_deck(deck, label, slack), reading=how)


def judge_foreign(
    source: bytes | Iterable[Iterable[object]], label: str, read_as: ReadAs
) -> Verdict | SavedFile:
    """A file's bytes, or bare cards."""
    found = (
        read_deck(source, label, read_as)
        if isinstance(source, bytes)
        else read_cards(source, label)
    )
    slack = MAX_PER_CARD if read_as.allow_uneven else 0
    if isinstance(found, SavedFile):
        return judge_saved(found.fields, label, slack) if found.format == FORMAT else found

    def with_line(finding: Finding) -> Finding:
        known = finding.cards and found.lines
        return replace(finding, line=found.lines[finding.cards[0] - 1]) if known else finding

    examined = examine_cards(found.cards, label, slack=slack)
    findings = tuple(map(with_line, examined.report.findings))
    return _verdict(examined, findings=findings, reading=found.how)


def _verdict(examined: Examined, **changes: Any) -> Verdict:
    report, cards, mended = replace(examined.report, **changes), examined.cards, examined.mended
    card = None if cards is None else lambda index: cards.named(cards.row(index).tolist())
    mend = None if mended is None else Mend(len(mended), partial(_encode, mended, report.path))
    return Verdict(report, card, mend)


def _encode(cards: Cards, label: str, suffix: str) -> bytes:
    content = encode_cards(cards, suffix)
    try:
        again = judge_foreign(content, label, ReadAs(allow_uneven=len(set(cards.sizes)) > 1))
        report = (
            judge_saved(again.fields, label) if isinstance(again, SavedFile) else again
        ).report
    except InputError:
        report = None
    if not (report and report.valid and report.cards == len(cards)):
        raise RuleError(Message("fix-not-valid", file=label))
    return content
