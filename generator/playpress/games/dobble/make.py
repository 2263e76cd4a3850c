"""Makes a deck from a recipe: plans it, lays it out, and has it validated."""

import dataclasses
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from playpress.cards import faces
from playpress.cards.colors import CardColors, colors_of
from playpress.cards.files import CardFiles, Stack
from playpress.cards.frame import CardFrame
from playpress.cards.pitfalls import pitfalls
from playpress.cards.setup import print_setup
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.check.deck import check_deck
from playpress.games.dobble.deal import CardPlan, Matches, deal_cards, deal_matches
from playpress.games.dobble.layout import Layout, packing_settings, usual_sizes
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck
from playpress.games.dobble.sizing import card_count, choose_order, deck_symbols
from playpress.model.errors import InputError
from playpress.model.findings import require_valid
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.packing.search import Settings
from playpress.publish.imposition import PrintSetup
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.pictures import PictureCache
from playpress.symbols.selection import with_faces
from playpress.symbols.specs import SymbolSet, SymbolSpec

# A long, thin symbol reaches about this multiple of the side of an equal share of the card.
_LONGEST_SYMBOL = 1.8


@dataclass(frozen=True)
class DeckPlan:
    """A deck whose cards are dealt, and not yet laid out."""

    recipe: DobbleRecipe
    title: str
    order: int
    faces: str
    layout: Layout
    renderer: CardRenderer
    setup: PrintSetup

    @property
    def printed_numbers(self) -> Sequence[int]:
        """The cards that print, counted from 1: those of --only, or all."""
        return sorted(set(map(int, self.recipe.only))) or range(1, len(self.layout.plans) + 1)

    def files(self, reporter: Reporter) -> CardFiles:
        """What prints the cards, their backs and their box."""
        plans, only = self.layout.plans, self.printed_numbers if self.recipe.only else ()
        blurb = f"{len(plans)} cards, {self.order + 1} symbols on each"
        credit = faces.art_credit(self.layout.face_renderer.specs)
        stack = Stack(self.title, [card.pile for card in plans], blurb, credit, only)
        return CardFiles(stack, self.renderer.frame, self.setup, self.recipe, reporter)


def plan_deck(
    recipe: DobbleRecipe,
    symbol_set: SymbolSet,
    reporter: Reporter,
    cache: PictureCache | None = None,
    *,
    for_cards: Sequence[int] | None = None,
) -> DeckPlan:
    """Check the options, choose the symbols and deal them.

    A plan `for_cards`, by index, reads only their pictures, and can lay out no other card.
    """
    order = choose_order(symbol_set, recipe, reporter)
    count = card_count(order, recipe.cards)
    _require_known_cards(recipe, count)
    dimensions, setup = print_setup(recipe, usual_sizes(order + 1))
    settings = packing_settings(recipe, dimensions)
    frame = CardFrame(setup.cut_shape, dimensions.rim, colors_of(recipe))
    mode = recipe.faces or symbol_set.faces
    matches = deal_matches(order, count, recipe.seed, two_piles=mode == "split")
    specs = with_faces(
        deck_symbols(symbol_set, matches.symbol_count, order, recipe, reporter), mode, recipe
    )
    for message in pitfalls(recipe, symbol_set, specs, frame):
        reporter.warning(message)
    recipe = dataclasses.replace(recipe, word_colors=faces.word_colors_of(recipe, specs))
    style = faces.face_style(recipe, rotate=recipe.rotate)
    plans = _deal(matches, specs, mode, frame.colors, recipe)

    shown = plans if for_cards is None else [plans[index] for index in for_cards]
    needed = (specs[n] for n in sorted({n for card in shown for n in card.symbols}))
    largest = _largest_symbol(
        dimensions.cut_shape.width * dimensions.cut_shape.height / (order + 1), settings
    )
    drawn = FaceRenderer(
        specs, faces.load_pictures(symbol_set, needed, largest, recipe, reporter, cache), style
    )
    rerolls = Counter(int(number) - 1 for number in recipe.reroll)
    layout = Layout(plans, drawn, dimensions, settings, recipe.seed, rerolls)
    title = symbol_set.title if recipe.title is None else recipe.title
    return DeckPlan(recipe, title, order, mode, layout, CardRenderer(drawn, frame), setup)


def make_deck(plan: DeckPlan, reporter: Reporter) -> Deck:
    """Lay out every card. A deck that fails the validator is a RuleError."""
    layout, options = plan.layout, plan.recipe.in_force() | {"faces": plan.faces}
    deck = Deck(
        title=plan.title,
        order=plan.order,
        seed=plan.recipe.seed,
        options={name: value for name, value in options.items() if name != "only"},
        shape=layout.shape(),
        symbols=layout.face_renderer.symbols(reporter),
        cards=tuple(layout.cards(range(len(layout.plans)), reporter)),
    )
    report = check_deck(deck)
    require_valid(report, Message("deck-invalid"))
    if small := [found for found in report.warnings if found.code == "too-small"]:
        reporter.warning(Message("symbols-hard-to-see", finding=small[0].message))
    placed = (
        pair for card in deck.cards for pair in zip(card.symbols, card.placements, strict=True)
    )
    faces.warn_of_blur(
        layout.face_renderer, ((name, at.face, at.size) for name, at in placed), reporter
    )
    return deck


def _require_known_cards(recipe: DobbleRecipe, count: int) -> None:
    for flag, numbers in (("--reroll", recipe.reroll), ("--only", recipe.only)):
        if beyond := sorted({int(number) for number in numbers if int(number) > count}):
            raise InputError(Message("no-such-card", flag=flag, numbers=beyond, count=count))


def _deal(
    matches: Matches,
    specs: Sequence[SymbolSpec],
    mode: str,
    colors: CardColors,
    recipe: DobbleRecipe,
) -> list[CardPlan]:
    has_words = any(face.kind in ("text", "math") for spec in specs for face in spec.faces)
    palette = colors.word_palette(plain=recipe.word_colors == "black" or not has_words)
    face_counts = [len(spec.faces) for spec in specs]
    keep_colors = recipe.word_colors == "matching"
    return deal_cards(matches, face_counts, mode, palette, recipe.seed, keep_colors=keep_colors)


def _largest_symbol(share: float, settings: Settings) -> float:
    usual = _LONGEST_SYMBOL * math.sqrt(share)
    return min(max(usual, settings.min_size or 0), settings.max_size or math.inf)
