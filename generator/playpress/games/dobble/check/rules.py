"""The rules of a deck, each as a function that reports how it is broken."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import numpy as np

from playpress.games.dobble.check.pairs import Incidence, PairCounts
from playpress.games.dobble.readers.cards import Cards, Numbers
from playpress.games.dobble.readers.words import is_error_value, is_no_value
from playpress.model.findings import MAX_PER_KIND, Finding, Severity, all_quoted, shortened
from playpress.model.messages import Message

_EXAMPLES = 3
_MAX_NAMED = 6
_MAX_LISTED = 100
# For one pair, for a list of all pairs, and for a list of some.
_PAIR_MESSAGES = {
    "no-match": ("check-pair-no", "check-pairs-no_all", "check-pairs-no_some"),
    "several-matches": (
        "check-pair-several",
        "check-pairs-several_all",
        "check-pairs-several_some",
    ),
}


def failed_values(cards: Cards) -> list[Finding]:
    """Cards with "#REF!" or "undefined". In place of one symbol throughout, these match."""
    return [
        *_cards_with(cards, is_error_value, "failed-formula", "error", "check-failed-formula"),
        *_cards_with(cards, is_no_value, "no-value", "warning", "check-no-value"),
    ]


def _cards_with(
    cards: Cards, is_wrong: Callable[[str], bool], kind: str, severity: Severity, code: str
) -> list[Finding]:
    symbols = [at for at, name in enumerate(cards.names) if is_wrong(name)]
    places = np.flatnonzero(np.isin(cards.ids, symbols))
    guilty = np.unique(np.searchsorted(cards.starts, places, "right") - 1).tolist()
    findings = []
    for card in guilty[:MAX_PER_KIND]:
        names = cards.named(np.intersect1d(cards.row(card), symbols).tolist())
        message = Message(code, card=card + 1, names=all_quoted(names))
        findings.append(Finding(kind, severity, message, (card + 1,), names))
    return shortened(findings, len(guilty))


def repeated_symbols(deck: Incidence) -> list[Finding]:
    """Cards that list a symbol more than once."""
    guilty = np.flatnonzero(deck.listed.sizes != deck.cards.sizes).tolist()
    findings = []
    for card in guilty[:MAX_PER_KIND]:
        counts = Counter(deck.listed.named(deck.listed.row(card).tolist()))
        names = tuple(name for name, count in counts.items() if count > 1)
        code = "check-twice" if max(counts.values()) == 2 else "check-repeated"
        message = Message(code, card=card + 1, names=all_quoted(names))
        findings.append(Finding("repeated-symbol", "error", message, (card + 1,), names))
    return shortened(findings, len(guilty))


def copies(deck: Incidence) -> list[list[int]]:
    """Groups of cards that show the same symbols."""
    groups = defaultdict(list)
    for card in range(len(deck)):
        groups[deck.cards.row(card).tobytes()].append(card)
    return [group for symbols, group in groups.items() if symbols and len(group) > 1]


def duplicate_cards(groups: list[list[int]]) -> list[Finding]:
    """Cards that are in the deck more than once."""
    findings = []
    for group in groups[:MAX_PER_KIND]:
        numbers = tuple(card + 1 for card in group)
        message = Message("check-copies", cards=numbers)
        findings.append(Finding("duplicate-card", "error", message, numbers[:_MAX_LISTED]))
    return shortened(findings, len(groups))


def uneven_cards(deck: Incidence) -> list[Finding]:
    """Cards with more or fewer symbols than most. A repeat is reported by its own rule."""
    usual, sizes = deck.listed.usual_size, deck.listed.sizes
    guilty = np.flatnonzero(~(deck.fits(sizes) | deck.fits(deck.cards.sizes)) | (sizes == 0))
    findings = []
    for card in guilty[:MAX_PER_KIND].tolist():
        code = "check-uneven" if usual else "check-size"
        message = Message(code, card=card + 1, size=int(sizes[card]), usual=usual)
        findings.append(Finding("uneven-cards", "error", message, (card + 1,)))
    return shortened(findings, len(guilty))


def failing_pairs(deck: Incidence, counts: PairCounts) -> list[Finding]:
    """One finding for the pairs without a match, and one for those with several."""
    findings = []
    for kind, per_card in (("no-match", counts.unmatched), ("several-matches", counts.overmatched)):
        if total := int(per_card.sum()) // 2:
            one, listed, sampled = _PAIR_MESSAGES[kind]
            pairs = _examples(deck, per_card, several=kind == "several-matches")
            shared = [_shared(deck, pair) for pair in pairs]
            examples = [
                Message(one, cards=(a + 1, b + 1), names=all_quoted(names))
                for (a, b), names in zip(pairs, shared, strict=True)
            ]
            message = Message(
                sampled if total > len(pairs) else listed, count=total, pairs=examples
            )
            cards = tuple(dict.fromkeys(card + 1 for pair in pairs for card in pair))
            findings.append(Finding(kind, "error", message, cards, shared[0][:_MAX_LISTED]))
    return findings


def lone_symbols(deck: Incidence, explained: Iterable[str] = ()) -> list[Finding]:
    """Symbols that are never the match, apart from those that a diagnosis has `explained`."""
    lone = deck.uses == 1
    # In two piles, a symbol is needed once in each, which `uses` cannot tell.
    if deck.piles is not None:
        in_first = deck.cards.ids[np.repeat(deck.piles == deck.piles[0], deck.cards.sizes)]
        first = np.bincount(in_first, minlength=len(deck.uses))
        lone = (deck.uses > 0) & ((first == 0) | (first == deck.uses))
    for name in set(explained):
        lone[deck.cards.names.index(name)] = False
    symbols = np.flatnonzero(lone)
    if not len(symbols) or len(deck) < 2:
        return []
    shown = symbols[:_MAX_LISTED].tolist()
    names = deck.cards.named(shown)
    if deck.piles is None:
        code = "check-lone-card_etc" if len(names) > _MAX_NAMED else "check-lone-card"
    else:
        code = "check-lone-pile_etc" if len(names) > _MAX_NAMED else "check-lone-pile"
    message = Message(code, count=len(symbols), names=all_quoted(names[:_MAX_NAMED]))
    cards = tuple(sorted({int(deck.holders(symbol)[0]) + 1 for symbol in shown}))
    return [Finding("never-matches", "warning", message, cards, names)]


def _examples(deck: Incidence, per_card: Numbers, several: bool) -> list[tuple[int, int]]:
    """A few bad pairs, starting with those of the worst card."""
    pairs: dict[tuple[int, int], None] = {}
    for card in np.argsort(-per_card, kind="stable")[: 2 * _EXAMPLES].tolist():
        matches = deck.matches(deck.cards.row(card))
        others = np.flatnonzero((matches > 1 if several else matches == 0) & deck.rivals(card))
        for other in others[:_EXAMPLES].tolist():
            pairs[min(card, other), max(card, other)] = None
    return list(pairs)[:_EXAMPLES]


def _shared(deck: Incidence, pair: tuple[int, int]) -> tuple[str, ...]:
    first, second = map(deck.cards.row, pair)
    return deck.cards.named(np.intersect1d(first, second).tolist())
