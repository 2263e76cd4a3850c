"""Puts a game's parts on pages, and the pages into the files of its kit."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from playpress.drawing.scene import Node, Page, Stamp, place
from playpress.games.drebo.art import teacher
from playpress.games.drebo.art.aid import AID_HEIGHT, aid, simple_aid
from playpress.games.drebo.art.board import board_face, table_marks
from playpress.games.drebo.art.pieces import pieces
from playpress.games.drebo.art.sheet import PLAY_HEIGHT, play_area, screen
from playpress.games.drebo.art.style import WIDTH, photocopied, table_tag
from playpress.games.drebo.engine import Player
from playpress.games.drebo.leaves import TABLE, leaves_of
from playpress.games.drebo.numbers import PIP
from playpress.games.drebo.palette import as_printed
from playpress.games.drebo.paper import Paper
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import Game, Side, encode_game
from playpress.games.drebo.wording import effects_of, side_name
from playpress.model.messages import printed
from playpress.model.saved import File
from playpress.publish.pdf import write_pdf


class Kit:
    """A game's pages. What several tables share is drawn once; table 0 is that of a plain game."""

    def __init__(self, game: Game, recipe: DreboRecipe) -> None:
        self.recipe, self.paper = recipe, Paper(recipe)
        self._saved, self.game = game, as_printed(game)
        seed = [] if game.seed is None else [printed("footer-seed", seed=str(game.seed))]
        self._edition = " · ".join([game.title, *seed])
        names = tuple(sheet.name for sheet in game.sheets)
        self._tables = {n: table.sheets for n, table in enumerate(game.tables, 1)} or {0: names}

    def files(self) -> Iterator[File]:
        """The name and content of each file."""
        recipe, paper, title = self.recipe, self.paper, self.game.title
        duplex = None if recipe.single_sided else recipe.flip
        boards, name = paper.bound(self.boards, 1), printed("file-board", title=title)
        yield "board.pdf", write_pdf(boards, name, duplex=None if self.game.only_side() else duplex)
        pages = self.sheets(recipe.per_page)
        paired = recipe.per_page == 1 and not self.game.tables
        leaves = leaves_of(pages) if paired else [[page] for page in pages]
        duplex = duplex if len(leaves) < len(pages) else None
        sheets = paper.bound(leaves, recipe.copies)
        yield "sheets.pdf", write_pdf(sheets, printed("file-sheets", title=title), duplex=duplex)
        yield "aids.pdf", write_pdf(self._aid_pages(), printed("file-aids", title=title))
        if pages := self._pieces():
            yield "pieces.pdf", write_pdf(pages, printed("file-pieces", title=title))
        for name, pages in (("plan.pdf", self._plan()), ("answers.pdf", self.answers)):
            if pages:
                yield name, write_pdf(pages, pages[0].bookmarks[0].title)
        yield "drebo.json", encode_game(self._saved)

    def preview(self) -> dict[str, Page]:
        """Each page of a different name, upright."""
        sheets, aids, pieces = self.sheets(self.recipe.per_page), self._aid_pages(), self._pieces()
        pages: dict[str, Page] = {}
        for page in chain(*self.boards, sheets, aids, pieces, self._plan(), self.answers):
            pages.setdefault(page.bookmarks[0].title, page)
        return pages

    def _stamp(self, node: Node) -> Node:
        return Stamp(photocopied(node, self.game.colors))

    def _tagged(self, node: Node, table: int, x: float, y: float, scale: float = 1) -> Node:
        if not table:
            return node
        return place(node, place(self._stamp(table_tag(table)), x=x, y=y, scale=scale))

    @cached_property
    def boards(self) -> list[list[Page]]:
        """The pages of each table's board."""
        game, pitch = self.game, self.paper.pitch
        is_plain = game.only_side() and not effects_of(game)
        house = printed("drebo-board-note-no-effects" if is_plain else "drebo-board-note")
        note = f"{house} · {self._edition}"
        faces = {side: self._stamp(board_face(game, side, pitch)) for side in game.sides()}

        def page(table: int, side: Side) -> Page:
            marks = [self._stamp(table_marks(game, side, pitch, table))] if table else []
            return self.paper.page(side_name(side), note, faces[side], *marks)

        return [[page(table, side) for side in game.sides()] for table in self._tables]

    @cached_property
    def _sheet_halves(self) -> tuple[Node, dict[str, Node]]:
        """The screen, and the half of each sheet that is played on."""
        game = self.game
        areas = {sheet.name: self._stamp(play_area(game, Player(sheet))) for sheet in game.sheets}
        return self._stamp(screen(game)), areas

    def sheets(self, count: int) -> list[Page]:
        """Every player's sheet, `count` on a page."""
        game = self.game
        upper, areas = self._sheet_halves
        pages, parts = [], []
        for table, names in self._tables.items():
            for name in names:
                area = self._tagged(areas[name], table, 17 - WIDTH / 2, 28.4, 0.8)
                if count == 1:
                    title = printed("sheet-title", name=name)
                    pages.append(self.paper.page(title, self._edition, upper, area))
                elif count == 2:
                    parts.append(place(upper, area))
                else:
                    # Without its screen, a sheet's squares stay large enough.
                    parts.append(place(area, y=-PLAY_HEIGHT / 2 - 2))
        title = printed("file-sheets", title=game.title)
        return pages or list(self.paper.shared(title, "", parts, count))

    @cached_property
    def _aids(self) -> list[Node]:
        """One for each player, or for each table of a kit with one side."""
        game = self.game
        is_simple = game.only_side() and not effects_of(game)
        plain = self._stamp(simple_aid(game) if is_simple else aid(game))
        aids = []
        for table, sheets in self._tables.items():
            players = len(sheets) if table else TABLE
            tagged = self._tagged(plain, table, 12 - WIDTH / 2, 10 - AID_HEIGHT / 2, 0.55)
            aids += [tagged] * (1 if game.only_side() else players)
        return aids

    def stacked_aids(self, count: int) -> list[Page]:
        """The aids, on pages that are cut like those of `count` sheets."""
        name, note = printed("aid-title"), printed("drebo-credit")
        if count == 1:
            return [self.paper.page(name, note, one) for one in self._aids]
        if count == 2:
            return list(self.paper.halved(name, note, self._aids))
        return list(self.paper.shared(name, note, self._aids, count))

    def _aid_pages(self) -> list[Page]:
        if self.recipe.per_page == 4:
            return self.stacked_aids(4)
        if self.game.only_side():
            return self.stacked_aids(2)
        name, note = printed("aid-title"), printed("drebo-credit")
        halves = [place(one, y=(n % 2 - 0.5) * AID_HEIGHT) for n, one in enumerate(self._aids)]
        return [self.paper.page(name, note, *halves[n : n + 2]) for n in range(0, len(halves), 2)]

    def _pieces(self) -> list[Page]:
        if self.game.only_side():
            return []
        net = self._stamp(pieces(self.game, self.paper.pitch))
        tagged = (self._tagged(net, table, -75, -113) for table in self._tables)
        return [self.paper.page(printed("pieces-title"), self._edition, one) for one in tagged]

    def _plan(self) -> list[Page]:
        # Of one side alone, the teacher's page of print.pdf says it all.
        if self.game.only_side() or not self.game.tables:
            return []
        name = printed("file-plan", title=self.game.title)
        return [self.paper.page(name, "", self._stamp(teacher.plan(self.game)))]

    @cached_property
    def answers(self) -> list[Page]:
        """The key to sheets that show words or sums."""
        game, step = self.game, teacher.ANSWERS_A_PAGE
        if not any(
            cell.shown.strip(PIP) for sheet in game.sheets for cell in chain(*sheet.squares)
        ):
            return []
        name = printed("file-answers", title=game.title)
        groups = (game.sheets[start : start + step] for start in range(0, len(game.sheets), step))
        return [self.paper.page(name, "", self._stamp(teacher.answers(game, g))) for g in groups]
