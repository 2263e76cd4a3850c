"""Lays out cards, and says what would do when they do not fit."""

import dataclasses
import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from playpress.cards.dimensions import LARGEST_CARD, Dimensions, cut_shape_of, measure
from playpress.drawing.cut_shape import CutShape
from playpress.games.dobble.check.geometry import Placed, Ruler
from playpress.games.dobble.deal import CardPlan, chance
from playpress.games.dobble.plane import ORDERS
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Card, Placement
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.model.units import Point
from playpress.packing.search import DoesNotFitError, Settings, Shape, Spot, Task, pack
from playpress.packing.settle import settle
from playpress.pipeline.saved import CardShape
from playpress.symbols.faces import FaceRenderer
from playpress.symbols.saved import Face
from playpress.symbols.words import SMALLEST_POINTS

DEFAULT_SIZE = 85
_DEFAULT_PER_CARD = 8
# Advice on size is tried on this many of the most crowded cards, growing by this factor.
_TRIAL_CARDS = 4
_GROWTH = 1.12
_LEAST_FILL = 0.8
# The shares of its size at which a new symbol is tried in a place that was chosen by hand.
_SHRINKING = (0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
# A card that is sized for its words gives the smallest this multiple of the least legible size.
_COMFORT = 1.2


def usual_sizes(per_card: int) -> list[Point]:
    """From the card that gives a symbol as much room as the boxed game, down to 85 mm."""
    natural = 5 * math.floor(DEFAULT_SIZE * math.sqrt(per_card / _DEFAULT_PER_CARD) / 5)
    return [(size, size) for size in range(max(natural, DEFAULT_SIZE), DEFAULT_SIZE - 1, -5)]


def packing_settings(recipe: DobbleRecipe, card: Dimensions) -> Settings:
    """What the packer has to keep to."""
    smallest, largest = (
        None if value is None else measure(value, flag, 1, LARGEST_CARD)
        for value, flag in ((recipe.min_size, "--min-size"), (recipe.max_size, "--max-size"))
    )
    if smallest and largest and smallest > largest:
        raise InputError(Message("sizes-swapped"))
    gap, turn = measure(recipe.gap, "--gap", 0, 50), min(recipe.rotate, 180)
    return Settings(card.cut_shape.points(), gap, card.rim, recipe.effort, turn, smallest, largest)


class Earlier(NamedTuple):
    """A card's layout in the last deck, and the outlines that it was made for."""

    spots: list[Spot]
    outlines: list[tuple[Point, ...]]


def parse_spots(text: str) -> list[Spot]:
    """Four numbers for each symbol, with commas between symbols."""
    try:
        spots = [Spot(*map(float, part.split())) for part in text.split(",")]
    except (TypeError, ValueError):
        spots = []
    if not spots or not all(abs(value) <= LARGEST_CARD for spot in spots for value in spot):
        raise InputError(Message("placed-unreadable", text=text))
    return spots


@dataclass(frozen=True)
class Layout:
    """All that decides where symbols go. `rerolls` counts further tries by card index."""

    plans: Sequence[CardPlan]
    face_renderer: FaceRenderer
    dimensions: Dimensions
    shape: CardShape
    settings: Settings
    seed: int
    rerolls: Mapping[int, int]
    # By card index, layouts to keep if they are still sound: those fixed by hand, and earlier ones.
    placed: Mapping[int, Sequence[Spot]]
    earlier: Mapping[int, Earlier]

    def faces(self, index: int) -> list[Face]:
        """What a card shows."""
        return [self.face_renderer.draw(*key).face for key in _keys(self.plans[index])]

    def settled(self, index: int, spots: Sequence[Spot], moved: int) -> Card | None:
        """The card after its other symbols have made room for one, if they can."""
        shapes = [Shape(face.outline, face.legible_size) for face in self.faces(index)]
        if not moved < len(spots) == len(shapes):
            return None
        found = settle(shapes, spots, moved, self.settings)
        return self._card(self.plans[index], found) if found else None

    def kept(self, index: int, reporter: Reporter) -> Card | None:
        """The card as it was placed by hand or printed before, if that is still sound."""
        if index not in self.placed and index not in self.earlier:
            return None
        plan, faces = self.plans[index], self.faces(index)
        if spots := self.placed.get(index):
            if card := self._arranged(plan, spots, faces):
                return card
            reporter.warning(Message("placed-unsound", card=index + 1).about(cards=[index + 1]))
        if not (earlier := self.earlier.get(index)):
            return None
        card, outlines = self._card(plan, earlier.spots), [face.outline for face in faces]
        if outlines == earlier.outlines:
            return card if self._within_limits(card, faces) else None
        # A photo fits the place of another, while a much smaller symbol would leave a hole.
        areas = [shapely.Polygon(one).area for one in (*outlines, *earlier.outlines)]
        fills = all(
            new > _LEAST_FILL * old for new, old in zip(areas, areas[len(faces) :], strict=False)
        )
        return card if fills and self._is_sound(card, faces) else None

    def _arranged(
        self, plan: CardPlan, spots: Sequence[Spot], faces: Sequence[Face]
    ) -> Card | None:
        """A symbol that has changed since the card was arranged shrinks, and the others stay."""
        if len(spots) != len(faces):
            return None
        if self._is_sound(card := self._card(plan, spots), faces):
            return card
        for share, (slot, spot) in itertools.product(_SHRINKING, enumerate(spots)):
            smaller = spot._replace(size=round(share * spot.size, 2))
            card = self._card(plan, [*spots[:slot], smaller, *spots[slot + 1 :]])
            if self._is_sound(card, faces):
                return card
        return None

    def _within_limits(self, card: Card, faces: Sequence[Face]) -> bool:
        settings = self.settings
        return all(
            max(face.legible_size, settings.min_size or 0, 1)
            <= at.size
            <= (settings.max_size or LARGEST_CARD)
            and abs(at.angle) <= settings.max_turn
            for at, face in zip(card.placements, faces, strict=True)
        )

    def _is_sound(self, card: Card, faces: Sequence[Face]) -> bool:
        placed = [
            Placed("", np.array(f.outline), at)
            for f, at in zip(faces, card.placements, strict=True)
        ]
        return self._within_limits(card, faces) and not any(Ruler(self.shape).measure(0, placed))

    def laid_out(self, indexes: Sequence[int], reporter: Reporter) -> list[Card]:
        """New layouts. A card comes out the same whichever others are asked for."""
        plans = [self.plans[index] for index in indexes]
        keys = list(dict.fromkeys(key for card_plan in plans for key in _keys(card_plan)))
        shapes = []
        for done, key in enumerate(keys, 1):
            face = self.face_renderer.draw(*key).face
            shapes.append(Shape(face.outline, face.legible_size))
            reporter.progress(Message("stage-drawing"), done, len(keys))
        numbers = {key: number for number, key in enumerate(keys)}
        tasks = [self._task(index, numbers) for index in indexes]

        def progress(done: int, total: int) -> None:
            reporter.progress(Message("stage-layout"), done, total)

        try:
            spots = pack(shapes, tasks, self.settings, progress)
        except DoesNotFitError as error:
            cause, advice = self._cause(*keys[error.shape]), self._advice(shapes, tasks, error.task)
            message = Message("does-not-fit", cause=cause, advice=advice)
            raise InputError(message.about(*cause.symbols)) from None
        return [self._card(card_plan, row) for card_plan, row in zip(plans, spots, strict=True)]

    def would_fit(self, indexes: Sequence[int], card: CutShape) -> bool:
        """Whether the most crowded of these cards fit another shape, with type to spare."""
        keys = list(dict.fromkeys(key for index in indexes for key in _keys(self.plans[index])))
        faces = [self.face_renderer.draw(*key).face for key in keys]
        if not any(face.legible_size for face in faces):
            return True
        shapes = [Shape(face.outline, _COMFORT * face.legible_size) for face in faces]
        numbers = {key: number for number, key in enumerate(keys)}
        tasks = _most_crowded(shapes, [self._task(index, numbers) for index in indexes])
        settings = dataclasses.replace(self.settings, card=card.points(), effort="fast")
        return _fits(shapes, tasks, settings)

    def _task(self, index: int, numbers: Mapping[tuple[int, int], int]) -> Task:
        card_plan = self.plans[index]
        seed = chance(self.seed, f"card {index}/{self.rerolls.get(index, 0)}").getrandbits(32)
        shapes = tuple(numbers[key] for key in _keys(card_plan))
        return Task(shapes, tuple(card_plan.ranks), seed)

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

    def _cause(self, symbol: int, face_number: int) -> Message:
        spec, settings = self.face_renderer.specs[symbol], self.settings
        face = self.face_renderer.draw(symbol, face_number).face
        card = {"card": self.dimensions.describe(), "count": len(self.plans[0].symbols)}
        if face.legible_size <= (settings.min_size or 0):
            if settings.min_size:
                return Message("min-size-too-large", size=settings.min_size, **card)
            return Message("no-room", **card)
        text = {"text": spec.longest_part(face_number).value, "points": SMALLEST_POINTS}
        if face.kind == "figure":
            cause = Message("figure-too-small", name=spec.name, **card)
        elif settings.max_size is not None and settings.max_size < face.legible_size:
            cause = Message("text-over-max-size", size=settings.max_size, **text)
        else:
            cause = Message("text-too-small", **text, **card)
        return (cause.at(spec.origin) if spec.origin else cause).about(spec.name)

    def _advice(self, shapes: Sequence[Shape], tasks: Sequence[Task], failed: int) -> Message:
        settings = dataclasses.replace(self.settings, effort="fast")
        longest = max(shape.min_size for shape in shapes)
        if settings.max_size is not None and settings.max_size < longest:
            return Message("raise-max-size", size=int(longest) + 1)
        remedies = [
            self._size_that_fits(shapes, [tasks[failed], *_most_crowded(shapes, tasks)], settings),
            _order_that_fits(shapes, len(tasks[0].shapes) - 1, settings),
        ]
        found = list(filter(None, remedies))
        return Message("would-fit-with", options=found) if found else Message("make-it-smaller")

    def _size_that_fits(
        self, shapes: Sequence[Shape], tasks: Sequence[Task], settings: Settings
    ) -> Message | None:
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
                size = f"{width}x{height}mm" if oblong else f"{width}mm"
                return Message("option-with", flag="--size", value=size)
            scale *= _GROWTH
        return None


def _keys(card_plan: CardPlan) -> list[tuple[int, int]]:
    return list(zip(card_plan.symbols, card_plan.faces, strict=True))


def _most_crowded(shapes: Sequence[Shape], tasks: Sequence[Task]) -> list[Task]:
    crowded = sorted(tasks, key=lambda task: -sum(shapes[s].min_size ** 2 for s in task.shapes))
    return crowded[:_TRIAL_CARDS]


def _order_that_fits(shapes: Sequence[Shape], order: int, settings: Settings) -> Message | None:
    """The largest smaller order at which even a card of all the longest symbols fits."""
    longest = sorted(range(len(shapes)), key=lambda number: -shapes[number].min_size)
    for smaller in reversed([known for known in ORDERS if known < min(order, 12)]):
        task = Task(tuple(longest[: smaller + 1]), tuple(range(smaller, -1, -1)), 0)
        if _fits(shapes, [task], settings):
            return Message("smaller-order", order=smaller, per_card=smaller + 1)
    return None


def _fits(shapes: Sequence[Shape], tasks: Sequence[Task], settings: Settings) -> bool:
    try:
        pack(shapes, tasks, settings)
    except DoesNotFitError:
        return False
    return True
