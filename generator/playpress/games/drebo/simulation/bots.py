"""The bots, as data. All see only their own sheet, look one turn ahead and break ties by chance."""

from dataclasses import dataclass

from playpress.games.drebo.saved import EFFECTS, HouseRules, Joker

# A square is worth the sum, over the DREBOs it is part of, of this by the crosses already there.
LINE_WORTH = (1, 2, 4, 9, 20)


@dataclass(frozen=True)
class Bot:
    """A way to play. Every bot crosses a square when it can, and otherwise a joker box."""

    name: str
    # Whether it goes for the square of the highest worth, or for any.
    greedy: bool = True
    # The jokers that it collects and uses, the most wanted first.
    jokers: tuple[Joker, ...] = ("lightning",)
    # How much more worth a joker must bring than the best choice without it.
    price: int = 7
    # The effects that it uses. It can land on solo either way, but then does not seek it.
    effects: tuple[str, ...] = EFFECTS
    # What it is worth that the others miss a turn.
    solo_worth: int = 0

    def wishes(self, rules: HouseRules) -> list[Joker]:
        """The joker boxes in the order that it crosses them: one of each kind, then the next."""
        rounds = range(max(rules.joker_boxes, rules.lightning_boxes))
        wishes = [joker for n in rounds for joker in self.jokers if n < rules.boxes(joker)]
        return sorted(wishes, key=lambda joker: joker == "lightning")


BOTS = {
    bot.name: bot
    for bot in (
        Bot("random", greedy=False),
        Bot("greedy"),
        Bot("joker", jokers=("plus_minus", "twist", "slide", "lightning"), solo_worth=10),
    )
}
