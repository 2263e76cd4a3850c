"""Judges flashcards by the printed faces. It shares no method with the deal."""

from collections.abc import Hashable, Iterator

from playpress.games.flashcards.saved import Flashcards
from playpress.model.findings import Finding, Report
from playpress.model.messages import Message
from playpress.pipeline.pairs import check
from playpress.pipeline.pairs.values import Values


def check_flashcards(game: Flashcards, label: str = "flashcards") -> Report:
    """Each back must answer its front. Two questions may have one answer, but not one two."""
    findings = check.faults_of_form(game, [2], may_be_blank=False)
    if not findings:
        values = Values(game.symbols)
        findings = list(check.duplicate_cards(game, values)) or list(_bad_backs(game, values))
        findings += check.unused_symbols(game, values)
    return check.report(game, label, findings, Message("flashcards-checked", cards=len(game.cards)))


def _bad_backs(game: Flashcards, values: Values) -> Iterator[Finding]:
    first_with: dict[Hashable, int] = {}
    for number, card in enumerate(game.cards, 1):
        front, back = filter(None, card.sides)
        question, answer = values.quoted(front), values.quoted(back)
        first = first_with.setdefault(values.print_of(front), number)
        if not values.fit(front, back):
            message = Message("flashcards-wrong", card=number, question=question, answer=answer)
            yield check.error("wrong-answer", message, [number])
        elif first != number:
            message = Message("flashcards-two-answers", cards=[first, number], question=question)
            yield check.error("second-solution", message, [first, number])
