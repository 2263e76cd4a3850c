"""Judges a chain by playing it from the printed faces. It shares no method with the deal."""

from collections.abc import Iterator, Mapping, Sequence

from playpress.model.findings import Finding
from playpress.model.messages import Message
from playpress.pipeline.pairs.check import duplicate_cards, error, faults_of_form, unused_symbols
from playpress.pipeline.pairs.saved import SavedPairs, Side
from playpress.pipeline.pairs.values import Values

# By the number of their card.
_Sides = Mapping[int, Side]


def chain_faults(game: SavedPairs, *, may_have_ends: bool) -> list[Finding]:
    """Causes come first: the way through the cards is followed once each has one next card."""
    if faults := faults_of_form(game, [2], may_be_blank=may_have_ends):
        return faults
    values = Values(game.symbols)
    if faults := list(duplicate_cards(game, values)):
        return faults
    cards = dict(enumerate(game.cards, 1))
    answers = {number: side for number, card in cards.items() if (side := card.sides[0])}
    questions = {number: side for number, card in cards.items() if (side := card.sides[1])}
    starts, finishes = sorted(cards.keys() - answers), sorted(cards.keys() - questions)
    answered_by = _fitting(questions, answers, values)
    faults = [
        *_bad_ends(starts, finishes),
        *_bad_questions(questions, answered_by, values),
        *_bad_answers(answers, _fitting(answers, questions, values), values),
    ]
    if faults:
        return faults
    following = {number: fitting[0] for number, fitting in answered_by.items()}
    following |= dict(zip(finishes, starts, strict=True))
    return [*_early_loops(following, starts), *unused_symbols(game, values)]


def _fitting(sides: _Sides, others: _Sides, values: Values) -> dict[int, list[int]]:
    """For each card, those whose other side fits."""
    return {
        number: [other for other, its_side in others.items() if values.fit(side, its_side)]
        for number, side in sides.items()
    }


def _bad_ends(starts: Sequence[int], finishes: Sequence[int]) -> Iterator[Finding]:
    ends = sorted([*starts, *finishes])
    if len(starts) > 1 or len(finishes) > 1:
        yield error("bad-ends", Message("chain-many-ends", cards=ends), ends)
    elif len(ends) == 1:
        yield error("missing-piece", Message("chain-one-end", card=ends[0]), ends)


def _bad_questions(
    questions: _Sides, answered_by: Mapping[int, Sequence[int]], values: Values
) -> Iterator[Finding]:
    for number, fitting in answered_by.items():
        told = {"card": number, "text": values.quoted(questions[number])}
        if not fitting:
            yield error("missing-piece", Message("chain-no-answer", **told), [number])
        elif len(fitting) > 1:
            message = Message("chain-many-answers", others=fitting, **told)
            yield error("second-solution", message, sorted({number, *fitting}))


def _bad_answers(
    answers: _Sides, asked_by: Mapping[int, Sequence[int]], values: Values
) -> Iterator[Finding]:
    for number, fitting in asked_by.items():
        told = {"card": number, "text": values.quoted(answers[number])}
        if not fitting:
            yield error("missing-piece", Message("chain-no-question", **told), [number])
        elif len(fitting) > 1:
            message = Message("chain-many-questions", others=fitting, **told)
            yield error("second-solution", message, sorted({number, *fitting}))


def _early_loops(following: Mapping[int, int], starts: Sequence[int]) -> Iterator[Finding]:
    """All loops but the main one, which is that with Start, or else the longest."""
    unplayed, loops = dict(following), []
    while unplayed:
        number, loop = min(unplayed), []
        while number in unplayed:
            loop.append(number)
            number = unplayed.pop(number)
        loops.append(loop)
    main = max(loops, key=lambda loop: (any(start in loop for start in starts), len(loop)))
    for loop in loops:
        if loop is not main:
            yield error("early-loop", Message("chain-early-loop", cards=loop), sorted(loop))
