"""The variables of the DREBO template. docs/rulebooks.md describes each."""

from collections.abc import Sequence
from dataclasses import dataclass

from playpress.games.drebo import wording
from playpress.games.drebo.design.level import level_tables
from playpress.games.drebo.engine import Cross
from playpress.games.drebo.grid import at
from playpress.games.drebo.moves import call_of
from playpress.games.drebo.numbers import words_in
from playpress.games.drebo.palette import by_shapes, colors_of
from playpress.games.drebo.rulebook.example import NAMES, TOLD_TURNS, Turn
from playpress.games.drebo.saved import TITLE, Color, Game, HouseRules
from playpress.model.messages import PRINT_WORDING, printed

MAX_PLAYERS = 8
_SUMMARY = {
    "end": "rule-end",
    "landing": "rule-effects",
    "turn": "aid-turn",
    "jokers": "aid-jokers",
    "effects": "aid-effects",
}
# By the step in rows, and then in columns.
_WAYS = {
    -1: {-1: "way-up-left", 0: "way-up", 1: "way-up-right"},
    0: {-1: "way-left", 1: "way-right"},
    1: {-1: "way-down-left", 0: "way-down", 1: "way-down-right"},
}


@dataclass(frozen=True)
class Hue:
    """One of the five colors."""

    name: str
    shape: str


@dataclass(frozen=True)
class Special:
    """A joker or a board effect. `key` names its figures."""

    key: str
    name: str
    text: str
    boxes: int = 0


@dataclass(frozen=True)
class Answer:
    """What a player of the example does about a call: a square, a joker's box, or neither."""

    player: str
    number: int | None = None
    color: str | None = None
    plus_minus: bool = False
    box: str | None = None
    # Whether the player has crossed a square that fits the call in an earlier turn.
    crossed_before: bool = False


@dataclass(frozen=True)
class Told:
    """A turn of the example."""

    player: str
    slides: bool
    direction: str
    number: int
    color: str | None
    solo: bool
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Ending:
    """How the example ends for its first winner."""

    player: str
    shared: bool
    turns: int
    drebos: tuple[str, ...]
    bonus: int


@dataclass(frozen=True)
class Facts:
    """All that a template may say of a game."""

    title: str
    seed: int | None
    most_players: int
    sheets: tuple[str, ...]
    level_tables: tuple[tuple[str, ...], ...]
    colors: tuple[Hue, ...]
    jokers: tuple[Special, ...]
    effects: tuple[Special, ...]
    beginner_effects: bool
    rules: HouseRules
    house_rules: tuple[str, ...]
    shouts: tuple[str, ...]
    example_sheets: tuple[str, ...]
    example: tuple[Told, ...]
    ending: Ending | None
    credit: str
    steps: tuple[wording.Term, ...]
    by_shapes: bool
    numbers: str
    class_kit: bool
    # Of a kit that prints one side alone.
    side: str | None
    wilds: bool
    # The aid's sentences and headings, for the handout.
    summary: dict[str, str]


def facts_of(game: Game, turns: Sequence[Turn], seats: int = MAX_PLAYERS) -> Facts:
    """The facts of a valid game whose kit seats so many, and of the example played with it."""
    rules, colors = game.rules, colors_of(game)
    shapes = words_in(PRINT_WORDING.get().locale).shapes
    table_sizes = [len(table.sheets) for table in game.tables]
    summary = {key: printed(code) for key, code in _SUMMARY.items()}
    return Facts(
        title=" ".join(game.title.split()) or TITLE,
        seed=game.seed,
        most_players=max(table_sizes, default=min(MAX_PLAYERS, len(game.sheets), seats)),
        sheets=tuple(sheet.name for sheet in game.sheets),
        level_tables=() if game.tables else tuple(level_tables(game)),
        colors=tuple(Hue(color.name, shape) for color, shape in zip(colors, shapes, strict=True)),
        jokers=tuple(
            Special(joker, *wording.term(joker, game), rules.boxes(joker))
            for joker in wording.jokers_of(rules)
        ),
        effects=tuple(Special(e, *wording.term(e, game)) for e in wording.effects_of(game)),
        beginner_effects=bool(wording.effects_on(game.boards.beginner)),
        rules=rules,
        house_rules=tuple(wording.house_rules(rules)),
        shouts=wording.SHOUTS,
        example_sheets=tuple(player.sheet.name for player in turns[0].before.players),
        example=tuple(map(_told, turns[:TOLD_TURNS])),
        ending=_ending(turns[-1], colors),
        credit=printed("drebo-credit"),
        steps=tuple(wording.turn_steps(game)),
        by_shapes=by_shapes(colors),
        numbers=game.options.get("numbers", "digits"),
        class_kit=bool(game.tables),
        side=game.only_side(),
        wilds=wording.has_wilds(game),
        summary=summary | {"using": wording.joker_rule(rules), "set_up": wording.set_up_rule(game)},
    )


def _told(turn: Turn) -> Told:
    call = call_of(turn.before.board, turn.move)
    (row, column), (to_row, to_column) = turn.before.position.square, turn.move.landing
    return Told(
        NAMES[turn.before.on_turn],
        turn.move.joker == "slide",
        printed(_WAYS[to_row - row][to_column - column]),
        *call,
        tuple(_answer(turn, seat) for seat in range(len(NAMES))),
    )


def _answer(turn: Turn, seat: int) -> Answer:
    mark, player = turn.marks[seat], turn.before.players[seat]
    if isinstance(mark, Cross):
        square = at(player.sheet.squares, mark.square)
        return Answer(NAMES[seat], square.number, square.color, mark.plus_minus)
    call = call_of(turn.before.board, turn.move)
    crossed = (at(player.sheet.squares, square) for square in player.crosses)
    has_it = any(s.number == call.number and call.color in (None, s.color) for s in crossed)
    return Answer(NAMES[seat], box=mark and wording.joker_name(mark), crossed_before=has_it)


def _ending(last: Turn, palette: Sequence[Color]) -> Ending | None:
    if not (winners := last.after.winners):
        return None
    player = last.after.players[winners[0]]
    names = []
    for line in player.lines:
        rows, columns = ({square[axis] + 1 for square in line} for axis in (0, 1))
        colors = {at(player.sheet.squares, square).color for square in line}
        if len(colors) == 1:
            names.append(wording.said("won-color", palette, color=colors.pop()))
        elif len(rows) == len(columns):
            names.append(printed("won-falling" if (0, 0) in line else "won-rising"))
        else:
            code, numbers = ("won-row", rows) if len(rows) == 1 else ("won-column", columns)
            names.append(printed(code, number=numbers.pop()))
    return Ending(NAMES[winners[0]], len(winners) > 1, last.after.turns, tuple(names), player.bonus)
