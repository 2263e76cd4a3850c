"""The tournament's points, from a TOML file."""

from typing import NamedTuple

from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.model.saved import parse_toml

SCORING_FILE = "dobble-scoring.toml"
MINI_GAMES = ("inferno", "well", "potato", "catch", "gift")
_FIELDS = ("points", "for", "house")
_EXAMPLE = '{ points = 5, for = "the winner" }'
_MAX_POINTS = 100_000


class Award(NamedTuple):
    """Points, who or what earns them, and whether that is a house rule."""

    points: float
    reason: str
    house: bool


Scoring = dict[str, tuple[Award, ...]]


def parse_scoring(text: str, label: str) -> Scoring:
    """The awards of the mini-games that the file names; `label` names it in errors."""
    table = parse_toml(text, label, Message("scoring-advice", example=_EXAMPLE))
    if not table:
        raise _mistake("scoring-empty", label)
    scoring = {}
    for key, awards in table.items():
        if (game := key.lower()) not in MINI_GAMES:
            raise _mistake("scoring-no-game", label, name=key, hint=did_you_mean(game, MINI_GAMES))
        scoring[game] = tuple(
            _award(entry, Message("scoring-entry", game=key, number=number).at(label))
            for number, entry in enumerate(awards if isinstance(awards, list) else [awards], 1)
        )
    return scoring


def _award(entry: object, place: Message) -> Award:
    fields = entry if isinstance(entry, dict) else {}
    for key in fields:
        if key not in _FIELDS:
            raise _mistake("scoring-no-field", place, name=key, hint=did_you_mean(key, _FIELDS))
    points, reason, house = fields.get("points", ""), fields.get("for"), fields.get("house", False)
    if type(points) not in (int, float) or not abs(points) < _MAX_POINTS:
        raise _mistake("scoring-bad-points", place, limit=_MAX_POINTS)
    if not isinstance(reason, str) or not reason.strip():
        raise _mistake("scoring-no-reason", place)
    if not isinstance(house, bool):
        raise _mistake("scoring-bad-house", place)
    return Award(points, reason.strip(), house)


def _mistake(code: str, place: str, **values: object) -> InputError:
    return InputError(Message(code, games=MINI_GAMES, example=_EXAMPLE, **values).at(place))
