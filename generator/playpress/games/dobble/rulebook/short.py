"""The rules in short: for the handout, and on cards of the deck's own shape."""

import dataclasses
from typing import NamedTuple

from playpress.cards.frame import CardFrame
from playpress.drawing.cut_shape import Piece
from playpress.drawing.ink import legible_on
from playpress.drawing.scene import Node, Text, place
from playpress.drawing.text import fitted, wrapped
from playpress.games.dobble.rulebook.scoring import MINI_GAMES
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message, printed
from playpress.model.units import POINT

_SMALLEST_TYPE = 6 * POINT
_LEADING = 1.3


class MiniGame(NamedTuple):
    """A name, and the rules in a few sentences."""

    name: str
    text: str


def basics(*, by_meaning: bool, two_piles: bool) -> tuple[str, ...]:
    """What holds in all mini-games."""
    keys = ["race", "wrong", *["meaning"] * by_meaning, *["piles"] * two_piles]
    return tuple(printed(f"basics-{key}") for key in keys)


def mini_games() -> tuple[MiniGame, ...]:
    """In their usual order."""
    return tuple(
        MiniGame(printed(f"mini-{key}"), printed(f"mini-{key}-text")) for key in MINI_GAMES
    )


def rule_cards(frame: CardFrame, rules: tuple[str, ...], back: Node | None) -> list[Piece]:
    """A card with the basic `rules`, and one for each mini-game."""
    first = MiniGame(printed("basics-title"), " ".join([printed("basics-match"), *rules]))
    numbered = (MiniGame(f"{n}. {game.name}", game.text) for n, game in enumerate(mini_games(), 1))
    cards = enumerate([first, *numbered], 1)
    return [Piece(frame.front([_set(card, frame)]), back, str(n)) for n, card in cards]


def _set(game: MiniGame, frame: CardFrame) -> Node:
    (width, height), colors = frame.room(), frame.colors
    ink, lang = legible_on(colors.background), PRINT_WORDING.get().locale
    accent = colors.word_palette(plain=False)[1 % len(colors.word_palette(plain=False))]
    title = fitted(
        Text(game.name, 0, 0, width / 9, accent, True, anchor="middle", lang=lang), width
    )
    body = Text(game.text, 0, 0, width / 13, ink, anchor="middle", lang=lang)
    while body.size >= _SMALLEST_TYPE:
        lines = wrapped(dataclasses.replace(body, y=2 * body.size), width, _LEADING)
        if (block := title.size + lines[-1].y) <= height:
            return place(title, *lines, y=0.85 * title.size - block / 2)
        body = dataclasses.replace(body, size=body.size * 0.96)
    raise InputError(Message("rule-cards-too-small"))
