"""The ways in which a sheet shows its numbers, and the words for numbers, colors and shapes."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from playpress.games.drebo.saved import Game, Sheet, SheetSquare
from playpress.model.errors import InputError
from playpress.model.messages import Message

PIP = "•"


class Words(NamedTuple):
    """Of one language, each in its usual order."""

    numbers: list[str]
    colors: list[str]
    shapes: list[str]


@cache
def vocabulary() -> dict[str, Words]:
    """By language."""
    table = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
    return {lang: Words(*(row.split(", ") for row in rows)) for lang, rows in table.items()}


def words_in(lang: str) -> Words:
    """Those of a language such as fr or pt-BR."""
    if (words := vocabulary().get(lang[:2].lower())) is None:
        raise InputError(Message("drebo-no-language", lang=lang, known=list(vocabulary())))
    return words


def with_numbers(game: Game, style: str, lang: str) -> Game:
    """The same game, with each square showing its number in this style."""
    random, words = Random(game.seed or 0), words_in(lang)

    def shown(square: SheetSquare) -> SheetSquare:
        number, other = square.number, random.randint(2, 10)
        part = random.randint(0, number)
        # Small totals have few sums, so most squares subtract.
        adds = 0 < part < number and random.random() < 0.7
        texts = {
            "pips": PIP * number,
            "words": words.numbers[number - 1],
            "sums": f"{part} + {number - part}" if adds else f"{number + other - 1} − {other - 1}",
            "divisions": f"{number * other} ÷ {other}",
        }
        return replace(square, shown=texts.get(style, ""))

    sheets = (
        Sheet(s.name, tuple(tuple(map(shown, row)) for row in s.squares)) for s in game.sheets
    )
    return replace(game, sheets=tuple(sheets))
