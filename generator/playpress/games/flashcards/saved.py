"""flashcards.json: the cards as they were printed. docs/pairs.md describes each field."""

from playpress.pipeline.pairs.saved import SavedPairs

FORMAT = "playpress.flashcards"


class Flashcards(SavedPairs, frozen=True, kw_only=True):
    """A card's sides are its front and its back."""

    format: str = FORMAT
