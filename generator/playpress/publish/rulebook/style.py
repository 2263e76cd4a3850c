"""A book's colors and type. Sizes are those on A4; a smaller page scales them all."""

from dataclasses import dataclass
from typing import NamedTuple

from playpress.drawing.ink import blend, gray_of, lightness
from playpress.drawing.scene import BLACK, WHITE
from playpress.model.units import POINT

INK = "#1a1a1a"
MUTED = "#555555"
HAIRLINE = "#bbbbbb"
# White type on the accent must survive a photocopier.
_LIGHTEST_ACCENT = 0.38


class Type(NamedTuple):
    """How a phrase is set. `leading` is in ems."""

    size: float
    color: str = INK
    bold: bool = False
    italic: bool = False
    leading: float = 1.42


BODY = Type(10.3 * POINT)
SMALL = Type(9.3 * POINT, leading=1.32)
CAPTION = Type(8.6 * POINT, MUTED, italic=True, leading=1.32)


@dataclass(frozen=True)
class Theme:
    """The game's color, and the font and language of users' own words."""

    color: str
    font: str | None = None
    lang: str = ""

    @property
    def accent(self) -> str:
        """The color, dark enough to read."""
        level = lightness(self.color)
        if level <= _LIGHTEST_ACCENT:
            return self.color
        return blend(self.color, BLACK, 1 - _LIGHTEST_ACCENT / level)

    @property
    def tint(self) -> str:
        """A pale ground for black type."""
        return blend(self.accent, WHITE, 0.9)

    @property
    def panel(self) -> str:
        """The cover's ground: pale in a gray book, which is bound for a photocopier."""
        return self.tint if self.accent == gray_of(self.accent) else self.accent

    @property
    def on_panel(self) -> str:
        """The cover's type."""
        return WHITE if self.panel == self.accent else INK
