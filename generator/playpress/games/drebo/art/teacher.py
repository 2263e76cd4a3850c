"""The teacher's pages: the plan of a class kit, and the answer key."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from playpress.drawing.scene import WHITE, Node, Path, place
from playpress.drawing.shapes import circle
from playpress.drawing.text import fitted
from playpress.games.drebo.art.grids import middle_of, sheet_grid
from playpress.games.drebo.art.logo import logo
from playpress.games.drebo.art.style import HEIGHT, INK, WIDTH, beside, centered, paragraph
from playpress.games.drebo.grid import SQUARES, at
from playpress.games.drebo.palette import colors_of
from playpress.games.drebo.saved import SIDES, Game, Sheet, Table
from playpress.games.drebo.wording import head_start, side_name
from playpress.model.messages import printed

ANSWERS_A_PAGE = 6
_PITCH = 14.4


def plan(game: Game) -> Node:
    """Who sits where, with what, and with which head start."""
    nodes: list[Node] = [place(logo(game.title, colors_of(game), 110, 24), x=WIDTH / 2, y=14)]
    y = 34.0
    for title, texts in _sections(game):
        nodes.append(fitted(beside(title, 0, y + 5, 5.4), WIDTH))
        y += 14
        for text in texts:
            lines = paragraph(text, 0, y, WIDTH, 4.1)
            nodes += lines
            y = lines[-1].y + 7
    return place(*nodes, x=-WIDTH / 2, y=-HEIGHT / 2, scale=min(1, HEIGHT / y))


def _sections(game: Game) -> Iterator[tuple[str, list[str]]]:
    """Each heading of the plan, with its paragraphs."""
    players = sum(len(table.sheets) for table in game.tables)
    overview = printed("kit-seating", players=players, tables=len(game.tables))
    yield printed("file-plan", title=game.title), [overview, printed("kit-timing")]
    yield printed("kit-head-start"), [printed("kit-counting")]
    for name, table in table_groups(game):
        lines = [printed("kit-sheets", names=table.sheets)]
        for side in SIDES:
            gifts = head_start(table, side) or printed("kit-no-gift")
            lines.append(printed("kit-side-gifts", side=side_name(side), gifts=gifts))
        yield name, lines


def table_groups(game: Game) -> Iterator[tuple[str, Table]]:
    """The tables that have the same sheets: their numbers and size in words, and the first."""
    alike = defaultdict(list)
    for number, table in enumerate(game.tables, 1):
        alike[table.sheets].append(number)
    for sheets, (first, *others) in alike.items():
        span = f"{first}–{others[-1]}" if others else str(first)
        name = printed("kit-tables" if others else "kit-table", number=span)
        yield f"{name} · {printed('kit-players', count=len(sheets))}", game.tables[first - 1]


def answers(game: Game, sheets: Sequence[Sheet]) -> Node:
    """Some sheets as they print, with each square's value in its corner."""
    nodes: list[Node] = []
    for index, sheet in enumerate(sheets):
        values: list[Node] = []
        for square in SQUARES:
            x, y = middle_of(square, _PITCH)
            value = centered(str(at(sheet.squares, square).number), 0, 0, 3.6, WHITE)
            values.append(place(Path(circle(0, 0, 2.4), INK), value, x=x + 4.6, y=y - 4.6))
        title = beside(printed("sheet-title", name=sheet.name), -2.5 * _PITCH, -40, 4.2)
        grid = sheet_grid(sheet, colors_of(game), _PITCH)
        nodes.append(
            place(title, grid, *values, x=(index % 2 - 0.5) * 92, y=(index // 2 - 1) * 84 + 3)
        )
    return place(*nodes)
