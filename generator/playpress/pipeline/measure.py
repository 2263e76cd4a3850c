"""Judges what was painted: whether each face can be read, and whether pictures are sharp."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from playpress.cards.dimensions import LARGEST_CARD, Dimensions
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.model.units import Point, parse_lengths
from playpress.pipeline.painter import Use
from playpress.symbols import pictures
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.words import SMALLEST_POINTS

_MOST_NAMED = 5


def shortfall(uses: Iterable[Use]) -> float:
    """How many times its room the most cramped face needs. Up to 1, all can be read."""
    return max((use.shortfall for use in uses), default=0.0)


def require_legible(
    uses: Sequence[Use], faces: FaceRenderer, card: Dimensions | None, room: Point | None = None
) -> None:
    """Refuses faces that print too small. On a `card`, a larger one is the remedy.

    `room` is what the paper has for a card.
    """
    cramped = sorted((use for use in uses if use.shortfall > 1), key=lambda use: -use.shortfall)
    if not cramped:
        return
    worst = cramped[0]
    first, *others = (
        faces.specs[faces.number(name)] for name in dict.fromkeys(u.name for u in cramped)
    )
    face = first.longest_part(worst.face)
    if face.kind == "figure":
        cause = Message("too-small-figure", name=first.name)
    else:
        cause = Message("too-small-text", text=face.value, points=SMALLEST_POINTS)
    places = [spec.origin or spec.name for spec in others]
    message = Message(
        "too-small",
        cause=cause,
        others=Message("too-small-others", places=places) if places else None,
        advice=_remedy(card, worst.shortfall, room),
    )
    message = message.about(*(spec.name for spec in reversed(others[:_MOST_NAMED])), first.name)
    raise InputError(message.at(first.origin) if first.origin else message)


def _remedy(card: Dimensions | None, factor: float, room: Point | None) -> Message:
    size = card.size_times(factor) if card else None
    if not size or max(sides := parse_lengths(size, "--size")) > LARGEST_CARD:
        return Message("make-it-smaller")
    if room and (min(sides) > min(room) or max(sides) > max(room)):
        return Message("too-small-paper", size=size)
    return Message("too-small-size", size=size)


def warn_of_blur(uses: Iterable[Use], faces: FaceRenderer, reporter: Reporter) -> None:
    """Of the user's pictures, at the largest size that each prints at."""
    largest: dict[str, float] = defaultdict(float)
    for use in uses:
        own = faces.specs[faces.number(use.name)].faces
        face = own[0] if own[use.face].kind == "caption" else own[use.face]
        if face.kind == "picture":
            largest[face.value] = max(largest[face.value], use.size)
    shown = [faces.pictures[label] for label in largest]
    pictures.warn_of_blur(shown, list(largest.values()), reporter)
