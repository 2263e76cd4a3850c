"""The figures of the DREBO template, drawn with the game's own boards and sheets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from playpress.drawing.scene import WHITE, Node, Page, Path, Stamp, place
from playpress.drawing.shapes import circle, rectangle
from playpress.drawing.text import fitted
from playpress.games.drebo.art import grids, style
from playpress.games.drebo.art.diagrams import DREBO_KINDS, diagram_of
from playpress.games.drebo.art.grids import Arrows, board_grid, middle_of, sheet_grid, sheet_tile
from playpress.games.drebo.art.icons import die_in_depth, icon, token
from playpress.games.drebo.art.sheet import PLAY_HEIGHT, play_area
from playpress.games.drebo.art.style import INK, RULE, WIDTH, beside, box, centered, cross, tint
from playpress.games.drebo.die import STRAIGHT, UPRIGHT
from playpress.games.drebo.engine import Cross, Player
from playpress.games.drebo.grid import CENTER, SQUARES, STRAIGHT_LINES, at, step
from playpress.games.drebo.moves import Position
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.rulebook.example import NAMES, TOLD_TURNS, Turn
from playpress.games.drebo.saved import EFFECTS, JOKERS, SIZE, Color, Game, Side, Square
from playpress.games.drebo.wording import said

# A board's side, in pitches.
_BOARD_SPAN = SIZE + 2 * grids.FRAME
_BOARD = 52.0
_TURN_PITCH = 7.6
_ICON = 8.0
_INLINE_ICON = 4.8
_DIAGRAM = (26.0, 12.5)
_SHEET_WIDTH = 122.0
_KIND_PITCH = 7.2


def figures_of(game: Game, turns: Sequence[Turn]) -> dict[str, Callable[[], Page]]:
    """What draws each figure, by name. `turns` are those of the example."""
    art = _Art(game)
    last = turns[-1].after
    figures: dict[str, Callable[[], Page]] = {
        "cover": art.cover,
        "beginner": partial(art.board, "beginner", Position(CENTER, UPRIGHT)),
        "set-up": partial(art.board, art.side, Position(CENTER, UPRIGHT)),
        "advanced": partial(art.board, "advanced", None),
        "tilt": partial(art.tilt, turns[0].after.position),
        "sheet": partial(art.sheet, Player(game.sheets[0])),
        "ending": partial(art.sheet, last.players[min(last.winners, default=0)]),
        "drebos": art.drebos,
        "token": lambda: _around(token(0, 0, _INLINE_ICON), _INLINE_ICON, _INLINE_ICON),
        "wild": partial(art.color, None),
    }
    for number, color in enumerate(art.colors, 1):
        figures[f"color-{number}"] = partial(art.color, color.name)
    for number, turn in enumerate(turns[:TOLD_TURNS], 1):
        figures[f"turn-{number}"] = partial(art.turn, turn)
    for name in (*JOKERS, *EFFECTS):
        figures[name] = partial(_around, icon(name, 0, 0, _ICON - 0.2), _ICON, _ICON)
        figures[f"{name}-diagram"] = partial(_around, diagram_of(name), *_DIAGRAM)

    def inked(draw: Callable[[], Page]) -> Page:
        page = draw()
        return Page(page.width, page.height, (style.photocopied(place(*page.nodes), art.colors),))

    return {name: partial(inked, draw) for name, draw in figures.items()}


def _around(node: Node, width: float, height: float) -> Page:
    """A figure of a drawing that is centered on the origin."""
    return Page(width, height, (place(node, x=width / 2, y=height / 2),))


class _Art:
    def __init__(self, game: Game) -> None:
        self.game, self.colors = game, colors_of(game)
        # The side that the rules are shown on.
        self.side = game.sides()[0]

    def cover(self) -> Page:
        board = board_grid(self.game.board(self.side), self.colors, 8.2)
        sheet = sheet_grid(self.game.sheets[0], self.colors, 5.6, STRAIGHT_LINES[-2])
        board = place(box(0, 0, 45, WHITE, None), board, x=27, y=27, angle=-8)
        sheet = place(box(0, 0, 31, WHITE), sheet, x=53, y=41, angle=9)
        return Page(72, 60, (board, sheet, die_in_depth(UPRIGHT, 58, 13, 10)))

    def board(self, side: Side, position: Position | None, arrows: Arrows = ()) -> Page:
        pitch = _BOARD / _BOARD_SPAN
        grid = board_grid(self.game.board(side), self.colors, pitch, position, arrows)
        return _around(grid, _BOARD, _BOARD)

    def tilt(self, position: Position) -> Page:
        """An arrow to each square that the die may be tipped onto."""
        squares = (step(position.square, way) for way in STRAIGHT)
        moves = [(position.square, to) for to in squares if to and to != position.blocked]
        return self.board(self.side, position, moves)

    def color(self, name: str | None) -> Page:
        tile = grids.color_tile(name, self.colors, 0, 0, _INLINE_ICON - 0.2)
        return _around(tile, _INLINE_ICON, _INLINE_ICON)

    def sheet(self, player: Player) -> Page:
        """The half of a sheet that is played on, as a piece of paper."""
        width, height = WIDTH + 10, PLAY_HEIGHT + 6
        paper = Path(rectangle(0.3, 0.3, width - 0.6, height - 0.6, 3), WHITE, RULE, 0.4)
        scale = _SHEET_WIDTH / width
        drawing = place(paper, place(play_area(self.game, player), x=width / 2), scale=scale)
        return Page(_SHEET_WIDTH, height * scale, (drawing,))

    def drebos(self) -> Page:
        sheet, first = self.game.sheets[0], self.colors[0].name
        one_color = {s for s in SQUARES if at(sheet.squares, s).color == first}
        lines = (STRAIGHT_LINES[1], STRAIGHT_LINES[SIZE + 3], STRAIGHT_LINES[-1], one_color)
        # The other squares are pale, so that each pattern stands out.
        pale = [Color(color.name, tint(color.ink, 0.2)) for color in self.colors]
        ground, side = Stamp(sheet_grid(sheet, pale, _KIND_PITCH)), SIZE * _KIND_PITCH
        nodes = []
        for number, (kind, squares) in enumerate(zip(DREBO_KINDS, lines, strict=True)):
            marks = (self._crossed(s) for s in sorted(squares))
            words = fitted(centered(said(kind, self.colors), 0, side / 2 + 3.5, 3.3), side)
            nodes.append(place(ground, *marks, words, x=side / 2 + (side + 6) * number, y=side / 2))
        return Page(4 * side + 18, side + 6, tuple(nodes))

    def _crossed(self, square: Square) -> Node:
        x, y = middle_of(square, _KIND_PITCH)
        tile = sheet_tile(at(self.game.sheets[0].squares, square), self.colors, x, y, _KIND_PITCH)
        return place(tile, box(x, y, _KIND_PITCH - 0.5, None, INK, 0.6), cross(x, y, 4.8))

    def turn(self, turn: Turn) -> Page:
        """The board and both sheets after the turn. A new cross has a bold frame."""
        side = _BOARD_SPAN * _TURN_PITCH
        move = [(turn.before.position.square, turn.move.landing)]
        board = board_grid(turn.after.board, self.colors, _TURN_PITCH, turn.after.position, move)
        nodes: list[Node] = [place(board, x=side / 2, y=side / 2)]
        for seat, (player, mark) in enumerate(zip(turn.after.players, turn.marks, strict=True)):
            new = [mark.square] if isinstance(mark, Cross) else []
            grid = sheet_grid(player.sheet, self.colors, _TURN_PITCH, player.crosses, new)
            notes = place(beside(NAMES[seat], 0, -16, 3.6), *_jokers(player), x=side / 2 + 1)
            nodes.append(place(grid, notes, x=1.5 * side + 7 + (side + 18) * seat, y=side / 2))
        return Page(3 * side + 40, side, tuple(nodes))


def _jokers(player: Player) -> Iterator[Node]:
    """The crossed joker boxes, beside a sheet's grid."""
    for number, joker in enumerate(player.boxes):
        y = -8 + 7.5 * number
        yield from (icon(joker, 2.7, y, 5.4), box(9.6, y, 4.6, WHITE), cross(9.6, y, 3.2))
        if player.boxes[:number].count(joker) < player.used.count(joker):
            yield Path(circle(9.6, y, 3.2), stroke=style.PENCIL, width=0.4)
