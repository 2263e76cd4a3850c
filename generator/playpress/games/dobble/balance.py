"""Shares out labels (size ranks, faces, colors) evenly over each card and over each symbol.

Cards and symbols are the two sides of a graph whose edges are placements. A regular bipartite
graph splits into perfect matchings, and each matching takes one label.

Old recipes must deal the same labels, so the order in which nodes and edges are tried is fixed.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

Edge = tuple[int, int]
# For each node and each of its neighbors, the edges between them: one list, shared by both ends.
Graph = dict[int, dict[int, list[int]]]


def balanced_labels(
    cards: Sequence[Sequence[int]], count: int, chance: random.Random
) -> list[list[int]]:
    """A label below `count` for each placement.

    On any card, and for any symbol, the uses of two labels differ by one at most.
    """
    labels = [[0] * len(card) for card in cards]
    if count == 1:
        return labels
    places = [(card, slot) for card in range(len(cards)) for slot in range(len(cards[card]))]
    chance.shuffle(places)
    # Even nodes stand for cards and odd ones for symbols.
    tops = _nodes_of([card for card, _ in places], count)
    bottoms = _nodes_of([cards[card][slot] for card, slot in places], count)
    edges = [(2 * top, 2 * bottom + 1) for top, bottom in zip(tops, bottoms, strict=True)]
    matchings = _perfect_matchings(_made_regular(edges, count), count, chance)
    for label, matching in enumerate(matchings):
        for card, slot in (places[key] for key in matching if key < len(places)):
            labels[card][slot] = label
    return labels


def _nodes_of(owners: list[int], degree: int) -> list[int]:
    """A node for each edge's end. An owner of more edges than `degree` gets several nodes."""
    seen: Counter[int] = Counter()
    nodes: dict[tuple[int, int], int] = {}
    ends = []
    for owner in owners:
        ends.append(nodes.setdefault((owner, seen[owner] // degree), len(nodes)))
        seen[owner] += 1
    return ends


def _made_regular(edges: list[Edge], degree: int) -> list[Edge]:
    """The edges and, where nodes lack some, a mirror image of the graph that is tied to them."""
    degrees = Counter(node for edge in edges for node in edge)
    # An odd shift puts each node's image on the other side.
    shift = (max(degrees) + 1) | 1
    ties = [(node, node + shift) for node, has in degrees.items() for _ in range(degree - has)]
    mirrored = [(top + shift, bottom + shift) for top, bottom in edges] if ties else []
    return edges + mirrored + ties


def _perfect_matchings(
    edges: list[Edge], degree: int, chance: random.Random
) -> Iterator[list[int]]:
    """Each matching as indexes of edges."""
    graph: Graph = {}
    # The matcher prefers early edges, which would give all placements the low labels.
    for key in chance.sample(range(len(edges)), len(edges)):
        one, other = edges[key]
        between = graph.setdefault(one, {}).setdefault(other, [])
        graph.setdefault(other, {})[one] = between
        between.append(key)
    tops = {node for node in graph if node % 2 == 0}
    for _ in range(degree - 2):
        yield [_take(graph, top, bottom) for bottom, top in _hopcroft_karp(graph, tops).items()]
    # Even cycles are left. Walking them is quicker, and the matcher would recurse too deeply.
    walk = []
    for node in graph:
        while graph[node]:
            last, node = node, next(iter(graph[node]))
            walk.append(_take(graph, last, node))
    yield walk[0::2]
    yield walk[1::2]


def _take(graph: Graph, one: int, other: int) -> int:
    """Remove the first edge between two nodes, and give its index."""
    between = graph[one][other]
    if len(between) == 1:
        del graph[one][other], graph[other][one]
    return between.pop(0)


def _hopcroft_karp(graph: Graph, tops: set[int]) -> dict[int, int]:
    """The top that a perfect matching gives each bottom."""
    top_of: dict[int, int] = {}
    # Steps from an unmatched top. None stands for the partner of any unmatched bottom.
    depths: dict[int | None, int] = {}

    def augment(top: int) -> bool:
        for bottom in graph[top]:
            rival = top_of.get(bottom)
            if depths.get(rival) == depths[top] + 1 and (rival is None or augment(rival)):
                top_of[bottom] = top
                return True
        del depths[top]
        return False

    free = list(tops)
    while free:
        depths, queue = dict.fromkeys(free, 0), free.copy()
        for top in queue:
            if depths[top] == depths.get(None):
                break
            for rival in map(top_of.get, graph[top]):
                if rival not in depths:
                    depths[rival] = depths[top] + 1
                    if rival is not None:
                        queue.append(rival)
        free = [top for top in free if not augment(top)]
    return top_of
