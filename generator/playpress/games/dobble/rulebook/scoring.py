"""The tournament's points, from a TOML file."""

import tomllib
from dataclasses import dataclass

from playpress.model.errors import InputError, listing, suggestion

SCORING_FILE = "dobble-scoring.toml"
MINI_GAMES = ("inferno", "well", "potato", "catch", "gift")
_FIELDS = ("points", "for", "house")
_EXAMPLE = '{ points = 5, for = "the winner" }'
_MAX_POINTS = 100_000


@dataclass(frozen=True)
class Award:
    """Points, who or what earns them, and whether that is a house rule."""

    points: float
    reason: str
    house: bool


Scoring = dict[str, tuple[Award, ...]]


def parse_scoring(text: str, label: str) -> Scoring:
    """The awards of the mini-games that the file names; `label` names it in errors."""
    try:
        table = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{label} is not TOML: {error}. Write a line for each mini-game, with straight "
            f"quotes, such as well = [{_EXAMPLE}]."
        ) from None
    games = f"The mini-games are {listing(MINI_GAMES)}."
    if not table:
        raise InputError(f"{label} names no mini-game. {games}")
    scoring = {}
    for key, awards in table.items():
        if (game := key.lower()) not in MINI_GAMES:
            hint = suggestion(game, MINI_GAMES)
            raise InputError(f"{label}: there is no mini-game {key!r}.{hint} {games}")
        entries = awards if isinstance(awards, list) else [awards]
        scoring[game] = tuple(
            _award(entry, f"{label}: {key}, entry {number}")
            for number, entry in enumerate(entries, 1)
        )
    return scoring


def _award(entry: object, place: str) -> Award:
    fields = entry if isinstance(entry, dict) else {}
    if unknown := [key for key in fields if key not in _FIELDS]:
        hint = suggestion(unknown[0], _FIELDS)
        raise InputError(f"{place}: there is no field {unknown[0]!r}.{hint} Write {_EXAMPLE}.")
    points, reason, house = fields.get("points"), fields.get("for"), fields.get("house", False)
    is_number = isinstance(points, int | float) and not isinstance(points, bool)
    if points is None or not is_number or not abs(points) < _MAX_POINTS:
        raise InputError(
            f"{place}: points must be a number under {_MAX_POINTS:,}, without quotes, "
            f"as in {_EXAMPLE}."
        )
    if not isinstance(reason, str) or not reason.strip():
        raise InputError(f"{place}: say in quotes what the points are for, as in {_EXAMPLE}.")
    if not isinstance(house, bool):
        raise InputError(f"{place}: house must be true or false, without quotes.")
    return Award(points, reason.strip(), house)
