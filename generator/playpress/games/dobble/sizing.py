"""From the symbols on offer to those of the deck: its order, who is left out, and their faces."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from playpress.drawing.emoji import bare_emoji
from playpress.games.dobble.plane import ORDERS, deck_size, describe_order, require_plane
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.errors import InputError, counted, listing
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.pictures import PictureFile
from playpress.symbols.specs import FaceSpec, SymbolSpec

DEFAULT_ORDER = 7
# Enough for the full deck of order 32.
MAX_PLACEMENTS = 35_000
_MAX_NAMED = 40


@dataclass(frozen=True)
class SymbolSet:
    """What a source holds. `faces` is the --faces mode that suits it."""

    label: str
    kind: Literal["set", "lesson", "pictures", "list"]
    title: str
    specs: tuple[SymbolSpec, ...]
    faces: str
    files: Mapping[str, PictureFile] = field(default_factory=dict)


def choose_order(symbol_set: SymbolSet, recipe: DobbleRecipe, reporter: Reporter) -> int:
    """The order that was asked for, or the one that suits the offer."""
    if (asked := asked_order(recipe)) is not None:
        return asked
    count = len(symbol_set.specs)
    if symbol_set.kind == "set":
        return DEFAULT_ORDER
    order = _order_filled_by(count) or ORDERS[0]
    if recipe.fill:
        order = _order_holding(count) or order
    if symbol_set.kind == "lesson":
        return min(order, DEFAULT_ORDER)
    if not _is_printable(order):
        reporter.note(
            f"{count:,} symbols are more than the largest deck holds, so this is the usual "
            f"{describe_order(DEFAULT_ORDER)}. Choose another with --order."
        )
        return DEFAULT_ORDER
    if order > DEFAULT_ORDER:
        reporter.note(
            f"{count:,} symbols make {describe_order(order)}. For a deck like the boxed game's, "
            f"add --per-card {DEFAULT_ORDER + 1}."
        )
    return order


def asked_order(recipe: DobbleRecipe) -> int | None:
    """The order from --order or --per-card, if either is given."""
    if recipe.per_card is None:
        if recipe.order is not None:
            require_plane(recipe.order, f"--order {recipe.order}")
        return recipe.order
    if recipe.order not in (None, recipe.per_card - 1):
        raise InputError(
            f"--order {recipe.order} and --per-card {recipe.per_card} disagree: a card has one "
            "symbol more than the order. Give just one of them."
        )
    require_plane(recipe.per_card - 1, f"--per-card {recipe.per_card}")
    return recipe.per_card - 1


def next_order(count: int) -> int | None:
    """The smallest order that so many symbols do not fill, if its full deck can be printed."""
    order = _order_holding(count + 1)
    return order if order and _is_printable(order) else None


def card_count(order: int, asked: int | None) -> int:
    """How many cards the deck has."""
    full = deck_size(order)
    count = full if asked is None else asked
    if not 2 <= count <= full:
        larger = _order_holding(count) or order
        more = f" For more, choose {describe_order(larger)} with --per-card {larger + 1}."
        raise InputError(
            f"--cards {count}: a deck with {order + 1} symbols a card (order {order}) has 2 to "
            f"{full:,} cards.{more if larger > order else ''}"
        )
    if count * (order + 1) > MAX_PLACEMENTS:
        raise InputError(
            f"{count:,} cards of {order + 1} symbols are {count * (order + 1):,} placements, and "
            f"playpress prints up to {MAX_PLACEMENTS:,}. Shorten the deck with "
            f"--cards {MAX_PLACEMENTS // (order + 1)} or fewer, or choose fewer symbols a card."
        )
    return count


def take_symbols(
    symbol_set: SymbolSet, needed: int, order: int, recipe: DobbleRecipe, reporter: Reporter
) -> list[SymbolSpec]:
    """Just `needed` symbols: the first on offer, and built-in ones if it may be topped up."""
    specs, spare = list(symbol_set.specs[:needed]), symbol_set.specs[needed:]
    lacking = needed - len(specs)
    if lacking and not (recipe.fill or symbol_set.kind == "set"):
        raise _too_few(symbol_set, needed, order)
    if spare and symbol_set.kind != "set":
        larger, advice = next_order(len(symbol_set.specs)), ""
        if larger and asked_order(recipe) is None and recipe.cards is None:
            more = deck_size(larger) - len(symbol_set.specs)
            advice = f" With {more} more, or with --fill, all fit {describe_order(larger)}."
        names = listing([spec.name for spec in spare], _MAX_NAMED)
        used = f"{needed:,} of the {len(symbol_set.specs):,} symbols are used"
        reporter.note(f"{used}. Left out: {names}.{advice}")
    if recipe.pictures:
        specs = _with_pictures(specs, recipe.lang, reporter)
    further = catalog.top_up_symbols(specs, lacking, recipe.lang) if lacking else []
    if symbol_set.kind != "set" and further:
        names = listing([spec.name for spec in further], _MAX_NAMED)
        reporter.note(f"{counted(lacking, 'built-in symbol')} fill the deck: {names}.")
        if all(len(spec.faces) == 1 for spec in specs):
            further = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in further]
    return specs + further


def with_faces(specs: Sequence[SymbolSpec], mode: str) -> list[SymbolSpec]:
    """The entries with the faces that the mode needs. A caption comes last."""
    if mode == "first":
        return [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in specs]
    if all(len(spec.faces) == 1 for spec in specs):
        raise InputError(
            f"--faces {mode} needs two faces for a symbol, and these have one. Add a second "
            "column to the list, or give --pictures to find a picture for each word."
        )
    return [_captioned(spec) if mode == "caption" else spec for spec in specs]


def _order_filled_by(count: int) -> int | None:
    return max((order for order in ORDERS if deck_size(order) <= count), default=None)


def _order_holding(count: int) -> int | None:
    return min((order for order in ORDERS if deck_size(order) >= count), default=None)


def _is_printable(order: int) -> bool:
    return deck_size(order) * (order + 1) <= MAX_PLACEMENTS


def _captioned(spec: SymbolSpec) -> SymbolSpec:
    above = next((face for face in spec.faces if face.kind != "text"), spec.faces[0])
    rest = [face for face in spec.faces if face is not above]
    words = [FaceSpec("caption", face.value) for face in rest if face.kind == "text"]
    return dataclasses.replace(spec, faces=(above, *rest, *words[:1]) if words else (above,))


def _with_pictures(specs: list[SymbolSpec], lang: str, reporter: Reporter) -> list[SymbolSpec]:
    taken = {bare_emoji(f.value) for spec in specs for f in spec.faces if f.kind == "emoji"}
    pictured, without = [], []
    for spec in specs:
        faces = spec.faces
        if all(face.kind == "text" for face in faces):
            emoji = catalog.find_picture(faces[0].value, lang)
            if emoji and bare_emoji(emoji) not in taken:
                taken.add(bare_emoji(emoji))
                faces = (*faces, FaceSpec("emoji", emoji))
            else:
                without.append(spec.name)
        pictured.append(dataclasses.replace(spec, faces=faces))
    if without:
        reporter.warning(
            Message(
                "text",
                text=f"No built-in picture of its own was found for {listing(without, _MAX_NAMED)} "
                f"(--lang {lang}), so only the word prints. Put an emoji or a picture's file name "
                "in a second column to give one.",
            ).about(*tuple(without))
        )
    return pictured


def _too_few(symbol_set: SymbolSet, needed: int, order: int) -> InputError:
    count = len(symbol_set.specs)
    filled = _order_filled_by(count)
    instead = f", or choose {_describe_choice(filled)}, which they fill" if filled else ""
    return InputError(
        f"{symbol_set.label} has {counted(count, 'symbol')}, and a deck with {order + 1} symbols a card "
        f"(order {order}) needs {needed:,}. Add {needed - count:,} more, or top them up with "
        f"--fill{instead}."
    )


def _describe_choice(order: int) -> str:
    per_card, cards = order + 1, deck_size(order)
    return (
        f"{per_card} symbols a card with --per-card {per_card} (order {order} has {cards:,} cards)"
    )
