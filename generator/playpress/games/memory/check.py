"""Judges a memory game by the printed faces. It shares no method with the deal."""

from collections.abc import Iterator, Mapping

from playpress.games.memory.saved import Memory
from playpress.model.findings import Finding, Report
from playpress.model.messages import Message
from playpress.pipeline.pairs.check import error, faults_of_form, report, unused_symbols
from playpress.pipeline.pairs.saved import Side
from playpress.pipeline.pairs.values import Values


def check_memory(game: Memory, label: str = "memory") -> Report:
    """Each card must fit just one other."""
    findings = faults_of_form(game, [1], may_be_blank=False)
    if not findings:
        values = Values(game.symbols)
        sides = {n: side for n, card in enumerate(game.cards, 1) if (side := card.sides[0])}
        partners = {
            number: [n for n, other in sides.items() if n != number and values.fit(side, other)]
            for number, side in sides.items()
        }
        findings = list(_bad_partners(sides, partners, values))
        findings = findings or [*_copies(sides, partners, values), *unused_symbols(game, values)]
    summary = Message("memory-checked", cards=len(game.cards), pairs=len(game.cards) // 2)
    return report(game, label, findings, summary)


def _bad_partners(
    sides: Mapping[int, Side], partners: Mapping[int, list[int]], values: Values
) -> Iterator[Finding]:
    told: set[tuple[int, ...]] = set()
    for number, others in partners.items():
        text, cards = values.quoted(sides[number]), tuple(sorted([number, *others]))
        if not others:
            yield error("missing-piece", Message("memory-alone", card=number, text=text), cards)
        elif len(others) > 1 and cards not in told:
            told.add(cards)
            message = Message("memory-many-partners", card=number, text=text, others=others)
            yield error("second-solution", message, cards)


def _copies(
    sides: Mapping[int, Side], partners: Mapping[int, list[int]], values: Values
) -> Iterator[Finding]:
    """Where questions meet answers, two of a kind are one card in the place of its partner."""
    pairs = [(number, other) for number, (other,) in partners.items() if number < other]
    alike = [(a, b) for a, b in pairs if values.print_of(sides[a]) == values.print_of(sides[b])]
    for cards in alike if 2 * len(alike) <= len(pairs) else ():
        if len(values.row_of(sides[cards[0]])) > 1:
            yield error("duplicate-card", Message("pairs-duplicate-card", cards=cards), cards)
