"""Settles a card's shape and measures from the options and the shop."""

from dataclasses import dataclass

from playpress.cards.options import PrintOptions
from playpress.cards.shops import DPI, SHOPS
from playpress.drawing.cut_shape import HEXAGON_HEIGHT, CutShape
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Length
from playpress.model.units import INCH, Point, parse_length, parse_lengths

SMALLEST_CARD, LARGEST_CARD = 20.0, 1000.0
MAX_BLEED = 10.0
POKER = (2.5 * INCH, 3.5 * INCH)
_CORNER = 4.0


@dataclass(frozen=True)
class Dimensions:
    """A card's measures in millimeters."""

    shape: str
    cut_shape: CutShape
    rim: float
    bleed: float

    def describe(self) -> Message:
        """Such as "85 mm circle"."""
        width, height = round(self.cut_shape.width, 1), round(self.cut_shape.height, 1)
        return Message(f"card-{self.shape}", width=width, height=height)


_TWO_SIDED = ("poker", "rectangle")


def cut_shape_of(shape: str, width: float, height: float) -> CutShape:
    """The cut for a shape's name. A hexagon's width is measured across its flats."""
    if shape == "circle":
        return CutShape("circle", width, width)
    if shape == "hexagon":
        return CutShape("hexagon", width, width * HEXAGON_HEIGHT)
    return CutShape("rectangle", width, height, min(_CORNER, width / 8, height / 8))


def dimensions_of(options: PrintOptions, usual: Point) -> Dimensions:
    """The `usual` sides serve when the options name no size."""
    rim = measure(options.rim, "--rim", 0, 50)
    bleed = measure(options.bleed or 0, "--bleed", 0, MAX_BLEED)
    if options.shop:
        shape, sides, bleed, safe = _from_shop(options, options.shop)
        rim = max(rim, safe)
    else:
        shape, sides = _shape_and_sides(options, usual)
    if min(sides) < 4 * rim:
        raise InputError(Message("rim-too-wide", most=min(sides) / 4))
    return Dimensions(shape, cut_shape_of(shape, *sides), rim, bleed)


def measure(value: Length, flag: str, low: float, high: float) -> float:
    """A length in millimeters, within bounds."""
    length = round(parse_length(value, flag), 4)
    if not low <= length <= high:
        message = Message("length-out-of-range", flag=flag, length=length, low=low, high=high)
        raise InputError(message)
    return length


def _shape_and_sides(options: PrintOptions, usual: Point) -> tuple[str, Point]:
    if options.size is None:
        shape: str = options.shape or ("circle" if usual[0] == usual[1] else "rectangle")
        if shape == "rectangle" and usual[0] == usual[1]:
            raise InputError(Message("rectangle-needs-size"))
        return shape, {"poker": POKER, "rectangle": usual}.get(shape, (min(usual), min(usual)))
    given = parse_lengths(options.size, "--size")
    sides = [measure(side, "--size", SMALLEST_CARD, LARGEST_CARD) for side in given]
    one_sided = "circle" if usual[0] == usual[1] else "square"
    shape = options.shape or (one_sided if len(sides) == 1 else "rectangle")
    if shape in _TWO_SIDED and len(sides) == 1:
        raise InputError(Message("size-needs-two", shape=shape))
    if shape not in _TWO_SIDED and sides[0] != sides[-1]:
        raise InputError(Message("size-needs-one", shape=shape))
    return shape, (sides[0], sides[-1])


def _from_shop(options: PrintOptions, shop: str) -> tuple[str, Point, float, float]:
    templates = SHOPS[shop]
    usual: str = next(iter(templates))
    shape = options.shape or usual
    if shape not in templates:
        raise InputError(
            Message("shop-lacks-shape", shop=shop, shape=shape, shapes=list(templates))
        )
    if options.size is not None or options.bleed is not None:
        raise InputError(Message("shop-sets-size", shop=shop))
    width, height, bleed, safe = (pixels * INCH / DPI for pixels in templates[shape])
    return shape, (width - 2 * bleed, height - 2 * bleed), bleed, round(safe, 3)
