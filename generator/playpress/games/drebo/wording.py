"""What the jokers, effects and house rules are called and do, for sheets, aids and rulebooks."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from playpress.games.drebo.palette import by_shapes, colors_of
from playpress.games.drebo.saved import (
    EFFECTS,
    JOKERS,
    Board,
    Color,
    Game,
    HouseRules,
    Joker,
    Side,
    Table,
)
from playpress.model.messages import printed

# What a player shouts for the first, second and third DREBO.
SHOUTS = ("DREBO", "Super DREBO", "Ultra DREBO")


class Term(NamedTuple):
    """A name, and what it means in a sentence or two."""

    name: str
    text: str


def has_boxes(rules: HouseRules) -> bool:
    """Whether a sheet has any joker box to cross."""
    return any(map(rules.boxes, JOKERS))


def said(code: str, colors: Sequence[Color], **values: object) -> str:
    """A sentence about colors, or its twin about shapes."""
    return printed(code + "-shapes" * by_shapes(colors), **values)


def term(key: str, game: Game) -> Term:
    """A joker, an effect or a step of the turn, in this game."""
    variant = "-no-boxes" if key in ("solo", "cross") and not has_boxes(game.rules) else ""
    variant = "-shapes" if key == "call" and by_shapes(colors_of(game)) else variant
    return Term(printed(f"term-{key}"), printed(f"term-{key}-text{variant}"))


def turn_steps(game: Game) -> list[Term]:
    """The three steps of a turn."""
    return [term(step, game) for step in ("tilt", "call", "cross")]


def head_start(table: Table, side: Side) -> str:
    """Which boxes each seat crosses before the first turn; empty if none does."""
    seats = enumerate(table.head_start.get(side, ()), 1)
    gifts = ((seat, *gift) for seat, boxes in seats for gift in Counter(boxes).items())
    return " ".join(
        printed("kit-gift", seat=seat, joker=printed(f"term-{joker}"), count=n)
        for seat, joker, n in gifts
    )


def joker_rule(rules: HouseRules) -> str:
    """How the crosses at the top of a sheet are used."""
    kind = "jokers" if rules.joker_boxes else "lightning" if rules.lightning_boxes else "none"
    return printed(f"rule-using-{kind}")


def jokers_of(rules: HouseRules) -> list[Joker]:
    """The jokers that have boxes. Lightning always counts, for the bonus."""
    return [joker for joker in JOKERS if rules.boxes(joker) or joker == "lightning"]


def effects_on(*boards: Board) -> list[str]:
    """The effects that the boards have, in the usual order."""
    present = {square.effect for board in boards for row in board for square in row}
    return [effect for effect in EFFECTS if effect in present]


def effects_of(game: Game) -> list[str]:
    """The effects on either side of the board."""
    return effects_on(game.boards.beginner, game.boards.advanced)


def house_rules(rules: HouseRules) -> list[str]:
    """A sentence for each house rule. Print them marked as such."""
    boxes = ("lightning" if rules.lightning_boxes else "no") + "-jokers" * bool(rules.joker_boxes)
    switches = {"combine": rules.combine_jokers, "wrap": rules.wrap, "slide": rules.slide_back}
    jokers = [f"{name}-{'on' if on else 'off'}" for name, on in switches.items()]
    keys = [f"boxes-{boxes}", *(jokers if rules.joker_boxes else []), "several", "level"]
    counts = {"lightning": rules.lightning_boxes, "others": rules.joker_boxes}
    return [printed(f"rule-{key}", **counts) for key in keys]
