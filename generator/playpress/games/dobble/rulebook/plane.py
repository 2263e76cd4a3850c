"""The smallest plane, drawn with the deck's own symbols, and the seven cards that it gives."""

import math

from playpress.cards.colors import DARK
from playpress.drawing.scene import WHITE, Node, Page, Path, Text, place
from playpress.drawing.shapes import circle, line, on_circle
from playpress.drawing.text import CAP_HEIGHT
from playpress.games.dobble.rulebook.props import EDGE, Props

_WIDTH, _HEIGHT = 160.0, 76.0
_CENTER = (42.0, 48.0)
_REACH = 38.0
_DOT = 6.4
_CARD = 12.0
# The corners are points 0 to 2, the sides' middles 3 to 5, and the center 6.
_POINTS = (
    *(on_circle(*_CENTER, _REACH, angle) for angle in (270, 30, 150)),
    *(on_circle(*_CENTER, _REACH / 2, angle) for angle in (90, 210, 330)),
    _CENTER,
)
_RING = (3, 4, 5)
LINES = ((0, 5, 1), (1, 3, 2), (2, 4, 0), (0, 6, 3), (1, 6, 4), (2, 6, 5), _RING)
_CARDS_CENTER = (122.0, _HEIGHT / 2)
_CARD_SPOTS = (*(on_circle(*_CARDS_CENTER, 25.6, 60 * n - 120) for n in range(6)), _CARDS_CENTER)


def plane_figure(props: Props) -> Page:
    """Each line bears the letter of its card, so that color is not needed to tell them."""
    marks = _marks(props)
    colors = [props.renderer.colors.inked(color) for color in DARK]
    strokes: list[Node] = []
    tags: list[Node] = []
    cards: list[Node] = []
    for points, letter, color, (x, y) in zip(LINES, "ABCDEFG", colors, _CARD_SPOTS, strict=False):
        first, middle, last = (_POINTS[point] for point in points)
        heading = math.degrees(math.atan2(middle[1] - first[1], middle[0] - first[0]))
        curve, spot = line(first, last), on_circle(*first, 11, heading)
        if points is _RING:
            curve, spot = circle(*_CENTER, _REACH / 2), on_circle(*_CENTER, _REACH / 2, 55)
        strokes.append(Path(curve, stroke=color, width=0.9))
        tags.append(_tag(letter, color, *spot))
        corners = (on_circle(0, 0, 5.9, angle) for angle in (270, 30, 150))
        held = (place(marks[p], x=a, y=b) for p, (a, b) in zip(points, corners, strict=True))
        tag = _tag(letter, color, *on_circle(0, 0, _CARD - 1, 215))
        cards.append(place(Path(circle(0, 0, _CARD), WHITE, color, 0.6), *held, tag, x=x, y=y))
    dots = (
        place(Path(circle(0, 0, _DOT), WHITE, EDGE), mark, x=x, y=y)
        for mark, (x, y) in zip(marks, _POINTS, strict=True)
    )
    return Page(_WIDTH, _HEIGHT, (*strokes, *dots, *tags, *cards))


def _marks(props: Props) -> list[Node]:
    """Seven pictures of the deck, or numbers if it has no seven: words would be too small."""
    size = 1.55 * _DOT
    pictures = [
        (symbol.name, face)
        for symbol in props.deck.symbols
        for face in [n for n, f in enumerate(symbol.faces) if f.kind in ("emoji", "picture")][:1]
    ]
    if len(pictures) >= len(_POINTS):
        return [props.symbol(name, face, size) for name, face in pictures[: len(_POINTS)]]
    return [Text(digit, 0, 3 * CAP_HEIGHT, 6, bold=True, anchor="middle") for digit in "1234567"]


def _tag(letter: str, color: str, x: float, y: float) -> Node:
    text = Text(letter, 0, 1.5 * CAP_HEIGHT, 3, WHITE, bold=True, anchor="middle")
    return place(Path(circle(0, 0, 2.3), color, WHITE, 0.3), text, x=x, y=y)
