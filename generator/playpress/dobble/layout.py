"""Lays out hands as cards, and says what would do when they do not fit."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from playpress.dobble.deal import Hand, chance
from playpress.dobble.dimensions import LARGEST_CARD, Dimensions, blank_of
from playpress.dobble.faces import Artist
from playpress.dobble.plane import ORDERS
from playpress.dobble.words import SMALLEST_POINTS
from playpress.model.deck import Card, Placement
from playpress.model.errors import InputError
from playpress.model.events import Listener
from playpress.packing.search import DoesNotFitError, Settings, Shape, Task, pack

# Advice on size is tried on this many of the most crowded cards, growing by this factor.
_TRIAL_CARDS = 4
_GROWTH = 1.12


@dataclass(frozen=True)
class Layout:
    """All that decides where symbols go. `rerolls` counts further tries by card index."""

    hands: Sequence[Hand]
    artist: Artist
    dimensions: Dimensions
    effort: Literal["fast", "normal", "best"]
    max_turn: float
    seed: int
    rerolls: Mapping[int, int]

    def cards(self, indexes: Sequence[int], listener: Listener) -> list[Card]:
        """Some of the deck's cards. A card comes out the same whichever others are asked for."""
        hands = [self.hands[index] for index in indexes]
        keys = list(dict.fromkeys(key for hand in hands for key in _keys(hand)))
        shapes = []
        for done, key in enumerate(keys, 1):
            face = self.artist.draw(*key).face
            shapes.append(Shape(face.outline, face.legible_size))
            listener.progress("Drawing symbols", done, len(keys))
        numbers = {key: number for number, key in enumerate(keys)}
        tasks = [self._task(index, numbers) for index in indexes]

        def progress(done: int, total: int) -> None:
            listener.progress("Laying out cards", done, total)

        try:
            spots = pack(shapes, tasks, self._settings(), progress)
        except DoesNotFitError as error:
            advice = self._advice(shapes, tasks, error.task)
            raise InputError(f"{self._cause(*keys[error.shape])} {advice}") from None
        return [self._card(hand, row) for hand, row in zip(hands, spots, strict=True)]

    def _task(self, index: int, numbers: Mapping[tuple[int, int], int]) -> Task:
        hand = self.hands[index]
        seed = chance(self.seed, f"card {index}/{self.rerolls.get(index, 0)}").getrandbits(32)
        shapes = tuple(numbers[key] for key in _keys(hand))
        return Task(shapes, tuple(hand.ranks), seed, len(shapes))

    def _settings(self) -> Settings:
        sizes = self.dimensions
        return Settings(
            sizes.blank.points(),
            sizes.gap,
            sizes.rim,
            self.effort,
            self.max_turn,
            sizes.min_size,
            sizes.max_size,
        )

    def _card(self, hand: Hand, spots: Sequence[tuple[float, float, float, float]]) -> Card:
        placed = zip(spots, _keys(hand), hand.colors, hand.ranks, strict=True)
        placements = (
            Placement(*spot, face, color if self.artist.draw(symbol, face).word else "", rank + 1)
            for spot, (symbol, face), color, rank in placed
        )
        names = (self.artist.entries[symbol].name for symbol in hand.symbols)
        return Card(tuple(names), tuple(placements), hand.pile)

    def _cause(self, symbol: int, face_number: int) -> str:
        entry, face = self.artist.entries[symbol], self.artist.draw(symbol, face_number).face
        sizes = self.dimensions
        cards = f"on a {sizes.describe()} with {len(self.hands[0].symbols)} symbols"
        if face.legible_size <= (sizes.min_size or 0):
            if sizes.min_size:
                return f"--min-size: symbols of {sizes.min_size:g} mm do not fit {cards}."
            return f"--gap and --rim leave no room {cards}."
        where = f"{entry.origin}: " if entry.origin else ""
        if face.kind == "figure":
            return f"{where}the figure for {entry.name!r} would be too small to read {cards}."
        capped = sizes.max_size is not None and sizes.max_size < face.legible_size
        limit = f"with --max-size {sizes.max_size:g}mm" if capped else cards
        return f"{where}{face.value!r} would print under {SMALLEST_POINTS} pt {limit}."

    def _advice(self, shapes: Sequence[Shape], tasks: Sequence[Task], failed: int) -> str:
        settings = dataclasses.replace(self._settings(), effort="fast")
        longest = max(shape.min_size for shape in shapes)
        if settings.max_size is not None and settings.max_size < longest:
            return f"Shorten it, or give --max-size {int(longest) + 1}mm or more."
        crowded = sorted(tasks, key=lambda task: -sum(shapes[s].min_size ** 2 for s in task.shapes))
        remedies = [
            self._size_that_fits(shapes, [tasks[failed], *crowded[:_TRIAL_CARDS]], settings),
            _order_that_fits(shapes, len(tasks[0].shapes) - 1, settings),
        ]
        found = " or ".join(filter(None, remedies))
        return f"It would fit with {found}." if found else "Make it shorter or smaller."

    def _size_that_fits(
        self, shapes: Sequence[Shape], tasks: Sequence[Task], settings: Settings
    ) -> str | None:
        shape, blank = self.dimensions.shape, self.dimensions.blank
        scale = _GROWTH
        while blank.height * scale < LARGEST_CARD:
            card = blank_of(shape, blank.width * scale, blank.height * scale).points()
            if _fits(shapes, tasks, dataclasses.replace(settings, card=card)):
                # A little more, for the cards that were not tried.
                width, height = (5 * (int(s * scale / 5) + 2) for s in (blank.width, blank.height))
                oblong = blank.kind == "rectangle" and width != height
                return f"--size {width}x{height}mm" if oblong else f"--size {width}mm"
            scale *= _GROWTH
        return None


def _keys(hand: Hand) -> list[tuple[int, int]]:
    return list(zip(hand.symbols, hand.faces, strict=True))


def _order_that_fits(shapes: Sequence[Shape], order: int, settings: Settings) -> str | None:
    """The largest smaller order at which even a card of all the longest symbols fits."""
    longest = sorted(range(len(shapes)), key=lambda number: -shapes[number].min_size)
    for smaller in reversed([known for known in ORDERS if known < min(order, 12)]):
        task = Task(tuple(longest[: smaller + 1]), tuple(range(smaller, -1, -1)), 0, smaller + 1)
        if _fits(shapes, [task], settings):
            return f"--order {smaller}"
    return None


def _fits(shapes: Sequence[Shape], tasks: Sequence[Task], settings: Settings) -> bool:
    try:
        pack(shapes, tasks, settings)
    except DoesNotFitError:
        return False
    return True
