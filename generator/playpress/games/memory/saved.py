"""memory.json: the cards as they were printed. docs/pairs.md describes each field."""

from playpress.pipeline.pairs.saved import SavedPairs

FORMAT = "playpress.memory"


class Memory(SavedPairs, frozen=True, kw_only=True):
    """A card has one side."""

    format: str = FORMAT
