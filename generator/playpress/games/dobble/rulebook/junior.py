"""The junior handout: the rules that are read aloud, each with a picture of the deck's cards."""

from dataclasses import replace

from playpress.drawing.scene import BLACK, WHITE, Node, Page, Path, place
from playpress.drawing.shapes import line, on_circle, polygon, rectangle
from playpress.drawing.text import fitted
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.classroom import classroom_of
from playpress.games.dobble.rulebook.facts import example_of
from playpress.games.dobble.rulebook.figures import example_figure
from playpress.games.dobble.rulebook.props import Props
from playpress.games.dobble.saved import Deck
from playpress.pipeline.junior import Junior, Step
from playpress.pipeline.junior_cards import junior_of, key_entry
from playpress.pipeline.painter import Painter

_WIDTH, _HEIGHT = 100.0, 66.0
_MIDDLE = _WIDTH / 2
# A stack looks deep from this many cards on.
_PILE = 5


def junior_rules(deck: Deck, title: str, painter: Painter) -> Junior:
    """Deal, find, take and win."""
    props = Props(deck, CardRenderer(painter))
    faces = "split" if props.two_piles else deck.options.get("faces", "first")
    pictures = (_deal(props), example_figure(props), _take(props, painter), _win(props))
    steps = map(Step, classroom_of(faces, None).rules, pictures)
    return junior_of(title, list(steps), painter)


def _deal(props: Props) -> Page:
    """A card for each of four players, around the pile."""
    middle = example_of(props.deck)[1]
    hands = [card for card in props.shown if card != middle and card.pile < 2]
    nodes = [place(props.stack(middle, 36, _PILE), x=_MIDDLE, y=_HEIGHT / 2 - 3)]
    for card, (x, y) in zip(hands, ((15, 15), (85, 15), (15, 51), (85, 51)), strict=False):
        nodes.append(place(props.front(card, 28), x=x, y=y))
    return Page(_WIDTH, _HEIGHT, tuple(nodes))


def _take(props: Props, painter: Painter) -> Page:
    """The match in a speech bubble, and an arrow from the pile to the player's own card."""
    own, middle, match = example_of(props.deck)
    said: Node = props.symbol(match, 0, 20)
    if entry := key_entry(painter.faces.specs[painter.faces.number(match)], painter):
        word = fitted(replace(entry.word, x=9, y=2.6, size=8, bold=True), 34)
        said = place(place(entry.picture, x=-18, scale=16), word)
    bubble = Path(rectangle(-29, -11, 58, 22, 8), WHITE, BLACK, 0.7)
    tail = Path(line((-10, 10.6), (-17, 17), (-18, 10.6)), WHITE, BLACK, 0.7)
    arrow = polygon([(-9, 0), (-1, -7), (-1, -2.6), (9, -2.6), (9, 2.6), (-1, 2.6), (-1, 7)])
    nodes = (
        place(bubble, tail, said, x=38, y=11.5),
        place(props.front(own, 36), x=19, y=47),
        place(Path(arrow, props.signal), x=_MIDDLE, y=47),
        place(props.stack(middle, 36, _PILE), x=81, y=41),
    )
    return Page(_WIDTH, _HEIGHT, nodes)


def _win(props: Props) -> Page:
    """A tall stack with a star, beside a low one."""
    one, other, _ = example_of(props.deck)
    points = (on_circle(0, 0, 5 if n % 2 else 12, 36 * n - 90) for n in range(10))
    nodes = (
        place(Path(polygon(points), props.signal), x=13, y=14),
        place(props.stack(other, 34, 19), x=42, y=20),
        place(props.stack(one, 34, 3), x=82, y=44.5),
    )
    return Page(_WIDTH, _HEIGHT, nodes)
