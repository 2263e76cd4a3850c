"""The grids of a board and of a sheet, bare or in play. Each is centered on the origin."""

import math
from collections.abc import Collection, Iterable, Sequence
from string import ascii_uppercase

from playpress.drawing.scene import WHITE, Node, Path, Text, place
from playpress.drawing.shapes import circle, line, on_circle, rectangle
from playpress.drawing.text import fitted, width_of
from playpress.games.drebo.art.icons import die_face, icon, pips, shape, token
from playpress.games.drebo.art.style import INK, WILD, arrow, box, centered, cross, tint
from playpress.games.drebo.grid import CENTER, SQUARES, at
from playpress.games.drebo.moves import Position, twin_of
from playpress.games.drebo.numbers import PIP
from playpress.games.drebo.palette import by_shapes
from playpress.games.drebo.saved import SIZE, Board, Color, Sheet, SheetSquare, Square
from playpress.model.messages import printed
from playpress.model.units import Point

Arrows = Iterable[tuple[Square, Square]]

# Tiles are drawn at these pitches, then scaled.
_BOARD_PITCH = 34.0
_SHEET_PITCH = 17.0
# The board's frame reaches this many pitches beyond its squares.
FRAME = 0.09
# On a sheet, nothing behind a cross is darker than this, so that pencil shows.
_PENCIL_GROUND = 0.74
_MIN_LABELED_PITCH = 18.0


def middle_of(square: Square, pitch: float) -> Point:
    """Where a square's middle is."""
    return ((square[1] - CENTER[1]) * pitch, (square[0] - CENTER[0]) * pitch)


def board_grid(
    board: Board,
    colors: Sequence[Color],
    pitch: float,
    position: Position | None = None,
    arrows: Arrows = (),
) -> Node:
    """A side of the board in its frame, perhaps with the die, the token and moves as arrows."""
    reach = (SIZE / 2 + FRAME) * _BOARD_PITCH
    frame = rectangle(-reach, -reach, 2 * reach, 2 * reach, 8)
    nodes: list[Node] = [
        Path(frame, stroke=INK, width=0.8) if by_shapes(colors) else Path(frame, INK)
    ]
    for square in SQUARES:
        x, y = middle_of(square, _BOARD_PITCH)
        tile = _board_tile(board, square, colors, pitch >= _MIN_LABELED_PITCH)
        nodes.append(place(*tile, x=x, y=y))
    if position and position.blocked:
        nodes.append(token(*middle_of(position.blocked, _BOARD_PITCH), 20))
    if position:
        nodes.append(die_face(position.die.top, *middle_of(position.square, _BOARD_PITCH), 22))
    nodes += [node for move in arrows for node in _move_arrow(*move)]
    return place(*nodes, scale=pitch / _BOARD_PITCH)


def sheet_grid(
    sheet: Sheet,
    colors: Sequence[Color],
    pitch: float,
    crosses: Collection[Square] = (),
    highlight: Collection[Square] = (),
) -> Node:
    """A sheet's 25 squares, perhaps with crosses, and with a bold frame around some."""
    nodes: list[Node] = []
    for square in SQUARES:
        x, y = middle_of(square, _SHEET_PITCH)
        nodes.append(sheet_tile(at(sheet.squares, square), colors, x, y, _SHEET_PITCH))
        if square in highlight:
            nodes.append(box(x, y, _SHEET_PITCH - 1.2, None, INK, 1.5))
        if square in crosses:
            nodes.append(cross(x, y, 11.5, weight=0.7))
    return place(*nodes, scale=pitch / _SHEET_PITCH)


def sheet_tile(
    cell: SheetSquare, colors: Sequence[Color], x: float, y: float, pitch: float
) -> Node:
    """One square of a sheet: its number in its color's shape, or its word or sum under that."""
    index = _index_of(cell.color, colors)
    ink = colors[index].ink

    def emblem(top: float, size: float, fill: str | None = None) -> Node:
        return Path(shape(index, 0, top, size), fill or tint(ink, 0.08), INK, 0.35)

    if not cell.shown:
        inside = [emblem(0.2, 12.6), centered(str(cell.number), 0, 0.4, 7)]
    elif cell.shown.startswith(PIP):
        inside = [emblem(0.2, 13.6, WHITE), pips(cell.number, 0, 0.4, 7.4)]
    elif cell.shown[0].isdigit():
        inside = [emblem(-3.2, 6.8), fitted(centered(cell.shown, 0, 4.2, 4.5), 14)]
    else:
        color = fitted(Text(cell.color, 0, 6.6, 2.7, INK, anchor="middle"), 14)
        inside = [emblem(-4, 5.6), fitted(centered(cell.shown, 0, 1.8, 4.5), 14), color]
    ground = box(0, 0, 16, tint(ink, 0.62, _PENCIL_GROUND), INK, 0.25)
    return place(ground, *inside, x=x, y=y, scale=pitch / _SHEET_PITCH)


def color_tile(color: str | None, colors: Sequence[Color], x: float, y: float, side: float) -> Node:
    """A plain square of the board, for keys and diagrams."""
    outline = box(0, 0, 32, None, INK, 0.9)
    return place(
        _ground(color, colors), *_emblem(color, colors), outline, x=x, y=y, scale=side / 32
    )


def _index_of(name: str, colors: Sequence[Color]) -> int:
    return [color.name for color in colors].index(name)


def _ground(color: str | None, colors: Sequence[Color]) -> Node:
    fill = WILD if color is None else tint(colors[_index_of(color, colors)].ink, 0.82, 0.45)
    if by_shapes(colors):
        return box(0, 0, 32, WHITE if color is None else tint(fill, 0.5), INK, 0.4)
    return box(0, 0, 32, fill, None)


def _emblem(color: str | None, colors: Sequence[Color]) -> list[Node]:
    if color is None:
        spots = (on_circle(0, 0.6, 8.2, 72 * index - 90) for index in range(len(colors)))
        return [Path(shape(n, *spot, 6.6), WHITE, INK, 0.5) for n, spot in enumerate(spots)]
    index = _index_of(color, colors)
    return [Path(shape(index, 0, 0.4, 19), tint(colors[index].ink, 0.1), INK, 0.8)]


def _board_tile(board: Board, square: Square, colors: Sequence[Color], labeled: bool) -> list[Node]:
    color, effect = at(board, square).color, at(board, square).effect
    nodes = [_ground(color, colors)]
    if effect:
        nodes += [
            place(*_emblem(color, colors), x=-5.4, y=-5.6, scale=0.78),
            Path(circle(7.2, 7.2, 7.4), WHITE),
            icon(effect, 7.2, 7.2, 13.4),
        ]
    else:
        nodes += _emblem(color, colors)
    if effect == "portal":
        nodes += [
            box(10, -9.6, 7, INK, None),
            centered(_portal_letter(board, square), 10, -9.6, 5.4, WHITE),
        ]
    if square == CENTER:
        nodes += _center_marks(labeled)
    return nodes


def _portal_letter(board: Board, portal: Square) -> str:
    portals = (square for square in SQUARES if at(board, square).effect == "portal")
    firsts = [square for square in portals if square < twin_of(board, square)]
    return ascii_uppercase[firsts.index(min(portal, twin_of(board, portal)))]


def _center_marks(labeled: bool) -> list[Node]:
    bracket = Path(line((-14, -9), (-14, -14), (-9, -14)), stroke=INK, width=1, round_caps=True)
    nodes: list[Node] = [place(bracket, angle=90 * quarters) for quarters in range(4)]
    if labeled:
        label = fitted(centered(printed("board-start"), 0, 15.4, 3.3, WHITE), 20)
        wide = width_of(label) + 4
        nodes += [Path(rectangle(-wide / 2, 12.9, wide, 5, 1.6), INK), label]
    return nodes


def _move_arrow(origin: Square, target: Square) -> list[Node]:
    (x0, y0), (x1, y1) = (middle_of(square, _BOARD_PITCH) for square in (origin, target))
    # The ends stay clear of a die or a token on either square.
    gap = 9 / math.hypot(x1 - x0, y1 - y0)
    start, end = ((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for t in (gap, 1 - gap))
    halo = Path(line(start, end), stroke=WHITE, width=11, round_caps=True)
    return [halo, arrow(start, end, 3)]
