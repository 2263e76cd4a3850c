"""Hands the cards out to a class that has fewer pupils than the loop has cards."""

from collections.abc import Sequence


def hands(order: Sequence[int], pupils: int) -> list[list[int]]:
    """The cards of each pupil, by the `order` of play. Pupil 1 has card 1, and so on.

    Further cards go to those who have the fewest, and there to one who need not answer themselves.
    """
    neighbors = {
        card: {order[at - 1], order[(at + 1) % len(order)]} for at, card in enumerate(order)
    }
    held = [[card] for card in range(1, min(pupils, len(order)) + 1)]
    for card in range(pupils + 1, len(order) + 1):
        hand = min(held, key=lambda hand: (len(hand), not neighbors[card].isdisjoint(hand)))
        hand.append(card)
    return held
