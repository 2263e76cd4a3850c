"""Carries the cards of a printed game over to today's list."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from playpress.pipeline.continuing.built_in import built_in_art
from playpress.pipeline.pairs.recipe import PairRecipe
from playpress.pipeline.pairs.saved import PairCard, SavedPairs, Side
from playpress.symbols.choice import BuiltIn
from playpress.symbols.saved import Symbol
from playpress.symbols.specs import SymbolSet, SymbolSpec


def printed_art(last: SavedPairs, source: SymbolSet, recipe: PairRecipe) -> BuiltIn:
    """The pictures that were found for the printed words, and the top-ups."""
    ask, answer = source.question or (0, 0)
    # In a row, a picture that was found for it comes last.
    found_column = source.picture_column if source.finds_pictures else None
    is_turned = ask == found_column or (answer != found_column and answer < ask)

    def as_listed(symbol: Symbol) -> Symbol:
        faces = tuple(dict.fromkeys(symbol.faces))
        return replace(symbol, faces=faces[::-1] if is_turned else faces)

    rows = {spec.id: index for index, spec in enumerate(source.specs)}
    found = {place: rows[old.id] for place, old in enumerate(last.symbols) if old.id in rows}
    listed = replace(last, symbols=tuple(map(as_listed, last.symbols)))
    options = recipe.in_force() | {"faces": last.options.get("faces")}
    art = built_in_art(listed, source.specs, found, options)
    columns = (answer, ask) if is_turned else (ask, answer)
    return BuiltIn(art.pictures, [_in_columns(spec, columns) for spec in art.top_ups])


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


def _in_columns(spec: SymbolSpec, columns: Sequence[int]) -> SymbolSpec:
    placed = zip(spec.faces, columns, strict=False)
    faces = tuple(dataclasses.replace(face, column=column) for face, column in placed)
    return dataclasses.replace(spec, faces=faces)


def _todays_names(before: Sequence[str], now: Sequence[str]) -> dict[str, str]:
    """A symbol has its old place, unless a shorter list has moved it into that of one gone."""
    moved = set(before[len(now) :]).intersection(now)
    in_place = {old: new for old, new in zip(before, now, strict=False) if new not in moved}
    return in_place | {name: name for name in moved}
