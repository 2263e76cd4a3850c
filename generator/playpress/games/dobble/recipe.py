"""Every option of a Dobble deck."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Literal

from playpress.cards.options import PlayingCardRecipe, ScreenOptions
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Length, Location, flag_of, option

FACE_MODES = ("first", "mixed", "split", "caption")

_deck = partial(option, section="The deck")
_words = partial(option, section="Words and faces")
_length = partial(option, kind="length", section="The cards")


@dataclass(frozen=True, kw_only=True)
class DobbleRecipe(ScreenOptions, PlayingCardRecipe):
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
    all: bool = _deck(False, "flag", about="Use all your symbols and no other.", after="cards")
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
    placed: Mapping[str, str] | None = _deck(
        None,
        "pairs",
        about="A card arranged by hand: x, y, size and angle of each symbol.",
        metavar="N=SPOTS",
        after="reroll",
    )
    faces: Literal["first", "mixed", "split", "caption"] | None = _words(
        None,
        "text",
        about="Each symbol's first face, a mix of its faces, two piles, or picture with word.",
        choices=FACE_MODES,
        after="placed",
    )
    rotate: int = _words(
        180,
        "int",
        about="Turn symbols by at most this many degrees.",
        bounds=(0, 360),
        after="word_colors",
    )
    size: Length | None = _length(
        None, about="Such as 85mm or 63x88mm. Unset, it is 85mm and grows with the order."
    )
    gap: Length = _length("1.5mm", about="The least space between symbols.", after="size")
    min_size: Length | None = _length(None, about="No symbol is smaller than this.", after="rim")
    max_size: Length | None = _length(
        None, about="No symbol is larger than this.", after="min_size"
    )
    rule_cards: bool = option(False, "flag", "The cards", "Write the rules on cards of this shape.")
    scoring: Location | None = option(
        None, "path", "Rulebook", "Your own table of tournament points.", metavar="FILE"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        sizing = [
            flag_of(name) for name in ("order", "per_card", "cards", "fill") if getattr(self, name)
        ]
        if self.all and sizing:
            raise InputError(Message("all-sets-size", flags=sizing))
