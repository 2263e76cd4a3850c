"""Settles the card and how it goes on paper, before any slow work starts."""

import dataclasses
import math

from playpress.cards.dimensions import SMALLEST_CARD, CardFormat, Dimensions, dimensions_of, measure
from playpress.cards.frame import LETTERED_RIM
from playpress.cards.options import PrintOptions
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.options import Length
from playpress.model.units import INCH, Point, parse_paper
from playpress.publish.cutters import INSET, THICKNESS
from playpress.publish.imposition import Cut, PrintSetup, filling_size, plan_sheet

# The print-then-cut area of the older machines, which the newer ones can do too.
CRICUT_AREA = (6.75 * INCH, 9.25 * INCH)
_MAX_DRIFT = 10.0


def print_setup(options: PrintOptions, usual: CardFormat) -> tuple[Dimensions, PrintSetup]:
    """The card that the options ask for, or else the `usual` one."""
    for sides in usual.sizes:
        dimensions = dimensions_of(options, sides, usual.shape)
        setup = _setup(options, dimensions, usual.shares_cuts)
        if setup.paper is None or plan_sheet(setup, setup.paper).slots:
            break
    else:
        raise InputError(_too_large(options, dimensions.describe()))
    if options.copies > 1 and dimensions.rim < LETTERED_RIM:
        raise InputError(Message("copies-need-rim", rim=LETTERED_RIM))
    return dimensions, setup


def filling_sheet(options: PrintOptions, size: Point, shape: str) -> Point:
    """The card near this size that fills whole sheets. Only cards that touch are stretched."""
    if options.size or options.shop or options.shape not in (None, shape):
        return size
    setup = _setup(options, dimensions_of(options, size, shape), shares_cuts=True)
    if setup.paper is None or setup.area or not (setup.fold or setup.cut == "shared"):
        return size

    def misfit(sides: Point) -> float:
        return sum(abs(math.log(side / wanted)) for side, wanted in zip(sides, size, strict=True))

    has_backs = options.back is not None and not options.fold
    sizes = [filling_size(setup, setup.paper, turned, has_backs) for turned in (False, True)]
    if shape == "square":
        sizes = [(min(sides), min(sides)) for sides in sizes]
    usable = (sides for sides in sizes if min(sides) >= SMALLEST_CARD)
    return min(usable, key=misfit, default=size)


def _too_large(options: PrintOptions, card: Message) -> Message:
    if options.fold:
        return Message("pair-exceeds-paper", card=card, paper=options.paper)
    if options.cricut:
        return Message("card-exceeds-cricut", card=card)
    return Message("card-exceeds-paper", card=card, paper=options.paper)


def _setup(options: PrintOptions, dimensions: Dimensions, shares_cuts: bool) -> PrintSetup:
    alone = options.has_page_for_each()
    paper = parse_paper(options.sheet())
    _refuse_clashes(options, alone)
    marks = 4 if options.four_marks else 3 if options.silhouette else 0
    unguided = options.cricut or marks or (alone and dimensions.bleed)
    cut_shape = dimensions.cut_shape
    may_touch = cut_shape.kind in ("rectangle", "polygon") and not dimensions.bleed
    cut: Cut = "line"
    if options.cut:
        cut = options.cut
    elif unguided:
        cut = "none"
    elif shares_cuts and may_touch and not (alone or options.fold or options.cut_file):
        cut = "shared"
    if alone and cut in ("marks", "shared"):
        raise InputError(Message("cut-needs-sheets", cut=cut))
    if cut == "shared" and not may_touch:
        raise InputError(Message("cut-needs-touching"))
    if cut in ("shared", "marks"):
        # Straight cuts leave square corners.
        cut_shape = dataclasses.replace(cut_shape, corner=0.0)
    area = CRICUT_AREA if options.cricut else None
    offset = _offset(options.back_offset)
    setup = PrintSetup(
        cut_shape, None if alone else paper, cut, dimensions.bleed, options.flip, offset
    )
    return dataclasses.replace(
        setup, area=area, margin=options.edge(), fold=options.fold, marks=marks
    )


def _refuse_clashes(options: PrintOptions, alone: bool) -> None:
    """Each of these lays out the sheet in its own way."""
    ways = {
        "--cricut": options.cricut,
        "--silhouette": options.silhouette or options.four_marks,
        "--fold": options.fold,
    }
    chosen = [flag for flag, on in ways.items() if on]
    if chosen and alone:
        raise InputError(Message("way-needs-sheets", flag=chosen[0]))
    if options.fold and options.cut_file:
        chosen.append("--cut-file")
    if chosen and options.cut in ("marks", "shared") and not options.cricut:
        chosen.append("--cut")
    if len(chosen) > 1:
        raise InputError(Message("ways-clash", flags=chosen))
    if ways["--silhouette"] and options.edge() > INSET - THICKNESS / 2:
        raise InputError(Message("marks-in-margin", most=INSET - THICKNESS / 2))


def _offset(value: Length | None) -> Point:
    if value is None:
        return (0.0, 0.0)
    parts = str(value).split(",")
    if len(parts) != 2:
        raise InputError(Message("offset-not-two", value=str(value)))
    x, y = (measure(part, "--back-offset", -_MAX_DRIFT, _MAX_DRIFT) for part in parts)
    return (x, y)
