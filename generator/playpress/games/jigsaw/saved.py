"""jigsaw.json: the pieces as they were printed. docs/jigsaw.md describes each field."""

from playpress.pipeline.pairs.saved import SavedPairs

FORMAT = "playpress.jigsaw"


class Jigsaw(SavedPairs, frozen=True, kw_only=True):
    """A card's `sides` are its edges, clockwise. Neither shape nor solution is saved."""

    format: str = FORMAT
    # How many the whole puzzle has. It tells a decoy from an edge whose partner is lost.
    pairs: int | None = None
