"""The rules about how a saved deck prints: its faces, their sizes and their places."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from playpress.games.dobble.check.geometry import TOLERANCE, Placed, Points, Ruler
from playpress.games.dobble.saved import Card, Deck, Placement
from playpress.model.findings import Finding, grouped, quoted
from playpress.model.messages import Message
from playpress.model.units import Point
from playpress.pipeline.saved import CardShape
from playpress.symbols.saved import Face, symbol_findings

# Under this many millimeters, any symbol is hard to make out across a table.
SMALL_SIZE = 5.0
# No card is this large, and products of such numbers stay finite.
_FARTHEST = 1e6

Faces = dict[str, list[tuple[Face, Points | None]]]


def print_findings(deck: Deck) -> list[Finding]:
    """Everything that is wrong with a deck apart from its matches."""
    cards = [card.symbols for card in deck.cards]
    if not any(card.placements for card in deck.cards):
        # Without a layout, the list of symbols holds nothing that a card needs.
        return list(grouped(symbol_findings(deck.symbols, cards, "warning")))
    return list(grouped([*symbol_findings(deck.symbols, cards, "error"), *_layout(deck)]))


def _layout(deck: Deck) -> Iterator[Finding]:
    shape = deck.shape
    if shape is not None and not _is_sound(shape):
        yield Finding("bad-layout", "error", Message("check-bad-shape"))
        shape = None
    faces = {s.name: [(face, _points(face.outline)) for face in s.faces] for s in deck.symbols}
    outlined = any(face.outline for symbol in deck.symbols for face in symbol.faces)
    if deck.shape is None:
        yield Finding("bad-layout", "error", Message("check-unmeasured", field="shape"))
    if not outlined:
        yield Finding("bad-layout", "error", Message("check-unmeasured", field="outline"))
    ruler = Ruler(shape)
    for number, card in enumerate(deck.cards, 1):
        if len(card.placements) != len(card.symbols):
            counts = {"symbols": len(card.symbols), "places": len(card.placements)}
            message = Message("check-placements", card=number, **counts)
            yield Finding("bad-layout", "error", message, (number,))
        else:
            yield from _card_layout(number, card, faces, ruler if outlined else None)


def _card_layout(number: int, card: Card, faces: Faces, ruler: Ruler | None) -> Iterator[Finding]:
    placed = []
    for name, at in zip(card.symbols, card.placements, strict=True):
        if name not in faces:
            continue
        face, outline = faces[name][at.face] if 0 <= at.face < len(faces[name]) else (None, None)
        legible = face.legible_size if face else 0.0
        about = partial(Message, card=number, name=quoted(name), mm=at.size)
        finding = partial(Finding, cards=(number,), symbols=(name,))
        if face is None and (ruler or faces[name]):
            yield finding("bad-layout", "error", about("check-placed-face", face=at.face))
        elif not _is_finite(at):
            yield finding("bad-layout", "error", about("check-placed-place"))
        elif ruler and outline is None:
            yield finding("bad-layout", "error", about("check-placed-outline"))
        elif at.size < legible - TOLERANCE:
            yield finding("too-small", "error", about("check-placed-illegible", legible=legible))
        elif at.size < SMALL_SIZE - TOLERANCE:
            yield finding("too-small", "warning", about("check-placed-small"))
        if outline is not None and _is_finite(at):
            placed.append(Placed(name, outline, at))
    if ruler:
        yield from ruler.measure(number, placed)


def _points(outline: Sequence[Point]) -> Points | None:
    points = np.array(outline, np.float64)
    if len(points) < 3 or not (np.abs(points) < _FARTHEST).all():
        return None
    # Points on one line enclose nothing.
    sides = points - points[0]
    longest = sides[np.abs(sides).sum(axis=1).argmax()]
    return points if (sides[:, 0] * longest[1] != sides[:, 1] * longest[0]).any() else None


def _is_sound(shape: CardShape) -> bool:
    margins = all(0 <= margin < _FARTHEST for margin in (shape.gap, shape.rim))
    sides = all(0 < side < _FARTHEST for side in (shape.width, shape.height))
    return margins and sides and _points(shape.outline) is not None


def _is_finite(at: Placement) -> bool:
    return at.size > 0 and all(abs(value) < _FARTHEST for value in (at.x, at.y, at.size, at.angle))
