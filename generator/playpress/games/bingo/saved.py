"""bingo.json: the cards as they were printed. docs/formats.md describes each field."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import chain, repeat

from playpress.games.bingo.grid import Grid
from playpress.pipeline.saved import SavedCard, SavedGame, Shown

FORMAT = "playpress.bingo"
VERSION = 1


class Card(SavedCard, frozen=True):
    """Symbols' names, with None for a free square, and the face that each square shows."""

    rows: tuple[tuple[str | None, ...], ...]
    faces: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def of(cls, grid: Grid, shown: Sequence[Shown]) -> "Card":
        """From what its squares show, in reading order."""
        held = dict(zip(grid.squares, shown, strict=True))
        rows = [
            [held.get((r, c), (None, 0)) for c in range(grid.columns)] for r in range(grid.rows)
        ]
        names = tuple(tuple(name for name, _ in row) for row in rows)
        return cls(names, tuple(tuple(face for _, face in row) for row in rows))

    def shown(self) -> list[Shown]:
        squares = zip(chain(*self.rows), chain(*self.faces, repeat(0)), strict=False)
        return [(name, face) for name, face in squares if name is not None]

    def layout(self) -> Hashable:
        return tuple(tuple(name is None for name in row) for row in self.rows)


class Bingo(SavedGame[Card], frozen=True, kw_only=True):
    """`calls` has each symbol's face for the caller."""

    format: str = FORMAT
    version: int = VERSION
    calls: tuple[int, ...] = ()
    # What the free center says.
    free_text: str = ""
    # Whether the columns stand under B-I-N-G-O, each with fifteen numbers of its own.
    classic: bool = False

    def grid(self) -> Grid:
        """Of a valid game."""
        rows = self.cards[0].rows
        return Grid(len(rows), len(rows[0]), any(None in row for row in rows))

    def on_all_cards(self) -> Mapping[str, object]:
        colors = self.options.get("word_colors", "black")
        return {"title": self.title, "free_text": self.free_text, "word_colors": colors}

    def on_pages(self) -> Hashable:
        return self.calls
