"""Carries the cards of a printed game over to today's list."""

from collections.abc import Sequence

from playpress.pipeline.pairs.saved import PairCard, SavedPairs, Side
from playpress.symbols.saved import Symbol


def renamed_cards(last: SavedPairs, symbols: Sequence[Symbol]) -> list[PairCard | None]:
    """The printed cards with today's symbols. One that shows a row which is gone is None."""
    names = _todays_names([symbol.name for symbol in last.symbols], [s.name for s in symbols])

    def renamed(card: PairCard) -> PairCard | None:
        if any(name not in names for name, _ in card.shown()):
            return None
        sides = (Side(names[side.symbol], side.face) if side else None for side in card.sides)
        return PairCard(tuple(sides))

    return list(map(renamed, last.cards))


def in_old_places(before: Sequence[PairCard | None], cards: Sequence[PairCard]) -> list[PairCard]:
    """Each card under its old number, or else under a vacant one."""
    waiting = list(cards)
    staying: dict[int, PairCard] = {}
    for place, card in enumerate(before[: len(cards)]):
        if card and card in waiting:
            staying[place] = card
            waiting.remove(card)
    others = iter(waiting)
    return [staying.get(place) or next(others) for place in range(len(cards))]


def _todays_names(before: Sequence[str], now: Sequence[str]) -> dict[str, str]:
    """A symbol has its old place, unless a shorter list has moved it into that of one gone."""
    moved = set(before[len(now) :]).intersection(now)
    in_place = {old: new for old, new in zip(before, now, strict=False) if new not in moved}
    return in_place | {name: name for name in moved}
