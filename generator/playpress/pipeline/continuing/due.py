"""What is due to be printed, so that any earlier cards with the reprint make today's game.

A card is due from the build that changes it until the user says that it is printed.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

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

    def sentences(self) -> list[Message]:
        """The whole truth about the paper."""
        if self.flags:
            said = Message("due-all-because", flags=self.flags)
        elif len(self.cards) == self.total:
            said = Message("due-all")
        elif self.cards:
            said = Message("due-some", cards=self.cards)
        else:
            said = Message("due-none")
        return [said, Message("due-surplus", cards=self.surplus)] if self.surplus else [said]


def due_cards(
    on_paper: Sequence[SavedGame[Any]],
    game: SavedGame[Any],
    cards: Sequence[SavedCard | None],
    *,
    printed: bool,
    upright: bool,
) -> Due:
    """Against each game that may be `on_paper`. What was due for those may be `printed` by now."""
    due: set[int] = set()
    flags: dict[str, None] = {}
    for last in on_paper:
        changed = changes(last, game, cards, upright=upright)
        due.update(changed.cards, () if printed else last.reprint)
        flags |= dict.fromkeys(changed.flags)
    numbers = [number for number in range(1, len(cards) + 1) if number in due]
    most = max((len(last.cards) for last in on_paper), default=0)
    surplus = [] if len(numbers) == len(cards) else list(range(len(cards) + 1, most + 1))
    return Due(numbers, len(cards), list(flags), surplus)
