"""drebo.json: the boards, sheets and house rules of a game. docs/drebo.md describes each field."""

import json
import unicodedata
from collections.abc import Callable
from typing import Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from playpress.model.saved import convert_saved

FORMAT = "playpress.drebo"
VERSION = 1
TITLE = "DREBO"

# Boards and sheets have this many rows and columns, and a game this many colors.
SIZE = 5
NUMBERS = range(1, 7)
DREBOS_TO_WIN = 3

Side = Literal["beginner", "advanced"]
Joker = Literal["twist", "slide", "plus_minus", "lightning"]
SIDES: tuple[Side, ...] = ("beginner", "advanced")
JOKERS: tuple[Joker, ...] = ("twist", "slide", "plus_minus", "lightning")
EFFECTS = ("flip", "portal", "again", "solo")

# A row and a column, from 0 at the top left.
Square: TypeAlias = tuple[int, int]


class Color(msgspec.Struct, frozen=True):
    """What players call a color, and how it prints. Its place among the five gives its shape."""

    name: str
    ink: str


DEFAULT_COLORS = (
    Color("blue", "#0072b2"),
    Color("orange", "#d55e00"),
    Color("green", "#009e73"),
    Color("pink", "#cc79a7"),
    Color("yellow", "#f0e442"),
)


class BoardSquare(msgspec.Struct, frozen=True):
    """A square of the board. One without a color is wild."""

    color: str | None
    effect: str | None = None


class SheetSquare(msgspec.Struct, frozen=True, omit_defaults=True):
    """A square that a player can cross. It may show its number as a word or a sum."""

    color: str
    number: int
    shown: str = ""


Board: TypeAlias = tuple[tuple[BoardSquare, ...], ...]


class Boards(msgspec.Struct, frozen=True):
    """The two sides of the board."""

    beginner: Board
    advanced: Board


class Sheet(msgspec.Struct, frozen=True):
    """A playing sheet and its designation, such as 1A."""

    name: str
    squares: tuple[tuple[SheetSquare, ...], ...]


class HouseRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the published rules leave open."""

    joker_boxes: int = 2
    lightning_boxes: int = 4
    wrap: bool = False
    slide_back: bool = False
    combine_jokers: bool = False

    def boxes(self, joker: Joker) -> int:
        """How many boxes a sheet has for this joker."""
        return self.lightning_boxes if joker == "lightning" else self.joker_boxes


class Table(msgspec.Struct, frozen=True):
    """Sheets that are level together and, by side and seat, the boxes that are crossed at once."""

    sheets: tuple[str, ...]
    head_start: dict[Side, tuple[tuple[Joker, ...], ...]] = {}


class Game(msgspec.Struct, frozen=True, kw_only=True):
    """A whole game. Only a game that the validator passes can be played or drawn."""

    format: str = FORMAT
    version: int = VERSION
    title: str = TITLE
    seed: int | None = None
    # A file may leave these out; drebo.palette then finds inks for the names on its sheets.
    colors: tuple[Color, ...] = ()
    rules: HouseRules = HouseRules()
    # The options that change how it prints, such as its ink.
    options: dict[str, str] = {}
    # Those of a class kit.
    tables: tuple[Table, ...] = ()
    boards: Boards
    sheets: tuple[Sheet, ...]

    def table_of(self, players: int) -> Table | None:
        """The first table of a size, if this is a class kit that has one."""
        return next((table for table in self.tables if len(table.sheets) == players), None)

    def only_side(self) -> Side | None:
        """The side of a kit that prints one alone. Such a kit is for ordinary dice."""
        return next((side for side in SIDES if side == self.options.get("side")), None)

    def sides(self) -> tuple[Side, ...]:
        """The sides of the board that print."""
        side = self.only_side()
        return (side,) if side else SIDES

    def board(self, side: Side) -> Board:
        """One side of the board."""
        return self.boards.beginner if side == "beginner" else self.boards.advanced


def encode_game(game: Game) -> bytes:
    """JSON with a line for each row of a grid, so that it can be edited by hand."""
    every = msgspec.to_builtins(game).items()
    fields = {key: value for key, value in every if value or key not in ("options", "tables")}
    return f"{_spread(fields, '')}\n".encode()


def convert_game(fields: object, label: str) -> Game:
    """The game in the JSON of a drebo.json, without judging it."""
    game = convert_saved(fields, Game, FORMAT, VERSION, label)
    # Each color gets one spelling, whatever capitals and spaces an edit gave it.
    spellings: dict[str, str] = {}
    return renamed(game, lambda name: spellings.setdefault(_plain(name), name.strip()))


def renamed(game: Game, rename: Callable[[str], str]) -> Game:
    """The game with other names for its colors, and its effects in plain spelling."""

    def board_square(old: BoardSquare) -> BoardSquare:
        return BoardSquare(old.color and rename(old.color), _plain(old.effect or "") or None)

    def sheet(old: Sheet) -> Sheet:
        rows = (tuple(replace(s, color=rename(s.color)) for s in row) for row in old.squares)
        return Sheet(old.name, tuple(rows))

    colors = tuple(Color(rename(color.name), color.ink) for color in game.colors)
    sides = (tuple(tuple(map(board_square, row)) for row in game.board(side)) for side in SIDES)
    sheets = tuple(map(sheet, game.sheets))
    return replace(game, colors=colors, boards=Boards(*sides), sheets=sheets)


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip().casefold()


def _spread(value: object, indent: str) -> str:
    inner = indent + " "
    if _depth(value) <= 2:
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {_spread(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    assert isinstance(value, tuple)
    return "[\n" + ",\n".join(inner + _spread(item, inner) for item in value) + f"\n{indent}]"


def _depth(value: object) -> int:
    if isinstance(value, dict):
        value = tuple(value.values())
    return 1 + max(map(_depth, value), default=0) if isinstance(value, tuple) else 0
