"""From the symbols on offer to those of the deck: its order, who is left out, and their faces."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from playpress.dobble import catalog
from playpress.dobble.plane import ORDERS, deck_size, describe_order, require_plane
from playpress.drawing.emoji import bare_emoji
from playpress.intake.pictures import PictureFile
from playpress.model.dobble_recipe import DobbleRecipe
from playpress.model.entries import Entry, FaceSpec
from playpress.model.errors import InputError, counted, listing
from playpress.model.events import Listener

USUAL_ORDER = 7
# Enough for the full deck of order 32.
MOST_PLACEMENTS = 35_000
_MOST_NAMED = 40


@dataclass(frozen=True)
class Offer:
    """What a source holds. `faces` is the --faces mode that suits it."""

    label: str
    kind: Literal["set", "lesson", "pictures", "list"]
    title: str
    entries: tuple[Entry, ...]
    faces: str
    files: Mapping[str, PictureFile] = field(default_factory=dict)


def choose_order(offer: Offer, recipe: DobbleRecipe, listener: Listener) -> int:
    """The order that was asked for, or the one that suits the offer."""
    if (asked := asked_order(recipe)) is not None:
        return asked
    count = len(offer.entries)
    if offer.kind == "set":
        return USUAL_ORDER
    order = _order_filled_by(count) or ORDERS[0]
    if recipe.fill:
        order = _order_holding(count) or order
    if offer.kind == "lesson":
        return min(order, USUAL_ORDER)
    if not _is_printable(order):
        listener.note(
            f"{count:,} symbols are more than the largest deck holds, so this is the usual "
            f"{describe_order(USUAL_ORDER)}. Choose another with --order."
        )
        return USUAL_ORDER
    if order > USUAL_ORDER:
        listener.note(
            f"{count:,} symbols make {describe_order(order)}. For a deck like the boxed game's, "
            f"add --per-card {USUAL_ORDER + 1}."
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
    if count * (order + 1) > MOST_PLACEMENTS:
        raise InputError(
            f"{count:,} cards of {order + 1} symbols are {count * (order + 1):,} placements, and "
            f"playpress prints up to {MOST_PLACEMENTS:,}. Shorten the deck with "
            f"--cards {MOST_PLACEMENTS // (order + 1)} or fewer, or choose fewer symbols a card."
        )
    return count


def take_entries(
    offer: Offer, needed: int, order: int, recipe: DobbleRecipe, listener: Listener
) -> list[Entry]:
    """Just `needed` symbols: the first on offer, and built-in ones if it may be topped up."""
    entries, spare = list(offer.entries[:needed]), offer.entries[needed:]
    lacking = needed - len(entries)
    if lacking and not (recipe.fill or offer.kind == "set"):
        raise _too_few(offer, needed, order)
    if spare and offer.kind != "set":
        larger, advice = next_order(len(offer.entries)), ""
        if larger and asked_order(recipe) is None and recipe.cards is None:
            more = deck_size(larger) - len(offer.entries)
            advice = f" With {more} more, or with --fill, all fit {describe_order(larger)}."
        names = listing([entry.name for entry in spare], _MOST_NAMED)
        used = f"{needed:,} of the {len(offer.entries):,} symbols are used"
        listener.note(f"{used}. Left out: {names}.{advice}")
    if recipe.pictures:
        entries = _with_pictures(entries, recipe.lang, listener)
    further = catalog.further_entries(entries, lacking, recipe.lang) if lacking else []
    if offer.kind != "set" and further:
        names = listing([entry.name for entry in further], _MOST_NAMED)
        listener.note(f"{counted(lacking, 'built-in symbol')} fill the deck: {names}.")
        if all(len(entry.faces) == 1 for entry in entries):
            further = [dataclasses.replace(entry, faces=entry.faces[:1]) for entry in further]
    return entries + further


def with_faces(entries: Sequence[Entry], mode: str) -> list[Entry]:
    """The entries with the faces that the mode needs. A caption comes last."""
    if mode == "first":
        return [dataclasses.replace(entry, faces=entry.faces[:1]) for entry in entries]
    if all(len(entry.faces) == 1 for entry in entries):
        raise InputError(
            f"--faces {mode} needs two faces for a symbol, and these have one. Add a second "
            "column to the list, or give --pictures to find a picture for each word."
        )
    return [_captioned(entry) if mode == "caption" else entry for entry in entries]


def _order_filled_by(count: int) -> int | None:
    return max((order for order in ORDERS if deck_size(order) <= count), default=None)


def _order_holding(count: int) -> int | None:
    return min((order for order in ORDERS if deck_size(order) >= count), default=None)


def _is_printable(order: int) -> bool:
    return deck_size(order) * (order + 1) <= MOST_PLACEMENTS


def _captioned(entry: Entry) -> Entry:
    above = next((face for face in entry.faces if face.kind != "text"), entry.faces[0])
    rest = [face for face in entry.faces if face is not above]
    words = [FaceSpec("caption", face.value) for face in rest if face.kind == "text"]
    return dataclasses.replace(entry, faces=(above, *rest, *words[:1]) if words else (above,))


def _with_pictures(entries: list[Entry], lang: str, listener: Listener) -> list[Entry]:
    taken = {bare_emoji(f.value) for entry in entries for f in entry.faces if f.kind == "emoji"}
    pictured, without = [], []
    for entry in entries:
        faces = entry.faces
        if all(face.kind == "text" for face in faces):
            emoji = catalog.find_picture(faces[0].value, lang)
            if emoji and bare_emoji(emoji) not in taken:
                taken.add(bare_emoji(emoji))
                faces = (*faces, FaceSpec("emoji", emoji))
            else:
                without.append(entry.name)
        pictured.append(dataclasses.replace(entry, faces=faces))
    if without:
        listener.warning(
            f"No built-in picture of its own was found for {listing(without, _MOST_NAMED)} "
            f"(--lang {lang}), so only the word prints. Put an emoji or a picture's file name "
            "in a second column to give one.",
            tuple(without),
        )
    return pictured


def _too_few(offer: Offer, needed: int, order: int) -> InputError:
    count = len(offer.entries)
    filled = _order_filled_by(count)
    instead = f", or choose {_describe_choice(filled)}, which they fill" if filled else ""
    return InputError(
        f"{offer.label} has {counted(count, 'symbol')}, and a deck with {order + 1} symbols a card "
        f"(order {order}) needs {needed:,}. Add {needed - count:,} more, or top them up with "
        f"--fill{instead}."
    )


def _describe_choice(order: int) -> str:
    per_card, cards = order + 1, deck_size(order)
    return (
        f"{per_card} symbols a card with --per-card {per_card} (order {order} has {cards:,} cards)"
    )
