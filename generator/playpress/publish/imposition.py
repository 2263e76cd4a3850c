"""Puts pieces on sheets, with their backs, bleed and cutting guides; or one on each page."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from playpress.drawing.cut_shape import CutShape, Piece
from playpress.drawing.scene import BLACK, Curve, Group, Node, Page, Path, place, placing
from playpress.drawing.shapes import line, rectangle, transformed
from playpress.model.units import PRINTER_MARGIN, Point
from playpress.publish import cutters
from playpress.publish.footer import FOOTER_HEIGHT, footer
from playpress.publish.tiling import Slot, half_sides, tile

Cut = Literal["line", "marks", "shared", "none"]

CUT_GRAY = "#999999"
CUT_WIDTH = 0.2
# Around each half of a folded pair, for a fold that is a little off.
_FOLD_GAP = 2.0
# Backs that touch run this far past the outer cuts, so that drift leaves no white edge.
_BACK_OVERRUN = 2.0
_MARK_GAP, _MARK_LENGTH = 0.5, 2.5
# The bleed of a triangle's corner reaches this many times as far as that of its edges.
_SHARP_CORNER = 2
# Space between neighbors' bleeds: the widest that costs no card is taken.
_SPACINGS = (4.0, 3.0, 2.0, 1.5, 1.0)


@dataclass(frozen=True)
class PrintSetup:
    """How pieces of one shape are printed."""

    cut_shape: CutShape
    # None gives each piece a page of its own.
    paper: Point | None
    cut: Cut = "line"
    bleed: float = 0.0
    flip: Literal["long", "short"] = "long"
    back_offset: Point = (0.0, 0.0)
    # A cutting machine's reach, in the middle of the paper.
    area: Point | None = None
    # Pieces that are read on the sheet are never turned to fit.
    upright: bool = False
    margin: float = PRINTER_MARGIN
    # Each back lies beside its front, to be folded behind it.
    fold: bool = False
    # A Silhouette cutter's registration marks: 3, 4 or none.
    marks: int = 0


@dataclass(frozen=True)
class SheetPlan:
    """Where the pieces of a full sheet lie. There are no slots if a piece does not fit."""

    setup: PrintSetup
    paper: Point
    slots: tuple[Slot, ...]
    # Between the cuts of neighbors.
    spacing: float
    footer_at_side: bool
    center: Point


def plan_sheet(setup: PrintSetup, paper: Point) -> SheetPlan:
    """The fullest sheet, with the footer moved to the side if that gains a piece."""
    if setup.fold:
        setup = replace(setup, cut_shape=_pair_shape(setup), cut="shared", bleed=0)
    spacings = [2 * setup.bleed + spacing for spacing in _SPACINGS]
    if setup.cut == "shared":
        spacings = [0.0]
    elif setup.bleed >= _SPACINGS[-1]:
        spacings.append(2 * setup.bleed)
    plans = (_plan(setup, paper, spacing, side) for side in (False, True) for spacing in spacings)
    return max(plans, key=lambda plan: len(plan.slots))


def _plan(setup: PrintSetup, paper: Point, spacing: float, at_side: bool) -> SheetPlan:
    reach = setup.bleed + (_MARK_GAP + _MARK_LENGTH if setup.cut == "marks" else 0)
    if setup.cut_shape.kind == "hexagon":
        reach *= setup.cut_shape.height / setup.cut_shape.width
    elif setup.cut_shape.kind == "polygon":
        reach *= _SHARP_CORNER
    reach = max(reach, CUT_WIDTH if setup.cut == "line" else 0)
    taken = (FOOTER_HEIGHT, 0.0) if at_side else (0.0, FOOTER_HEIGHT)
    room = [side - 2 * setup.margin - strip for side, strip in zip(paper, taken, strict=True)]
    if setup.marks:
        # The marks take the footer's place. Cards keep off their rows, or else off their columns.
        clear = (cutters.MARK_ZONE, cutters.INSET)[:: 1 if at_side else -1]
        room = [side - 2 * max(edge, setup.margin) for side, edge in zip(paper, clear, strict=True)]
        taken = (0.0, 0.0)
    x, y = ((side - strip) / 2 for side, strip in zip(paper, taken, strict=True))
    width, height = map(min, room, setup.area or room)
    boxed = setup.marks > 0 and setup.cut_shape.kind == "rectangle"
    grid = boxed or setup.cut in ("marks", "shared")
    sides = (width - 2 * reach, height - 2 * reach)
    slots = tile(setup.cut_shape, *sides, spacing, grid_only=grid, may_turn=not setup.upright)
    moved = tuple(Slot(slot.x + x, slot.y + y, slot.angle) for slot in slots)
    return SheetPlan(setup, paper, moved, spacing, at_side, (x, y))


def filling_size(setup: PrintSetup, paper: Point, turned: bool, has_backs: bool) -> Point:
    """The sides nearest to the piece's own at which pieces that touch leave no paper over."""
    edge = setup.margin + (_BACK_OVERRUN if has_backs else 0)
    room = (paper[0] - 2 * edge, paper[1] - 2 * edge - FOOTER_HEIGHT)
    across, down = room[::-1] if turned else room
    shape = _pair_shape(setup) if setup.fold else setup.cut_shape
    width = across / max(1, round(across / shape.width))
    height = down / max(1, round(down / shape.height))
    if setup.fold:
        width, height = width / 2 - 2 * _fold_gap(setup), height - 2 * _fold_gap(setup)
    return (math.floor(width), math.floor(height))


def in_sheets(pieces: Sequence[Piece], plan: SheetPlan) -> list[Sequence[Piece]]:
    """The pieces of each sheet."""
    count = len(plan.slots)
    return [pieces[start : start + count] for start in range(0, len(pieces), count)]


def sheet_pages(pieces: Sequence[Piece], plan: SheetPlan, *notes: str) -> Iterator[Page]:
    """The front of one sheet, with the notes in its footer; then its back, if it has one."""
    strip = footer(plan.paper, *notes, at_side=plan.footer_at_side, margin=plan.setup.margin)
    if plan.setup.marks:
        strip = cutters.registration_marks(plan.paper, plan.setup.marks)
    yield Page(*plan.paper, (*fronts(pieces, plan), *_guides(plan, len(pieces)), strip))
    if any(piece.back for piece in pieces):
        yield Page(*plan.paper, (_backs(pieces, plan),))


def fronts(pieces: Sequence[Piece], plan: SheetPlan) -> list[Node]:
    """The fronts of one sheet in their places, without guides or footer."""
    clip = plan.setup.cut_shape.curve(plan.setup.bleed)
    return [_in_slot(p.front, slot, clip) for p, slot in zip(pieces, plan.slots, strict=False)]


def folded(piece: Piece, setup: PrintSetup) -> Piece:
    """A front with its back beside it, as one piece. It is cut out once it is glued."""
    shape, pair = setup.cut_shape, _pair_shape(setup)
    left, right = Slot(-pair.width / 4, 0), Slot(pair.width / 4, 0)
    front = _in_slot(piece.front, left, shape.curve(setup.bleed))
    behind_clip = shape.from_behind().curve(_fold_gap(setup) - 0.5)
    back = _in_slot(piece.back or Path(()), right, behind_clip)
    cut = place(Path(shape.curve(), stroke=CUT_GRAY, width=CUT_WIDTH), x=left.x)
    crease = line((0, -pair.height / 2), (0, pair.height / 2))
    dashes = Path(crease, stroke=CUT_GRAY, width=CUT_WIDTH, dash=(2, 1.5))
    return Piece(Group((front, back, cut, dashes)), name=piece.name)


def _fold_gap(setup: PrintSetup) -> float:
    return max(setup.bleed + 0.5, _FOLD_GAP)


def _pair_shape(setup: PrintSetup) -> CutShape:
    shape, gap = setup.cut_shape, _fold_gap(setup)
    return CutShape("rectangle", 2 * shape.width + 4 * gap, shape.height + 2 * gap)


def cut_paths(plan: SheetPlan, count: int, color: str = CUT_GRAY) -> list[Path]:
    """The outlines of the first `count` pieces of a sheet."""
    curve = plan.setup.cut_shape.curve()
    moves = (placing(slot.x, slot.y, angle=slot.angle) for slot in plan.slots[:count])
    return [Path(transformed(curve, move), stroke=color, width=CUT_WIDTH) for move in moves]


def behind(slot: Slot, paper: Point, flip: str) -> Slot:
    """The place on the other side of the sheet, with its top at the same edge of the piece."""
    width, height = paper
    if (flip == "long") == (height >= width):
        return Slot(width - slot.x, slot.y, -slot.angle)
    return Slot(slot.x, height - slot.y, 180 - slot.angle)


def single_page(scene: Node, setup: PrintSetup) -> Page:
    """One side of one piece on a page that is just its size, bleed included."""
    cut_shape, bleed = setup.cut_shape, setup.bleed
    width, height = cut_shape.width + 2 * bleed, cut_shape.height + 2 * bleed
    nodes = [scene if bleed else Group((scene,), clip=cut_shape.curve())]
    if setup.cut == "line":
        nodes.append(Path(cut_shape.curve(-CUT_WIDTH / 2), stroke=CUT_GRAY, width=CUT_WIDTH))
    return Page(width, height, (place(*nodes, x=width / 2, y=height / 2),), trim=bleed)


def _in_slot(scene: Node, slot: Slot, clip: Curve) -> Node:
    return Group((scene,), placing(slot.x, slot.y, angle=slot.angle), clip)


def _backs(pieces: Sequence[Piece], plan: SheetPlan) -> Node:
    # Backs take all the bleed there is room for, and no cut line, so that drift does not show.
    bleeds = [plan.spacing / 2] if plan.spacing else [_BACK_OVERRUN, 0.0]
    clips = [plan.setup.cut_shape.from_behind().curve(bleed) for bleed in bleeds]
    backs = [
        _in_slot(piece.back, behind(slot, plan.paper, plan.setup.flip), clip)
        for clip in clips
        for piece, slot in zip(pieces, plan.slots, strict=False)
        if piece.back
    ]
    x, y = plan.setup.back_offset
    width, height = (side - 2 * plan.setup.margin for side in plan.paper)
    printable = rectangle(plan.setup.margin, plan.setup.margin, width, height)
    return Group(tuple(backs), placing(x, y), printable)


def _guides(plan: SheetPlan, count: int) -> Sequence[Path]:
    if plan.setup.cut == "marks":
        return [Path(_crop_marks(plan, count), stroke=BLACK, width=CUT_WIDTH / 2)]
    return [] if plan.setup.cut == "none" else cut_paths(plan, count)


def _crop_marks(plan: SheetPlan, count: int) -> Curve:
    """Short lines around the block of pieces, in line with each cut."""
    slots = plan.slots[:count]
    half = half_sides(plan.setup.cut_shape, slots[0])
    edges = [
        sorted({round(slot[axis] + side * half[axis], 4) for slot in slots for side in (-1, 1)})
        for axis in (0, 1)
    ]
    marks: Curve = ()
    for axis in (0, 1):
        across = edges[1 - axis]
        for edge, outward in ((across[0], -1), (across[-1], 1)):
            start = edge + math.copysign(plan.setup.bleed + _MARK_GAP, outward)
            for at in edges[axis]:
                ends = [(at, start), (at, start + outward * _MARK_LENGTH)]
                marks += line(*((b, a) if axis else (a, b) for a, b in ends))
    return marks
