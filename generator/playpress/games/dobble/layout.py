"""Lays out hands as cards, and says what would do when they do not fit."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from playpress.cards.dimensions import LARGEST_CARD, Dimensions, cut_shape_of
from playpress.games.dobble.deal import CardPlan, chance
from playpress.games.dobble.plane import ORDERS
from playpress.games.dobble.saved import Card, Placement
from playpress.model.errors import InputError
from playpress.model.reporter import Reporter
from playpress.packing.search import DoesNotFitError, Settings, Shape, Task, pack
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.words import SMALLEST_POINTS

# Advice on size is tried on this many of the most crowded cards, growing by this factor.
_TRIAL_CARDS = 4
_GROWTH = 1.12


@dataclass(frozen=True)
class Layout:
    """All that decides where symbols go. `rerolls` counts further tries by card index."""

    plans: Sequence[CardPlan]
    face_renderer: FaceRenderer
    dimensions: Dimensions
    effort: Literal["fast", "normal", "best"]
    max_turn: float
    seed: int
    rerolls: Mapping[int, int]

    def cards(self, indexes: Sequence[int], reporter: Reporter) -> list[Card]:
        """Some of the deck's cards. A card comes out the same whichever others are asked for."""
        plans = [self.plans[index] for index in indexes]
        keys = list(dict.fromkeys(key for card_plan in plans for key in _keys(card_plan)))
        shapes = []
        for done, key in enumerate(keys, 1):
            face = self.face_renderer.draw(*key).face
            shapes.append(Shape(face.outline, face.legible_size))
            reporter.progress("Drawing symbols", done, len(keys))
        numbers = {key: number for number, key in enumerate(keys)}
        tasks = [self._task(index, numbers) for index in indexes]

        def progress(done: int, total: int) -> None:
            reporter.progress("Laying out cards", done, total)

        try:
            spots = pack(shapes, tasks, self._settings(), progress)
        except DoesNotFitError as error:
            advice = self._advice(shapes, tasks, error.task)
            raise InputError(f"{self._cause(*keys[error.shape])} {advice}") from None
        return [self._card(card_plan, row) for card_plan, row in zip(plans, spots, strict=True)]

    def _task(self, index: int, numbers: Mapping[tuple[int, int], int]) -> Task:
        card_plan = self.plans[index]
        seed = chance(self.seed, f"card {index}/{self.rerolls.get(index, 0)}").getrandbits(32)
        shapes = tuple(numbers[key] for key in _keys(card_plan))
        return Task(shapes, tuple(card_plan.ranks), seed, len(shapes))

    def _settings(self) -> Settings:
        sizes = self.dimensions
        return Settings(
            sizes.cut_shape.points(),
            sizes.gap,
            sizes.rim,
            self.effort,
            self.max_turn,
            sizes.min_size,
            sizes.max_size,
        )

    def _card(
        self, card_plan: CardPlan, spots: Sequence[tuple[float, float, float, float]]
    ) -> Card:
        placed = zip(spots, _keys(card_plan), card_plan.colors, card_plan.ranks, strict=True)
        placements = (
            Placement(
                *spot, face, color if self.face_renderer.draw(symbol, face).word else "", rank + 1
            )
            for spot, (symbol, face), color, rank in placed
        )
        names = (self.face_renderer.specs[symbol].name for symbol in card_plan.symbols)
        return Card(tuple(names), tuple(placements), card_plan.pile)

    def _cause(self, symbol: int, face_number: int) -> str:
        spec, face = (
            self.face_renderer.specs[symbol],
            self.face_renderer.draw(symbol, face_number).face,
        )
        sizes = self.dimensions
        cards = f"on a {sizes.describe()} with {len(self.plans[0].symbols)} symbols"
        if face.legible_size <= (sizes.min_size or 0):
            if sizes.min_size:
                return f"--min-size: symbols of {sizes.min_size:g} mm do not fit {cards}."
            return f"--gap and --rim leave no room {cards}."
        where = f"{spec.origin}: " if spec.origin else ""
        if face.kind == "figure":
            return f"{where}the figure for {spec.name!r} would be too small to read {cards}."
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
        shape, cut_shape = self.dimensions.shape, self.dimensions.cut_shape
        scale = _GROWTH
        while cut_shape.height * scale < LARGEST_CARD:
            card = cut_shape_of(shape, cut_shape.width * scale, cut_shape.height * scale).points()
            if _fits(shapes, tasks, dataclasses.replace(settings, card=card)):
                # A little more, for the cards that were not tried.
                width, height = (
                    5 * (int(s * scale / 5) + 2) for s in (cut_shape.width, cut_shape.height)
                )
                oblong = cut_shape.kind == "rectangle" and width != height
                return f"--size {width}x{height}mm" if oblong else f"--size {width}mm"
            scale *= _GROWTH
        return None


def _keys(card_plan: CardPlan) -> list[tuple[int, int]]:
    return list(zip(card_plan.symbols, card_plan.faces, strict=True))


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
