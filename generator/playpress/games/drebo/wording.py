"""What the jokers, effects and house rules are called and do, for sheets, aids and rulebooks."""

from typing import NamedTuple

from playpress.games.drebo.saved import EFFECTS, JOKERS, Board, Game, HouseRules, Joker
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


def term(key: str, rules: HouseRules) -> Term:
    """A joker, an effect or a step of the turn, under these rules."""
    variant = "-no-boxes" if key in ("solo", "cross") and not has_boxes(rules) else ""
    return Term(printed(f"term-{key}"), printed(f"term-{key}-text{variant}"))


def turn_steps(rules: HouseRules) -> list[Term]:
    """The three steps of a turn."""
    return [term(step, rules) for step in ("tilt", "call", "cross")]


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
