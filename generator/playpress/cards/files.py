"""The files of printed cards: the cards in each format, the cut lines and the box."""

import dataclasses
import itertools
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from playpress.cards import machines, packaging
from playpress.cards.backs import designed_back, title_plate
from playpress.cards.box import Box
from playpress.cards.colors import PILE_COLORS
from playpress.cards.dimensions import measure
from playpress.cards.frame import CardFrame, ground, set_letter
from playpress.cards.options import BACK_DESIGNS, PrintOptions
from playpress.cards.shops import DPI
from playpress.drawing.cut_shape import Piece
from playpress.drawing.ink import in_gray
from playpress.drawing.scene import WHITE, Group, Node, Page, Path
from playpress.intake.files import is_file
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message, did_you_mean, printed
from playpress.model.reporter import Reporter
from playpress.model.saved import File
from playpress.model.units import parse_paper
from playpress.publish import imposition
from playpress.publish.calibration import calibration_pages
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
        self._reporter = reporter
        self.backs = self._backs(options.back or ("dots" if options.fold else None))
        self._packaging(Path(()))
        if options.png:
            from playpress.publish.png import require_drawable

            page = imposition.single_page(Path(()), setup)
            require_drawable(page.width, page.height, options.dpi or DPI)

    def cards_pdf(self, content: Content, only: Collection[int] = ()) -> bytes:
        """The cards, or `only` those of some numbers, on sheets or each side on its own page."""
        sets = self._sets(content)
        return self.pdf_of([[p for p in one if not only or int(p.name) in only] for one in sets])

    def pdf_of(self, sets: Sequence[Sequence[Piece]]) -> bytes:
        """Like `cards_pdf`, for any sets of pieces in the cards' shape."""
        setup = self.setup
        if setup.paper is None:
            cards = itertools.chain.from_iterable(sets)
            sides = (side for piece in cards for side in (piece.front, piece.back) if side)
            pages = [imposition.single_page(side, setup) for side in sides]
            return write_pdf(pages, self.title, subject=self.credit)
        plan, pages = imposition.plan_sheet(setup, setup.paper), []
        title = clipped(self.title, _LONGEST_FOOTER_TITLE)
        seed = printed("footer-seed", seed=str(self.options.seed))
        for number, pieces in enumerate(sets):
            lettered = printed("footer-set", letter=set_letter(number)) * (len(sets) > 1)
            pieces = [imposition.folded(piece, setup) for piece in pieces] if setup.fold else pieces
            for sheet in imposition.in_sheets(pieces, plan):
                notes = (
                    printed("footer-fold") if setup.fold else title,
                    lettered,
                    _span(sheet),
                    seed,
                )
                pages += imposition.sheet_pages(sheet, plan, *notes, self.credit)
        duplex = setup.flip if self.backs and not setup.fold else None
        return write_pdf(pages, self.title, subject=self.credit, duplex=duplex)

    def extras(self, content: Content, reporter: Reporter) -> Iterator[File]:
        """The files that only some recipes ask for."""
        options, setup, dpi = self.options, self.setup, self.options.dpi or DPI
        if not self.stack.only:
            yield from self._packaging(
                self.frame.cut_out(self.frame.front(content[0], self.stack.piles[0]))
            )
        if options.calibration:
            pages = calibration_pages(self.paper, setup.flip, setup.back_offset, setup.margin)
            yield (
                "calibration.pdf",
                write_pdf(pages, printed("calibration-title"), duplex=setup.flip),
            )
        if options.cut_file or options.cricut or setup.marks:
            yield from machines.cut_files(self._sets(content)[0], setup, reporter)
        if options.cricut:
            plan = imposition.plan_sheet(setup, self.paper)
            sheets = machines.cricut_pages(self._sets(content), plan, reporter)
            yield from _pngs("cricut", sheets, dpi, reporter, transparent=True)
        if options.tabletop:
            cards = self._sets(content, self.backs or self._backs("dots"))[0]
            for name, page, most in machines.tabletop_pages(cards, setup.cut_shape, dpi, reporter):
                yield from _pngs("tabletop", {name: page}, most, reporter, transparent=False)
        if options.svg:
            for name, page in self._single_pages(content).items():
                yield f"svg/{name}.svg", write_svg(page, f"{self.title}: {name}").encode()
        if options.png or options.shop:
            pages_by_name = self._single_pages(content)
            yield from _pngs("png", pages_by_name, dpi, reporter, transparent=not setup.bleed)
        images = options.svg or options.png or options.cricut or options.tabletop
        if self.credit and (images or setup.marks or not setup.paper):
            yield "credit.txt", f"{self.credit}\n{printed('art-terms')}\n".encode()
        if self.credit and (options.box or options.tin or options.shop or options.credit):
            reporter.note(Message("art-license"))

    def _packaging(self, sample: Node) -> list[File]:
        """A box or a tin that does not fit is an InputError."""
        options, stack, shape = self.options, self.stack, self.setup.cut_shape
        depth = len(stack.piles) * measure(options.thickness, "--thickness", 0.05, 5)
        lines = list(filter(None, (stack.blurb, options.credit, self.credit)))
        color = self.frame.colors.ground(self.frame.colors.back)
        box = Box((shape.width, shape.height), depth, sample, color, self.title, lines)
        files: list[File] = []
        if options.box:
            pages, cuts = zip(*packaging.box_pages(box, options), strict=True)
            files.append(("box.pdf", write_pdf(pages * options.copies, self.title)))
            names = ("box-cut.svg", "box-cut-2.svg")
            files += [(n, write_svg(cut).encode()) for n, cut in zip(names, cuts, strict=False)]
        if options.tin is not None:
            reach = 2 * max(math.hypot(*point) for point in shape.points())
            labels = packaging.tin_pages(box, round(reach, 1), options)
            files.append(("tin.pdf", write_pdf(labels * options.copies, self.title)))
        return files

    def _sets(self, content: Content, backs: dict[int, Node] | None = None) -> list[list[Piece]]:
        piles = self.stack.piles
        cards = [
            (n, content[n - 1], piles[n - 1]) for n in self.stack.only or range(1, len(piles) + 1)
        ]
        letters = range(self.options.copies) if self.options.copies > 1 else [None]
        return [
            [
                Piece(
                    self.frame.front(nodes, pile, letter),
                    (backs or self.backs).get(pile),
                    str(number),
                )
                for number, nodes, pile in cards
            ]
            for letter in letters
        ]

    def _backs(self, back: object) -> dict[int, Node]:
        """By pile."""
        if back is None:
            return {}
        name, piles = str(back), set(self.stack.piles)
        if name in BACK_DESIGNS:
            return {pile: self._designed_back(name, pile) for pile in piles}
        return dict.fromkeys(piles, self._picture_back(name, self._reporter))

    def _designed_back(self, design: str, pile: int) -> Node:
        colors = self.frame.colors
        color = colors.back
        if pile == 2:
            # The piles differ in their pattern as well as their color.
            design = "dots" if design == "rays" else "rays"
            color = colors.inked(PILE_COLORS[0 if color == PILE_COLORS[1] else 1])
        # Single cards have no footer to carry the art's credit.
        credit = "" if self.setup.paper else self.credit
        return designed_back(design, self.setup.cut_shape, colors.ground(color), self.title, credit)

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
        if self.options.back_title:
            picture = Group((picture, title_plate(self.title, cut_shape)))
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


def _pngs(
    folder: str, pages: dict[str, Page], dpi: float, reporter: Reporter, *, transparent: bool
) -> Iterator[File]:
    from playpress.publish.png import write_pngs

    pngs = write_pngs(list(pages.values()), dpi, transparent=transparent)
    for done, (name, png) in enumerate(zip(pages, pngs, strict=True), 1):
        reporter.progress(Message("stage-images"), done, len(pages))
        yield f"{folder}/{name}.png", png


def _span(pieces: Sequence[Piece]) -> str:
    first, last = pieces[0].name, pieces[-1].name
    if len(pieces) == 1:
        return printed("footer-card", first=first)
    unbroken = int(last) - int(first) == len(pieces) - 1
    if unbroken:
        return printed("footer-span", first=first, last=last)
    return printed("footer-cards", numbers=[piece.name for piece in pieces])
