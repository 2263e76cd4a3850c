"""The rules in short: for the handout, and on cards of the deck's own shape."""

import dataclasses
from functools import partial
from typing import NamedTuple

from playpress.cards.frame import CardFrame
from playpress.drawing.ink import legible_on
from playpress.drawing.scene import Node, Text, place
from playpress.drawing.text import fitted, wrapped
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message, printed
from playpress.model.units import POINT

_SMALLEST_TYPE = 6 * POINT
_MINI_GAMES = (
    ("mini-inferno", "mini-inferno-text"),
    ("mini-well", "mini-well-text"),
    ("mini-potato", "mini-potato-text"),
    ("mini-catch", "mini-catch-text"),
    ("mini-gift", "mini-gift-text"),
)


class MiniGame(NamedTuple):
    """A name, and the rules in a few sentences."""

    name: str
    text: str


def basics(*, by_meaning: bool, two_piles: bool) -> tuple[str, ...]:
    """What holds in all mini-games."""
    rules = [printed("basics-race"), printed("basics-wrong")]
    if by_meaning:
        rules.append(printed("basics-meaning"))
    if two_piles:
        rules.append(printed("basics-piles"))
    return tuple(rules)


def mini_games() -> tuple[MiniGame, ...]:
    """In their usual order."""
    return tuple(MiniGame(printed(name), printed(text)) for name, text in _MINI_GAMES)


def rule_cards(frame: CardFrame, rules: tuple[str, ...]) -> list[Node]:
    """What is on a card with the basic `rules`, and on one for each mini-game."""
    first = MiniGame(printed("basics-title"), " ".join([printed("basics-match"), *rules]))
    numbered = (MiniGame(f"{n}. {game.name}", game.text) for n, game in enumerate(mini_games(), 1))
    return [_set(card, frame) for card in (first, *numbered)]


def _set(game: MiniGame, frame: CardFrame) -> Node:
    width, height = frame.room()
    ink, palette = legible_on(frame.colors.background), frame.colors.word_palette(plain=False)
    centered = partial(Text, x=0, y=0, anchor="middle", lang=PRINT_WORDING.get().locale)
    title = centered(game.name, size=width / 9, color=palette[1 % len(palette)], bold=True)
    title = fitted(title, width)
    body = centered(game.text, size=width / 13, color=ink)
    while body.size >= _SMALLEST_TYPE:
        lines = wrapped(dataclasses.replace(body, y=2 * body.size), width)
        block = title.size + lines[-1].y
        if block <= height:
            return place(title, *lines, y=0.85 * title.size - block / 2)
        body = dataclasses.replace(body, size=body.size * 0.96)
    raise InputError(Message("rule-cards-too-small"))
