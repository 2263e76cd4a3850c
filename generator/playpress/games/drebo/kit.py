"""Puts a game's parts on pages, and the pages into the files of its kit."""

import itertools
from collections.abc import Iterator, Sequence

from playpress.drawing.scene import Bookmark, Node, Page, Path, Stamp, place
from playpress.drawing.shapes import line
from playpress.games.drebo.art import teacher
from playpress.games.drebo.art.aid import AID_HEIGHT, aid
from playpress.games.drebo.art.board import MAX_PITCH, board_face, table_marks
from playpress.games.drebo.art.pieces import pieces
from playpress.games.drebo.art.sheet import PLAY_HEIGHT, play_area, screen
from playpress.games.drebo.art.style import HEIGHT, WIDTH, photocopied, table_tag
from playpress.games.drebo.engine import Player
from playpress.games.drebo.leaves import TABLE, leaves_of
from playpress.games.drebo.numbers import PIP
from playpress.games.drebo.palette import as_printed
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import SIDES, Game, Side, encode_game
from playpress.model.errors import InputError
from playpress.model.messages import Message, printed
from playpress.model.saved import File
from playpress.model.units import parse_length, parse_paper
from playpress.publish.footer import FOOTER_HEIGHT, footer
from playpress.publish.imposition import CUT_GRAY, behind
from playpress.publish.pdf import write_pdf
from playpress.publish.tiling import Slot

_MIN_SCALE, _MIN_SHARED_SCALE = 0.6, 0.5
# Paper only this much larger than the drawings, such as A4, prints them at their own size.
_SLACK = 1.15
_MIN_DIE = 12
_GUTTER = 8.0


class Paper:
    """Puts drawings in the middle of the recipe's paper. Unusable sizes are refused at once."""

    def __init__(self, recipe: DreboRecipe) -> None:
        self.recipe, self.size, self.margin = recipe, parse_paper(recipe.paper), recipe.edge()
        width, height = (side - 2 * self.margin for side in self.size)
        self.room = (width - 1, height - 2 * FOOTER_HEIGHT)
        fit = min(self.room[0] / WIDTH, self.room[1] / HEIGHT)
        if fit < _MIN_SCALE:
            raise InputError(Message("drebo-small-paper", paper=recipe.paper))
        if recipe.per_page > 1 and self._shared_scale(recipe.per_page) < _MIN_SHARED_SCALE:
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
        spots = [
            (x * width / 4, y * height / 4)
            for y in (1, -1)
            for x in ((-1, 1) if count == 4 else (0,))
        ]
        cuts = line((-width / 2, 0), (width / 2, 0))
        cuts += line((0, -height / 2), (0, height / 2)) if count == 4 else ()
        scale, guides = self._shared_scale(count), Path(cuts, stroke=CUT_GRAY, dash=(2, 2))
        for start in range(0, len(parts), count):
            pairs = zip(parts[start:], spots, strict=False)
            placed = (place(part, x=x, y=y, scale=scale, angle=-90) for part, (x, y) in pairs)
            yield self.page(name, note, *placed, guides, scale=1)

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


class Kit:
    """A game's pages. What several tables share is drawn once; table 0 is that of a plain game."""

    def __init__(self, game: Game, recipe: DreboRecipe) -> None:
        self._saved, self._recipe, self._paper = game, recipe, Paper(recipe)
        self._game = game = as_printed(game)
        seed = [] if game.seed is None else [printed("footer-seed", seed=str(game.seed))]
        self._edition = " · ".join([game.title, *seed])
        names = tuple(sheet.name for sheet in game.sheets)
        self._tables = {n: table.sheets for n, table in enumerate(game.tables, 1)} or {0: names}

    def files(self) -> Iterator[File]:
        """The name and content of each file."""
        recipe, paper, title = self._recipe, self._paper, self._game.title
        duplex = None if recipe.single_sided else recipe.flip
        boards = paper.bound(self._boards(), 1)
        yield "board.pdf", write_pdf(boards, printed("file-board", title=title), duplex=duplex)
        pages = self._sheets()
        paired = recipe.per_page == 1 and not self._game.tables
        leaves = leaves_of(pages) if paired else [[page] for page in pages]
        duplex = duplex if len(leaves) < len(pages) else None
        sheets = paper.bound(leaves, recipe.copies)
        yield "sheets.pdf", write_pdf(sheets, printed("file-sheets", title=title), duplex=duplex)
        others = {"aids": self._aids(), "pieces": self._pieces(), **self._for_teacher()}
        for name, pages in others.items():
            yield f"{name}.pdf", write_pdf(pages, printed(f"file-{name}", title=title))
        yield "drebo.json", encode_game(self._saved)

    def preview(self) -> dict[str, Page]:
        """Each page of a different name, upright."""
        parts = (*self._boards(), self._sheets(), self._aids(), self._pieces())
        pages: dict[str, Page] = {}
        for page in itertools.chain(*parts, *self._for_teacher().values()):
            pages.setdefault(page.bookmarks[0].title, page)
        return pages

    def _stamp(self, node: Node) -> Node:
        return Stamp(photocopied(node, self._game.colors))

    def _tagged(self, node: Node, table: int, x: float, y: float, scale: float = 1) -> Node:
        return (
            place(node, place(self._stamp(table_tag(table)), x=x, y=y, scale=scale))
            if table
            else node
        )

    def _boards(self) -> list[list[Page]]:
        game, pitch = self._game, self._paper.pitch
        note = printed("drebo-board-note") + f" · {self._edition}"
        faces = {side: self._stamp(board_face(game, side, pitch)) for side in SIDES}

        def page(table: int, side: Side) -> Page:
            marks = [self._stamp(table_marks(game, side, pitch, table))] if table else []
            return self._paper.page(printed(f"side-{side}"), note, faces[side], *marks)

        return [[page(table, side) for side in SIDES] for table in self._tables]

    def _sheets(self) -> list[Page]:
        game, count, upper = self._game, self._recipe.per_page, self._stamp(screen(self._game))
        areas = {sheet.name: self._stamp(play_area(game, Player(sheet))) for sheet in game.sheets}
        seats = [
            (n, self._tagged(areas[n], t, 17 - WIDTH / 2, 28.4, 0.8))
            for t, names in self._tables.items()
            for n in names
        ]
        if count == 1:
            return [
                self._paper.page(printed("sheet-title", name=n), self._edition, upper, a)
                for n, a in seats
            ]
        # Four to a page, a sheet gives up its screen, so that its squares stay large enough.
        parts = [
            place(upper, a) if count == 2 else place(a, y=-PLAY_HEIGHT / 2 - 2) for _, a in seats
        ]
        return list(self._paper.shared(printed("file-sheets", title=game.title), "", parts, count))

    def _aids(self) -> list[Page]:
        one, name, note = (
            self._stamp(aid(self._game)),
            printed("aid-title"),
            printed("drebo-credit"),
        )
        seats = [
            table
            for table, names in self._tables.items()
            for _ in range(len(names) if table else TABLE)
        ]
        aids = [
            self._tagged(one, table, 12 - WIDTH / 2, 10 - AID_HEIGHT / 2, 0.55) for table in seats
        ]
        if self._recipe.per_page == 4:
            return list(self._paper.shared(name, note, aids, 4))
        halves = [place(one, y=(n % 2 - 0.5) * AID_HEIGHT) for n, one in enumerate(aids)]
        return [self._paper.page(name, note, *halves[n : n + 2]) for n in range(0, len(halves), 2)]

    def _pieces(self) -> list[Page]:
        net, name = self._stamp(pieces(self._game, self._paper.pitch)), printed("pieces-title")
        return [
            self._paper.page(name, self._edition, self._tagged(net, t, -75, -113))
            for t in self._tables
        ]

    def _for_teacher(self) -> dict[str, list[Page]]:
        game, step = self._game, teacher.ANSWERS_A_PAGE
        parts = {"plan": [teacher.plan(game)]} if game.tables else {}
        if any(cell.shown.strip(PIP) for sheet in game.sheets for cell in sum(sheet.squares, ())):
            parts["answers"] = [
                teacher.answers(game, game.sheets[n : n + step])
                for n in range(0, len(game.sheets), step)
            ]
        return {
            name: [
                self._paper.page(printed(f"file-{name}", title=game.title), "", self._stamp(n))
                for n in nodes
            ]
            for name, nodes in parts.items()
        }
