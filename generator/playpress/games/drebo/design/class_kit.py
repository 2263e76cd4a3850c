"""Divides a class into tables, each with sheets and a head start that are level for its size."""

import math
from random import Random

from msgspec.structs import replace

from playpress.games.drebo.design import design_game
from playpress.games.drebo.design.sheets import rearranged
from playpress.games.drebo.saved import Game, Joker, Sheet, Side, Table, renamed

# Which seat is ahead depends on the board and the sheets. So all kits share one design, and a
# seed only changes what leaves the odds alone. `bench_drebo.py kits` measures these choices.
_DESIGN = 1
_BOLT: tuple[Joker, ...] = ("lightning",)
HEAD_STARTS: dict[int, dict[Side, tuple[tuple[Joker, ...], ...]]] = {
    2: {"beginner": ((), ("plus_minus",)), "advanced": (_BOLT, ())},
    3: {"beginner": ((), _BOLT, _BOLT), "advanced": ((), 3 * _BOLT, 3 * _BOLT)},
    4: {"beginner": ((), (), (), _BOLT), "advanced": ((), (), (), _BOLT)},
}
_SHEET_NAMES = {2: ("1A", "2A"), 4: ("1A", "2A", "3A", "4A")}


def table_sizes(players: int) -> list[int]:
    """Fours and threes, as few tables as can be. Only two or five players need a table of two."""
    count = math.ceil(players / 4)
    return [players // count + (table < players % count) for table in range(count)]


def design_kit(players: int, seed: int) -> Game:
    """The game of a class, with just the sheets that its tables use."""
    sizes = table_sizes(players)
    game = design_game(_DESIGN, 3 if set(sizes) == {3} else 4)
    sheets = {sheet.name: sheet for sheet in game.sheets}
    names = dict(_SHEET_NAMES)
    if 3 in sizes:
        trio = game.sheets if len(sheets) == 3 else design_game(_DESIGN, 3).sheets
        # The trio starts from the same pattern as the four.
        names[3] = ("1A", "2C", "3C") if len(set(sizes)) > 1 else ("1A", "2A", "3A")
        for name, sheet in zip(names[3][1:], trio[1:], strict=True):
            sheets[name] = Sheet(name, sheet.squares)
    used = dict.fromkeys(name for size in sizes for name in names[size])
    tables = tuple(Table(names[size], HEAD_STARTS[size]) for size in sizes)
    game = replace(game, seed=seed, tables=tables, sheets=tuple(sheets[name] for name in used))
    return game if seed == _DESIGN else _disguised(game, Random(seed))


def _disguised(game: Game, random: Random) -> Game:
    """The same odds, with the colors swapped and the sheets' squares in other places."""
    colors = [color.name for color in game.colors]
    swaps = dict(zip(colors, random.sample(colors, len(colors)), strict=True))
    swapped = renamed(game, swaps.__getitem__)
    sheets = tuple(rearranged(sheet, random) for sheet in swapped.sheets)
    return replace(swapped, colors=game.colors, sheets=sheets)
