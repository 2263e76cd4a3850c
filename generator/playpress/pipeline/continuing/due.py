"""What is due to be printed, so that any earlier cards with the reprint make today's game.

A card is due from the build that changes it until the user says that it is printed.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from playpress.cards.frame import set_letter
from playpress.model.messages import Message
from playpress.pipeline.continuing.changes import changes, pages_differ
from playpress.pipeline.saved import S, SavedCard, SavedGame


class Work(NamedTuple):
    """Cards to print, printed ones to take out, and whether calls or answers are to be printed."""

    cards: Sequence[int] = ()
    surplus: Sequence[int] = ()
    pages: bool = False


class Due(NamedTuple):
    """Card numbers, counted from 1."""

    cards: list[int]
    total: int
    # The options that made every card differ in this build.
    flags: list[str]
    # Printed cards that are no part of the game any more.
    surplus: list[int]
    # Whether the pages that are no cards are due.
    pages: bool = False
    # If nothing else is due, the sets that this build adds, counted from 0.
    new_sets: range = range(0)
    # Those of the `cards` that replace no printed one.
    added: Sequence[int] = ()
    # The part that is left over from earlier builds, and that --printed would settle.
    left_over: Work = Work()

    def sentences(self, file: str, page_files: Sequence[str]) -> list[Message]:
        """The whole truth about the paper. `file` holds all cards, and `page_files` the rest."""
        said = []
        if self.cards:
            said.append(self._of_cards(file))
        if self.pages and self.cards:
            said.append(Message("due-pages-too", files=page_files))
        elif self.pages:
            said.append(Message("due-pages", files=page_files))
        if self.surplus:
            said.append(Message("due-surplus", cards=self.surplus))
        return said or [Message("due-none")]

    def _of_cards(self, file: str) -> Message:
        if self.new_sets:
            return Message("due-sets", letters=list(map(set_letter, self.new_sets)), file=file)
        if self.flags:
            return Message("due-all-because", flags=self.flags, file=file)
        if len(self.cards) == self.total:
            return Message("due-all", file=file)
        if len(self.added) == len(self.cards):
            return Message("due-added", cards=self.cards)
        return Message("due-some", cards=self.cards)


def all_due(total: int, *, has_pages: bool) -> Due:
    """For a game that shares no card with another, which so stays whole in its box."""
    return Due(list(range(1, total + 1)), total, [], [], has_pages)


def due_cards(
    on_paper: Sequence[SavedGame[Any]],
    game: SavedGame[Any],
    cards: Sequence[SavedCard | None],
    *,
    printed: bool,
    upright: bool,
    has_pages: bool,
) -> Due:
    """Against each game that may be `on_paper`. What was due for those may be `printed` by now."""
    numbers = range(1, len(cards) + 1)
    changed, held, pages = set[int](), set[int](), False
    flags: dict[str, None] = {}
    for last in on_paper:
        found = changes(last, game, cards, upright=upright)
        changed.update(found.cards)
        held.update(range(1, len(last.cards) + 1))
        flags |= dict.fromkeys(found.flags)
        pages = pages or (has_pages and pages_differ(last, game))

    unprinted = [] if printed else on_paper
    waiting = {number for last in unprinted for number in last.reprint}
    is_only_change = len(on_paper) == 1 and not (changed or waiting)
    new_sets = _new_sets(on_paper[0], game) if is_only_change else range(0)
    if any(_new_sets(last, game) for last in on_paper):
        # A reprint has its cards in every set.
        changed.update(numbers)
    due = [number for number in numbers if number in changed | waiting]

    to_take_out = {number for last in unprinted for number in last.take_out}
    surplus = [] if len(due) == len(cards) else sorted((held | to_take_out) - set(numbers))
    added_before = {number for last in unprinted for number in last.added} - changed
    added = [number for number in due if number not in held or number in added_before]
    left_over = Work(
        [number for number in due if number not in changed],
        [number for number in surplus if number not in held],
        not pages and any(last.reprint_pages for last in unprinted),
    )
    pages = pages or left_over.pages
    return Due(due, len(cards), list(flags), surplus, pages, new_sets, added, left_over)


def with_due(game: S, due: Due) -> S:
    """The game as it is saved, with what is yet to be done on paper."""
    return replace(
        game,
        reprint=tuple(due.cards),
        added=tuple(due.added),
        reprint_pages=due.pages,
        take_out=tuple(due.surplus),
    )


def _new_sets(last: SavedGame[Any], game: SavedGame[Any]) -> range:
    before, now = (one.options.get("copies", 1) for one in (last, game))
    return range(before, now) if isinstance(before, int) else range(0)
