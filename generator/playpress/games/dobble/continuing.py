"""What a card keeps of a printed deck: its faces, their colors and their places."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache

import numpy as np

from playpress.games.dobble.deal import CardPlan, Matches
from playpress.games.dobble.layout import Earlier
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck
from playpress.packing.problem import Spot
from playpress.symbols.specs import SymbolSpec

_COLOR_OPTIONS = ("word_colors", "ink", "background")


def as_before(
    last: Deck,
    matches: Matches,
    specs: Sequence[SymbolSpec],
    options: Mapping[str, object],
    palette: Sequence[str],
    deal: Callable[[], list[CardPlan]],
) -> list[CardPlan]:
    """Each symbol shows the face and the color that it had, unless the options ask for others."""
    dealt = cache(deal)
    same_mode = last.options.get("faces") == options["faces"]
    same_colors = all(last.options.get(name) == options.get(name) for name in _COLOR_OPTIONS)
    plans = []
    for index, (symbols, card) in enumerate(zip(matches.cards, last.cards, strict=True)):
        if not card.placements:
            plans.append(dealt()[index])
            continue
        faces, colors = [], []
        for slot, (symbol, at) in enumerate(zip(symbols, card.placements, strict=True)):
            own = specs[symbol].faces
            keeps_face = same_mode and len(own) == len(last.symbols[symbol].faces)
            faces.append(at.face if keeps_face else dealt()[index].faces[slot])
            is_word = own[faces[-1]].kind in ("text", "math")
            keeps_color = not is_word or (same_colors and at.color in palette)
            colors.append(at.color if keeps_color else dealt()[index].colors[slot])
        by_size = np.argsort([at.rank or at.size for at in card.placements], kind="stable")
        plans.append(CardPlan(symbols, np.argsort(by_size).tolist(), faces, colors, card.pile))
    return plans


def layouts_to_keep(last: Deck, recipe: DobbleRecipe) -> dict[int, Earlier]:
    """By card index: all but those with a new --reroll, or that are no longer --placed."""
    given_up = _rerolled(last, recipe) | _no_longer_placed(last, recipe)
    faces = {symbol.name: symbol.faces for symbol in last.symbols}
    return {
        number - 1: Earlier(
            [Spot(at.x, at.y, at.size, at.angle) for at in card.placements],
            [faces[name][face].outline for name, face in card.shown()],
        )
        for number, card in enumerate(last.cards, 1)
        if card.placements and str(number) not in given_up
    }


def _rerolled(last: Deck, recipe: DobbleRecipe) -> set[str]:
    before = last.options.get("reroll")
    had = Counter(map(str, before) if isinstance(before, list) else ())
    tries = Counter(map(str, recipe.reroll))
    return {number for number, count in tries.items() if count != had[number]}


def _no_longer_placed(last: Deck, recipe: DobbleRecipe) -> set[str]:
    """A command that says nothing of --placed leaves the cards as they are printed."""
    before = last.options.get("placed")
    if not isinstance(before, dict) or (recipe.placed is None and not recipe.keep):
        return set()
    return set(before) - set(recipe.placed or ())
