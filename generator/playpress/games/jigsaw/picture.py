"""The solved jigsaw: the teacher's answers, and the outline in the rulebook."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playpress.drawing.scene import BLACK, WHITE, Node, Page, Path, Text, place
from playpress.drawing.shapes import circle
from playpress.drawing.text import CAP_HEIGHT
from playpress.games.jigsaw.art import Piece, face_on
from playpress.games.jigsaw.matching import fits_of
from playpress.games.jigsaw.saved import Jigsaw
from playpress.games.jigsaw.solver import solve
from playpress.model.messages import printed
from playpress.model.units import Point
from playpress.pipeline.painter import Painter, Use
from playpress.pipeline.pairs.answers import AnswerRow, AnswerSheet, answer_table
from playpress.pipeline.pairs.saved import ANSWER, QUESTION, Side
from playpress.pipeline.pairs.values import Values
from playpress.pipeline.steps import Paper
from playpress.symbols.words import SMALLEST_EM

# Nobody cuts the answers out, so their faces stand close to the edge.
_RIM, _LONGEST_SIDE = 1.0, 80.0
_LINE, _LINE_WIDTH = "#777777", 0.3
_MARK_RADIUS = 2.5
_OUTLINE_ROOM, _OUTLINE_FILL, _OUTLINE_WIDTH = (120.0, 42.0), "#e6e6e6", 0.9


class _Lying(NamedTuple):
    """The middle of a piece whose side is 1, and the degrees that its first side faces."""

    middle: complex
    angle: float


class Solved:
    """A valid jigsaw, put together around the origin and turned to be largest in some `room`."""

    def __init__(self, game: Jigsaw, room: Point) -> None:
        self._unit = Piece(len(game.cards[0].sides), 1, 0)
        found = _put_together(game, self._unit)
        turned = ([_turned(lying, angle) for lying in found] for angle in self._angles())
        self._lyings = max(turned, key=lambda lyings: self._merit(lyings, room))
        self._middle, width, height = self._box(self._lyings)
        # Of a piece's side.
        self.length = min(room[0] / width, room[1] / height, _LONGEST_SIDE)
        self.size = (width * self.length, height * self.length)

    def with_pieces(self, pieces: Sequence[Node]) -> list[Node]:
        """The drawing of each card, in its place."""
        nodes: list[Node] = []
        for piece, lying in zip(pieces, self._lyings, strict=True):
            at = (lying.middle - self._middle) * self.length
            nodes.append(place(piece, x=at.real, y=at.imag, angle=lying.angle))
        return nodes

    def _angles(self) -> range:
        return range(0, 360, 30 if self._unit.sides == 3 else 90)

    def _merit(self, lyings: Sequence[_Lying], room: Point) -> tuple[float, float]:
        """Of ways that are as large, the best stands on its broad side."""
        middle, width, height = self._box(lyings)
        low_down = sum((lying.middle - middle).imag for lying in lyings)
        return round(min(room[0] / width, room[1] / height), 6), round(low_down, 6)

    def _box(self, lyings: Sequence[_Lying]) -> tuple[complex, float, float]:
        corners = [
            lying.middle + corner * _towards(lying.angle)
            for lying in lyings
            for corner in self._unit.corners()
        ]
        xs, ys = [z.real for z in corners], [z.imag for z in corners]
        middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
        return middle, max(xs) - min(xs), max(ys) - min(ys)


def _put_together(game: Jigsaw, unit: Piece) -> list[_Lying]:
    layout = solve(fits_of(game.cards, Values(game.symbols))).solutions[0]
    between_strips, turn = (120, 60) if unit.sides == 3 else (90, 90)
    lyings = []
    for _, laid in sorted(layout.items()):
        steps = sum(strip * _towards(way * between_strips) for way, strip in enumerate(laid.spot))
        lyings.append(_Lying(2 * unit.inradius * steps, laid.turn * turn))
    return lyings


def _towards(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def _turned(lying: _Lying, degrees: float) -> _Lying:
    return _Lying(lying.middle * _towards(degrees), lying.angle + degrees)


def outline(game: Jigsaw) -> Page:
    """The shape to build, with its pieces left blank."""
    solved = Solved(game, _OUTLINE_ROOM)
    piece = Piece(len(game.cards[0].sides), solved.length, 0)
    border = solved.with_pieces([piece.edge(BLACK, BLACK, _OUTLINE_WIDTH)] * len(game.cards))
    inside = solved.with_pieces([piece.edge(_OUTLINE_FILL, _LINE, 0.15)] * len(game.cards))
    width, height = (side + 2 * _OUTLINE_WIDTH for side in solved.size)
    return Page(width, height, (place(*border, *inside, x=width / 2, y=height / 2),))


def joined(game: Jigsaw, painter: Painter) -> Page:
    """Two pieces that belong together, along their common edge."""
    piece = Piece(len(game.cards[0].sides), _LONGEST_SIDE, painter.frame.rim)
    first, *others = enumerate(_put_together(game, piece))
    second = min(others, key=lambda other: abs(other[1].middle - first[1].middle))
    step = second[1].middle - first[1].middle
    nodes, corners = [], []
    for index, lying in (first, second):
        centered = lying._replace(middle=lying.middle - first[1].middle - step / 2)
        at, angle = _turned(centered, 90 - math.degrees(cmath.phase(step)))
        faces = (
            piece.on_side(number, face_on(piece, side, painter.faces, BLACK).node)
            for number, side in enumerate(game.cards[index].sides)
            if side
        )
        edge = piece.edge(None, BLACK, _OUTLINE_WIDTH)
        nodes.append(place(edge, *faces, x=at.real, y=at.imag, angle=angle))
        corners += [at + corner * _towards(angle) for corner in piece.corners()]
    width = 2 * (max(z.real for z in corners) + _OUTLINE_WIDTH)
    height = 2 * (max(z.imag for z in corners) + _OUTLINE_WIDTH)
    return Page(width, height, (place(*nodes, x=width / 2, y=height / 2),))


def answer_pages(game: Jigsaw, painter: Painter, paper: Paper) -> list[Page]:
    """The solved puzzle. A face that would be too small there is a number, and is listed behind."""
    sheet = AnswerSheet(game.title, [printed("jigsaw-answers-note")], paper)
    solved = Solved(game, sheet.room)
    piece = Piece(len(game.cards[0].sides), solved.length, _RIM)
    cramped = {
        side
        for card in game.cards
        for side in card.sides
        if side and face_on(piece, side, painter.faces, BLACK).shortfall > 1
    }
    listed = [s for s in game.symbols if any(side.symbol == s.name for side in cramped)]
    numbers = {symbol.name: number for number, symbol in enumerate(listed, 1)}

    def nodes_of(sides: Sequence[Side | None]) -> Iterator[Node]:
        yield piece.edge(None, _LINE, _LINE_WIDTH)
        for number, side in enumerate(sides):
            if side in cramped:
                yield piece.on_side(number, _mark(numbers[side.symbol]))
            elif side:
                face = face_on(piece, side, painter.faces, BLACK)
                painter.uses.append(Use(side.symbol, side.face, face.size, face.shortfall))
                yield piece.on_side(number, face.node)

    picture = sheet.page(solved.with_pieces([place(*nodes_of(card.sides)) for card in game.cards]))
    if not listed:
        return [picture]
    rows = [
        AnswerRow([str(numbers[symbol.name])], _cells(symbol.name, len(symbol.faces)))
        for symbol in listed
    ]
    headings = AnswerRow([""], [printed("jigsaw-question"), printed("jigsaw-answer")])
    key = AnswerSheet(game.title, [printed("jigsaw-answers-key")], paper)
    return [picture, *answer_table(key, headings, rows, painter)]


def _cells(name: str, faces: int) -> list[Side | str]:
    if faces == 1:
        return [printed("jigsaw-decoy"), Side(name)]
    return [Side(name, QUESTION), Side(name, ANSWER)]


def _mark(number: int) -> Node:
    """White on black, so that it is not taken for an answer."""
    baseline = SMALLEST_EM * CAP_HEIGHT / 2
    digits = Text(str(number), 0, baseline, SMALLEST_EM, WHITE, bold=True, anchor="middle")
    return place(Path(circle(0, 0, _MARK_RADIUS), BLACK), digits, y=-_MARK_RADIUS)
