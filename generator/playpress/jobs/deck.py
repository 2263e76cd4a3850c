"""Makes a deck from a recipe: plans it, lays it out, and has it validated."""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, cast

from playpress.check.deck import check_deck
from playpress.check.report import require_valid
from playpress.dobble.card import Painter
from playpress.dobble.colors import CardColors, colors_of, has_colored_figures, is_about_colors
from playpress.dobble.deal import Hand, Matches, deal_hands, deal_matches
from playpress.dobble.dimensions import Dimensions
from playpress.dobble.faces import Artist, face_style, is_photo
from playpress.dobble.layout import Layout
from playpress.dobble.offer import Offer, card_count, choose_order, take_entries, with_faces
from playpress.dobble.pitfalls import pitfalls
from playpress.drawing.fonts import locate_font
from playpress.intake import pictures
from playpress.jobs.press import settle_press
from playpress.model.deck import Deck, Symbol
from playpress.model.dobble_recipe import DobbleRecipe
from playpress.model.entries import Entry
from playpress.model.errors import InputError, listing
from playpress.model.events import Listener
from playpress.model.files import is_file
from playpress.publish.imposition import Press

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
    painter: Painter
    press: Press

    @property
    def printed_numbers(self) -> Sequence[int]:
        """The cards that print, counted from 1: those of --only, or all."""
        return sorted(set(map(int, self.recipe.only))) or range(1, len(self.layout.hands) + 1)


def plan_deck(
    recipe: DobbleRecipe,
    offer: Offer,
    listener: Listener,
    cache: pictures.PictureCache | None = None,
    *,
    for_cards: Sequence[int] | None = None,
) -> DeckPlan:
    """Check the options, choose the symbols and deal them.

    A plan `for_cards`, by index, reads only their pictures, and can lay out no other card.
    """
    order = choose_order(offer, recipe, listener)
    count = card_count(order, recipe.cards)
    _require_known_cards(recipe, count)
    dimensions, press = settle_press(recipe, order + 1)
    colors = colors_of(recipe)
    font = _font(recipe)
    mode = recipe.faces or offer.faces
    matches = deal_matches(order, count, recipe.seed, two_piles=mode == "split")
    entries = with_faces(take_entries(offer, matches.symbol_count, order, recipe, listener), mode)
    if not colors.colorful and has_colored_figures(entries):
        raise InputError(f"--ink {recipe.ink}: this lesson is about colors. Print it in color.")
    for message in pitfalls(recipe, offer, entries, colors, press.blank):
        listener.warning(message)
    if recipe.word_colors is None and is_about_colors(entries):
        recipe = dataclasses.replace(recipe, word_colors="black")
    hands = _deal(matches, entries, mode, colors, recipe)

    shown = hands if for_cards is None else [hands[index] for index in for_cards]
    style = _picture_style(recipe, dimensions, order + 1)
    files = _picture_files(offer, entries, shown)
    loaded = pictures.load_pictures(files, style, listener, cache) if files else []
    if recipe.ink == "outline":
        _warn_of_photos(loaded, listener)

    artist = Artist(
        entries, {picture.label: picture for picture in loaded}, face_style(recipe, font)
    )
    rerolls = Counter(int(number) - 1 for number in recipe.reroll)
    turn = min(recipe.rotate, 180)
    layout = Layout(hands, artist, dimensions, recipe.effort, turn, recipe.seed, rerolls)
    painter = Painter(artist, press.blank, dimensions.rim, colors)
    title = offer.title if recipe.title is None else recipe.title
    return DeckPlan(recipe, title, order, mode, layout, painter, press)


def make_deck(plan: DeckPlan, listener: Listener) -> Deck:
    """Lay out every card. A deck that fails the validator is a RuleError."""
    symbols = drawn_symbols(plan, listener)
    deck = Deck(
        title=plan.title,
        order=plan.order,
        seed=plan.recipe.seed,
        options=_saved_options(plan),
        shape=plan.layout.dimensions.saved(),
        symbols=symbols,
        cards=tuple(plan.layout.cards(range(len(plan.layout.hands)), listener)),
    )
    report = check_deck(deck)
    require_valid(report, "The deck breaks the rules, so nothing was written")
    if small := [found for found in report.warnings if found.code == "too-small"]:
        listener.warning(f"Some symbols are hard to see ({small[0].message}). Try a larger --size.")
    _warn_of_blur(deck, plan.layout.artist, listener)
    return deck


def drawn_symbols(plan: DeckPlan, listener: Listener) -> tuple[Symbol, ...]:
    """Every symbol with all its faces. Two that print alike are an InputError."""
    artist = plan.layout.artist
    symbols = []
    owners: dict[str, Entry] = {}
    for number, entry in enumerate(artist.entries):
        faces = tuple(artist.draw(number, face).face for face in range(len(entry.faces)))
        for face in faces:
            if (twin := owners.setdefault(face.look, entry)) is not entry:
                raise _twins(twin, entry, plan.recipe.ink)
        symbols.append(Symbol(entry.name, faces))
        listener.progress("Drawing symbols", number + 1, len(artist.entries))
    return tuple(symbols)


def _twins(first: Entry, second: Entry, ink: str) -> InputError:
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
    matches: Matches, entries: Sequence[Entry], mode: str, colors: CardColors, recipe: DobbleRecipe
) -> list[Hand]:
    has_words = any(face.kind == "text" for entry in entries for face in entry.faces)
    palette = colors.word_palette(plain=recipe.word_colors == "black" or not has_words)
    face_counts = [len(entry.faces) for entry in entries]
    keep_colors = recipe.word_colors == "matching"
    return deal_hands(matches, face_counts, mode, palette, recipe.seed, keep_colors=keep_colors)


def _picture_files(
    offer: Offer, entries: Sequence[Entry], hands: Sequence[Hand]
) -> list[pictures.PictureFile]:
    symbols = sorted({symbol for hand in hands for symbol in hand.symbols})
    faces = (face for symbol in symbols for face in entries[symbol].faces)
    return [offer.files[face.value] for face in faces if face.kind == "picture"]


def _picture_style(recipe: DobbleRecipe, sizes: Dimensions, per_card: int) -> pictures.PictureStyle:
    share = math.sqrt(sizes.blank.width * sizes.blank.height / per_card)
    largest = min(max(_LONGEST_SYMBOL * share, sizes.min_size or 0), sizes.max_size or math.inf)
    overrides = cast("dict[str, pictures.Crop]", recipe.crop_picture or {})
    return pictures.PictureStyle(largest, recipe.crop, recipe.photo_crop, overrides, recipe.outline)


def _warn_of_photos(loaded: Sequence[pictures.Picture], listener: Listener) -> None:
    if photos := [picture.label for picture in loaded if is_photo(picture)]:
        listener.warning(
            f"Photos have no lines to color in, and print in gray: {listing(photos, 5)}."
        )


def _warn_of_blur(deck: Deck, artist: Artist, listener: Listener) -> None:
    faces = {symbol.name: symbol.faces for symbol in deck.symbols}
    largest: dict[str, float] = defaultdict(float)
    for card in deck.cards:
        for name, at in zip(card.symbols, card.placements, strict=True):
            face = faces[name][0 if faces[name][at.face].kind == "caption" else at.face]
            if face.kind == "picture":
                largest[face.value] = max(largest[face.value], at.size)
    shown = [artist.pictures[label] for label in largest]
    pictures.warn_of_blur(shown, list(largest.values()), listener)


def _saved_options(plan: DeckPlan) -> dict[str, Any]:
    """The options in force, with bare file names, so that no path of this machine is saved."""
    recipe = plan.recipe
    values = {
        name: PurePath(value).name if described.kind == "path" else value
        for name, (described, _) in recipe.options().items()
        if (value := getattr(recipe, name)) not in (None, ()) and name not in ("out", "only")
    }
    return values | {"faces": plan.faces}
