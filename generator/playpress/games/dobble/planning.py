"""Settles a deck's size, and which of its cards hold which symbols."""

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from playpress.cards.dimensions import CardFormat, Dimensions
from playpress.cards.frame import CardFrame
from playpress.games.dobble import sizing
from playpress.games.dobble.deal import Matches, deal_all, deal_matches
from playpress.games.dobble.deck import DeckDeal
from playpress.games.dobble.layout import packing_settings, usual_sizes
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck
from playpress.model.messages import Message
from playpress.pipeline.steps import Materials, Plan
from playpress.symbols.specs import SymbolSet

# A long, thin symbol reaches about this multiple of the side of an equal share of the card.
_LONGEST_SYMBOL = 1.8


def plan_deck(recipe: DobbleRecipe, source: SymbolSet) -> "DeckPlan":
    """With --all, the order follows from the cards."""
    order = None if recipe.all else sizing.choose_order(source, recipe)
    return DeckPlan(recipe, source, order, recipe.faces or source.faces, recipe.rotate)


@dataclass
class DeckPlan(Plan[Deck]):
    """A deck that continues the `last` one has its cards, and no search is made for others."""

    recipe: DobbleRecipe
    source: SymbolSet
    order: int | None
    faces: str
    rotate: int
    last: Deck | None = None

    word_colors = None

    @cached_property
    def matches(self) -> Matches:
        """Each card's symbols."""
        seed, two_piles = self.recipe.seed, self.faces == "split"
        if self.last:
            matches = _matches_of(self.last)
        elif self.order is None:
            matches = deal_all(sizing.count_for_all(self.source), seed, two_piles=two_piles)
        else:
            count = sizing.card_count(self.order, self.recipe.cards)
            matches = deal_matches(self.order, count, seed, two_piles=two_piles)
        sizing.require_enough(self.source, matches, self.recipe)
        return matches

    @property
    def symbols(self) -> int:
        return self.matches.symbol_count

    @property
    def card(self) -> CardFormat:
        return CardFormat(usual_sizes(self.matches.sizes[-1]))

    def largest_face(self, dimensions: Dimensions, frame: CardFrame) -> float:
        settings = packing_settings(self.recipe, dimensions)
        share = dimensions.cut_shape.width * dimensions.cut_shape.height / self.matches.sizes[-1]
        usual = _LONGEST_SYMBOL * math.sqrt(share)
        return min(max(usual, settings.min_size or 0), settings.max_size or math.inf)

    def notes(self) -> Iterator[Message]:
        return sizing.size_notes(self.source, self.matches, self.recipe)

    def left_out(self, names: Sequence[str]) -> Message:
        advice = sizing.advice_on_surplus(self.source, self.recipe)
        counts = {"used": self.symbols, "count": len(self.source.specs)}
        return Message("symbols-left-out", names=names, advice=advice, **counts)

    def chosen(self) -> Mapping[str, object]:
        return {"per_card": self.matches.sizes[-1]}

    def continuing(self, last: Deck, options: Mapping[str, Any]) -> Self | Message:
        if not self._has_size_of(last) or last.options.get("cards") != self.recipe.cards:
            return Message("differs-size")
        if (self.faces == "split") != any(card.pile for card in last.cards):
            return Message("differs-piles")
        return dataclasses.replace(self, last=last)

    def deal(self, materials: Materials) -> DeckDeal:
        return DeckDeal(self.recipe, self.matches, materials, None)

    def carry_on(self, materials: Materials, last: Deck) -> DeckDeal:
        return DeckDeal(self.recipe, self.matches, materials, last)

    def _has_size_of(self, last: Deck) -> bool:
        if self.order is None:
            return len(self.source.specs) == len(last.symbols)
        if last.options.get("all") is True and len(last.cards) != len(last.symbols):
            return False
        if last.options.keys().isdisjoint(("order", "per_card")):
            # A deck that grew with its list stays as large, though a new one would be capped.
            uncapped = dataclasses.replace(self.recipe, any_size=True)
            if last.plane_order() == sizing.choose_order(self.source, uncapped):
                return True
        return self.order == last.plane_order()


def _matches_of(last: Deck) -> Matches:
    """The deck's cards, with symbols numbered in the order of its list."""
    numbers = {symbol.name: number for number, symbol in enumerate(last.symbols)}
    cards = [[numbers[name] for name in card.symbols] for card in last.cards]
    return Matches(last.plane_order(), cards, [card.pile for card in last.cards], len(numbers))
