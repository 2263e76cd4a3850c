"""Judge a deck: a saved one, or bare cards."""

import numpy as np

from playpress.check import rules
from playpress.check.pairs import Incidence, count_pairs
from playpress.check.printed import print_findings
from playpress.check.report import Finding, Report
from playpress.intake.decks.cards import Cards
from playpress.model.deck import Deck


def check_deck(deck: Deck, label: str = "deck") -> Report:
    """Check the matches and, as far as the deck records it, the print."""
    piles = np.array([card.pile for card in deck.cards])
    cards = Incidence(Cards.of(card.symbols for card in deck.cards), piles if piles.any() else None)
    counts = count_pairs(cards)
    findings = [
        *rules.repeated_symbols(cards),
        *rules.duplicate_cards(rules.copies(cards)),
        *rules.uneven_cards(cards),
        *rules.failing_pairs(cards, counts),
        *print_findings(deck),
        *rules.lone_symbols(cards),
    ]
    if set(piles.tolist()) not in ({0}, {1, 2}):
        message = "a deck of two piles needs cards in both, and each card in pile 1 or 2"
        findings.insert(0, Finding("bad-pile", "error", message))
    return Report(
        label,
        tuple(findings),
        cards=len(cards),
        symbols=len(cards.uses),
        bad_pairs=counts.bad_pairs,
    )
