"""The fewest cards that explain every bad pair: a minimum vertex cover of the conflict graph."""

from collections import defaultdict

import numpy as np

from playpress.games.dobble.check.pairs import Incidence, PairCounts
from playpress.games.dobble.readers.cards import Numbers

# With more wrong cards than this, the fault is in the method and a list of them helps nobody.
MAX_BLAMED = 20

Graph = dict[int, set[int]]


def most_to_blame(cards: int) -> int:
    """Blame needs a majority of right cards to go by."""
    return min(MAX_BLAMED, max(1, cards // 2))


def fewest_to_blame(deck: Incidence, counts: PairCounts, suspicion: Numbers) -> list[int] | None:
    """The cards without which all pairs match, or None if that takes too many.

    Where it makes no difference to their number, the cards under more `suspicion` are blamed.
    """
    most = most_to_blame(len(deck))
    graph = _conflict_graph(deck, counts, 2 * most)
    blamed = None if graph is None else _cover(graph, most, suspicion)
    return None if blamed is None else sorted(blamed)


def _conflict_graph(deck: Incidence, counts: PairCounts, most: int) -> Graph | None:
    """All bad pairs, found by taking out the worst card until none is left."""
    graph: Graph = defaultdict(set)
    left = counts.conflicts
    for turns in range(most, -1, -1):
        card = int(np.argmax(left))
        if not left[card]:
            return dict(graph)
        if turns * int(left[card]) * 2 < left.sum():
            break
        others = deck.conflicts(card)
        left[others] -= left[others] > 0
        left[card] = 0
        for other in others.tolist():
            graph[card].add(other)
            graph[other].add(card)
    return None


def _cover(graph: Graph, most: int, suspicion: Numbers) -> set[int] | None:
    """A smallest cover of at most `most` cards. Either the worst card is in it, or all its foes."""
    if not graph:
        return set()
    card = max(graph, key=lambda card: (len(graph[card]), suspicion[card], card))
    foes = graph[card]
    if 2 * most * len(foes) < sum(map(len, graph.values())):
        return None
    best = None
    for taken in ({card}, foes) if len(foes) > 1 else ({card},):
        if len(taken) <= most:
            rest = _cover(_without(graph, taken), most - len(taken), suspicion)
            if rest is not None:
                best = taken | rest
                most = len(best) - 1
    return best


def _without(graph: Graph, cards: set[int]) -> Graph:
    return {
        card: left for card, foes in graph.items() if card not in cards and (left := foes - cards)
    }
