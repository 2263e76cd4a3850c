"""Carries a printed deck on: its symbols keep their cards, and its cards their layouts."""

import dataclasses
import hashlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from playpress.games.dobble.check.deck import check_deck
from playpress.games.dobble.deal import CardPlan, Matches
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck, convert_deck
from playpress.intake.files import read_file
from playpress.model.findings import require_valid
from playpress.model.messages import Message
from playpress.model.saved import parse_json
from playpress.symbols.pictures.preview import previews_agree
from playpress.symbols.saved import Symbol
from playpress.symbols.specs import SymbolSet, SymbolSpec

_MAX_MEGABYTES = 256
_SAME_SIDES = 0.02
_COLOR_OPTIONS = ("word_colors", "ink", "background")

# Gives the small previews of some symbols' pictures, in their order.
Previewer = Callable[[Sequence[SymbolSpec]], Sequence[str]]


def read_last(path: Path, *, trusted: bool = False) -> Deck:
    """A valid deck.json, or the one in a folder, with just the symbols that are on its cards."""
    path = path / "deck.json" if path.is_dir() else path
    content = read_file(path, _MAX_MEGABYTES, Message("keep-advice"))
    deck = convert_deck(parse_json(content, str(path)), str(path))
    if not trusted:
        require_valid(check_deck(deck), Message("keep-invalid", file=str(path)))
    used = {name: Symbol(name) for card in deck.cards for name in card.symbols}
    listed = {symbol.name: symbol for symbol in deck.symbols if symbol.name in used}
    return replace(deck, symbols=tuple((listed | used | listed).values()))


def with_kept_size(recipe: DobbleRecipe, last: Deck) -> DobbleRecipe:
    """What a recipe with --keep leaves unset is as in that deck."""
    chosen = recipe.chosen()
    recipe = dataclasses.replace(
        recipe, seed=chosen.get("seed", 1 if last.seed is None else last.seed)
    )
    if chosen.keys() & {"order", "per_card", "cards", "all"}:
        return recipe
    if last.options.get("all") is True:
        return dataclasses.replace(recipe, all=not recipe.fill)
    return dataclasses.replace(recipe, order=_order_of(last), cards=last.options.get("cards"))


def obstacle(last: Deck, recipe: DobbleRecipe, size: int, *, two_piles: bool) -> Message | None:
    """Why the deck cannot be continued. The `size` is the order, or with --all the symbols."""
    source = recipe.in_force()["source"]
    same_size = size == len(last.symbols) if recipe.all else size == _order_of(last)
    differences = {
        "source": not recipe.keep and last.options.get("source", source) != source,
        "seed": last.seed not in (None, recipe.seed),
        "size": not same_size or last.options.get("cards") != recipe.cards,
        "piles": two_piles != any(card.pile for card in last.cards),
    }
    differences["size"] |= (
        not recipe.all and last.options.get("all") is True and len(last.cards) != len(last.symbols)
    )
    return next(
        (Message(f"differs-{key}") for key, differs in differences.items() if differs), None
    )


def matches_of(last: Deck) -> Matches:
    """The deck's cards, with symbols numbered in the order of its list."""
    numbers = {symbol.name: number for number, symbol in enumerate(last.symbols)}
    cards = [[numbers[name] for name in card.symbols] for card in last.cards]
    return Matches(cards, [card.pile for card in last.cards], len(numbers))


class Seating:
    """Finds the last deck's symbols among those on offer: by their content, or else by name."""

    def __init__(self, last: Deck, offered: SymbolSet, previewer: Previewer) -> None:
        self._last, self._offered, self._previewer = last, offered, previewer
        self._digest = cache(lambda spec: digest_of(spec, offered))

    def seated_first(self) -> SymbolSet:
        """The offer, with the symbols that stay or come ahead of those that have no place."""
        specs, places = self._offered.specs, len(self._last.symbols)
        if len(specs) <= places:
            return self._offered
        staying, waited = set(self._found(specs).values()), set(self._last.left_out)
        ranked = sorted(
            range(len(specs)), key=lambda n: (n not in staying, specs[n].name in waited)
        )
        order = sorted(ranked[:places]) + sorted(ranked[places:])
        return dataclasses.replace(self._offered, specs=tuple(specs[n] for n in order))

    def in_places(self, specs: Sequence[SymbolSpec]) -> list[SymbolSpec]:
        """As many symbols as the last deck has, each in its old place or in a vacant one."""
        found = self._found(specs)
        new = iter(sorted(set(range(len(specs))) - set(found.values())))
        return [specs[found[place] if place in found else next(new)] for place in range(len(specs))]

    def _found(self, specs: Sequence[SymbolSpec]) -> dict[int, int]:
        """By place in the last deck, the index of the same symbol."""
        old, found = self._last.symbols, dict[int, int]()

        def pair(
            old_key: Callable[[Symbol], Hashable], key: Callable[[SymbolSpec], Hashable]
        ) -> None:
            places = {old_key(symbol): n for n, symbol in enumerate(old) if n not in found}
            for index in sorted(set(range(len(specs))) - set(found.values())):
                if places and (wanted := key(specs[index])) and wanted in places:
                    found[places.pop(wanted)] = index

        if any(symbol.digest for symbol in old):
            pair(lambda symbol: symbol.digest, self._digest)
        pair(_content, _content)
        pair(lambda symbol: symbol.name, lambda spec: spec.name)
        # The first release saved no digests, so its renamed pictures are known by sight.
        lost = [n for n, s in enumerate(old) if n not in found and not s.digest and _preview(s)]
        new = [
            n
            for n, spec in enumerate(specs)
            if lost and n not in found.values() and self._digest(spec)
        ]
        for index, preview in zip(new, self._previewer([specs[n] for n in new]), strict=True):
            same = (n for n in lost if n not in found and previews_agree(_preview(old[n]), preview))
            found |= dict.fromkeys(list(same)[:1], index)
        return found


def digest_of(spec: SymbolSpec, offered: SymbolSet) -> str:
    """Of the symbol's first picture file, if it has one."""
    label = next((face.value for face in spec.faces if face.kind == "picture"), None)
    return hashlib.sha256(offered.files[label].read()).hexdigest()[:16] if label else ""


def as_before(
    last: Deck,
    specs: Sequence[SymbolSpec],
    options: Mapping[str, object],
    palette: Sequence[str],
    dealt: Callable[[], list[CardPlan]],
) -> list[CardPlan]:
    """Each symbol shows the face and the color that it had, unless the options ask for others."""
    same_faces = last.options.get("faces") == options["faces"]
    same_colors = all(last.options.get(name) == options.get(name) for name in _COLOR_OPTIONS)
    steady = [
        same_faces and len(s.faces) == len(o.faces)
        for s, o in zip(specs, last.symbols, strict=True)
    ]
    plans = []
    for index, (symbols, card) in enumerate(zip(matches_of(last).cards, last.cards, strict=True)):
        if not card.placements:
            plans.append(dealt()[index])
            continue
        slots = list(enumerate(zip(symbols, card.placements, strict=True)))
        ranks = np.argsort(
            np.argsort([at.rank or at.size for at in card.placements], kind="stable")
        ).tolist()
        faces = [at.face if steady[n] else dealt()[index].faces[slot] for slot, (n, at) in slots]
        worded = [
            specs[n].faces[face].kind in ("text", "math")
            for n, face in zip(symbols, faces, strict=True)
        ]
        colors = [
            at.color
            if not worded[slot] or (same_colors and at.color in palette)
            else dealt()[index].colors[slot]
            for slot, (_, at) in slots
        ]
        plans.append(CardPlan(symbols, ranks, faces, colors, card.pile))
    return plans


def changed_cards(last: Deck, deck: Deck) -> list[int]:
    """The cards that no longer print as they did, counted from 1."""
    old, new = ({symbol.name: symbol for symbol in one.symbols} for one in (last, deck))

    frames = [(one.shape, *map(one.options.get, ("background", "border"))) for one in (last, deck)]
    reframed = frames[0] != frames[1]

    @cache
    def prints_alike(before: str, after: str, face: int) -> bool:
        if face >= len(old[before].faces):
            return False
        was, now = old[before].faces[face], new[after].faces[face]
        by_sight = not old[before].digest and was.kind == now.kind == "picture"
        alike = was.look == now.look or (by_sight and previews_agree(was.preview, now.preview))
        # A twin's bar changes the outline alone.
        sides = (np.ptp(one.outline or [(0, 0)], axis=0) for one in (was, now))
        return alike and bool(np.abs(np.subtract(*sides)).max() < _SAME_SIDES)

    return [
        number
        for number, (was, now) in enumerate(zip(last.cards, deck.cards, strict=True), 1)
        if reframed
        or was.placements != now.placements
        or not all(map(prints_alike, was.symbols, now.symbols, (at.face for at in now.placements)))
    ]


def _order_of(deck: Deck) -> int:
    return deck.order or max(len(card.symbols) for card in deck.cards) - 1


def _content(symbol: Symbol | SymbolSpec) -> Hashable:
    """A picture's file name says nothing of what it shows."""
    return next(((f.kind, f.value) for f in symbol.faces[:1] if f.kind != "picture"), None)


def _preview(symbol: Symbol) -> str:
    return next((face.preview for face in symbol.faces if face.preview), "")
