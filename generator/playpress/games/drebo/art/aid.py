"""The player aid: two panels side by side, which fold into a card with a front and a back."""

from collections.abc import Sequence

from playpress.drawing.scene import WHITE, Node, Path, Text, place
from playpress.drawing.shapes import circle, line, rectangle
from playpress.drawing.text import fitted
from playpress.games.drebo import wording
from playpress.games.drebo.art import style
from playpress.games.drebo.art.diagrams import DREBO_KINDS, diagram_of, drebo_diagram, turn_diagrams
from playpress.games.drebo.art.icons import icon
from playpress.games.drebo.art.logo import logo
from playpress.games.drebo.art.style import INK, MUTED, PANEL, RULE, WIDTH, beside, within
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import Color, Game
from playpress.model.messages import printed

AID_HEIGHT = 126.0

_MARGIN = 5.0
_COLUMN = WIDTH / 2 - 2 * _MARGIN
_LARGE = 3.3
_BODY = 2.7
_SMALL = 2.4
_DIAGRAM_WIDTH = 26.0
# Where a further heading would stand, under the fullest panel that fits.
_SPECIALS_END = 127.5


def aid(game: Game) -> Node:
    """One aid, centered on the origin, with its cut line."""
    top = -AID_HEIGHT / 2
    return place(
        Path(rectangle(-WIDTH / 2, top, WIDTH, AID_HEIGHT), stroke=MUTED, width=0.2),
        Path(line((0, top), (0, -top)), stroke=RULE, width=0.4, dash=(0.01, 1.4), round_caps=True),
        place(*_basics(game), x=-WIDTH / 2 + _MARGIN, y=top),
        place(*_specials(game), x=_MARGIN, y=top),
    )


def simple_aid(game: Game) -> Node:
    """One that lies flat for a whole table, for a board without effects. It is as large."""
    colors = colors_of(game)
    turn = [_heading(printed("aid-turn"), 0), *_turn_rows(game, 12, 16.5)]
    winning = [_heading(printed("aid-winning"), 0), *_drebo_kinds(colors, 12)]
    winning += within(printed("rule-end"), 0, 28.5, (_COLUMN, 12), _LARGE)
    house = [_heading(printed("aid-house-rules"), 0)]
    house += within(" ".join(wording.house_rules(game.rules)), 0, 7, (_COLUMN, 30), _LARGE)
    top, left = -AID_HEIGHT / 2, -WIDTH / 2 + _MARGIN
    return place(
        place(logo(game.title, colors, _COLUMN, 15), y=top + 10),
        place(*turn, x=left, y=top + 24),
        place(*winning, x=left, y=top + 84),
        place(*_specials(game), x=_MARGIN, y=top + 17),
        place(*house, x=_MARGIN, y=top + 84),
    )


def _turn_rows(game: Game, top: float, pitch: float) -> list[Node]:
    nodes: list[Node] = []
    diagrams = turn_diagrams(colors_of(game), game.rules)
    for index, (step, diagram) in enumerate(zip(wording.turn_steps(game), diagrams, strict=True)):
        number = style.centered(str(index + 1), 0, 0, 4, WHITE)
        badge = place(Path(circle(0, 0, 3.2), INK), number, x=4)
        nodes.append(place(badge, *_row(step, place(diagram, scale=0.9)), y=top + index * pitch))
    return nodes


def _basics(game: Game) -> list[Node]:
    colors = colors_of(game)
    nodes = [
        place(logo(game.title, colors, _COLUMN - 34, 13), x=_COLUMN / 2, y=10),
        _heading(printed("aid-turn"), 21),
        *_turn_rows(game, 30.6, 13),
    ]
    nodes += [_heading(printed("aid-winning"), 68), *_drebo_kinds(colors, 78.6)]
    nodes += within(printed("rule-end"), 0, 93, (_COLUMN, 7.5), _BODY)
    nodes.append(_heading(printed("aid-house-rules"), 106))
    nodes += within(" ".join(wording.house_rules(game.rules)), 0, 111.8, (_COLUMN, 11), _SMALL)
    return nodes


def _drebo_kinds(colors: Sequence[Color], y: float) -> list[Node]:
    nodes: list[Node] = []
    for index, kind in enumerate(DREBO_KINDS):
        x = (index + 0.5) * _COLUMN / len(DREBO_KINDS)
        nodes.append(place(drebo_diagram(kind, colors), x=x, y=y, scale=0.88))
        label = Text(wording.said(kind, colors), x, y + 9.4, _SMALL, MUTED, anchor="middle")
        nodes.append(fitted(label, 20))
    return nodes


def _specials(game: Game) -> list[Node]:
    sections = (
        (printed("aid-jokers"), wording.joker_rule(game.rules), wording.jokers_of(game.rules)),
        (printed("aid-effects"), printed("rule-effects"), wording.effects_of(game)),
    )
    y, nodes = 7.0, []
    for title, rule, items in sections:
        if not items:
            continue
        lines = within(rule, 0, y + 5.6, (_COLUMN, 3.1), _SMALL)
        nodes += [_heading(title, y), *lines]
        y = lines[-1].y + 7.4
        for name in items:
            diagram = place(diagram_of(name), scale=0.9)
            nodes.append(place(icon(name, 4, 0, 8), *_row(wording.term(name, game), diagram), y=y))
            y += 11.6
        y -= 0.8
    # Longer words for the rules would push the last row against the cut line.
    return [place(*nodes, scale=min(1, _SPECIALS_END / y))]


def _heading(title: str, y: float) -> Node:
    band = Path(rectangle(0, -2.4, _COLUMN, 4.8, 1.4), PANEL, RULE, 0.15)
    return place(band, fitted(beside(title, 2, 0, 3.1), _COLUMN - 4), y=y)


def _row(term: wording.Term, diagram: Node) -> list[Node]:
    left = 10.6
    room = _COLUMN - left - _DIAGRAM_WIDTH
    lines = within(term.text, left, 1.3, (room, 5.8), _BODY)
    name = fitted(beside(term.name, left, -3.3, 3), room)
    words = place(name, *lines, y=(4.76 - lines[-1].y) / 2)
    return [words, place(diagram, x=_COLUMN - _DIAGRAM_WIDTH / 2 + 1)]
