"""A game's five colors: from --palette, or from the names in a file that gives no inks."""

from collections.abc import Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from playpress.drawing.ink import channels
from playpress.games.drebo.grid import at, grid_of
from playpress.games.drebo.saved import DEFAULT_COLORS, SIZE, Board, Boards, Color, Game, Sheet
from playpress.model.errors import InputError
from playpress.model.units import parse_color

_LONGEST_NAME = 20
# Inks closer than this in RGB are hard to tell apart as the tints of a sheet.
_NEARLY_ALIKE = 60
# What a color is called when it is given as a bare code.
_PLAIN_COLORS = (
    *DEFAULT_COLORS,
    Color("red", "#d7191c"),
    Color("purple", "#7b3294"),
    Color("brown", "#7f4f24"),
    Color("turquoise", "#40d0e0"),
    Color("black", "#202020"),
)


def parse_palette(items: Sequence[str]) -> tuple[Color, ...]:
    """Read five colors, each a name, a code, or NAME=CODE."""
    if len(items) != SIZE:
        raise InputError(
            f"--palette: give {SIZE} colors with commas between, not {len(items)}, "
            "such as navy,red,teal,gold,rose=#CC79A7."
        )
    colors = _named([_parse_color(item) for item in items])
    for index, color in enumerate(colors):
        if len(color.name) > _LONGEST_NAME:
            raise InputError(f"--palette: {color.name!r} is over {_LONGEST_NAME} letters long.")
        if color.name.casefold() in ("gray", "grey"):
            raise InputError(
                f"--palette: {color.name} marks the wild squares. Choose another color."
            )
        if any(color.name.casefold() == other.name.casefold() for other in colors[:index]):
            raise InputError(
                f"--palette: two colors are called {color.name}. Each needs its own name."
            )
    return colors


def alike_colors(colors: Sequence[Color]) -> list[tuple[Color, Color]]:
    """The pairs that players would confuse."""
    pairs = combinations(colors, 2)
    return [(a, b) for a, b in pairs if _distance(a.ink, b.ink) < _NEARLY_ALIKE**2]


def colors_of(game: Game) -> tuple[Color, ...]:
    """The game's colors. A name without an ink gets the one it suggests, or a spare one."""
    if game.colors:
        return game.colors
    names = sorted({square.color for row in game.sheets[0].squares for square in row})
    others = iter(sorted(set(names) - {color.name for color in DEFAULT_COLORS}))
    return tuple(
        usual if usual.name in names else _guessed(next(others), usual.ink)
        for usual in DEFAULT_COLORS
    )


def recolored(game: Game, colors: tuple[Color, ...]) -> Game:
    """The same game, with each of its colors replaced by the one in that place."""
    names = {old.name: new.name for old, new in zip(colors_of(game), colors, strict=True)}

    def board(old: Board) -> Board:
        return grid_of(lambda s: replace(at(old, s), color=names.get(at(old, s).color or "")))

    def sheet(old: Sheet) -> Sheet:
        rows = (tuple(replace(s, color=names[s.color]) for s in row) for row in old.squares)
        return Sheet(old.name, tuple(rows))

    boards = Boards(board(game.boards.beginner), board(game.boards.advanced))
    return replace(game, colors=colors, boards=boards, sheets=tuple(map(sheet, game.sheets)))


def _parse_color(item: str) -> Color:
    name, _, code = (part.strip() for part in item.rpartition("="))
    usual = {color.name: color.ink for color in DEFAULT_COLORS}
    ink = usual.get(code.lower()) or parse_color(code, "--palette")
    is_a_name = code.isalpha() and f"#{code.lower()}" != ink
    return Color(name or (code.lower() if is_a_name else ""), ink)


def _named(colors: list[Color]) -> tuple[Color, ...]:
    """Give the colors without a name the plain names that fit them best."""
    bare = [color for color in colors if not color.name]
    free = [plain for plain in _PLAIN_COLORS if plain.name not in {c.name for c in colors}]
    misfit = {(color, plain): _distance(color.ink, plain.ink) for color in bare for plain in free}
    best = iter(
        min(
            permutations(free, len(bare)),
            key=lambda plains: sum(misfit[pair] for pair in zip(bare, plains, strict=True)),
        )
    )
    return tuple(color if color.name else Color(next(best).name, color.ink) for color in colors)


def _distance(ink: str, other: str) -> int:
    return sum((a - b) ** 2 for a, b in zip(channels(ink), channels(other), strict=True))


def _guessed(name: str, spare: str) -> Color:
    try:
        return Color(name, _parse_color(name).ink)
    except InputError:
        return Color(name, spare)
