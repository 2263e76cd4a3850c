"""dominoes.json: the cards as they were printed. docs/pairs.md describes each field."""

from playpress.pipeline.pairs.saved import SavedPairs

FORMAT = "playpress.dominoes"


class Dominoes(SavedPairs, frozen=True, kw_only=True):
    """A card's sides are its left half, which answers, and its right half, which asks."""

    format: str = FORMAT
