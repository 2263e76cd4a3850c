"""Makes a deck from a recipe: plans it, lays it out, and has it validated."""

import dataclasses
import functools
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from playpress.cards import faces
from playpress.cards.colors import CardColors, colors_of
from playpress.cards.files import CardFiles, Stack
from playpress.cards.frame import CardFrame
from playpress.cards.pitfalls import pitfalls
from playpress.cards.setup import print_setup
from playpress.games.dobble import continuing
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.check.deck import check_deck
from playpress.games.dobble.check.printed import print_findings
from playpress.games.dobble.deal import CardPlan, Matches, deal_all, deal_cards, deal_matches
from playpress.games.dobble.layout import (
    Earlier,
    Layout,
    packing_settings,
    parse_spots,
    usual_sizes,
)
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck
from playpress.games.dobble.sizing import card_count, choose_order, deck_symbols, every_symbol
from playpress.model.errors import InputError
from playpress.model.findings import Report, require_valid
from playpress.model.messages import Message, printed
from playpress.model.reporter import QUIET, Reporter
from playpress.packing.problem import Spot
from playpress.packing.search import Settings
from playpress.publish.imposition import PrintSetup
from playpress.symbols.choice import with_faces
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.pictures import PictureCache
from playpress.symbols.specs import SymbolSet, SymbolSpec

# A long, thin symbol reaches about this multiple of the side of an equal share of the card.
_LONGEST_SYMBOL = 1.8
_MAX_LEFT_OUT = 2000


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
    offered: SymbolSet
    # The deck that it continues.
    last: Deck | None

    @property
    def printed_numbers(self) -> Sequence[int]:
        """The cards that print, counted from 1: those of --only, or all."""
        return sorted(set(map(int, self.recipe.only))) or range(1, len(self.layout.plans) + 1)

    @property
    def sizes(self) -> list[int]:
        """How many symbols a card has: one number, or two."""
        return sorted({len(card.symbols) for card in self.layout.plans})

    def files(self, reporter: Reporter) -> CardFiles:
        """What prints the cards, their backs and their box."""
        plans, only = self.layout.plans, self.printed_numbers if self.recipe.only else ()
        blurb = printed("dobble-blurb", cards=len(plans), each=self.sizes)
        credit = faces.art_credit(self.layout.face_renderer.specs)
        stack = Stack(self.title, [card.pile for card in plans], blurb, credit, only)
        return CardFiles(stack, self.renderer.frame, self.setup, self.recipe, reporter)


def plan_deck(
    recipe: DobbleRecipe,
    symbol_set: SymbolSet,
    reporter: Reporter,
    cache: PictureCache | None = None,
    *,
    last: Deck | None = None,
    for_cards: Sequence[int] | None = None,
) -> DeckPlan:
    """Check the options, choose the symbols and deal them, as in the `last` deck if that can be.

    A plan `for_cards`, by index, reads only their pictures, and can lay out no other card.
    """
    asked_order = recipe.order
    if last and recipe.keep:
        recipe = continuing.with_kept_size(recipe, last)
    mode = recipe.faces or symbol_set.faces
    order, matches, last = _matches(recipe, symbol_set, last, mode == "split", reporter)
    require_known_cards(recipe, len(matches.cards))
    per_card = max(map(len, matches.cards))
    dimensions, setup = print_setup(recipe, usual_sizes(per_card))
    settings = packing_settings(recipe, dimensions)
    frame = CardFrame(setup.cut_shape, dimensions.rim, colors_of(recipe))
    largest = _largest_symbol(
        dimensions.cut_shape.width * dimensions.cut_shape.height / per_card, settings
    )

    def previews(some: Sequence[SymbolSpec]) -> list[str]:
        loaded = faces.load_pictures(symbol_set, some, largest, recipe, QUIET, cache)
        return [next(loaded[f.value].preview for f in s.faces if f.kind == "picture") for s in some]

    seating = last and continuing.Seating(last, symbol_set, previews)
    offered = seating.seated_first() if seating else symbol_set
    specs = with_faces(
        deck_symbols(offered, matches.symbol_count, order, recipe, reporter), mode, recipe
    )
    specs = seating.in_places(specs) if seating else specs
    for message in pitfalls(recipe, symbol_set, specs, frame):
        reporter.warning(message)
    recipe = dataclasses.replace(recipe, word_colors=faces.word_colors_of(recipe, specs))
    style = faces.face_style(recipe, rotate=recipe.rotate)
    plans = _deal(matches, specs, mode, frame.colors, recipe, last)

    shown = plans if for_cards is None else [plans[index] for index in for_cards]
    needed = (specs[n] for n in sorted({n for card in shown for n in card.symbols}))
    drawn = FaceRenderer(
        specs, faces.load_pictures(symbol_set, needed, largest, recipe, reporter, cache), style
    )
    rerolls = Counter(int(number) - 1 for number in recipe.reroll)
    earlier = _earlier(last, recipe) if last else {}
    layout = Layout(
        plans, drawn, dimensions, settings, recipe.seed, rerolls, _placed(recipe), earlier
    )
    if last and last.shape != layout.shape():
        layout = dataclasses.replace(layout, earlier={})
    title = symbol_set.title if recipe.title is None else recipe.title
    recipe = dataclasses.replace(recipe, order=asked_order)
    return DeckPlan(
        recipe, title, order, mode, layout, CardRenderer(drawn, frame), setup, offered, last
    )


def make_deck(plan: DeckPlan, reporter: Reporter, *, only_printed: bool = False) -> Deck:
    """Lay out every card, or just those that print. Failing the validator is a RuleError."""
    layout, options = plan.layout, plan.recipe.in_force() | {"faces": plan.faces}
    specs, symbols = layout.face_renderer.specs, layout.face_renderer.symbols(reporter)
    digests = (continuing.digest_of(spec, plan.offered) for spec in specs)
    spare = plan.offered.specs[len(specs) :][:_MAX_LEFT_OUT] if plan.offered.kind != "set" else ()
    indexes = [n - 1 for n in plan.printed_numbers] if only_printed else range(len(layout.plans))
    deck = Deck(
        title=plan.title,
        order=plan.order,
        seed=plan.recipe.seed,
        uneven=len(plan.sizes) > 1,
        options={name: value for name, value in options.items() if name not in ("only", "keep")},
        shape=layout.shape(),
        left_out=tuple(spec.name for spec in spare),
        symbols=tuple(replace(s, digest=d) for s, d in zip(symbols, digests, strict=True)),
        cards=tuple(layout.cards(indexes, reporter)),
    )
    # The other cards of a reprint were validated with their deck.
    report = Report("deck", tuple(print_findings(deck))) if only_printed else check_deck(deck)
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


def _matches(
    recipe: DobbleRecipe,
    symbol_set: SymbolSet,
    last: Deck | None,
    two_piles: bool,
    reporter: Reporter,
) -> tuple[int, Matches, Deck | None]:
    """The order, the cards, and the last deck if they are its cards."""
    size = len(symbol_set.specs) if recipe.all else choose_order(symbol_set, recipe, reporter)
    if last and not (cause := continuing.obstacle(last, recipe, size, two_piles=two_piles)):
        return last.order or size, continuing.matches_of(last), last
    if recipe.all:
        order, lines = every_symbol(symbol_set)
        matches = deal_all(lines, recipe.seed, two_piles=two_piles)
    else:
        order, count = size, card_count(size, recipe.cards)
        matches = deal_matches(order, count, recipe.seed, two_piles=two_piles)
    if last:
        reporter.warning(Message("deck-not-continued", cause=cause))
    return order, matches, None


def _earlier(last: Deck, recipe: DobbleRecipe) -> dict[int, Earlier]:
    """The layouts to keep: all but those with a new --reroll, or that are no longer --placed."""
    before = last.options.get("reroll")
    tries, had = (
        Counter(recipe.reroll),
        Counter(map(str, before) if isinstance(before, list) else ()),
    )
    pinned = last.options.get("placed")
    freed = set(pinned if isinstance(pinned, dict) and recipe.keep else ()) - set(
        recipe.placed or ()
    )
    outlines = {s.name: [face.outline for face in s.faces] for s in last.symbols}
    return {
        n - 1: Earlier(
            [Spot(at.x, at.y, at.size, at.angle) for at in card.placements],
            [
                outlines[name][at.face]
                for name, at in zip(card.symbols, card.placements, strict=True)
            ],
        )
        for n, card in enumerate(last.cards, 1)
        if card.placements and tries[n] in (0, had[str(n)]) and str(n) not in freed
    }


def _placed(recipe: DobbleRecipe) -> dict[int, list[Spot]]:
    placed = (recipe.placed or {}).items()
    if wrong := [
        key for key, _ in placed if not (key.isascii() and key.isdigit() and len(key) < 6)
    ]:
        raise InputError(Message("option-not-cards", flag="--placed", value=wrong[0]))
    return {int(key) - 1: parse_spots(text) for key, text in placed}


def require_known_cards(recipe: DobbleRecipe, count: int, shown: Sequence[int] = ()) -> None:
    """Refuses the numbers of cards that a deck of `count` does not have."""
    for flag, numbers in (("--reroll", recipe.reroll), ("--only", [*recipe.only, *shown])):
        if beyond := sorted({int(number) for number in numbers if int(number) > count}):
            raise InputError(Message("no-such-card", flag=flag, numbers=beyond, count=count))


def _deal(
    matches: Matches,
    specs: Sequence[SymbolSpec],
    mode: str,
    colors: CardColors,
    recipe: DobbleRecipe,
    last: Deck | None,
) -> list[CardPlan]:
    has_words = any(face.kind in ("text", "math") for spec in specs for face in spec.faces)
    palette = colors.word_palette(plain=recipe.word_colors == "black" or not has_words)
    face_counts = [len(spec.faces) for spec in specs]
    keep_colors = recipe.word_colors == "matching"
    dealt = functools.cache(
        lambda: deal_cards(
            matches, face_counts, mode, palette, recipe.seed, keep_colors=keep_colors
        )
    )
    options = recipe.in_force() | {"faces": mode}
    return continuing.as_before(last, specs, options, palette, dealt) if last else dealt()


def _largest_symbol(share: float, settings: Settings) -> float:
    usual = _LONGEST_SYMBOL * math.sqrt(share)
    return min(max(usual, settings.min_size or 0), settings.max_size or math.inf)
