"""A deck that is dealt. Its cards are laid out when they are asked for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from playpress.cards.files import Painted
from playpress.cards.frame import CardFrame
from playpress.drawing.scene import Node
from playpress.games.dobble import continuing
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.deal import CardPlan, Matches, deal_cards
from playpress.games.dobble.layout import Layout, packing_settings, parse_spots
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Card, Deck
from playpress.model.errors import InputError
from playpress.model.findings import Report
from playpress.model.messages import Message, printed
from playpress.model.options import flag_of
from playpress.model.reporter import Reporter
from playpress.packing.problem import Spot
from playpress.pipeline.painter import Painter
from playpress.pipeline.steps import Deal, Materials, require_known_cards

_LAYOUT_OPTIONS = ("effort", "rotate")
_MAX_DIGITS = 5


class DeckDeal(Deal[Deck, Card]):
    """Cards keep the layouts that they were given by hand, or had in the `last` deck."""

    def __init__(
        self, recipe: DobbleRecipe, matches: Matches, materials: Materials, last: Deck | None
    ) -> None:
        require_known_cards("--reroll", recipe.reroll, len(matches.cards))
        self._recipe, self._matches = recipe, matches
        settings = packing_settings(recipe, materials.dimensions)
        self.gap = settings.gap
        has_same_shape = last and last.shape == materials.shape(self.gap)
        self.layout = Layout(
            _card_plans(recipe, matches, materials, last),
            materials.faces,
            materials.dimensions,
            materials.shape(self.gap),
            settings,
            recipe.seed,
            rerolls=Counter(int(number) - 1 for number in recipe.reroll),
            placed=_placed(recipe),
            earlier=continuing.layouts_to_keep(last, recipe) if last and has_same_shape else {},
        )
        reporter = materials.reporter
        self.cards = [self.layout.kept(index, reporter) for index in range(len(matches.cards))]
        if last and (idle := _idle_flags(last, materials)):
            reporter.note(Message("layouts-kept", flags=idle))
        if lone := matches.in_one_pile():
            names = [materials.faces.specs[number].name for number in lone]
            hint = None if recipe.all else Message("one-pile-try-all")
            reporter.warning(Message("in-one-pile", names=names, hint=hint).about(*names))

    @property
    def piles(self) -> Sequence[int]:
        return self._matches.piles

    def finish(self, indexes: Sequence[int], reporter: Reporter) -> None:
        if wanted := [index for index in indexes if self.cards[index] is None]:
            for index, card in zip(wanted, self.layout.laid_out(wanted, reporter), strict=True):
                self.cards[index] = card

    def saved(self, **shared: Any) -> Deck:
        return Deck(order=self._matches.order, uneven=len(self._matches.sizes) > 1, **shared)

    def paint(self, number: int, card: Card, painter: Painter) -> Painted:
        return Painted(CardRenderer(painter).content(card))

    def rule_cards(self, game: Deck, frame: CardFrame) -> Sequence[Node]:
        if not self._recipe.rule_cards:
            return ()
        from playpress.games.dobble.rulebook.facts import basics_of
        from playpress.games.dobble.rulebook.short import rule_cards

        return rule_cards(frame, basics_of(game))

    def describe(self) -> Message:
        counts = {"cards": len(self.cards), "symbols": self._matches.symbol_count}
        return Message("deck-described", each=self._matches.sizes, **counts)

    def blurb(self) -> str:
        return printed("dobble-blurb", cards=len(self.cards), each=self._matches.sizes)

    def tell(self, report: Report, reporter: Reporter) -> None:
        # The other findings are about cards that the user has left out on purpose.
        if small := [found for found in report.warnings if found.code == "too-small"]:
            reporter.warning(Message("symbols-hard-to-see", finding=small[0].message))


def _card_plans(
    recipe: DobbleRecipe, matches: Matches, materials: Materials, last: Deck | None
) -> list[CardPlan]:
    specs, options = materials.faces.specs, materials.options
    has_words = any(face.kind in ("text", "math") for spec in specs for face in spec.faces)
    is_plain = options.get("word_colors") == "black" or not has_words
    palette = materials.frame.colors.word_palette(plain=is_plain)

    def dealt() -> list[CardPlan]:
        keep_colors = options.get("word_colors") == "matching"
        counts, mode = [len(spec.faces) for spec in specs], options["faces"]
        return deal_cards(matches, counts, mode, palette, recipe.seed, keep_colors=keep_colors)

    return continuing.as_before(last, matches, specs, options, palette, dealt) if last else dealt()


def _placed(recipe: DobbleRecipe) -> dict[int, list[Spot]]:
    """By card index."""
    placed = {}
    for number, spots in (recipe.placed or {}).items():
        if not (number.isascii() and number.isdigit() and len(number) <= _MAX_DIGITS):
            raise InputError(Message("option-not-cards", flag="--placed", value=number))
        placed[int(number) - 1] = parse_spots(spots)
    return placed


def _idle_flags(last: Deck, materials: Materials) -> list[str]:
    """Options of the layout that have changed, which cards that are kept do not follow."""
    now = materials.options
    return [flag_of(n) for n in _LAYOUT_OPTIONS if last.options.get(n, now[n]) != now[n]]
