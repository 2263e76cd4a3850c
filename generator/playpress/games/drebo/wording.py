"""What the jokers, effects and house rules are called and do, for sheets, aids and rulebooks."""

from typing import NamedTuple

from playpress.games.drebo.saved import EFFECTS, JOKERS, Board, Game, HouseRules, Joker

CREDIT = "DREBO is a game by Tim Rogasch and Ronald Hild. These boards and sheets are unofficial."
ANY_COLOR = "any color"
BOARD_NOTE = "Wild squares and effects are house rules"
# What a player shouts for the first, second and third DREBO.
SHOUTS = ("DREBO", "Super DREBO", "Ultra DREBO")


class Wording(NamedTuple):
    """A name, and what it means in a sentence or two."""

    name: str
    text: str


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
END_RULE = "Mark each DREBO at the foot of your sheet and shout it, louder each time."
BONUS_RULE = (
    "If you alone are first to one DREBO, or to two, draw a bonus cross by the lightning bolt."
)


def has_boxes(rules: HouseRules) -> bool:
    """Whether a sheet has any joker box to cross."""
    return any(map(rules.boxes, JOKERS))


def turn_steps(rules: HouseRules) -> tuple[Wording, ...]:
    """The three steps of a turn."""
    otherwise = ", or else one joker box" if has_boxes(rules) else ""
    return (
        Wording("Tilt", "Tip the die onto a neighboring square, but never straight back."),
        Wording("Call", "Say the number and the color. Gray is any color (house rule)."),
        Wording("Cross", f"Everyone may cross one square that fits{otherwise}."),
    )


def joker_rule(rules: HouseRules) -> str:
    """How the crosses at the top of a sheet are used."""
    if rules.joker_boxes:
        return "Use each crossed box once, in a later turn, and ring its cross."
    if rules.lightning_boxes:
        return "Lightning is never spent. It counts at the end."
    return "There are no boxes. Only bonus crosses count as lightning."


def effect_wording(effect: str, rules: HouseRules) -> Wording:
    """What an effect does under these rules."""
    name, text = EFFECT_WORDING[effect]
    return Wording(name, text if has_boxes(rules) else text.replace(" or a box", ""))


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
    jokers = [
        "Plus or minus one may follow a twist or a slide."
        if rules.combine_jokers
        else "Use at most one joker a turn.",
        f"Plus or minus one {'wraps' if rules.wrap else 'does not wrap'} between 6 and 1.",
        f"A slide {'may' if rules.slide_back else 'may not'} go back.",
    ]
    return [
        _boxes_rule(rules),
        *(jokers if rules.joker_boxes else []),
        "If one cross completes several DREBOs, all count.",
        "Players who are level on lightning too share the win.",
    ]


def _boxes_rule(rules: HouseRules) -> str:
    if not has_boxes(rules):
        return "There are no joker boxes."
    count = rules.lightning_boxes
    lightning = f"Lightning has {count or 'no'} {'box' if count == 1 else 'boxes'}"
    if rules.joker_boxes:
        return f"{lightning}, each other joker {rules.joker_boxes}."
    return f"{lightning}, and there are no other jokers."
