"""A game's five colors: from --palette, or from the names in a file that gives no inks."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from playpress.drawing.ink import channels
from playpress.drawing.scene import WHITE
from playpress.games.drebo.numbers import words_in
from playpress.games.drebo.saved import DEFAULT_COLORS, SIZE, Color, Game, renamed
from playpress.model.errors import InputError
from playpress.model.messages import PRINT_WORDING, Message
from playpress.model.units import parse_color

_MAX_NAME_LENGTH = 20
# Inks closer than this in RGB are hard to tell apart as the tints of a sheet.
_NEARLY_ALIKE = 60
_GRAYS = ("#b4b4b4", "#d2d2d2", "#a0a0a0", "#c3c3c3", "#e6e6e6")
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
        raise InputError(Message("drebo-palette-count", wanted=SIZE, count=len(items)))
    colors = _named([_parse_color(item) for item in items])
    names = [color.name for color in colors]
    for index, name in enumerate(names):
        if len(name) > _MAX_NAME_LENGTH:
            raise InputError(Message("drebo-long-color-name", name=name, most=_MAX_NAME_LENGTH))
        if name.casefold() in ("gray", "grey"):
            raise InputError(Message("drebo-gray-color", name=name))
        if name.casefold() in map(str.casefold, names[:index]):
            raise InputError(Message("drebo-color-twice", name=name))
    return colors


def alike_colors(colors: Sequence[Color]) -> Iterator[Message]:
    """A warning for each pair that players would confuse."""
    for a, b in combinations(colors, 2):
        if _distance(a.ink, b.ink) < _NEARLY_ALIKE**2:
            yield Message(
                "drebo-alike-colors", one=a.name, ink=a.ink, other=b.name, other_ink=b.ink
            )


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
    return replace(renamed(game, names.__getitem__), colors=colors)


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

    def total_misfit(plains: tuple[Color, ...]) -> int:
        return sum(misfit[pair] for pair in zip(bare, plains, strict=True))

    best = iter(min(permutations(free, len(bare)), key=total_misfit))
    return tuple(color if color.name else Color(next(best).name, color.ink) for color in colors)


def _distance(ink: str, other: str) -> int:
    return sum((a - b) ** 2 for a, b in zip(channels(ink), channels(other), strict=True))


def _guessed(name: str, spare: str) -> Color:
    try:
        return Color(name, _parse_color(name).ink)
    except InputError:
        return Color(name, spare)


def as_printed(game: Game) -> Game:
    """The game in the players' words. Without color, its shapes take the colors' place."""
    ink = game.options.get("ink", "color")
    teaches = game.options.get("numbers") == "words"
    words = words_in(game.options.get("lang", "en") if teaches else PRINT_WORDING.get().locale)
    if ink != "color":
        grays = _GRAYS if ink == "gray" else [WHITE] * SIZE
        return recolored(game, tuple(map(Color, words.shapes, grays)))
    names = dict(zip((color.name for color in DEFAULT_COLORS), words.colors, strict=True))
    colors = tuple(Color(names.get(color.name, color.name), color.ink) for color in colors_of(game))
    return recolored(game, colors) if len({color.name for color in colors}) == SIZE else game


def by_shapes(colors: Sequence[Color]) -> bool:
    """Whether these are the colors of a photocopy, which players tell by their shapes."""
    return all(color.ink in (*_GRAYS, WHITE) for color in colors)
