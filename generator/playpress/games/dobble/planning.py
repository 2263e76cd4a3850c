"""Settles a deck's size, and which of its cards hold which symbols."""

import dataclasses
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from playpress.cards.dimensions import CardFormat, Dimensions
from playpress.cards.frame import CardFrame
from playpress.cards.guillotine import filling_squares
from playpress.cards.options import MOST_SETS
from playpress.games.dobble import classroom, sizing
from playpress.games.dobble.deal import Matches, deal_all, deal_matches
from playpress.games.dobble.deck import DeckDeal
from playpress.games.dobble.layout import packing_settings, usual_sizes
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.rulebook.facts import MAX_PLAYERS, most_players
from playpress.games.dobble.saved import Deck
from playpress.model.messages import Message
from playpress.model.units import parse_paper
from playpress.pipeline.steps import Materials, Plan
from playpress.symbols.specs import SymbolSet

# A long, thin symbol reaches about this multiple of the side of an equal share of the card.
_LONGEST_SYMBOL = 1.8
# A class's square card gives each symbol at least a square of this side.
_CLASS_CARD = 23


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
        """The sets of a class share out as many of the user's symbols as they hold."""
        size = self.matches.symbol_count
        # A lesson's first rows are its easiest, and no group should get the hard ones by chance.
        is_built_in = self.source.kind in ("set", "lesson") and not self.recipe.where
        if not self.recipe.players or is_built_in:
            return size
        return max(size, min(len(self.source.specs), size * self._sets))

    @property
    def group(self) -> int:
        return classroom.group_size(self.matches)

    @property
    def _sets(self) -> int:
        return min(self.recipe.sets_for(self.group), MOST_SETS)

    @property
    def card(self) -> CardFormat:
        recipe, per_card = self.recipe, self.matches.sizes[-1]
        if not recipe.players or recipe.shape not in (None, "square"):
            return CardFormat(usual_sizes(per_card))
        smallest = _CLASS_CARD * math.sqrt(per_card)
        paper = parse_paper(recipe.sheet())
        first, *larger = filling_squares(paper, recipe.edge(), len(self.matches.cards), smallest)
        squares = [(side, side) for side in larger]
        return CardFormat([(first, first)], "square", shares_cuts=True, larger=squares)

    def largest_face(self, dimensions: Dimensions, frame: CardFrame) -> float:
        settings = packing_settings(self.recipe, dimensions)
        share = dimensions.cut_shape.width * dimensions.cut_shape.height / self.matches.sizes[-1]
        usual = _LONGEST_SYMBOL * math.sqrt(share)
        return min(max(usual, settings.min_size or 0), settings.max_size or math.inf)

    def notes(self) -> Iterator[Message]:
        yield from sizing.size_notes(self.source, self.matches, self.recipe)
        if self.recipe.all:
            yield from sizing.fuller_decks(self.matches)
        most = most_players(self.matches.piles)
        if 0 < most < MAX_PLAYERS and not self.recipe.players:
            yield Message("deck-serves", most=most)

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
        plan = dataclasses.replace(self, last=last)
        return plan if plan.symbols == len(last.symbols) else Message("differs-size")

    def deal(self, materials: Materials) -> DeckDeal:
        return self._dealt(materials, None)

    def carry_on(self, materials: Materials, last: Deck) -> DeckDeal:
        return self._dealt(materials, last)

    def _dealt(self, materials: Materials, last: Deck | None) -> DeckDeal:
        stand_ins = classroom.stand_ins(self.matches.symbol_count, self.symbols, self._sets)
        return DeckDeal(self.recipe, self.matches, stand_ins, materials, last)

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
    # Symbols that only further sets hold come last.
    count = max(map(max, cards)) + 1
    return Matches(last.plane_order(), cards, [card.pile for card in last.cards], count)
