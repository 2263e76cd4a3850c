"""The table of each mini-game as play begins, with an arrow for where a matched card goes."""

import math
from collections.abc import Callable

from playpress.drawing.ink import blend
from playpress.drawing.scene import WHITE, Node, Page, Path, Text, place
from playpress.drawing.shapes import on_circle, polygon, rectangle
from playpress.games.dobble.rulebook.facts import most_players
from playpress.games.dobble.rulebook.props import Props
from playpress.model.units import Point

WIDTH, HEIGHT = 70.0, 47.0
_CARD = 14.5
_MIDDLE = (35.0, 13.0)
# You sit at the front, and the others to your left and right.
_SEATS = ((35.0, 37.0), (10.5, 17.0), (59.5, 17.0))
_LABEL_SIZE = 2.9
_LABEL_COLOR = "#333333"


class Setups:
    """Each public method draws the mini-game of its name."""

    def __init__(self, props: Props) -> None:
        self.props = props
        self.seats = _SEATS[: max(2, most_players(props.deck))]

    def figures(self) -> dict[str, Callable[[], Page]]:
        """By the mini-games' names."""
        games = (self.inferno, self.well, self.potato, self.catch, self.gift)
        return {game.__name__: game for game in games}

    def inferno(self) -> Page:
        """From the pile to you."""
        return self._table(*self._hands(1), self._pile(4), self._arrow(_MIDDLE, _SEATS[0]))

    def well(self) -> Page:
        """From you to the middle."""
        return self._table(*self._hands(4), self._pile(1), self._arrow(_SEATS[0], _MIDDLE))

    def potato(self) -> Page:
        """From you to another player."""
        spare = place(self.props.face_down(0.62 * _CARD, 4), x=_MIDDLE[0], y=8)
        label = _label("later rounds", _MIDDLE[0], 17.5, bold=False)
        return self._table(*self._hands(1), spare, label, self._arrow(_SEATS[0], _SEATS[1]))

    def catch(self) -> Page:
        """From the ring of cards to you."""
        x, y = middle = (WIDTH / 2, 25.0)
        ring = [on_circle(*middle, 16, angle) for angle in (160, 20, 270)[: len(self.seats)]]
        you = (ring[0][0] - 6, HEIGHT + 1.5)
        return self._table(
            place(self.props.face_up(0, _CARD), x=x, y=y),
            *(place(self.props.face_down(_CARD), x=left, y=top) for left, top in ring),
            place(self.props.face_down(0.62 * _CARD, 4), x=61, y=8),
            _label("pile", 61, 17.5, bold=False),
            _label("stays", x, y + 11.5, bold=False),
            self._arrow(ring[0], you, ends=(3, 4)),
            _label("You", you[0] - 7, HEIGHT - 3),
        )

    def gift(self) -> Page:
        """From the pile to another player."""
        return self._table(*self._hands(1), self._pile(4), self._arrow(_MIDDLE, _SEATS[1]))

    def _table(self, *nodes: Node) -> Page:
        cloth = blend(self.props.renderer.colors.back, WHITE, 0.9)
        return Page(WIDTH, HEIGHT, (Path(rectangle(0, 0, WIDTH, HEIGHT, 4), cloth), *nodes))

    def _pile(self, depth: int) -> Node:
        return place(self.props.face_up(1, 1.15 * _CARD, depth), x=_MIDDLE[0], y=_MIDDLE[1] - 1.5)

    def _hands(self, depth: int) -> list[Node]:
        (x, y), *others = self.seats
        return [
            *(place(self.props.face_down(_CARD, depth), x=x, y=y) for x, y in self.seats),
            _label("You", x + 13, y + 1),
            *(_label(f"Player {n}", x, y - 9.2) for n, (x, y) in enumerate(others, 2)),
        ]

    def _arrow(self, start: Point, end: Point, ends: Point = (7.0, 6.0)) -> Node:
        """`ends` is the distance that it keeps from each point."""
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        tail, tip = ends[0], math.dist(start, end) - ends[1]
        side = [(tail, 1.0), (tip - 4.2, 1.0), (tip - 4.2, 2.9)]
        outline = polygon([*side, (tip, 0), *((x, -y) for x, y in reversed(side))])
        arrow = Path(outline, self.props.signal, WHITE, 0.4)
        return place(arrow, x=start[0], y=start[1], angle=angle)


def _label(words: str, x: float, y: float, *, bold: bool = True) -> Text:
    return Text(words, x, y, _LABEL_SIZE, _LABEL_COLOR, bold, anchor="middle")
