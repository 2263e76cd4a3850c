"""Puts a game's parts on pages, and the pages into the files of its kit."""

from collections.abc import Iterator, Sequence
from itertools import chain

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
from playpress.games.drebo.wording import side_name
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
        self.recipe = recipe
        self.size, self.margin = parse_paper(recipe.paper), recipe.edge()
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
        columns = (-width / 4, width / 4) if count == 4 else (0.0,)
        spots = [(x, y) for y in (height / 4, -height / 4) for x in columns]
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
        self._recipe, self._paper = recipe, Paper(recipe)
        self._saved, self._game = game, as_printed(game)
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
        yield "aids.pdf", write_pdf(self._aids(), printed("file-aids", title=title))
        yield "pieces.pdf", write_pdf(self._pieces(), printed("file-pieces", title=title))
        for name, pages in (("plan.pdf", self._plan()), ("answers.pdf", self._answers())):
            if pages:
                yield name, write_pdf(pages, pages[0].bookmarks[0].title)
        yield "drebo.json", encode_game(self._saved)

    def preview(self) -> dict[str, Page]:
        """Each page of a different name, upright."""
        sheets, aids, pieces = self._sheets(), self._aids(), self._pieces()
        pages: dict[str, Page] = {}
        for page in chain(*self._boards(), sheets, aids, pieces, self._plan(), self._answers()):
            pages.setdefault(page.bookmarks[0].title, page)
        return pages

    def _stamp(self, node: Node) -> Node:
        return Stamp(photocopied(node, self._game.colors))

    def _tagged(self, node: Node, table: int, x: float, y: float, scale: float = 1) -> Node:
        if not table:
            return node
        return place(node, place(self._stamp(table_tag(table)), x=x, y=y, scale=scale))

    def _boards(self) -> list[list[Page]]:
        game, pitch = self._game, self._paper.pitch
        note = printed("drebo-board-note") + f" · {self._edition}"
        faces = {side: self._stamp(board_face(game, side, pitch)) for side in SIDES}

        def page(table: int, side: Side) -> Page:
            marks = [self._stamp(table_marks(game, side, pitch, table))] if table else []
            return self._paper.page(side_name(side), note, faces[side], *marks)

        return [[page(table, side) for side in SIDES] for table in self._tables]

    def _sheets(self) -> list[Page]:
        game, count = self._game, self._recipe.per_page
        upper = self._stamp(screen(game))
        areas = {sheet.name: self._stamp(play_area(game, Player(sheet))) for sheet in game.sheets}
        pages, parts = [], []
        for table, names in self._tables.items():
            for name in names:
                area = self._tagged(areas[name], table, 17 - WIDTH / 2, 28.4, 0.8)
                if count == 1:
                    title = printed("sheet-title", name=name)
                    pages.append(self._paper.page(title, self._edition, upper, area))
                elif count == 2:
                    parts.append(place(upper, area))
                else:
                    # Without its screen, a sheet's squares stay large enough.
                    parts.append(place(area, y=-PLAY_HEIGHT / 2 - 2))
        title = printed("file-sheets", title=game.title)
        return pages or list(self._paper.shared(title, "", parts, count))

    def _aids(self) -> list[Page]:
        name, note = printed("aid-title"), printed("drebo-credit")
        plain = self._stamp(aid(self._game))
        aids = [
            self._tagged(plain, table, 12 - WIDTH / 2, 10 - AID_HEIGHT / 2, 0.55)
            for table, sheets in self._tables.items()
            for _ in range(len(sheets) if table else TABLE)
        ]
        if self._recipe.per_page == 4:
            return list(self._paper.shared(name, note, aids, 4))
        halves = [place(one, y=(n % 2 - 0.5) * AID_HEIGHT) for n, one in enumerate(aids)]
        return [self._paper.page(name, note, *halves[n : n + 2]) for n in range(0, len(halves), 2)]

    def _pieces(self) -> list[Page]:
        net = self._stamp(pieces(self._game, self._paper.pitch))
        tagged = (self._tagged(net, table, -75, -113) for table in self._tables)
        return [self._paper.page(printed("pieces-title"), self._edition, one) for one in tagged]

    def _plan(self) -> list[Page]:
        if not self._game.tables:
            return []
        name = printed("file-plan", title=self._game.title)
        return [self._paper.page(name, "", self._stamp(teacher.plan(self._game)))]

    def _answers(self) -> list[Page]:
        game, step = self._game, teacher.ANSWERS_A_PAGE
        if not any(
            cell.shown.strip(PIP) for sheet in game.sheets for cell in chain(*sheet.squares)
        ):
            return []
        name = printed("file-answers", title=game.title)
        groups = (game.sheets[start : start + step] for start in range(0, len(game.sheets), step))
        return [self._paper.page(name, "", self._stamp(teacher.answers(game, g))) for g in groups]
