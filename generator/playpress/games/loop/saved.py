"""loop.json: the cards as they were printed. docs/pairs.md describes each field."""

from collections.abc import Mapping

from playpress.pipeline.pairs.saved import SavedPairs

FORMAT = "playpress.loop"


class Loop(SavedPairs, frozen=True, kw_only=True):
    """A card's sides are what it has and what it asks for. Each stands under its words."""

    format: str = FORMAT
    i_have: str = "I have …"
    who_has: str = "Who has …?"

    def on_all_cards(self) -> Mapping[str, object]:
        return {**super().on_all_cards(), "i_have": self.i_have, "who_has": self.who_has}
