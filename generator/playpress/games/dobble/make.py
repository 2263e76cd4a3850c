"""Makes a deck from a recipe: plans it, lays it out, and has it validated."""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, cast

from playpress.cards.colors import CardColors, colors_of, has_colored_figures, is_about_colors
from playpress.cards.dimensions import Dimensions
from playpress.cards.setup import print_setup
from playpress.drawing.fonts import locate_font
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.check.deck import check_deck
from playpress.games.dobble.deal import CardPlan, Matches, deal_cards, deal_matches
from playpress.games.dobble.layout import Layout
from playpress.games.dobble.pitfalls import pitfalls
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck, Symbol
from playpress.games.dobble.sizing import (
    SymbolSet,
    card_count,
    choose_order,
    take_symbols,
    with_faces,
)
from playpress.intake.files import is_file
from playpress.model.errors import InputError, listing
from playpress.model.findings import require_valid
from playpress.model.reporter import Reporter
from playpress.publish.imposition import PrintSetup
from playpress.symbols import pictures
from playpress.symbols.faces import FaceRenderer, face_style, is_photo
from playpress.symbols.specs import SymbolSpec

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


def plan_deck(
    recipe: DobbleRecipe,
    symbol_set: SymbolSet,
    reporter: Reporter,
    cache: pictures.PictureCache | None = None,
    *,
    for_cards: Sequence[int] | None = None,
) -> DeckPlan:
    """Check the options, choose the symbols and deal them.

    A plan `for_cards`, by index, reads only their pictures, and can lay out no other card.
    """
    order = choose_order(symbol_set, recipe, reporter)
    count = card_count(order, recipe.cards)
    _require_known_cards(recipe, count)
    dimensions, setup = print_setup(recipe, order + 1)
    colors = colors_of(recipe)
    font = _font(recipe)
    mode = recipe.faces or symbol_set.faces
    matches = deal_matches(order, count, recipe.seed, two_piles=mode == "split")
    specs = with_faces(
        take_symbols(symbol_set, matches.symbol_count, order, recipe, reporter), mode
    )
    if not colors.colorful and has_colored_figures(specs):
        raise InputError(f"--ink {recipe.ink}: this lesson is about colors. Print it in color.")
    for message in pitfalls(recipe, symbol_set, specs, colors, setup.cut_shape):
        reporter.warning(message)
    if recipe.word_colors is None and is_about_colors(specs):
        recipe = dataclasses.replace(recipe, word_colors="black")
    plans = _deal(matches, specs, mode, colors, recipe)

    shown = plans if for_cards is None else [plans[index] for index in for_cards]
    style = _picture_style(recipe, dimensions, order + 1)
    files = _picture_files(symbol_set, specs, shown)
    loaded = pictures.load_pictures(files, style, reporter, cache) if files else []
    if recipe.ink == "outline":
        _warn_of_photos(loaded, reporter)

    face_renderer = FaceRenderer(
        specs, {picture.label: picture for picture in loaded}, face_style(recipe, font)
    )
    rerolls = Counter(int(number) - 1 for number in recipe.reroll)
    turn = min(recipe.rotate, 180)
    layout = Layout(plans, face_renderer, dimensions, recipe.effort, turn, recipe.seed, rerolls)
    renderer = CardRenderer(face_renderer, setup.cut_shape, dimensions.rim, colors)
    title = symbol_set.title if recipe.title is None else recipe.title
    return DeckPlan(recipe, title, order, mode, layout, renderer, setup)


def make_deck(plan: DeckPlan, reporter: Reporter) -> Deck:
    """Lay out every card. A deck that fails the validator is a RuleError."""
    symbols = drawn_symbols(plan, reporter)
    deck = Deck(
        title=plan.title,
        order=plan.order,
        seed=plan.recipe.seed,
        options=_saved_options(plan),
        shape=plan.layout.dimensions.saved(),
        symbols=symbols,
        cards=tuple(plan.layout.cards(range(len(plan.layout.plans)), reporter)),
    )
    report = check_deck(deck)
    require_valid(report, "The deck breaks the rules, so nothing was written")
    if small := [found for found in report.warnings if found.code == "too-small"]:
        reporter.warning(f"Some symbols are hard to see ({small[0].message}). Try a larger --size.")
    _warn_of_blur(deck, plan.layout.face_renderer, reporter)
    return deck


def drawn_symbols(plan: DeckPlan, reporter: Reporter) -> tuple[Symbol, ...]:
    """Every symbol with all its faces. Two that print alike are an InputError."""
    face_renderer = plan.layout.face_renderer
    symbols = []
    owners: dict[str, SymbolSpec] = {}
    for number, spec in enumerate(face_renderer.specs):
        faces = tuple(face_renderer.draw(number, face).face for face in range(len(spec.faces)))
        for face in faces:
            if (twin := owners.setdefault(face.look, spec)) is not spec:
                raise _twins(twin, spec, plan.recipe.ink)
        symbols.append(Symbol(spec.name, faces))
        reporter.progress("Drawing symbols", number + 1, len(face_renderer.specs))
    return tuple(symbols)


def _twins(first: SymbolSpec, second: SymbolSpec, ink: str) -> InputError:
    names = [f"{e.name!r} ({e.origin})" if e.origin else repr(e.name) for e in (first, second)]
    cause, remedy = ("", "") if ink == "color" else (f" with --ink {ink}", ", or print in color")
    return InputError(
        f"{listing(names)} print alike{cause}, so some cards would have two matches. "
        f"Replace one of them{remedy}."
    )


def _require_known_cards(recipe: DobbleRecipe, count: int) -> None:
    for flag, numbers in (("--reroll", recipe.reroll), ("--only", recipe.only)):
        if beyond := sorted({int(number) for number in numbers if int(number) > count}):
            raise InputError(f"{flag} {listing(beyond)}: this deck has cards 1 to {count}.")


def _font(recipe: DobbleRecipe) -> str | None:
    if recipe.font is None:
        return None
    path = recipe.locate(recipe.font)
    return locate_font(str(path if is_file(path) else recipe.font))


def _deal(
    matches: Matches,
    specs: Sequence[SymbolSpec],
    mode: str,
    colors: CardColors,
    recipe: DobbleRecipe,
) -> list[CardPlan]:
    has_words = any(face.kind == "text" for spec in specs for face in spec.faces)
    palette = colors.word_palette(plain=recipe.word_colors == "black" or not has_words)
    face_counts = [len(spec.faces) for spec in specs]
    keep_colors = recipe.word_colors == "matching"
    return deal_cards(matches, face_counts, mode, palette, recipe.seed, keep_colors=keep_colors)


def _picture_files(
    symbol_set: SymbolSet, specs: Sequence[SymbolSpec], plans: Sequence[CardPlan]
) -> list[pictures.PictureFile]:
    symbols = sorted({symbol for card_plan in plans for symbol in card_plan.symbols})
    faces = (face for symbol in symbols for face in specs[symbol].faces)
    return [symbol_set.files[face.value] for face in faces if face.kind == "picture"]


def _picture_style(recipe: DobbleRecipe, sizes: Dimensions, per_card: int) -> pictures.PictureStyle:
    share = math.sqrt(sizes.cut_shape.width * sizes.cut_shape.height / per_card)
    largest = min(max(_LONGEST_SYMBOL * share, sizes.min_size or 0), sizes.max_size or math.inf)
    overrides = cast("dict[str, pictures.Crop]", recipe.crop_picture or {})
    return pictures.PictureStyle(largest, recipe.crop, recipe.photo_crop, overrides, recipe.outline)


def _warn_of_photos(loaded: Sequence[pictures.Picture], reporter: Reporter) -> None:
    if photos := [picture.label for picture in loaded if is_photo(picture)]:
        reporter.warning(
            f"Photos have no lines to color in, and print in gray: {listing(photos, 5)}."
        )


def _warn_of_blur(deck: Deck, face_renderer: FaceRenderer, reporter: Reporter) -> None:
    faces = {symbol.name: symbol.faces for symbol in deck.symbols}
    largest: dict[str, float] = defaultdict(float)
    for card in deck.cards:
        for name, at in zip(card.symbols, card.placements, strict=True):
            face = faces[name][0 if faces[name][at.face].kind == "caption" else at.face]
            if face.kind == "picture":
                largest[face.value] = max(largest[face.value], at.size)
    shown = [face_renderer.pictures[label] for label in largest]
    pictures.warn_of_blur(shown, list(largest.values()), reporter)


def _saved_options(plan: DeckPlan) -> dict[str, Any]:
    """The options in force, with bare file names, so that no path of this machine is saved."""
    recipe = plan.recipe
    values = {
        name: PurePath(value).name if described.kind == "path" else value
        for name, (described, _) in recipe.options().items()
        if (value := getattr(recipe, name)) not in (None, ()) and name not in ("out", "only")
    }
    return values | {"faces": plan.faces}
