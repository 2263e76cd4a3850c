"""What the jokers, effects and house rules are called and do, for sheets, aids and rulebooks."""

from typing import NamedTuple

from playpress.model.drebo import EFFECTS, JOKERS, Board, Game, HouseRules, Joker

CREDIT = "DREBO is a game by Tim Rogasch and Ronald Hild. These boards and sheets are unofficial."
ANY_COLOR = "any color"
BOARD_NOTE = "Wild squares and effects are house rules"
# What a player shouts for the first, second and third DREBO.
SHOUTS = ("DREBO", "Super DREBO", "Ultra DREBO")


class Wording(NamedTuple):
    """A name, and what it means in a sentence or two."""

    name: str
    text: str


TURN = (
    Wording("Tilt", "Tip the die onto a neighboring square, but never straight back."),
    Wording("Call", "Say the number and the color. Gray is any color (house rule)."),
    Wording("Cross", "Everyone may cross one square that fits, or else one joker box."),
)
JOKER_WORDING: dict[Joker, Wording] = {
    "twist": Wording("Twist", "Spin the die on its square, then tilt it as usual."),
    "slide": Wording("Slide", "Slide the die one square diagonally instead of tilting it."),
    "plus_minus": Wording(
        "Plus or minus one", "On anyone's turn, cross a number one above or below the call."
    ),
    "lightning": Wording(
        "Lightning", "If several finish in one turn, the most lightning crosses win."
    ),
}
EFFECT_WORDING = {
    "flip": Wording("Flip", "You may turn the die upside down before you call."),
    "portal": Wording(
        "Portal", "You may carry the die, unturned, to the portal of the same letter."
    ),
    "again": Wording("Again", "You may tilt once more before you call, but not back."),
    "solo": Wording("Solo", "Nobody but you may cross a square or a box this turn."),
}
EFFECT_RULE = (
    "Only the square that the die first lands on has an effect. "
    "The blocking token goes on the square that the die left last."
)
SET_UP = (
    "Everyone takes a pencil, an aid and a different sheet. Roll the die and set it on the center, "
    "rolled face up. Whoever grumbles most about dice luck begins, and play passes to the left."
)
JOKER_RULE = "Use each crossed box once, in a later turn, and ring its cross."
END_RULE = "Mark each DREBO at the foot of your sheet and shout it, louder each time."
BONUS_RULE = (
    "If you alone are first to one DREBO, or to two, draw a bonus cross by the lightning bolt."
)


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
    boxes = f"Lightning has {_boxes(rules.lightning_boxes)}, each other joker {rules.joker_boxes}."
    jokers = [
        "Plus or minus one may follow a twist or a slide."
        if rules.combine_jokers
        else "Use at most one joker a turn.",
        f"Plus or minus one {'wraps' if rules.wrap else 'does not wrap'} between 6 and 1.",
        f"A slide {'may' if rules.slide_back else 'may not'} go back.",
    ]
    return [
        boxes,
        *(jokers if rules.joker_boxes else []),
        "If one cross completes several DREBOs, all count.",
        "Players who are level on lightning too share the win.",
    ]


def _boxes(count: int) -> str:
    return "1 box" if count == 1 else f"{count} boxes"
