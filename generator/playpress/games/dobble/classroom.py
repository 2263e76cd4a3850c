"""A deck for each group of a class. Where the list has more words than a deck, the decks differ."""

from playpress.games.dobble.deal import Matches
from playpress.model.messages import printed
from playpress.pipeline.steps import Classroom

# Each pupil should get a few cards, and more than six cannot all reach the middle.
_CARDS_A_PUPIL, _FEWEST_PUPILS, _MOST_PUPILS = 3, 2, 6


def group_size(matches: Matches) -> int:
    """How many pupils share a deck."""
    return max(_FEWEST_PUPILS, min(_MOST_PUPILS, len(matches.cards) // _CARDS_A_PUPIL))


def stand_ins(size: int, symbols: int, sets: int) -> list[dict[int, int]]:
    """For each set after the first, the spare symbols that take the places of a deck's own.

    A deck holds `size` of the `symbols`. The places move on from set to set, and so do the spares.
    """
    spare = symbols - size
    if not (swaps := min(spare, size)):
        return []
    return [
        {(turn + step) % size: size + (turn + step) % spare for step in range(swaps)}
        for turn in (number * swaps for number in range(sets - 1))
    ]


def classroom_of(faces: str, all_symbols: int | None) -> Classroom:
    """One way to play, which suits any deck. `all_symbols` counts them if the sets differ."""
    rules = [
        printed("aloud-deal-piles") if faces == "split" else printed("aloud-deal"),
        printed("aloud-find-meaning") if faces in ("mixed", "split") else printed("aloud-find"),
        printed("aloud-take"),
        printed("aloud-win"),
    ]
    return Classroom(
        rules, [printed("class-sets-differ", count=all_symbols)] if all_symbols else []
    )
