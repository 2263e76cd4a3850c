"""Shares out labels (size ranks, faces, colors) evenly over each card and over each symbol.

Cards and symbols are the two sides of a graph whose edges are placements. A regular bipartite
graph splits into perfect matchings, and each matching takes one label.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import networkx as nx

Edge = tuple[int, int]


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
    graph: Any = nx.MultiGraph()
    # The matcher prefers early edges, which would give all placements the low labels.
    keys = chance.sample(range(len(edges)), len(edges))
    graph.add_edges_from((*edges[key], key, {}) for key in keys)
    tops = [node for node in graph if node % 2 == 0]
    for _ in range(degree - 2):
        partners = nx.bipartite.hopcroft_karp_matching(graph, tops)
        matching = [(top, partners[top], next(iter(graph[top][partners[top]]))) for top in tops]
        graph.remove_edges_from(matching)
        yield [key for _, _, key in matching]
    # Even cycles are left. Walking them is quicker, and the matcher would recurse too deeply.
    walk = [edge[-1] for edge in nx.edge_dfs(graph)]
    yield walk[0::2]
    yield walk[1::2]
