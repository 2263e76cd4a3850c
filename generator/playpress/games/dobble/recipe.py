"""Every option of a Dobble deck."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from playpress.cards.options import CardRecipe
from playpress.model.options import Length, Location, option

FACE_MODES = ("first", "mixed", "split", "caption")

_deck = partial(option, section="The deck")
_words = partial(option, section="Words and faces")
_length = partial(option, kind="length", section="The cards")


@dataclass(frozen=True, kw_only=True)
class DobbleRecipe(CardRecipe):
    """A deck to print. Each field is the `playpress dobble` flag of the same name."""

    game: ClassVar[str] = "dobble"

    order: int | None = _deck(
        None, "int", about="The plane's order: order 7 has 57 cards of 8 symbols.", after="source"
    )
    per_card: int | None = _deck(
        None, "int", about="Symbols on each card: the order plus one.", after="order"
    )
    cards: int | None = _deck(
        None, "int", about="Shorten the deck, say to the boxed game's 55.", after="per_card"
    )
    effort: Literal["fast", "normal", "best"] = _deck(
        "normal",
        "text",
        about="More effort gives larger symbols.",
        choices=("fast", "normal", "best"),
        after="fill",
        on_rebuild="replace",
    )
    reroll: Sequence[int] | str = _deck(
        (),
        "cards",
        about="Lay out these cards again; repeat a number for a further try.",
        after="effort",
        on_rebuild="add",
    )
    only: Sequence[int] | str = _deck(
        (), "cards", about="Print only these cards.", after="reroll", on_rebuild="replace"
    )
    faces: Literal["first", "mixed", "split", "caption"] | None = _words(
        None,
        "text",
        about="Each symbol's first face, a mix of its faces, two piles, or picture with word.",
        choices=FACE_MODES,
        after="only",
    )
    rotate: int = _words(
        180,
        "int",
        about="Turn symbols by at most this many degrees.",
        bounds=(0, 360),
        after="word_colors",
    )
    gap: Length = _length("1.5mm", about="The least space between symbols.", after="size")
    min_size: Length | None = _length(None, about="No symbol is smaller than this.", after="rim")
    max_size: Length | None = _length(
        None, about="No symbol is larger than this.", after="min_size"
    )
    scoring: Location | None = option(
        None, "path", "Rulebook", "Your own table of tournament points.", metavar="FILE"
    )
