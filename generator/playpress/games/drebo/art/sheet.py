"""A playing sheet. The fold runs through the origin, with the screen above and the play below."""

from collections.abc import Sequence

from playpress.drawing.scene import WHITE, Node, Path, Stamp, Text, place
from playpress.drawing.shapes import circle, line, polygon, rectangle
from playpress.drawing.text import fitted, width_of
from playpress.games.drebo.art import style
from playpress.games.drebo.art.diagrams import DREBO_KINDS, drebo_diagram, turn_diagrams
from playpress.games.drebo.art.grids import color_tile, sheet_grid
from playpress.games.drebo.art.icons import icon, shape
from playpress.games.drebo.art.logo import logo
from playpress.games.drebo.art.style import INK, MUTED, PANEL, RULE, WIDTH, beside, box, cross
from playpress.games.drebo.engine import Player
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import Color, Game, HouseRules, Joker
from playpress.games.drebo.wording import SHOUTS, has_wilds, joker_name, jokers_of, said, turn_steps
from playpress.model.messages import printed

PLAY_HEIGHT = 127.0
GRID_PITCH = 17.0
GRID_MIDDLE = 69.0

_EDGE = WIDTH / 2
_JOKERS_TOP, _JOKERS_HEIGHT = 6.0, 17.0
_BOX, _BOX_PITCH = 6.6, 9.0
_FREE_AREA = 22.0
_FOOT_MIDDLE = 120.5


def screen(game: Game) -> Node:
    """The half that stands up. Opponents see this same drawing on its back, so it tells nothing."""
    colors = colors_of(game)
    nodes: list[Node] = [
        Path(rectangle(-_EDGE + 0.3, -126, WIDTH - 0.6, 116, 6), stroke=INK, width=0.6),
        place(logo(game.title, colors, 160, 36), y=-100),
    ]
    for n in range(15):
        nodes.append(Path(shape(n % 5, (n - 7) * 10, -75, 4.4), colors[n % 5].ink, INK, 0.25))
    steps = zip(turn_steps(game), turn_diagrams(colors, game.rules), strict=True)
    for index, (step, diagram) in enumerate(steps):
        x = (index - 1) * 59
        nodes += [
            Path(rectangle(x - 27.5, -66, 55, 49, 3.5), PANEL),
            place(diagram, x=x, y=-51.5, scale=1.7),
            fitted(beside(f"{index + 1}  {step.name}", x - 23.5, -34, 4.4), 48),
            *style.within(step.text, x - 23.5, -27.6, (48, 8.4), 3.2),
        ]
    return Stamp(place(*nodes, *_fold()))


def play_area(game: Game, player: Player) -> Node:
    """The half that lies on the table, with whatever the player has crossed."""
    colors = colors_of(game)
    return place(
        _jokers(game.rules, player),
        place(sheet_grid(player.sheet, colors, GRID_PITCH, player.crosses), y=GRID_MIDDLE),
        *_color_key(colors, has_wilds(game)),
        *_drebo_key(colors),
        *_foot(player),
    )


def _fold() -> list[Node]:
    words = Text(printed("sheet-fold"), 0, -3.4, 3, MUTED, anchor="middle")
    dots = Path(
        line((-_EDGE, 0), (_EDGE, 0)), stroke=INK, width=0.7, dash=(0.01, 2), round_caps=True
    )
    x = width_of(words) / 2 + 4
    marks = [
        Path(polygon([(at - 1.5, -3.4), (at + 1.5, -3.4), (at, -5.8)]), MUTED) for at in (-x, x)
    ]
    return [dots, words, *marks]


def _jokers(rules: HouseRules, player: Player) -> Node:
    jokers, gap = jokers_of(rules), 2.0
    needed = [_panel_width(joker, rules) for joker in jokers]
    natural = sum(needed) + gap * (len(jokers) - 1)
    spare = max(WIDTH - natural, 0) / len(jokers)
    x, nodes = 0.0, []
    for joker, width in zip(jokers, needed, strict=True):
        nodes.append(place(*_joker_panel(joker, rules.boxes(joker), width + spare, player), x=x))
        x += width + spare + gap
    return place(*nodes, x=-_EDGE, y=_JOKERS_TOP, scale=min(1, WIDTH / natural))


def _panel_width(joker: Joker, rules: HouseRules) -> float:
    free = _FREE_AREA if joker == "lightning" else 0
    return max(15.5 + rules.boxes(joker) * _BOX_PITCH + free, 35)


def _joker_panel(joker: Joker, boxes: int, width: float, player: Player) -> list[Node]:
    y = 10.8
    nodes: list[Node] = [
        Path(rectangle(0, 0, width, _JOKERS_HEIGHT, 2.6), PANEL, RULE, 0.2),
        fitted(beside(joker_name(joker), 2.6, 3.2, 2.8), width - 4),
        icon(joker, 7, y, 9.4),
    ]
    first = 18.4
    if joker == "lightning":
        free = width - 15.5 - boxes * _BOX_PITCH
        nodes += _free_area(13.6, y, free - 1.6, player.bonus)
        first += free
    for index in range(boxes):
        x = first + index * _BOX_PITCH
        nodes.append(box(x, y, _BOX, WHITE))
        if index < player.boxes.count(joker):
            nodes.append(cross(x, y, 4.6))
        if index < player.used.count(joker):
            nodes.append(Path(circle(x, y, 4.3), stroke=style.PENCIL, width=0.5))
    return nodes


def _free_area(x: float, y: float, width: float, bonus: int) -> list[Node]:
    area = Path(rectangle(x, y - 4.4, width, 8.8, 2), WHITE, MUTED, 0.25, dash=(0.9, 0.7))
    label = Text(printed("sheet-bonus"), x + width / 2, y + 0.8, 2.5, MUTED, anchor="middle")
    crosses = [cross(x + 5.5 + index * _BOX_PITCH, y, 4.6) for index in range(bonus)]
    return [area, *(crosses or [fitted(label, width - 2)])]


def _color_key(colors: Sequence[Color], with_wild: bool) -> list[Node]:
    nodes: list[Node] = [fitted(beside(printed("sheet-key"), -_EDGE + 5, 36, 2.9, MUTED), 42)]
    names: list[str | None] = [color.name for color in colors]
    if with_wild:
        names.append(None)
    for index, name in enumerate(names):
        y = 46.3 + index * 10.9
        label = fitted(beside(name or said("drebo-any-color", colors), -_EDGE + 17, y, 3.6), 30)
        nodes += [color_tile(name, colors, -_EDGE + 9.5, y, 9), label]
    return nodes


def _drebo_key(colors: Sequence[Color]) -> list[Node]:
    nodes: list[Node] = [fitted(beside(printed("sheet-lines"), 54, 36, 2.9, MUTED), 40)]
    for index, kind in enumerate(DREBO_KINDS):
        y = 48.5 + index * 16.8
        label = fitted(beside(said(kind, colors), 70, y, 3.6), 25)
        nodes += [place(drebo_diagram(kind, colors), x=60.5, y=y), label]
    return nodes


def _foot(player: Player) -> list[Node]:
    y = _FOOT_MIDDLE
    name = fitted(Text(printed("sheet-name"), -_EDGE, y + 4, 2.9, MUTED), 14)
    nodes: list[Node] = [
        name,
        Path(line((-_EDGE + width_of(name) + 1, y + 4.2), (-57, y + 4.2)), stroke=MUTED, width=0.2),
        Path(rectangle(_EDGE - 21, y - 6, 21, 12, 2.6), INK),
        fitted(style.centered(player.sheet.name, _EDGE - 10.5, y, 7.4, WHITE), 18),
    ]
    x = -53.0
    for index, shout in enumerate(SHOUTS):
        label = beside(shout + "!" * (index + 1), x + 12, y, 3.2 + 0.3 * index)
        width = 15 + width_of(label)
        nodes += [
            Path(rectangle(x, y - 6, width, 12, 2.6), PANEL, RULE, 0.2),
            box(x + 6, y, 8, WHITE, INK, 0.35 + 0.2 * index),
            label,
        ]
        if index < player.drebos:
            nodes.append(cross(x + 6, y, 5.4))
        x += width + 2
    return nodes
