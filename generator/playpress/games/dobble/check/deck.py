"""Judge a deck: a saved one, or bare cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

import numpy as np

from playpress.games.dobble.check import planes, rules
from playpress.games.dobble.check.diagnosis import Diagnosis, diagnose
from playpress.games.dobble.check.pairs import Incidence, count_pairs
from playpress.games.dobble.readers.cards import Cards, Numbers
from playpress.games.dobble.saved import Deck
from playpress.model.findings import Finding, Report, all_quoted, shortened
from playpress.model.messages import Message


@dataclass(frozen=True, eq=False)
class Examined:
    """A report, the cards that it is about, and those cards mended or completed where possible."""

    report: Report
    cards: Cards | None = None
    mended: Cards | None = None


def check_deck(deck: Deck, label: str = "deck") -> Report:
    """Check the matches and, as far as the deck records it, the print."""
    return examine_deck(deck, label).report


def examine_deck(deck: Deck, label: str, slack: int = 0) -> Examined:
    """Like `check_deck`, with the cards. Their sizes may differ by `slack` symbols."""
    # Bare cards are checked without loading the geometry library.
    from playpress.games.dobble.check.printed import print_findings

    piles = [card.pile for card in deck.cards]
    findings = print_findings(deck)
    if any(piles) and set(piles) != {1, 2}:
        findings.insert(0, Finding("bad-pile", "error", Message("check-bad-pile")))
    for letter in deck.letters():
        errors = examine_deck(deck.of_set(letter), label, slack).report.errors
        in_set = Message("check-in-set", letter=letter)
        findings += [replace(found, message=found.message.at(in_set)) for found in errors]
    cards = Cards.of(card.symbols for card in deck.cards)
    in_piles = np.array(piles) if set(piles) == {1, 2} else None
    return examine_cards(cards, label, in_piles, findings, max(slack, int(deck.uneven)))


def examine_cards(
    cards: Cards,
    label: str,
    piles: Numbers | None = None,
    others: Iterable[Finding] = (),
    slack: int = 0,
) -> Examined:
    """Check the matches, and put the `others` among the findings."""
    if not len(cards):
        return Examined(Report(label, (Finding("no-cards", "error", Message("check-no-cards")),)))
    deck = Incidence(cards, piles, slack)
    counts, copies = count_pairs(deck), rules.copies(deck)
    broken = [
        *rules.repeated_symbols(deck),
        *rules.duplicate_cards(copies),
        *rules.uneven_cards(deck),
        *rules.failing_pairs(deck, counts),
    ]
    diagnosis = diagnose(deck, counts, copies) if broken else Diagnosis(mended=cards)
    in_plane = piles is None and not slack
    missing = planes.missing_cards(deck) if in_plane and not broken else []
    missing_names = tuple(map(cards.named, missing))
    sizes = list(planes.size_findings(deck, not broken)) if in_plane else []
    explained = [n for f in diagnosis.findings if f.code != "wrong-card" for n in f.symbols]
    findings = [
        *(found for found in sizes if found.severity == "error" and not diagnosis.mended),
        *diagnosis.findings,
        *broken,
        *others,
        *rules.lone_symbols(deck, explained),
        *(found for found in sizes if found.severity != "error"),
        *shortened([_missing_card(symbols) for symbols in missing_names]),
    ]
    report = Report(label, tuple(findings), cards=len(deck), symbols=len(deck.uses))
    report = replace(report, bad_pairs=counts.bad_pairs, missing_cards=missing_names)
    mended = Cards.of(chain(cards, missing_names)) if missing else diagnosis.mended
    return Examined(replace(report, summary=_summary(report, deck)), cards, mended)


def _missing_card(symbols: tuple[str, ...]) -> Finding:
    message = Message("check-missing-card", names=all_quoted(symbols))
    return Finding("missing-card", "note", message, (), symbols)


def _summary(report: Report, deck: Incidence) -> Message:
    size, sizes = deck.listed.usual_size, deck.listed.sizes
    summary = partial(Message, cards=report.cards, symbols=report.symbols, size=size)
    if report.bad_pairs:
        return summary("check-summary-broken", pairs=report.bad_pairs)
    if deck.piles is not None:
        return summary("check-summary-piles")
    if not deck.is_even:
        return summary("check-summary-uneven", least=int(sizes.min()), most=int(sizes.max()))
    if report.missing_cards:
        return summary("check-summary-short", missing=len(report.missing_cards), order=size - 1)
    if report.valid and size > 2 and report.cards == report.symbols == planes.full_size(size):
        return summary("check-summary-full", order=size - 1)
    return summary("check-summary-plain")
