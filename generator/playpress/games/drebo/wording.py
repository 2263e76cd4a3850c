"""What the jokers, effects and house rules are called and do, for sheets, aids and rulebooks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playpress.games.drebo import saved
from playpress.games.drebo.palette import by_shapes, colors_of
from playpress.games.drebo.saved import Board, Color, Game, HouseRules, Joker, Side, Table
from playpress.model.messages import printed

# What a player shouts for the first, second and third DREBO.
SHOUTS = ("DREBO", "Super DREBO", "Ultra DREBO")
# The name and the text of each joker, effect and step of the turn.
_TERMS = {
    "twist": ("term-twist", "term-twist-text"),
    "slide": ("term-slide", "term-slide-text"),
    "plus_minus": ("term-plus_minus", "term-plus_minus-text"),
    "lightning": ("term-lightning", "term-lightning-text"),
    "flip": ("term-flip", "term-flip-text"),
    "portal": ("term-portal", "term-portal-text"),
    "again": ("term-again", "term-again-text"),
    "solo": ("term-solo", "term-solo-text"),
    "tilt": ("term-tilt", "term-tilt-text"),
    "call": ("term-call", "term-call-text"),
    "cross": ("term-cross", "term-cross-text"),
}
_WITHOUT_BOXES = {"solo": "term-solo-text-no-boxes", "cross": "term-cross-text-no-boxes"}
_ABOUT_SHAPES = {
    "term-call-text": "term-call-text-shapes",
    "term-call-text-no-wilds": "term-call-text-no-wilds-shapes",
    "drebo-aloud-call": "drebo-aloud-call-shapes",
    "drebo-aloud-wild": "drebo-aloud-wild-shapes",
    "drebo-aloud-line": "drebo-aloud-line-shapes",
    "drebo-any-color": "drebo-any-color-shapes",
    "line-color": "line-color-shapes",
    "won-color": "won-color-shapes",
}


class Term(NamedTuple):
    """A name, and what it means in a sentence or two."""

    name: str
    text: str


def has_boxes(rules: HouseRules) -> bool:
    """Whether a sheet has any joker box to cross."""
    return any(map(rules.boxes, saved.JOKERS))


def has_wilds(game: Game) -> bool:
    """Whether the rules speak of wild squares. Those of one side alone do only if it has any."""
    side = game.only_side()
    return not side or any(square.color is None for row in game.board(side) for square in row)


def said(code: str, colors: Sequence[Color], **values: object) -> str:
    """A sentence about colors, or its twin about shapes."""
    return printed(_ABOUT_SHAPES.get(code, code) if by_shapes(colors) else code, **values)


def term(key: str, game: Game) -> Term:
    """A joker, an effect or a step of the turn, in this game."""
    name, text = _TERMS[key]
    if not has_boxes(game.rules):
        text = _WITHOUT_BOXES.get(key, text)
    if key == "call" and not has_wilds(game):
        text = "term-call-text-no-wilds"
    return Term(printed(name), said(text, colors_of(game)))


def joker_name(joker: Joker) -> str:
    """What a joker is called."""
    return printed(_TERMS[joker][0])


def side_name(side: Side) -> str:
    """What a side of the board is called."""
    return printed("side-beginner" if side == "beginner" else "side-advanced")


def turn_steps(game: Game) -> list[Term]:
    """The three steps of a turn."""
    return [term(step, game) for step in ("tilt", "call", "cross")]


def set_up_rule(game: Game) -> str:
    """How a game begins."""
    return printed("rule-set-up-one-side" if game.only_side() else "rule-set-up")


def rules_aloud(game: Game, *, junior: bool) -> list[str]:
    """For a teacher to read out. The junior game has no jokers."""
    colors = colors_of(game)
    rules = [printed("drebo-aloud-start"), printed("drebo-aloud-tilt")]
    if game.only_side() and effects_of(game):
        rules.append(printed("drebo-aloud-effects"))
    rules.append(said("drebo-aloud-call", colors))
    if has_wilds(game):
        rules.append(said("drebo-aloud-wild", colors))
    rules.append(printed("drebo-aloud-cross"))
    if has_boxes(game.rules) and not junior:
        rules.append(printed("drebo-aloud-jokers"))
    return [*rules, said("drebo-aloud-line", colors), printed("drebo-aloud-win")]


def head_start(table: Table, side: Side) -> str:
    """Which boxes each seat crosses before the first turn; empty if none does."""
    return " ".join(
        printed("kit-gift", seat=seat, joker=joker_name(joker), count=count)
        for seat, boxes in enumerate(table.head_start.get(side, ()), 1)
        for joker, count in Counter(boxes).items()
    )


def joker_rule(rules: HouseRules) -> str:
    """How the crosses at the top of a sheet are used."""
    if rules.joker_boxes:
        return printed("rule-using-jokers")
    return printed("rule-using-lightning" if rules.lightning_boxes else "rule-using-none")


def jokers_of(rules: HouseRules) -> list[Joker]:
    """The jokers that have boxes. Lightning always counts, for the bonus."""
    return [joker for joker in saved.JOKERS if rules.boxes(joker) or joker == "lightning"]


def effects_on(*boards: Board) -> list[str]:
    """The effects that the boards have, in the usual order."""
    present = {square.effect for board in boards for row in board for square in row}
    return [effect for effect in saved.EFFECTS if effect in present]


def effects_of(game: Game) -> list[str]:
    """The effects on the sides of the board that print."""
    return effects_on(*map(game.board, game.sides()))


def house_rules(rules: HouseRules) -> list[str]:
    """A sentence for each house rule. Print them marked as such."""
    if rules.joker_boxes:
        codes = [
            "rule-boxes-lightning-jokers" if rules.lightning_boxes else "rule-boxes-no-jokers",
            "rule-combine-on" if rules.combine_jokers else "rule-combine-off",
            "rule-wrap-on" if rules.wrap else "rule-wrap-off",
            "rule-slide-on" if rules.slide_back else "rule-slide-off",
        ]
    else:
        codes = ["rule-boxes-lightning" if rules.lightning_boxes else "rule-boxes-no"]
    counts = {"lightning": rules.lightning_boxes, "others": rules.joker_boxes}
    return [printed(code, **counts) for code in (*codes, "rule-several", "rule-level")]
