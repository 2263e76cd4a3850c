"""junior.pdf: one way to play, in pictures and large type, over a key of pictures and words."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from playpress.drawing.scene import BLACK, WHITE, Node, Page, Path, Text, place
from playpress.drawing.shapes import circle, rectangle
from playpress.drawing.text import CAP_HEIGHT, as_paragraph, fitted, width_of, wrapped
from playpress.model.messages import PRINT_WORDING, printed
from playpress.model.units import PAPERS, POINT, Point
from playpress.publish.rulebook.style import MUTED

# A page is laid out as wide as on A4, and then scaled to its paper.
_WIDTH = 190.0
_INSET = 2.0
_TITLE_HEIGHT, _NOTE_HEIGHT, _KEY_HEADING = 14.0, 5.0, 9.0
_GAP, _PADDING, _BADGE = 3.0, 3.0, 4.5
_TYPE, _LEADING = 17 * POINT, 1.2
# Sentences without pictures of their own stand in rows of this height, under one figure.
_ROW_HEIGHT = 20.0
# The most of a page that the key takes beside the rules, and the most that a sentence takes.
_KEY_SHARE, _SENTENCE_SHARE = 0.46, 0.36
# The key takes the fewest columns that fit. With more, its words could not be read.
_KEY_COLUMNS = range(6, 11)
# Of a key that has its own pages.
_COLUMNS_APART = 8
_TILE_SHAPES = (0.85, 0.8, 0.75)
_WORD_SHARE, _LARGEST_WORD = 0.2, 14 * POINT


class Step(NamedTuple):
    """A short sentence. Either all steps have a picture, or none has."""

    text: str
    picture: Page | None = None


class KeyEntry(NamedTuple):
    """A picture around the origin, 1 across, and its word in its own font and language."""

    picture: Node
    word: Text


class Junior(NamedTuple):
    """What a game tells children. The `figure` stands over steps that have no pictures."""

    title: str
    steps: Sequence[Step]
    key: Sequence[KeyEntry]
    note: str
    figure: Page | None = None


def junior_pages(junior: Junior, paper: Point, margin: float) -> list[Page]:
    """The rules and the key on one page. A key that is too long for it follows on others."""
    size = (min(paper), max(paper))
    edge = margin + _INSET * size[0] / PAPERS["a4"][0]
    scale = (size[0] - 2 * edge) / _WIDTH
    height = (size[1] - 2 * edge) / scale - _TITLE_HEIGHT - _NOTE_HEIGHT

    def page(*body: Node) -> Page:
        title = _centered(junior.title, 9, 9, bold=True)
        note = replace(_centered(junior.note, _TITLE_HEIGHT + height + 4, 2.6), color=MUTED)
        nodes = (fitted(title, _WIDTH), place(*body, y=_TITLE_HEIGHT), fitted(note, _WIDTH))
        return Page(*size, (place(*nodes, x=edge, y=edge, scale=scale),))

    if junior.key and (grid := _grid_within(len(junior.key), _KEY_SHARE * height)):
        above = height - grid.height_of(len(junior.key))
        return [page(*_rules(junior, above), place(*_key(junior.key, grid), y=above))]
    grid = _Grid(_COLUMNS_APART, max(_TILE_SHAPES))
    count = grid.columns * int((height - _KEY_HEADING) // grid.tile[1])
    parts = (junior.key[start : start + count] for start in range(0, len(junior.key), count))
    return [page(*_rules(junior, height)), *(page(*_key(part, grid)) for part in parts)]


class _Room(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class _Grid(NamedTuple):
    """The key's tiles. `shape` is their height over their width."""

    columns: int
    shape: float

    @property
    def tile(self) -> Point:
        return (_WIDTH / self.columns, self.shape * _WIDTH / self.columns)

    def height_of(self, count: int) -> float:
        return _KEY_HEADING + math.ceil(count / self.columns) * self.tile[1]


def _grid_within(count: int, height: float) -> _Grid | None:
    grids = (_Grid(columns, shape) for columns in _KEY_COLUMNS for shape in _TILE_SHAPES)
    return next((grid for grid in grids if grid.height_of(count) <= height), None)


def _rules(junior: Junior, height: float) -> Iterator[Node]:
    steps = junior.steps
    if junior.figure:
        top = height - len(steps) * _ROW_HEIGHT
        yield _within(junior.figure, [_Room(0, 0, _WIDTH, top - _GAP)])
        for index, step in enumerate(steps):
            yield place(*_panel(index + 1, step, _WIDTH, _ROW_HEIGHT - _GAP), y=top)
            top += _ROW_HEIGHT
        return
    width, pitch = (_WIDTH - _GAP) / 2, height / math.ceil(len(steps) / 2)
    for index, step in enumerate(steps):
        row, column = divmod(index, 2)
        is_left = (column == 0) != _reads_from_right(step)
        panel = _panel(index + 1, step, width, pitch - _GAP)
        yield place(*panel, x=0 if is_left else width + _GAP, y=row * pitch)


def _panel(number: int, step: Step, width: float, height: float) -> list[Node]:
    """A frame with the step's number in its first corner, and its picture over its sentence."""
    corner = _PADDING / 2 + _BADGE
    x = width - corner if _reads_from_right(step) else corner
    nodes: list[Node] = [
        Path(rectangle(0, 0, width, height, 4), stroke=BLACK, width=0.4),
        Path(circle(x, corner, _BADGE), BLACK),
        Text(str(number), x, corner + 3 * CAP_HEIGHT, 6, WHITE, bold=True, anchor="middle"),
    ]
    beside = 2 * corner + 1
    if step.picture is None:
        words, tall = _sentence(step.text, width - 2 * beside, height - _PADDING)
        return [*nodes, place(words, x=width / 2, y=(height - tall) / 2)]
    words, tall = _sentence(step.text, width - 2 * _PADDING, _SENTENCE_SHARE * height)
    top = height - _PADDING - tall
    # The picture goes beside the number or under it, whichever makes it larger.
    bottom = top - _PADDING / 2
    rooms = (
        _Room(beside, _PADDING, width - 2 * beside, bottom - _PADDING),
        _Room(_PADDING, beside, width - 2 * _PADDING, bottom - beside),
    )
    picture = _within(step.picture, rooms)
    return [*nodes, picture, place(words, x=width / 2, y=top)]


def _sentence(text: str, width: float, height: float) -> tuple[Node, float]:
    """Centered lines that hang from the origin, as large as the room allows, and their height."""
    size = _TYPE
    while True:
        lines = wrapped(replace(_centered(text, 0.85 * size, size), x=0), width, _LEADING)
        if (tall := lines[-1].y + 0.25 * size) <= height:
            return place(*lines), tall
        size *= 0.96


def _key(entries: Sequence[KeyEntry], grid: _Grid) -> Iterator[Node]:
    """Each picture shares a frame with its word."""
    yield fitted(_centered(printed("junior-key"), _KEY_HEADING - 3, 5.4, bold=True), _WIDTH)
    width, height = grid.tile
    em = min(_WORD_SHARE * height, _LARGEST_WORD)
    frame = Path(rectangle(-width / 2 + 0.4, 0.4, width - 0.8, height - 0.8, 1.5), None, MUTED, 0.2)
    for index, (picture, word) in enumerate(entries):
        row, column = divmod(index, grid.columns)
        lines = _word_lines(replace(word, y=0, size=em), width - 2)
        baseline = height - 0.4 * em - 0.4 - lines[-1].y
        room = baseline - lines[0].size - 1
        tile = (frame, place(picture, y=1 + room / 2, scale=room), place(*lines, y=baseline))
        yield place(*tile, x=(column + 0.5) * width, y=_KEY_HEADING + row * height)


def _word_lines(word: Text, width: float) -> list[Text]:
    """One line, or two for a phrase that would get too small. No word is broken."""
    parts = word.text.split()
    if len(parts) == 1 or 0.8 * width_of(word) <= width:
        return [fitted(word, width)]
    halves = [(" ".join(parts[:n]), " ".join(parts[n:])) for n in range(1, len(parts))]
    best = min(halves, key=lambda pair: max(map(len, pair)))
    size = 0.85 * word.size
    return [
        fitted(replace(word, text=half, y=row * size, size=size), width)
        for row, half in enumerate(best)
    ]


def _within(figure: Page, rooms: Sequence[_Room]) -> Node:
    """In the middle of the room that holds it largest."""
    scales = {room: min(room.width / figure.width, room.height / figure.height) for room in rooms}
    left, top, width, height = max(scales, key=scales.__getitem__)
    scale = max(scales.values())
    x, y = left + (width - scale * figure.width) / 2, top + (height - scale * figure.height) / 2
    return place(*figure.nodes, x=x, y=y, scale=scale)


def _centered(text: str, y: float, size: float, *, bold: bool = False) -> Text:
    lang = PRINT_WORDING.get().locale
    return Text(text, _WIDTH / 2, y, size, BLACK, bold, anchor="middle", lang=lang)


def _reads_from_right(step: Step) -> bool:
    return bool(as_paragraph(_centered(step.text, 0, _TYPE)).right_to_left)
