"""Cards that each answer one question and ask the next: dominoes, and the loop."""

from collections.abc import Sequence
from random import Random

from playpress.pipeline.pairs.saved import ANSWER, QUESTION, PairCard, SavedPairs, Side
from playpress.symbols.saved import Symbol

# A symbol's name. None stands between Finish and Start, which makes a ring of any chain.
Link = str | None


def chain_cards(
    symbols: Sequence[Symbol], kept: Sequence[PairCard], random: Random, *, ring: bool
) -> list[PairCard]:
    """One chain through all symbols, shuffled. It reuses the `kept` cards as far as it can."""
    links: list[Link] = [symbol.name for symbol in symbols]
    if not ring:
        links.append(None)
    random.shuffle(links)
    following = {a: b for a, b in map(_links_of, kept) if a in links and b in links}

    # The kept cards make stretches, which are joined. A whole ring is cut open anywhere.
    followers = set(following.values())
    order: list[Link] = []
    for link in sorted(links, key=lambda link: link in followers):
        while link not in order:
            order.append(link)
            link = following.get(link, link)

    cards = [
        PairCard((_side(answered, ANSWER), _side(asked, QUESTION)))
        for answered, asked in zip(order, [*order[1:], order[0]], strict=True)
    ]
    random.shuffle(cards)
    return cards


def playing_order(game: SavedPairs) -> list[int]:
    """The numbers of the cards of a chain that was dealt here, from Start or else from card 1."""
    links = list(map(_links_of, game.cards))
    answering = {answered: index for index, (answered, _) in enumerate(links)}
    order = [answering.get(None, 0)]
    while (index := answering.get(links[order[-1]][1])) is not None and index not in order:
        order.append(index)
    return [index + 1 for index in order]


def _links_of(card: PairCard) -> tuple[Link, Link]:
    answered, asked = (side.symbol if side else None for side in card.sides)
    return answered, asked


def _side(link: Link, face: int) -> Side | None:
    return None if link is None else Side(link, face)
