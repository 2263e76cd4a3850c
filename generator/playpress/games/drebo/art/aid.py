"""The player aid: two panels side by side, which fold into a card with a front and a back."""

from collections.abc import Sequence

from playpress.drawing.scene import WHITE, Node, Path, Text, place
from playpress.drawing.shapes import circle, line, rectangle
from playpress.games.drebo import wording
from playpress.games.drebo.art import style
from playpress.games.drebo.art.diagrams import DREBO_KINDS, diagram_of, drebo_diagram, turn_diagrams
from playpress.games.drebo.art.icons import icon
from playpress.games.drebo.art.logo import logo
from playpress.games.drebo.art.style import INK, MUTED, PANEL, RULE, WIDTH, beside, paragraph
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import Color, Game
from playpress.model.messages import printed

AID_HEIGHT = 126.0

_MARGIN = 5.0
_COLUMN = WIDTH / 2 - 2 * _MARGIN
_BODY = 2.7
_SMALL = 2.4
_DIAGRAM_WIDTH = 26.0


def aid(game: Game) -> Node:
    """One aid, centered on the origin, with its cut line."""
    top = -AID_HEIGHT / 2
    return place(
        Path(rectangle(-WIDTH / 2, top, WIDTH, AID_HEIGHT), stroke=MUTED, width=0.2),
        Path(line((0, top), (0, -top)), stroke=RULE, width=0.4, dash=(0.01, 1.4), round_caps=True),
        place(*_basics(game), x=-WIDTH / 2 + _MARGIN, y=top),
        place(*_specials(game), x=_MARGIN, y=top),
    )


def _basics(game: Game) -> list[Node]:
    colors = colors_of(game)
    nodes = [
        place(logo(game.title, colors, _COLUMN, 13), x=_COLUMN / 2, y=10),
        _heading("A turn", 21),
    ]
    steps = zip(wording.turn_steps(game.rules), turn_diagrams(colors, game.rules), strict=True)
    for index, (step, diagram) in enumerate(steps):
        badge = place(
            Path(circle(0, 0, 3.2), INK), style.centered(str(index + 1), 0, 0, 4, WHITE), x=4
        )
        nodes.append(place(badge, *_row(step, place(diagram, scale=0.9)), y=30.6 + index * 13))
    nodes += [_heading("Three DREBOs win", 68), *_drebo_kinds(colors, 78.6)]
    nodes += paragraph(printed("rule-end"), 0, 93, _COLUMN, _BODY)
    nodes.append(_heading("House rules", 106))
    return [
        *nodes,
        *paragraph(" ".join(wording.house_rules(game.rules)), 0, 111.8, _COLUMN, _SMALL),
    ]


def _drebo_kinds(colors: Sequence[Color], y: float) -> list[Node]:
    nodes: list[Node] = []
    for index, kind in enumerate(DREBO_KINDS):
        x = (index + 0.5) * _COLUMN / len(DREBO_KINDS)
        nodes.append(place(drebo_diagram(kind, colors), x=x, y=y, scale=0.88))
        nodes.append(Text(kind, x, y + 9.4, _SMALL, MUTED, anchor="middle"))
    return nodes


def _specials(game: Game) -> list[Node]:
    sections = (
        ("Jokers", wording.joker_rule(game.rules), wording.jokers_of(game.rules)),
        ("Board effects (house rules)", printed("rule-effects"), wording.effects_of(game)),
    )
    y, nodes = 7.0, []
    for title, rule, items in sections:
        if not items:
            continue
        lines = paragraph(rule, 0, y + 5.6, _COLUMN, _SMALL)
        nodes += [_heading(title, y), *lines]
        y = lines[-1].y + 7.4
        for name in items:
            diagram = place(diagram_of(name), scale=0.9)
            nodes.append(
                place(icon(name, 4, 0, 8), *_row(wording.term(name, game.rules), diagram), y=y)
            )
            y += 11.6
        y -= 0.8
    return nodes


def _heading(title: str, y: float) -> Node:
    band = Path(rectangle(0, -2.4, _COLUMN, 4.8, 1.4), PANEL, RULE, 0.15)
    return place(band, beside(title, 2, 0, 3.1), y=y)


def _row(term: wording.Term, diagram: Node) -> list[Node]:
    left = 10.6
    lines = paragraph(term.text, left, 1.3, _COLUMN - left - _DIAGRAM_WIDTH, _BODY)
    words = place(beside(term.name, left, -3.3, 3), *lines, y=1.7 * (2 - len(lines)))
    return [words, place(diagram, x=_COLUMN - _DIAGRAM_WIDTH / 2 + 1)]
