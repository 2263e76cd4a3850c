"""A side of the board as printed: the title, the grid and a key."""

from collections.abc import Sequence

from playpress.drawing.scene import WHITE, Node, Path, Text, place
from playpress.drawing.shapes import rectangle
from playpress.drawing.text import fitted
from playpress.games.drebo.art.grids import FRAME, board_grid, color_tile
from playpress.games.drebo.art.icons import icon
from playpress.games.drebo.art.logo import logo
from playpress.games.drebo.art.style import INK, MUTED, beside, centered, table_tag, within
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import SIZE, Board, Color, Game, Side
from playpress.games.drebo.wording import effects_on, head_start, said, set_up_rule, side_name, term
from playpress.model.messages import printed

# The largest squares that leave room for the title and the key.
MAX_PITCH = 34.0

_HALF_WIDTH = (SIZE / 2 + FRAME) * MAX_PITCH
_MAP_PITCH = 5.4
_KEY_WIDTH = 142.0


def board_face(game: Game, side: Side, pitch: float = MAX_PITCH) -> Node:
    """The grid is centered on the origin, so the two sides line up however they are flipped."""
    board, colors = game.board(side), colors_of(game)
    reach = (SIZE / 2 + FRAME) * pitch
    return place(
        place(logo(game.title, colors, 100 if game.tables else 130, 31), y=-reach - 23.5),
        board_grid(board, colors, pitch),
        _side_tab(side, -reach),
        place(*_key(board, game), x=-_HALF_WIDTH, y=reach + 5),
        place(*_map(board, colors), x=_HALF_WIDTH - 14, y=reach + 19),
    )


def table_marks(game: Game, side: Side, pitch: float, number: int) -> Node:
    """What one table of a class kit adds to its board: its number and its head start."""
    top = -(SIZE / 2 + FRAME) * pitch
    nodes = [place(table_tag(number), x=15 - _HALF_WIDTH, y=top - 24)]
    if gifts := head_start(game.tables[number - 1], side):
        title = fitted(beside(printed("kit-head-start"), 0, 0, 2.8), 34)
        lines = within(gifts, 0, 5.4, (34, 20), 2.8)
        nodes.append(place(title, *lines, x=_HALF_WIDTH - 34, y=top - 33))
    return place(*nodes)


def _side_tab(side: Side, y: float) -> Node:
    tab = Path(rectangle(-23, -5.4, 46, 7, 2.5), INK)
    return place(tab, fitted(centered(side_name(side).upper(), 0, -1.7, 3.8, WHITE), 42), y=y)


def _map(board: Board, colors: Sequence[Color]) -> list[Node]:
    """A die that tips from square to square covers its square, so here is what lies under it."""
    caption = fitted(Text(printed("board-map"), 0, 17.8, 2.7, MUTED, anchor="middle"), 28)
    return [board_grid(board, colors, _MAP_PITCH), caption]


def _key(board: Board, game: Game) -> list[Node]:
    colors = colors_of(game)
    names: list[str | None] = [color.name for color in colors]
    if any(square.color is None for row in board for square in row):
        names.append(None)
    width = _KEY_WIDTH / len(names)
    nodes: list[Node] = []
    for index, name in enumerate(names):
        label = beside(name or said("drebo-any-color", colors), index * width + 8.6, 4, 3.3)
        nodes += [color_tile(name, colors, index * width + 3.6, 4, 7), fitted(label, width - 9.6)]
    effects = effects_on(board)
    if not effects:
        nodes.append(beside(printed("board-set-up"), 0, 15, 3.6))
        nodes += within(set_up_rule(game), 0, 21.4, (_KEY_WIDTH, 9), 3.3)
    for index, effect in enumerate(effects):
        x, y = index % 2 * _KEY_WIDTH / 2, 15.2 + index // 2 * 12.2
        name, text = term(effect, game)
        nodes += [icon(effect, x + 4.4, y + 0.4, 8.8), beside(name, x + 11, y - 2.6, 3.1)]
        nodes += within(text, x + 11, y + 2.1, (_KEY_WIDTH / 2 - 14, 3.6), 2.7)
    return nodes
