"""Judge a DREBO game: its sheets, its boards, and what the die can do on them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from playpress.games.drebo import saved
from playpress.games.drebo.check import sheets
from playpress.games.drebo.check.die import die_findings
from playpress.games.drebo.check.fields import field_findings
from playpress.games.drebo.check.sheets import SIDE_NAMES, error, squares_of, where
from playpress.games.drebo.numbers import vocabulary
from playpress.games.drebo.recipe import (
    INKS,
    MAX_JOKER_BOXES,
    MAX_LIGHTNING_BOXES,
    MAX_SHEETS,
    NUMBER_STYLES,
    SIDE_CHOICES,
)
from playpress.games.drebo.saved import EFFECTS, SIDES, SIZE, Board, Game
from playpress.model.findings import Finding, Report, all_quoted, grouped, quoted
from playpress.model.messages import Message
from playpress.model.options import LONGEST_TITLE

_CORNERS = [(row, column) for row in (0, SIZE - 1) for column in (0, SIZE - 1)]


def check_saved_game(fields: object, label: str) -> Report:
    """Check a parsed drebo.json. One that holds no game at all is an InputError."""
    named = fields if isinstance(fields, dict) else {}
    is_ours = named.get("format") == saved.FORMAT and named.get("version") == saved.VERSION
    strays = list(field_findings(named)) if is_ours else []
    # What follows from a misspelled key or an unreadable square would only hide the cause.
    if any(found.severity == "error" for found in strays):
        return Report(label, grouped(strays), game="drebo")
    return check_game(saved.convert_game(fields, label), label, strays)


def check_game(game: Game, label: str = "game", earlier: Iterable[Finding] = ()) -> Report:
    """Check everything that playing or printing the game relies on, and add `earlier` findings."""
    colors = [color.name for color in game.colors] or _commonest_colors(game)
    findings = [*_setting_findings(game, colors), *sheets.sheet_findings(game.sheets, colors)]
    for side in SIDES:
        findings += _board_findings(game.board(side), side, colors)
    findings += sheets.likeness_findings(game.sheets[:MAX_SHEETS])
    findings += die_findings(game, colors)
    findings += _kit_findings(game)
    summary = Message("drebo-checked", count=len(game.sheets))
    return Report(label, grouped([*findings, *earlier]), game="drebo", summary=summary)


def _commonest_colors(game: Game) -> list[str]:
    uses = Counter(square.color for sheet in game.sheets for row in sheet.squares for square in row)
    return [name for name, _ in uses.most_common(SIZE)]


def _setting_findings(game: Game, colors: list[str]) -> Iterator[Finding]:
    if len(colors) != SIZE or len({name.strip().casefold() for name in colors} - {""}) != SIZE:
        code = "drebo-color-names" if colors else "drebo-no-colors"
        yield error("bad-colors", Message(code, wanted=SIZE, names=all_quoted(colors)))
    for color in game.colors:
        if not re.fullmatch("#[0-9a-fA-F]{6}", color.ink):
            message = Message("drebo-bad-ink", name=quoted(color.name), ink=quoted(color.ink))
            yield error("bad-colors", message)
    for name in (game.title, *colors, *(sheet.name for sheet in game.sheets)):
        if len(name) > LONGEST_TITLE or {"Cc", "Cs"} & set(map(unicodedata.category, name)):
            message = Message("drebo-bad-name", name=quoted(name), most=LONGEST_TITLE)
            yield error("bad-name", message)
    for rule, boxes, most in (
        ("joker_boxes", game.rules.joker_boxes, MAX_JOKER_BOXES),
        ("lightning_boxes", game.rules.lightning_boxes, MAX_LIGHTNING_BOXES),
    ):
        if not 0 <= boxes <= most:
            yield error("bad-rule", Message("drebo-bad-rule", rule=rule, value=boxes, most=most))
    count = len(game.sheets)
    if not 2 <= count <= MAX_SHEETS:
        yield error("sheet-count", Message("drebo-sheet-count", most=MAX_SHEETS, count=count))


def _kit_findings(game: Game) -> Iterator[Finding]:
    names = {sheet.name for sheet in game.sheets}
    for number, table in enumerate(game.tables, 1):
        seats = [boxes for side in table.head_start.values() for boxes in side]
        fit = all(
            boxes.count(joker) <= game.rules.boxes(joker) for boxes in seats for joker in boxes
        )
        fit &= all(len(side) <= len(table.sheets) for side in table.head_start.values())
        if not (fit and 2 <= len(table.sheets) == len(names.intersection(table.sheets))):
            yield error("bad-table", Message("drebo-bad-table", number=number))
    known = {
        "ink": INKS,
        "numbers": NUMBER_STYLES,
        "lang": tuple(vocabulary()),
        "side": SIDE_CHOICES,
    }
    for name, choices in known.items():
        if game.options.get(name, choices[0]) not in choices:
            yield error("bad-rule", Message("drebo-bad-option", name=name, choices=choices))


def _board_findings(board: Board, side: str, colors: list[str]) -> Iterator[Finding]:
    if misshapen := list(sheets.shape_findings(board, SIDE_NAMES[side])):
        yield from misshapen
        return
    portals = [at for at, square in squares_of(board) if square.effect == "portal"]
    for at, square in squares_of(board):
        here = where(SIDE_NAMES[side], at)
        if square.color is not None and square.color not in colors:
            yield sheets.unknown_color(square.color, colors, here)
        if square.effect is not None and square.effect not in EFFECTS:
            name, effects = quoted(square.effect), [*EFFECTS, "null"]
            message = Message("drebo-unknown-effect", name=name, effects=effects)
            yield error("unknown-effect", message.at(here))
        across = (SIZE - 1 - at[0], SIZE - 1 - at[1])
        if at in portals and len(portals) != 2 and (across == at or across not in portals):
            yield error("lone-portal", Message("drebo-lone-portal").at(here))
        if at in _CORNERS and side == "beginner" and square.color is not None:
            yield error("colored-corner", Message("drebo-colored-corner").at(here))
        if at in _CORNERS and side == "advanced" and square.color is None:
            yield Finding("gray-corner", "warning", Message("drebo-gray-corner").at(here))
