"""Makes a DREBO game and the files of its kit."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from playpress.drawing.scene import Bookmark, Node, Page, Stamp, place
from playpress.games.drebo.art.aid import AID_HEIGHT, aid
from playpress.games.drebo.art.board import MAX_PITCH, board_face
from playpress.games.drebo.art.pieces import pieces
from playpress.games.drebo.art.sheet import play_area, screen
from playpress.games.drebo.art.style import HEIGHT, WIDTH
from playpress.games.drebo.check.fields import UNKNOWN_FIELD
from playpress.games.drebo.check.game import check_game, check_saved_game
from playpress.games.drebo.design import DEFAULT_SHEETS, design_game
from playpress.games.drebo.design.level import are_level, fewer_sheets
from playpress.games.drebo.engine import Player
from playpress.games.drebo.leaves import leaves_of, seats
from playpress.games.drebo.palette import alike_colors, colors_of, parse_palette, recolored
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import SIDES, Game, HouseRules, convert_game, encode_game
from playpress.intake.files import read_file, require_unzipped
from playpress.model.errors import InputError
from playpress.model.findings import Report, require_valid
from playpress.model.messages import Message, printed
from playpress.model.reporter import QUIET, Reporter
from playpress.model.saved import parse_json
from playpress.model.units import PRINTER_MARGIN, parse_length, parse_paper
from playpress.publish.footer import FOOTER_HEIGHT, footer
from playpress.publish.imposition import behind
from playpress.publish.pdf import write_pdf
from playpress.publish.tiling import Slot

_AID_PAGES = 2
_MIN_SCALE = 0.6
# Paper only this much larger than the drawings, such as A4, prints them at their own size.
_SLACK = 1.15
_MIN_DIE = 12
_MAX_MEGABYTES = 5


def make_game(recipe: DreboRecipe, reporter: Reporter = QUIET) -> Game:
    """The game that the recipe describes. One that breaks a rule is a RuleError."""
    _Paper(recipe)  # Refuses unusable sizes before the work is done.
    palette = parse_palette(recipe.palette) if recipe.palette else None
    reporter.progress(Message("drebo-designing"), 0, 1)
    if recipe.source is None:
        game = design_game(recipe.seed, recipe.sheets or DEFAULT_SHEETS)
    else:
        game = _reprinted(recipe, reporter)
    game = recolored(game, palette or colors_of(game))
    chosen = {k: v for k, v in recipe.chosen().items() if k in HouseRules.__struct_fields__}
    title = " ".join((recipe.title or "").split()) or game.title
    game = replace(game, title=title, rules=replace(game.rules, **chosen))
    report = check_game(game, str(recipe.source or ""))
    require_playable(report)
    for warning in (*(found.message for found in report.warnings), *alike_colors(game.colors)):
        reporter.warning(warning)
    _advise_on_sheets(game, recipe, reporter)
    reporter.progress(Message("drebo-designing"), 1, 1)
    return game


def load_game(path: Path, reporter: Reporter) -> Game:
    """A saved game that the validator passes, with a warning for each key that is ignored."""
    require_unzipped(path, "drebo.json")
    advice = Message("drebo-name-a-game")
    content = read_file(path, _MAX_MEGABYTES, advice)
    fields = parse_json(content, str(path))
    report = check_saved_game(fields, str(path))
    require_playable(report)
    for found in report.warnings:
        if found.code == UNKNOWN_FIELD:
            reporter.warning(found.message.at(path))
    return convert_game(fields, str(path))


def kit_files(game: Game, recipe: DreboRecipe) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file."""
    paper = _Paper(recipe)
    duplex = None if recipe.single_sided else recipe.flip
    boards = paper.bound([_board_pages(game, paper)], 1)
    yield "board.pdf", write_pdf(boards, f"{game.title}: board", duplex=duplex)
    leaves = leaves_of(_sheet_pages(game, paper))
    sheets = paper.bound(leaves, recipe.copies)
    duplex = duplex if len(leaves) < len(game.sheets) else None
    yield "sheets.pdf", write_pdf(sheets, f"{game.title}: sheets", duplex=duplex)
    yield "aids.pdf", write_pdf([_aids_page(game, paper)] * _AID_PAGES, f"{game.title}: aids")
    yield "pieces.pdf", write_pdf([_pieces_page(game, paper)], f"{game.title}: die and token")
    yield "drebo.json", encode_game(game)


def preview_pages(game: Game, recipe: DreboRecipe) -> dict[str, Page]:
    """Each different page of the kit, upright, under a name such as "Sheet 1A"."""
    paper = _Paper(recipe)
    pages = [*_board_pages(game, paper), *_sheet_pages(game, paper)]
    pages += [_aids_page(game, paper), _pieces_page(game, paper)]
    return {page.bookmarks[0].title: page for page in pages}


def _reprinted(recipe: DreboRecipe, reporter: Reporter) -> Game:
    game = load_game(recipe.locate(recipe.source or ""), reporter)
    path, count = str(recipe.source), len(game.sheets)
    if "seed" in recipe.chosen():
        raise InputError(Message("drebo-seed-with-file", path=path))
    if (recipe.sheets or 0) > count:
        raise InputError(Message("drebo-too-few-sheets", path=path, count=count))
    return replace(game, sheets=fewer_sheets(game.sheets, recipe.sheets or count))


def _advise_on_sheets(game: Game, recipe: DreboRecipe, reporter: Reporter) -> None:
    count = len(game.sheets)
    if recipe.sheets and count < DEFAULT_SHEETS and not are_level(game, game.sheets):
        advice = None if recipe.source else Message("drebo-level-counts")
        reporter.warning(Message("drebo-not-level", count=count, advice=advice))
    if (seated := seats(count, recipe)) < count:
        reporter.note(Message("drebo-fewer-seats", count=count, seats=seated))


def require_playable(report: Report) -> None:
    """Raise a RuleError that lists the errors, if there are any."""
    code = "drebo-unplayable" if report.path else "drebo-unplayable-design"
    require_valid(report, Message(code, path=report.path))


class _Paper:
    """Puts drawings in the middle of the recipe's paper."""

    def __init__(self, recipe: DreboRecipe) -> None:
        self.recipe = recipe
        self.size = parse_paper(recipe.paper)
        width, height = (side - 2 * PRINTER_MARGIN for side in self.size)
        fit = min((width - 1) / WIDTH, (height - 2 * FOOTER_HEIGHT) / HEIGHT)
        if fit < _MIN_SCALE:
            raise InputError(Message("drebo-small-paper", paper=recipe.paper))
        self.scale = 1.0 if 1 <= fit < _SLACK else fit
        # The edge of the die and of a square, before scaling.
        self.pitch = MAX_PITCH if recipe.die_size is None else self._pitch_of(recipe.die_size)

    def _pitch_of(self, die_size: str | float) -> float:
        edge, largest = parse_length(die_size, "--die-size"), MAX_PITCH * self.scale
        if not _MIN_DIE <= edge <= largest:
            sizes = {"low": _MIN_DIE, "high": int(largest), "given": die_size}
            raise InputError(Message("drebo-die-size", paper=self.recipe.paper, **sizes))
        return edge / self.scale

    def page(self, name: str, note: str, *nodes: Node) -> Page:
        drawing = place(*nodes, x=self.size[0] / 2, y=self.size[1] / 2, scale=self.scale)
        return Page(*self.size, (drawing, footer(self.size, note, name)), (Bookmark(name),))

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


def _edition(game: Game) -> str:
    return game.title if game.seed is None else f"{game.title} · seed {game.seed}"


def _board_pages(game: Game, paper: _Paper) -> list[Page]:
    note = printed("drebo-board-note") + f" · {_edition(game)}"
    return [
        paper.page(f"{side.title()} side", note, board_face(game, side, paper.pitch))
        for side in SIDES
    ]


def _sheet_pages(game: Game, paper: _Paper) -> list[Page]:
    upper = screen(game)
    areas = {sheet.name: Stamp(play_area(game, Player(sheet))) for sheet in game.sheets}
    return [paper.page(f"Sheet {n}", _edition(game), upper, area) for n, area in areas.items()]


def _aids_page(game: Game, paper: _Paper) -> Page:
    one = Stamp(aid(game))
    aids = (place(one, y=way * AID_HEIGHT / 2) for way in (-1, 1))
    return paper.page("Player aids", printed("drebo-credit"), *aids)


def _pieces_page(game: Game, paper: _Paper) -> Page:
    return paper.page("Die and token", _edition(game), pieces(game, paper.pitch))
