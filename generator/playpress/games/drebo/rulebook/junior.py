"""The junior handout: the beginner side without jokers, in the pictures of one turn."""

from collections.abc import Sequence

from playpress.drawing.scene import Node, Page, Text, place
from playpress.games.drebo import wording
from playpress.games.drebo.art.diagrams import drebo_diagram, turn_diagrams
from playpress.games.drebo.art.grids import FRAME, board_grid, color_tile
from playpress.games.drebo.art.style import box, centered, cross, photocopied
from playpress.games.drebo.die import UPRIGHT
from playpress.games.drebo.grid import CENTER
from playpress.games.drebo.moves import Position
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import DREBOS_TO_WIN, SIZE, Color, Game, HouseRules
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message, printed
from playpress.pipeline.junior import Junior, KeyEntry, Step

_NO_JOKERS = HouseRules(joker_boxes=0, lightning_boxes=0)
_DIAGRAM = (27.0, 15.0)
_PITCH = 20.0


def junior_rules(game: Game) -> Junior:
    """Of a game in the players' words. The validator sees to it that plain tilts can win."""
    if "beginner" not in game.sides():
        raise InputError(Message("drebo-junior-side"))
    colors = colors_of(game)

    def figure(node: Node, width: float, height: float) -> Page:
        drawing = place(photocopied(node, colors), x=width / 2, y=height / 2)
        return Page(width, height, (drawing,))

    board = board_grid(game.boards.beginner, colors, _PITCH, Position(CENTER, UPRIGHT))
    side = (SIZE + 2 * FRAME) * _PITCH + 1
    tilt, call, crossing = (figure(one, *_DIAGRAM) for one in turn_diagrams(colors, _NO_JOKERS))
    steps = [
        Step(printed("drebo-aloud-start"), figure(board, side, side)),
        Step(printed("drebo-aloud-tilt"), tilt),
        Step(wording.said("drebo-aloud-call", colors), call),
        Step(printed("drebo-aloud-cross"), crossing),
        Step(wording.said("drebo-aloud-line", colors), figure(_drebos(colors), 48, 16)),
        Step(printed("drebo-aloud-win"), figure(_three_crosses(), 42, 20)),
    ]
    key = [_key_entry(name, colors) for name in (*(color.name for color in colors), None)]
    note = f"{printed('drebo-junior-note')} {printed('drebo-credit')}"
    return Junior(game.title, steps, key, note)


def _drebos(colors: Sequence[Color]) -> Node:
    kinds = enumerate(("line-row", "line-diagonal", "line-color"), -1)
    return place(*(place(drebo_diagram(kind, colors), x=16.5 * n) for n, kind in kinds))


def _three_crosses() -> Node:
    nodes: list[Node] = []
    for index in range(DREBOS_TO_WIN):
        x = 14 * (index - 1)
        nodes += [box(x, -3, 10, None), cross(x, -3, 6.6), centered(str(index + 1), x, 6, 5)]
    return place(*nodes)


def _key_entry(name: str | None, colors: Sequence[Color]) -> KeyEntry:
    tile = photocopied(color_tile(name, colors, 0, 0, 0.92), colors)
    word = name or wording.said("drebo-any-color", colors)
    return KeyEntry(tile, Text(word, 0, 0, 1, anchor="middle", lang=PRINT_WORDING.get().locale))
