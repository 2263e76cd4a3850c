"""Puts DREBO's drawings on the pages of a paper: alone, several to a page, or back to back."""

from collections.abc import Iterator, Sequence

from playpress.drawing.scene import Bookmark, Node, Page, Path, place
from playpress.drawing.shapes import line
from playpress.games.drebo.art.aid import AID_HEIGHT
from playpress.games.drebo.art.board import MAX_PITCH
from playpress.games.drebo.art.sheet import PLAY_HEIGHT
from playpress.games.drebo.art.style import HEIGHT, WIDTH
from playpress.games.drebo.recipe import DreboRecipe
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.units import Point, parse_length, parse_paper
from playpress.publish.footer import FOOTER_HEIGHT, footer
from playpress.publish.imposition import CUT_GRAY, behind
from playpress.publish.tiling import Slot

_MIN_SCALE, _MIN_SHARED_SCALE = 0.6, 0.5
# Paper only this much larger than the drawings, such as A4, prints them at their own size.
_SLACK = 1.15
_MIN_DIE = 12
_GUTTER = 8.0


class Paper:
    """Puts drawings in the middle of the recipe's paper. Unusable sizes are refused at once."""

    def __init__(self, recipe: DreboRecipe) -> None:
        self.recipe = recipe
        self.size, self.margin = parse_paper(recipe.paper), recipe.edge()
        width, height = (side - 2 * self.margin for side in self.size)
        self.room = (width - 1, height - 2 * FOOTER_HEIGHT)
        fit = min(self.room[0] / WIDTH, self.room[1] / HEIGHT)
        if fit < _MIN_SCALE:
            raise InputError(Message("drebo-small-paper", paper=recipe.paper))
        if recipe.per_page > 1 and not self.can_share(recipe.per_page):
            raise InputError(Message("drebo-per-page-small", paper=recipe.paper))
        self.scale = 1.0 if 1 <= fit < _SLACK else fit
        # The edge of the die and of a square, before scaling.
        self.pitch = MAX_PITCH if recipe.die_size is None else self._pitch_of(recipe.die_size)

    def _pitch_of(self, die_size: str | float) -> float:
        edge, largest = parse_length(die_size, "--die-size"), MAX_PITCH * self.scale
        if not _MIN_DIE <= edge <= largest:
            sizes = {"low": _MIN_DIE, "high": int(largest), "given": die_size}
            raise InputError(Message("drebo-die-size", paper=self.recipe.paper, **sizes))
        return edge / self.scale

    def page(self, name: str, note: str, *nodes: Node, scale: float | None = None) -> Page:
        """A drawing, with its name in the footer and as a bookmark."""
        drawing = place(*nodes, x=self.size[0] / 2, y=self.size[1] / 2, scale=scale or self.scale)
        strip = footer(self.size, note, name, margin=self.margin)
        return Page(*self.size, (drawing, strip), (Bookmark(name),))

    def shared(self, name: str, note: str, parts: Sequence[Node], count: int) -> Iterator[Page]:
        """Two whole drawings on each page, or four half ones, turned to lie across it."""
        width, height = self.room
        columns = (-width / 4, width / 4) if count == 4 else (0.0,)
        spots = [(x, y) for y in (height / 4, -height / 4) for x in columns]
        scale, guides = self._shared_scale(count), self._guides(count)
        for start in range(0, len(parts), count):
            pairs = zip(parts[start:], spots, strict=False)
            placed = (place(part, x=x, y=y, scale=scale, angle=-90) for part, (x, y) in pairs)
            yield self.page(name, note, *placed, guides, scale=1)

    def halved(self, name: str, note: str, parts: Sequence[Node]) -> Iterator[Page]:
        """Two upright aids on each page, on either side of the cut that `shared` pages have."""
        scale = min(self.scale, (self.room[1] / 2 - _GUTTER / 2) / AID_HEIGHT)
        reach = (scale * AID_HEIGHT + _GUTTER) / 2
        for start in range(0, len(parts), 2):
            pairs = zip(parts[start:], (-reach, reach), strict=False)
            placed = (place(part, y=y, scale=scale) for part, y in pairs)
            yield self.page(name, note, *placed, self._guides(2), scale=1)

    def can_share(self, count: int) -> bool:
        """Whether so many sheets on a page are large enough to cross."""
        return self._shared_scale(count) >= _MIN_SHARED_SCALE

    def cuts(self, count: int) -> list[tuple[Point, Point]]:
        """The ends of each cut through a page of so many sheets, from the page's corner."""
        x, y = self.size[0] / 2, self.size[1] / 2
        across, down = self.room[0] / 2, self.room[1] / 2
        cuts = [((x - across, y), (x + across, y)), ((x, y - down), (x, y + down))]
        return cuts[: count // 2]

    def _guides(self, count: int) -> Node:
        cuts = tuple(segment for ends in self.cuts(count) for segment in line(*ends))
        guides = Path(cuts, stroke=CUT_GRAY, dash=(2, 2))
        return place(guides, x=-self.size[0] / 2, y=-self.size[1] / 2)

    def _shared_scale(self, count: int) -> float:
        across = self.room[0] / HEIGHT if count == 2 else (self.room[0] - _GUTTER) / 2 / PLAY_HEIGHT
        return min(across, (self.room[1] - _GUTTER) / 2 / WIDTH)

    def bound(self, leaves: Sequence[Sequence[Page]], copies: int) -> Iterator[Page]:
        """The pages in printing order, with each leaf `copies` times."""
        if self.recipe.single_sided:
            leaves = [[page] for leaf in leaves for page in leaf]
        sides = max(map(len, leaves))
        for front, *backs in leaves:
            leaf = [front, *map(self._as_back, backs)]
            # Without a blank back, the next leaf would print on this one.
            leaf += [Page(*self.size, ())] * (sides - len(leaf))
            yield from leaf
            yield from [Page(*self.size, page.nodes) for page in leaf] * (copies - 1)

    def _as_back(self, page: Page) -> Page:
        x, y = (side / 2 for side in self.size)
        angle = behind(Slot(x, y, 0), self.size, self.recipe.flip).angle
        turned = place(place(*page.nodes, x=-x, y=-y), x=x, y=y, angle=angle)
        return Page(*self.size, (turned,), page.bookmarks)
