"""Which edges of a jigsaw fit each other, by the values that are printed on them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from playpress.games.jigsaw.solver import Edge, Fits
from playpress.pipeline.pairs.saved import PairCard, Side
from playpress.pipeline.pairs.values import Values


def printed_edges(cards: Sequence[PairCard]) -> dict[Edge, Side]:
    """What is on each edge that is not blank."""
    return {
        (piece, place): side
        for piece, card in enumerate(cards)
        for place, side in enumerate(card.sides)
        if side
    }


def fits_of(cards: Sequence[PairCard], values: Values) -> Fits:
    """Equal values fit only where they make a pair, as 3 × 8 and 24 do. "der" fits no "der"."""
    edges = printed_edges(cards)
    with_value = defaultdict(set)
    for edge, side in edges.items():
        with_value[values.number(side)].add(edge)
    in_rows = Counter((side.symbol, values.number(side)) for side in edges.values())
    paired = {number for (_, number), times in in_rows.items() if times > 1}

    def fitting(edge: Edge) -> frozenset[Edge]:
        if edge not in edges:
            return frozenset()
        own, partners = values.number(edges[edge]), set(values.partners(edges[edge]))
        if len(partners) > 1 and own not in paired:
            partners.remove(own)
        return frozenset(other for number in partners for other in with_value[number]) - {edge}

    return [
        [fitting((piece, place)) for place in range(len(card.sides))]
        for piece, card in enumerate(cards)
    ]
