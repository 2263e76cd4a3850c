"""What is due to be printed, so that any earlier cards with the reprint make today's game.

A card is due from the build that changes it until the user says that it is printed.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from playpress.cards.frame import set_letter
from playpress.model.messages import Message
from playpress.pipeline.continuing.changes import changes
from playpress.pipeline.saved import SavedCard, SavedGame


class Due(NamedTuple):
    """Card numbers, counted from 1."""

    cards: list[int]
    total: int
    # The options that made every card differ in this build.
    flags: list[str]
    # Printed cards that are no part of the game any more.
    surplus: list[int]
    # If nothing else is due, the sets that this build adds, counted from 0.
    new_sets: range = range(0)

    def sentences(self, file: str) -> list[Message]:
        """The whole truth about the paper. `file` holds the whole game."""
        if self.new_sets:
            letters = list(map(set_letter, self.new_sets))
            said = Message("due-sets", letters=letters, file=file)
        elif self.flags:
            said = Message("due-all-because", flags=self.flags, file=file)
        elif len(self.cards) == self.total:
            said = Message("due-all", file=file)
        elif self.cards:
            said = Message("due-some", cards=self.cards)
        elif self.surplus:
            return [Message("due-surplus", cards=self.surplus)]
        else:
            said = Message("due-none")
        return [said, Message("due-surplus", cards=self.surplus)] if self.surplus else [said]


def all_due(total: int) -> Due:
    """For a game that shares no card with another, which so stays whole in its box."""
    return Due(list(range(1, total + 1)), total, [], [])


def due_cards(
    on_paper: Sequence[SavedGame[Any]],
    game: SavedGame[Any],
    cards: Sequence[SavedCard | None],
    *,
    printed: bool,
    upright: bool,
) -> Due:
    """Against each game that may be `on_paper`. What was due for those may be `printed` by now."""
    due, held, new_sets = set[int](), set[int](), range(0)
    flags: dict[str, None] = {}
    for last in on_paper:
        changed = changes(last, game, cards, upright=upright)
        due.update(changed.cards, () if printed else last.reprint)
        held.update(range(1, len(last.cards) + 1), () if printed else last.take_out)
        flags |= dict.fromkeys(changed.flags)
    if len(on_paper) == 1 and not due:
        new_sets = _new_sets(on_paper[0], game)
    if any(_new_sets(last, game) for last in on_paper):
        # A reprint has its cards in every set.
        due.update(range(1, len(cards) + 1))
    numbers = [number for number in range(1, len(cards) + 1) if number in due]
    surplus = [] if len(numbers) == len(cards) else sorted(n for n in held if n > len(cards))
    return Due(numbers, len(cards), list(flags), surplus, new_sets)


def _new_sets(last: SavedGame[Any], game: SavedGame[Any]) -> range:
    before, now = (one.options.get("copies", 1) for one in (last, game))
    return range(before, now) if isinstance(before, int) else range(0)
