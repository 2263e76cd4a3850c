"""Judge a DREBO game: its sheets, its boards, and what the die can do on them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from playpress.games.drebo.check.die import die_findings
from playpress.games.drebo.check.fields import field_findings
from playpress.games.drebo.check.sheets import (
    likeness_findings,
    shape_findings,
    sheet_findings,
    where,
)
from playpress.games.drebo.recipe import MAX_JOKER_BOXES, MAX_LIGHTNING_BOXES, MAX_SHEETS
from playpress.games.drebo.saved import (
    EFFECTS,
    FORMAT,
    SIDES,
    SIZE,
    VERSION,
    Board,
    Game,
    convert_game,
)
from playpress.model.errors import InputError, counted, listing, suggestion
from playpress.model.findings import Finding, Report, quoted, shortened
from playpress.model.options import LONGEST_TITLE

_CORNERS = [(row, column) for row in (0, SIZE - 1) for column in (0, SIZE - 1)]
# How msgspec names the place of a wrong or missing value, if that is in a square.
_IN_A_SQUARE = re.compile(
    r"file\. (?P<cause>.*) - at `\$\.(?:sheets\[(?P<sheet>\d+)\]\.squares|boards\.(?P<side>\w+))"
    r"\[(?P<row>\d+)\]\[(?P<column>\d+)\](?:\.(?P<field>\w+))?`"
)


def check_saved_game(fields: Any, label: str) -> Report:
    """Check a parsed drebo.json. One that holds no game at all is an InputError."""
    ours = isinstance(fields, dict) and fields.get("format") == FORMAT
    strays = list(field_findings(fields)) if ours and fields.get("version") == VERSION else []
    # What follows from a misspelled key would only hide the cause.
    if any(found.severity == "error" for found in strays):
        return Report(label, _in_order(strays), game="drebo")
    try:
        game = convert_game(fields, label)
    except InputError as error:
        if found := _IN_A_SQUARE.search(str(error)):
            return Report(label, (_unreadable_square(fields, found),), game="drebo")
        raise
    return check_game(game, label, strays)


def check_game(game: Game, label: str = "game", earlier: Iterable[Finding] = ()) -> Report:
    """Check everything that playing or printing the game relies on, and add `earlier` findings."""
    colors = [color.name for color in game.colors] or _commonest_colors(game)
    findings = [*_setting_findings(game, colors), *sheet_findings(game.sheets, colors)]
    for side in SIDES:
        findings += _board_findings(game.board(side), side, colors)
    findings += likeness_findings(game.sheets[:MAX_SHEETS])
    findings += die_findings(game, colors)
    return Report(
        label,
        _in_order([*findings, *earlier]),
        game="drebo",
        summary=f"{counted(len(game.sheets), 'sheet')} and both sides of the board",
    )


def _in_order(findings: list[Finding]) -> tuple[Finding, ...]:
    """Errors first, and each kind together and shortened."""
    codes = list(dict.fromkeys(found.code for found in findings))
    ordered = sorted(findings, key=lambda f: (f.severity != "error", codes.index(f.code)))
    kinds = groupby(ordered, key=lambda found: found.code)
    return tuple(found for _, kind in kinds for found in shortened(list(kind)))


def _unreadable_square(fields: Any, found: re.Match[str]) -> Finding:
    owner = f"the {found['side']} side"
    if found["sheet"]:
        index = int(found["sheet"])
        owner = f"sheet {quoted(str(fields['sheets'][index].get('name', index + 1)))}"
    square = where(owner, (int(found["row"]), int(found["column"])))
    part = f'"{found["field"]}"' if found["field"] else "the square"
    return Finding("bad-square", "error", f"{square}: {part} cannot be read. {found['cause']}")


def _commonest_colors(game: Game) -> list[str]:
    uses = Counter(square.color for sheet in game.sheets for row in sheet.squares for square in row)
    return [name for name, _ in uses.most_common(SIZE)]


def _setting_findings(game: Game, colors: list[str]) -> Iterator[Finding]:
    if len(colors) != SIZE or len({name.strip().casefold() for name in colors} - {""}) != SIZE:
        names = listing([quoted(name) for name in colors]) or "none"
        message = f"a game has {SIZE} colors with different names, and this has {names}"
        yield Finding("bad-colors", "error", message)
    for color in game.colors:
        if not re.fullmatch("#[0-9a-fA-F]{6}", color.ink):
            message = f"the ink of {quoted(color.name)} is {quoted(color.ink)}; write it as #0072b2"
            yield Finding("bad-colors", "error", message)
    for name in (game.title, *colors, *(sheet.name for sheet in game.sheets)):
        if len(name) > LONGEST_TITLE or {"Cc", "Cs"} & set(map(unicodedata.category, name)):
            message = f"{quoted(name)} must be one line of text, of {LONGEST_TITLE} letters at most"
            yield Finding("bad-name", "error", message)
    for name, boxes, most in (
        ("joker_boxes", game.rules.joker_boxes, MAX_JOKER_BOXES),
        ("lightning_boxes", game.rules.lightning_boxes, MAX_LIGHTNING_BOXES),
    ):
        if not 0 <= boxes <= most:
            yield Finding("bad-rule", "error", f"{name} is {boxes}, and must be from 0 to {most}")
    if not 2 <= len(game.sheets) <= MAX_SHEETS:
        message = f"a game has 2 to {MAX_SHEETS} sheets, and this has {len(game.sheets)}"
        yield Finding("sheet-count", "error", message)


def _board_findings(board: Board, side: str, colors: list[str]) -> Iterator[Finding]:
    owner = f"the {side} side"
    if misshapen := list(shape_findings(board, owner)):
        yield from misshapen
        return
    squares = {(r, c): square for r, row in enumerate(board) for c, square in enumerate(row)}
    portals = [at for at, square in squares.items() if square.effect == "portal"]
    for at, square in squares.items():
        here = where(owner, at)
        if square.color is not None and square.color not in colors:
            hint = suggestion(square.color, colors)
            message = f"{here}: {quoted(square.color)} is no color of the game.{hint}"
            yield Finding("unknown-color", "error", message)
        if square.effect is not None and square.effect not in EFFECTS:
            choices = listing([*EFFECTS, "null"], last="or")
            message = f"{here}: {quoted(square.effect)} is no effect; choose {choices}"
            yield Finding("unknown-effect", "error", message)
        across = (SIZE - 1 - at[0], SIZE - 1 - at[1])
        if at in portals and len(portals) != 2 and (across == at or across not in portals):
            message = f"{here}: this portal has no twin across the center"
            yield Finding("lone-portal", "error", message)
        if at in _CORNERS and side == "beginner" and square.color is not None:
            message = f'{here}: the corners of this side are gray, with "color": null'
            yield Finding("colored-corner", "error", message)
        if at in _CORNERS and side == "advanced" and square.color is None:
            message = f"{here}: a gray corner makes this look like the beginner side"
            yield Finding("gray-corner", "warning", message)
