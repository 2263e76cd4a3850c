"""Print shops' card templates. Shops change them, so docs/makers.md asks users to compare."""

from typing import NamedTuple

DPI = 300


class Template(NamedTuple):
    """In pixels: the whole image, the bleed outside the cut, and the safe zone inside it."""

    width: int
    height: int
    bleed: float
    safe: float


# By shop and card shape. A shop's first shape is its default.
SHOPS: dict[str, dict[str, Template]] = {
    "gamecrafter": {
        "circle": Template(1125, 1125, bleed=37.5, safe=37.5),
        "square": Template(1125, 1125, bleed=37.5, safe=37.5),
        "poker": Template(825, 1125, bleed=37.5, safe=37.5),
    },
    "mpc": {"poker": Template(822, 1122, bleed=36, safe=36)},
}
