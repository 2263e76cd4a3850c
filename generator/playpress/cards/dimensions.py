"""Settles a card's shape and measures from the recipe, the order and the shop."""

import math
from dataclasses import dataclass

from playpress.cards.shops import DPI, SHOPS
from playpress.drawing.cut_shape import HEXAGON_HEIGHT, CutShape
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import CardShape
from playpress.model.errors import InputError, listing
from playpress.model.options import Length
from playpress.model.units import INCH, parse_length, parse_lengths

DEFAULT_SIZE, DEFAULT_PER_CARD = 85, 8
SMALLEST_CARD, LARGEST_CARD = 20.0, 1000.0
MAX_BLEED = 10.0
POKER = (2.5 * INCH, 3.5 * INCH)
_CORNER = 4.0


@dataclass(frozen=True)
class Dimensions:
    """A card's measures in millimeters; the last two bound its symbols."""

    shape: str
    cut_shape: CutShape
    gap: float
    rim: float
    bleed: float
    min_size: float | None
    max_size: float | None

    def saved(self) -> CardShape:
        """What deck.json records."""
        width, height = round(self.cut_shape.width, 3), round(self.cut_shape.height, 3)
        return CardShape(self.shape, width, height, self.cut_shape.points(), self.gap, self.rim)

    def describe(self) -> str:
        """Such as "85 mm circle"."""
        sides = [self.cut_shape.width, self.cut_shape.height][
            : 2 if self.shape in _TWO_SIDED else 1
        ]
        return f"{' × '.join(f'{round(side, 1):g}' for side in sides)} mm {self.shape}"


_TWO_SIDED = ("poker", "rectangle")


def cut_shape_of(shape: str, width: float, height: float) -> CutShape:
    """The blank for a shape's name. A hexagon's width is measured across its flats."""
    if shape == "circle":
        return CutShape("circle", width, width)
    if shape == "hexagon":
        return CutShape("hexagon", width, width * HEXAGON_HEIGHT)
    return CutShape("rectangle", width, height, min(_CORNER, width / 8, height / 8))


def natural_size(per_card: int) -> float:
    """The card that gives each symbol about the room it has in the boxed game."""
    return max(
        DEFAULT_SIZE, 5 * math.floor(DEFAULT_SIZE * math.sqrt(per_card / DEFAULT_PER_CARD) / 5)
    )


def dimensions_of(recipe: DobbleRecipe, usual_size: float) -> Dimensions:
    """`usual_size` serves when the recipe names no size."""
    rim = measure(recipe.rim, "--rim", 0, 50)
    bleed = measure(recipe.bleed or 0, "--bleed", 0, MAX_BLEED)
    if recipe.shop:
        shape, sides, bleed, safe = _from_shop(recipe, recipe.shop)
        rim = max(rim, safe)
    else:
        shape, sides = _shape_and_sides(recipe, usual_size)
    smallest, largest = (
        None if value is None else measure(value, flag, 1, LARGEST_CARD)
        for value, flag in ((recipe.min_size, "--min-size"), (recipe.max_size, "--max-size"))
    )
    if smallest and largest and smallest > largest:
        raise InputError("--min-size is larger than --max-size. Swap them, or leave one out.")
    if min(sides) < 4 * rim:
        raise InputError(f"--rim: this card has room for a rim of {min(sides) / 4:g}mm at most.")
    gap = measure(recipe.gap, "--gap", 0, 50)
    return Dimensions(shape, cut_shape_of(shape, *sides), gap, rim, bleed, smallest, largest)


def measure(value: Length, flag: str, low: float, high: float) -> float:
    """A length in millimeters, within bounds."""
    length = round(parse_length(value, flag), 4)
    if not low <= length <= high:
        raise InputError(
            f"{flag}: {length:g} mm is out of range. Give a length from {low:g}mm to {high:g}mm."
        )
    return length


def _shape_and_sides(recipe: DobbleRecipe, usual_size: float) -> tuple[str, tuple[float, float]]:
    if recipe.size is None:
        if recipe.shape == "rectangle":
            raise InputError("--shape rectangle needs its sides, such as --size 70x120mm.")
        return recipe.shape or "circle", POKER if recipe.shape == "poker" else (usual_size,) * 2
    given = parse_lengths(recipe.size, "--size")
    sides = [measure(side, "--size", SMALLEST_CARD, LARGEST_CARD) for side in given]
    shape = recipe.shape or ("circle" if len(sides) == 1 else "rectangle")
    if shape in _TWO_SIDED and len(sides) == 1:
        raise InputError(f"--size: a {shape} card has two sides, such as 63x88mm.")
    if shape not in _TWO_SIDED and sides[0] != sides[-1]:
        raise InputError(f"--size: a {shape} has one size, such as 85mm. Try --shape rectangle.")
    return shape, (sides[0], sides[-1])


def _from_shop(recipe: DobbleRecipe, shop: str) -> tuple[str, tuple[float, float], float, float]:
    templates = SHOPS[shop]
    usual: str = next(iter(templates))
    shape = recipe.shape or usual
    if shape not in templates:
        shapes = listing(list(templates), last="or")
        raise InputError(f"--shop {shop} has no {shape} card. Choose --shape {shapes}.")
    if recipe.size is not None or recipe.bleed is not None:
        raise InputError(
            f"--shop {shop} sets the size and the bleed. Leave out --size and --bleed, or give "
            "them with --paper card --png instead of --shop."
        )
    width, height, bleed, safe = (pixels * INCH / DPI for pixels in templates[shape])
    return shape, (width - 2 * bleed, height - 2 * bleed), bleed, round(safe, 3)
