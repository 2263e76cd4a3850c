"""The files of printed cards: the cards in each format, the cut lines and the box."""

import dataclasses
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from playpress.cards.backs import designed_back
from playpress.cards.box import Box, Net
from playpress.cards.colors import PILE_COLORS
from playpress.cards.dimensions import measure
from playpress.cards.frame import CardFrame, ground, set_letter
from playpress.cards.options import BACK_DESIGNS, PrintOptions
from playpress.cards.setup import CRICUT_AREA
from playpress.cards.shops import DPI
from playpress.drawing.cut_shape import Piece
from playpress.drawing.ink import in_gray
from playpress.drawing.scene import BLACK, WHITE, Group, Node, Page, Path, place
from playpress.intake.files import is_file
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message, did_you_mean
from playpress.model.reporter import Reporter
from playpress.model.saved import File
from playpress.model.units import PRINTER_MARGIN, Point, parse_paper
from playpress.publish import imposition
from playpress.publish.calibration import calibration_pages
from playpress.publish.footer import FOOTER_HEIGHT, footer
from playpress.publish.pdf import write_pdf
from playpress.publish.svg import write_svg
from playpress.symbols.pictures import load_backdrop

# The most that a back runs past the cut on a sheet, beyond the bleed.
_BACK_OVERRUN = 2.0
_LONGEST_FOOTER_TITLE = 48


# What is on each card.
Content = Sequence[Sequence[Node]]


@dataclass(frozen=True)
class Stack:
    """A game's cards, as far as their backs, footers and box have to know them."""

    title: str
    # Of each card: 1 or 2, or 0 if there is only one pile.
    piles: Sequence[int]
    # A line for the box.
    blurb: str
    credit: str
    # The cards that print, counted from 1, if not all do.
    only: Sequence[int] = ()


class CardFiles:
    """Made before the cards are laid out, so that a bad back or box is refused quickly."""

    def __init__(
        self,
        stack: Stack,
        frame: CardFrame,
        setup: imposition.PrintSetup,
        options: PrintOptions,
        reporter: Reporter,
    ) -> None:
        self.stack, self.frame, self.setup, self.options = stack, frame, setup, options
        self.title, self.credit = stack.title, stack.credit
        self.paper = parse_paper(options.sheet())
        self.backs = self._backs(reporter)
        if options.box:
            self._box_pages(Path(()))  # Refuses a box that is too large for the paper.

    def cards_pdf(self, content: Content) -> bytes:
        """The cards on sheets, or each side on a page of its own."""
        if self.setup.paper is None:
            cards = itertools.chain.from_iterable(self._sets(content))
            sides = (side for piece in cards for side in (piece.front, piece.back) if side)
            pages = [imposition.single_page(side, self.setup) for side in sides]
            return write_pdf(pages, self.title, subject=self.credit)
        sheets = imposition.plan_sheet(self.setup, self.setup.paper)
        title = clipped(self.title, _LONGEST_FOOTER_TITLE)
        pages = []
        for number, pieces in enumerate(self._sets(content)):
            lettered = f"set {set_letter(number)}" if self.options.copies > 1 else ""
            for sheet in imposition.in_sheets(pieces, sheets):
                notes = (title, lettered, _span(sheet), f"seed {self.options.seed}")
                pages += imposition.sheet_pages(sheet, sheets, *notes, self.credit)
        duplex = self.setup.flip if self.backs else None
        return write_pdf(pages, self.title, subject=self.credit, duplex=duplex)

    def extras(self, content: Content, reporter: Reporter) -> Iterator[File]:
        """The files that only some recipes ask for."""
        options = self.options
        if options.box and not self.stack.only:
            sample = self.frame.cut_out(self.frame.front(content[0], self.stack.piles[0]))
            yield "box.pdf", write_pdf(self._box_pages(sample) * options.copies, self.title)
        if options.calibration:
            pages = calibration_pages(self.paper, self.setup.flip, self.setup.back_offset)
            yield "calibration.pdf", write_pdf(pages, "Calibration", duplex=self.setup.flip)
        if options.cut_file or options.cricut:
            yield from self._cut_files(content)
        if options.cricut:
            yield from _pngs("cricut", self._cricut_pages(content), reporter, transparent=True)
        if options.svg:
            for name, page in self._single_pages(content).items():
                yield f"svg/{name}.svg", write_svg(page, f"{self.title}: {name}").encode()
        if options.png or options.shop:
            pages_by_name = self._single_pages(content)
            yield from _pngs("png", pages_by_name, reporter, transparent=not self.setup.bleed)
        if self.credit and (options.svg or options.png or options.cricut or not self.setup.paper):
            yield "credit.txt", f"{self.credit}\n".encode()

    def _sets(self, content: Content) -> list[list[Piece]]:
        piles = self.stack.piles
        cards = [
            (n, content[n - 1], piles[n - 1]) for n in self.stack.only or range(1, len(piles) + 1)
        ]
        letters = range(self.options.copies) if self.options.copies > 1 else [None]
        return [
            [
                Piece(self.frame.front(nodes, pile, letter), self.backs.get(pile), str(number))
                for number, nodes, pile in cards
            ]
            for letter in letters
        ]

    def _backs(self, reporter: Reporter) -> dict[int, Node]:
        """By pile."""
        if self.options.back is None:
            return {}
        name, piles = str(self.options.back), set(self.stack.piles)
        if name in BACK_DESIGNS:
            return {pile: self._designed_back(name, pile) for pile in piles}
        return dict.fromkeys(piles, self._picture_back(name, reporter))

    def _designed_back(self, design: str, pile: int) -> Node:
        colors = self.frame.colors
        color = colors.back
        if pile == 2:
            # The piles differ in their pattern as well as their color.
            design = "dots" if design == "rays" else "rays"
            color = colors.inked(PILE_COLORS[0 if color == PILE_COLORS[1] else 1])
        # Single cards have no footer to carry the art's credit.
        credit = "" if self.setup.paper else self.credit
        return designed_back(design, self.setup.cut_shape, color, self.title, credit)

    def _picture_back(self, name: str, reporter: Reporter) -> Node:
        path, cut_shape, colors = self.options.locate(name), self.setup.cut_shape, self.frame.colors
        if not is_file(path):
            hint = did_you_mean(name, BACK_DESIGNS)
            raise InputError(Message("back-unknown", name=name, hint=hint, designs=BACK_DESIGNS))
        overrun = 2 * (self.setup.bleed + (_BACK_OVERRUN if self.setup.paper else 0))
        safe = min(cut_shape.width, cut_shape.height) - 2 * self.frame.rim
        art = load_backdrop(
            path, cut_shape.width + overrun, cut_shape.height + overrun, safe, reporter
        )
        picture = Group((ground(cut_shape, colors.back if self.options.back_color else WHITE), art))
        return picture if colors.colorful else in_gray(picture)

    def _single_pages(self, content: Content) -> dict[str, Page]:
        setup = dataclasses.replace(self.setup, cut="none") if self.setup.bleed else self.setup
        digits = max(2, len(str(len(self.stack.piles))))
        scenes: dict[str, Node] = {}
        for number, pieces in enumerate(self._sets(content)):
            letter = set_letter(number) if self.options.copies > 1 else ""
            scenes |= {f"card-{letter}{piece.name.zfill(digits)}": piece.front for piece in pieces}
        scenes |= {f"back-{pile}" if pile else "back": back for pile, back in self.backs.items()}
        return {name: imposition.single_page(scene, setup) for name, scene in scenes.items()}

    def _cut_files(self, content: Content) -> Iterator[File]:
        if self.setup.paper is None:
            cut = Path(self.setup.cut_shape.curve(), stroke=BLACK, width=imposition.CUT_WIDTH)
            page = imposition.single_page(cut, dataclasses.replace(self.setup, cut="none"))
            yield "cut.svg", write_svg(page, "Cut line").encode()
            return
        sheets = imposition.plan_sheet(self.setup, self.setup.paper)
        counts = dict.fromkeys(map(len, imposition.in_sheets(self._sets(content)[0], sheets)))
        for name, count in zip(("cut.svg", "cut-last-sheet.svg"), counts, strict=False):
            page = Page(*sheets.paper, tuple(imposition.cut_paths(sheets, count, BLACK)))
            yield name, write_svg(page, "Cut lines").encode()

    def _cricut_pages(self, content: Content) -> dict[str, Page]:
        """Just the cutter's area, since its software prints the sheet with marks of its own."""
        plan = imposition.plan_sheet(self.setup, self.paper)
        x, y = (side / 2 - middle for side, middle in zip(CRICUT_AREA, plan.center, strict=True))
        sheets = (s for pieces in self._sets(content) for s in imposition.in_sheets(pieces, plan))
        scenes = (place(*imposition.fronts(sheet, plan), x=x, y=y) for sheet in sheets)
        return {f"sheet-{n:02}": Page(*CRICUT_AREA, (scene,)) for n, scene in enumerate(scenes, 1)}

    def _box_pages(self, sample: Node) -> list[Page]:
        size, stack = (self.setup.cut_shape.width, self.setup.cut_shape.height), self.stack
        depth = len(stack.piles) * measure(self.options.thickness, "--thickness", 0.05, 5)
        box = Box(
            size, depth, sample, self.frame.colors.back, self.title, (stack.blurb, self.credit)
        )
        for nets in ([box.whole()], box.halves()):
            if pages := [page for net in nets if (page := _net_page(net, self.paper))]:
                return pages
        sides = dict(zip(("width", "height", "depth"), box.inside, strict=True))
        raise InputError(Message("box-exceeds-paper", paper=self.options.sheet(), **sides))


def _net_page(net: Net, paper: Point) -> Page | None:
    width, height = paper[0] - 2 * PRINTER_MARGIN, paper[1] - 2 * PRINTER_MARGIN - FOOTER_HEIGHT
    for angle, sides in ((0, (net.width, net.height)), (-90, (net.height, net.width))):
        if sides[0] < width and sides[1] < height:
            drawing = place(net.node, x=paper[0] / 2, y=PRINTER_MARGIN + height / 2, angle=angle)
            advice = "Cut the solid line, fold the dashed ones away from you, and glue the tab"
            return Page(*paper, (drawing, footer(paper, advice)))
    return None


def _pngs(
    folder: str, pages: dict[str, Page], reporter: Reporter, *, transparent: bool
) -> Iterator[File]:
    from playpress.publish.png import write_pngs

    pngs = write_pngs(list(pages.values()), DPI, transparent=transparent)
    for done, (name, png) in enumerate(zip(pages, pngs, strict=True), 1):
        reporter.progress(Message("stage-images"), done, len(pages))
        yield f"{folder}/{name}.png", png


def _span(pieces: Sequence[Piece]) -> str:
    first, last = pieces[0].name, pieces[-1].name
    if len(pieces) == 1:
        return f"card {first}"
    unbroken = int(last) - int(first) == len(pieces) - 1
    return f"cards {first}–{last}" if unbroken else f"cards {', '.join(p.name for p in pieces)}"
