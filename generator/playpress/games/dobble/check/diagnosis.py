"""From a deck's faults to their cause: the cards to blame, and the edit that mends each."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from playpress.games.dobble.check.cover import MAX_BLAMED, fewest_to_blame, most_to_blame
from playpress.games.dobble.check.mend import Edit, Trusted
from playpress.games.dobble.check.pairs import Incidence, PairCounts
from playpress.games.dobble.check.planes import full_size, missing_cards, modulo_fails
from playpress.games.dobble.readers.cards import Cards, Numbers
from playpress.model.findings import Finding, all_quoted
from playpress.model.messages import Message

_MAX_DROPPED_SHARE = 0.25


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """The causes, and the deck without them if every card at fault can be mended or spared."""

    findings: tuple[Finding, ...] = ()
    mended: Cards | None = None


def diagnose(deck: Incidence, counts: PairCounts, copies: list[list[int]]) -> Diagnosis:
    """Explain a deck that breaks a rule."""
    misshapen = ~(deck.fits(deck.listed.sizes) & deck.fits(deck.cards.sizes))
    blamed = fewest_to_blame(deck, counts, _suspicion(deck, misshapen))
    if blamed is None:
        return Diagnosis((_widespread(deck),))
    suspects = sorted({*blamed, *np.flatnonzero(misshapen).tolist()})
    if deck.piles is not None or not deck.is_even or len(suspects) > 2 * MAX_BLAMED:
        return Diagnosis(tuple(_wrong_card(counts, card, None) for card in blamed))

    spare = {card for group in copies for card in group[1:]}
    edits = _edits(deck, suspects, spare)
    cards = {card: deck.listed.row(card).tolist() for card in suspects}
    cards |= {card: edit.applied(cards[card]) for card, edit in edits.items()}
    findings = {card: _edit_finding(deck, card, edit) for card, edit in edits.items() if edit.size}
    lost = [card for card in suspects if card not in edits]
    stand_ins = _stand_ins(deck, cards, lost)
    for card in lost:
        if card in stand_ins or (card in blamed and card not in spare):
            findings[card] = _wrong_card(counts, card, stand_ins.get(card))
    names = {card: deck.cards.named(symbols) for card, symbols in cards.items()}
    names |= {card: stand_ins.get(card, ()) for card in lost}
    causes = tuple(found for _, found in sorted(findings.items()) if found)
    dropped = set(lost) - spare - set(stand_ins)
    whole = dropped <= set(blamed) and len(dropped) <= _MAX_DROPPED_SHARE * len(deck)
    return Diagnosis(causes, _replaced(deck.listed, names) if whole else None)


def _edits(deck: Incidence, suspects: list[int], spare: set[int]) -> dict[int, Edit]:
    """The edit that mends each suspect, as far as there is one. A spare copy needs none."""
    trusted = Trusted(deck, suspects)
    edits: dict[int, Edit] = {}
    # A card may need a symbol that only another suspect shows, so those left get a second turn.
    for card in [*suspects, *suspects]:
        is_open = card not in edits and card not in spare
        if is_open and (edit := trusted.edit_for(card, deck.listed.usual_size)):
            trusted.admit(card, edit)
            edits[card] = edit
    return edits


def _widespread(deck: Incidence) -> Finding:
    few, size = most_to_blame(len(deck)), deck.listed.usual_size
    if everywhere := deck.cards.named(np.flatnonzero(deck.uses == len(deck))[:3].tolist()):
        message = Message("check-widespread-common", few=few, names=all_quoted(everywhere))
    else:
        is_modular = modulo_fails(size, len(deck))
        code = "check-widespread-modulo" if is_modular else "check-widespread-plain"
        message = Message(code, few=few, order=size - 1)
    return Finding("widespread", "note", message)


def _suspicion(deck: Incidence, misshapen: NDArray[np.bool_]) -> Numbers:
    """A card of the wrong size is the likelier culprit; then one with symbols all its own."""
    owners = np.repeat(np.arange(len(deck)), deck.cards.sizes)
    lone = np.bincount(owners[deck.uses[deck.cards.ids] == 1], minlength=len(deck))
    return np.where(misshapen, lone + lone.max() + 1, lone)


def _replaced(cards: Cards, names: dict[int, tuple[str, ...]]) -> Cards:
    """The cards with some replaced; one that is replaced by nothing is left out."""
    return Cards.of(filter(None, (names.get(at, card) for at, card in enumerate(cards))))


def _stand_ins(
    deck: Incidence, cards: dict[int, list[int]], lost: list[int]
) -> dict[int, tuple[str, ...]]:
    """For cards past mending: the cards that the others lack, if there are just as many."""
    if not lost or len(deck) != full_size(deck.listed.usual_size):
        return {}
    names = {card: () if card in lost else deck.cards.named(cards[card]) for card in cards}
    rest = Incidence(_replaced(deck.listed, names))
    missing = [rest.cards.named(symbols) for symbols in missing_cards(rest)] if len(rest) else []
    stand_ins = {}
    for card in lost if missing else ():
        shown = set(deck.cards.named(cards[card]))
        stand_ins[card] = max(missing, key=lambda symbols: len(shown.intersection(symbols)))
        missing.remove(stand_ins[card])
    return stand_ins


def _wrong_card(counts: PairCounts, card: int, stand_in: tuple[str, ...] | None) -> Finding:
    if stand_in:
        message = Message("check-stand-in", card=card + 1, names=all_quoted(stand_in))
    else:
        message = Message("check-wrong-card", card=card + 1, others=int(counts.conflicts[card]))
    return Finding("wrong-card", "error", message, (card + 1,), stand_in or ())


def _edit_finding(deck: Incidence, card: int, edit: Edit) -> Finding | None:
    removed, added = deck.cards.named(edit.removed), deck.cards.named(edit.added)
    stays = set(edit.applied(deck.listed.row(card).tolist())).intersection(edit.removed)
    if not added and stays == set(edit.removed):
        return None  # The rule about repeated symbols says it all.
    if not added:
        kind, advice = "extra-symbol", "check-extra"
    elif not removed:
        kind, advice = "missing-symbol", "check-missing"
    elif edit.size == 1 and stays:
        kind, advice = "wrong-symbol", "check-second"
    elif edit.size == 1 and deck.uses[edit.removed[0]] == 1:
        kind, advice = "misspelled-symbol", "check-misspelled"
    else:
        kind, advice = "wrong-symbol", "check-wrong"
    message = Message(advice, card=card + 1, old=all_quoted(removed), new=all_quoted(added))
    return Finding(kind, "error", message, (card + 1,), removed or added)
