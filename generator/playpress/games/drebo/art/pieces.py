"""The fold-up die and the blocking token."""

from playpress.drawing.scene import WHITE, Node, Path, Text, place
from playpress.drawing.shapes import circle, line, polygon, rectangle
from playpress.drawing.text import fitted
from playpress.games.drebo import die
from playpress.games.drebo.art import style
from playpress.games.drebo.art.icons import die_in_depth, pips, token
from playpress.games.drebo.art.logo import logo
from playpress.games.drebo.art.style import INK, MUTED, PANEL, beside, box, centered
from playpress.games.drebo.die import EAST, NORTH, SOUTH, UPRIGHT, WEST, Direction, opposite
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import Game, Square
from playpress.model.messages import printed

# The net as seen from outside, by row and column. It folds into the right-handed die.
NET: dict[Square, int] = {
    (0, 1): UPRIGHT.north,
    (1, 0): opposite(UPRIGHT.east),
    (1, 1): UPRIGHT.top,
    (1, 2): UPRIGHT.east,
    (2, 1): opposite(UPRIGHT.north),
    (3, 1): opposite(UPRIGHT.top),
}
# One for each of the seven seams. The 6 has none, so it closes last, like a lid.
TABS: tuple[tuple[Square, Direction], ...] = (
    ((0, 1), NORTH),
    *(((1, 0), way) for way in (NORTH, WEST, SOUTH)),
    *(((1, 2), way) for way in (NORTH, EAST, SOUTH)),
)
NET_MIDDLE = (-31.0, -8.0)

_TAB_DEPTH = 0.24
_CUT = 0.35
_FOLD_DASH = (1.4, 1.0)


def pieces(game: Game, edge: float) -> Node:
    """The net of a die with this edge, the token and how to make them, around the origin."""
    colors = colors_of(game)
    return place(
        place(logo(game.title, colors, 110, 24), y=-113),
        beside(printed("pieces-die"), -90, -90, 5),
        place(die_net(edge, style.tint(colors[0].ink, 0.12)), x=NET_MIDDLE[0], y=NET_MIDDLE[1]),
        fitted(beside(printed("pieces-token"), 46, -90, 5), 48),
        place(_token_net(edge * 0.82), x=66, y=-50),
        die_in_depth(UPRIGHT, 66, 28, 21),
        Text(printed("pieces-finished"), 66, 56, 3.4, MUTED, anchor="middle"),
        *_instructions(74),
    )


def die_net(edge: float, ground: str = WHITE) -> Node:
    """Six faces and seven glue tabs, with the middle of the faces on the origin."""
    faces: list[Node] = []
    lines: list[Node] = []
    for (row, column), number in NET.items():
        x, y = (column - 1) * edge, (row - 1.5) * edge
        faces += [box(x, y, edge * 0.88, ground, None), pips(number, x, y, edge * 0.92)]
        for quarters, way in enumerate(die.STRAIGHT):
            side = _north_edge((row, column), way, edge)
            lines.append(place(*side, x=x, y=y, angle=90 * quarters))
    return place(*faces, *lines)


def _north_edge(face: Square, way: Direction, edge: float) -> list[Node]:
    """A face's edge in some direction, drawn as if that were north."""
    half, depth = edge / 2, edge * _TAB_DEPTH
    left, right = (-half, -half), (half, -half)
    fold = Path(line(left, right), stroke=MUTED, width=0.25, dash=_FOLD_DASH)
    neighbor = (face[0] + way[0], face[1] + way[1])
    if neighbor in NET:
        return [fold] if face < neighbor else []
    if (face, way) not in TABS:
        return [Path(line(left, right), stroke=INK, width=_CUT, round_caps=True)]
    corners = [left, (-half + depth, -half - depth), (half - depth, -half - depth), right]
    return [
        Path(polygon(corners), PANEL),
        Text(printed("glue"), 0, -half - depth * 0.38, depth * 0.36, MUTED, anchor="middle"),
        Path(line(*corners), stroke=INK, width=_CUT, round_caps=True),
        fold,
    ]


def _token_net(side: float) -> Node:
    half = side / 2
    return place(
        Path(rectangle(-half, -side, side, 2 * side, side * 0.16), stroke=INK, width=_CUT),
        Path(line((-half, 0), (half, 0)), stroke=MUTED, width=0.25, dash=_FOLD_DASH),
        *(token(0, y, side * 0.86) for y in (-half, half)),
    )


def _instructions(top: float) -> list[Node]:
    nodes: list[Node] = [Path(rectangle(-92, top, 184, 50, 4), PANEL)]
    for index, step in enumerate(("pieces-cut", "pieces-score", "pieces-glue", "pieces-fold")):
        x, y = -82 + index % 2 * 88, top + 9.5 + index // 2 * 13.5
        nodes += [Path(circle(x, y, 3.6), INK), centered(str(index + 1), x, y, 4.4, WHITE)]
        lines = style.within(printed(step), x + 6.5, y + 1.3, (70, 8), 3.6)
        nodes.append(place(*lines, y=(y + 1.3 - lines[-1].y) / 2))
    return [*nodes, *style.within(printed("pieces-note"), -85.6, top + 38, (171, 8.5), 3.4)]
