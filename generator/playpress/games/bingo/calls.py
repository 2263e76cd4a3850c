"""For a caller who draws from a bag: the calls to cut out, and a checklist."""

from collections.abc import Callable, Iterator, Sequence

from playpress.drawing.cut_shape import CutShape, Piece
from playpress.drawing.scene import BLACK, Node, Page, Path, Text, place
from playpress.drawing.shapes import rectangle
from playpress.drawing.text import fitted
from playpress.games.bingo.art import face_in
from playpress.games.bingo.entries import name_in
from playpress.games.bingo.orders import Call
from playpress.model.messages import printed
from playpress.pipeline import measure
from playpress.pipeline.painter import Painter
from playpress.pipeline.steps import Paper
from playpress.publish.imposition import PrintSetup, in_sheets, plan_sheet, sheet_pages
from playpress.symbols.camera_names import is_camera_name
from playpress.symbols.fitting import Box

# From four across a sheet to one. The first in which all can be read is taken.
_CALL_SIZES = ((47, 38), (64, 38), (97, 38), (128, 38), (128, 68), (194, 68))
_ENTRY_SIZES = (
    *((64, 14), (97, 14), (97, 20), (128, 20), (194, 20), (194, 34), (128, 50)),
    # For the longest answers that a list may have.
    *((194, 50), (194, 68), (194, 90)),
)
# In characters. A longer answer takes the call's share of an entry, if it is the longer of the two.
_SHORT_ANSWER = 80
# A longer word does not fit a third of the widest entry.
_LONG_WORD = 30
_TICK_SIDE, _TICK_ROOM = 4.4, 8
_LABEL_SIZE = 3.6


Painting = Callable[[Call, CutShape, Painter], Node]


def slip_pages(calls: Sequence[Call], painter: Painter, paper: Paper) -> list[Page]:
    """Long clues get larger slips."""
    shape = _smallest_legible(_CALL_SIZES, _slip, calls, painter, paper)
    slips = [_slip(call, shape, painter) for call in calls]
    return list(_sheets(slips, shape, printed("bingo-cut-calls"), paper))


def checklist_pages(calls: Sequence[Call], painter: Painter, paper: Paper) -> list[Page]:
    """Long clues get larger entries."""
    shape = _smallest_legible(_ENTRY_SIZES, _entry, calls, painter, paper)
    heading = Text(printed("bingo-checklist"), 0, 1.8, 5, bold=True, anchor="middle")
    entries = [fitted(heading, shape.width - 6), *(_entry(call, shape, painter) for call in calls)]
    return list(_sheets(entries, shape, printed("bingo-tick-calls"), paper))


def _smallest_legible(
    sizes: Sequence[tuple[int, int]],
    paint: Painting,
    calls: Sequence[Call],
    painter: Painter,
    paper: Paper,
) -> CutShape:
    """Failing any, the last that fits the paper."""
    first, *larger = (CutShape("rectangle", *size) for size in sizes)
    shapes = [first, *(one for one in larger if plan_sheet(_setup(one, paper), paper.size).slots)]
    for shape in shapes[:-1]:
        trial = Painter(painter.faces, painter.frame)
        for call in calls:
            paint(call, shape, trial)
            if measure.shortfall(trial.uses) > 1:
                break
        else:
            return shape
    return shapes[-1]


def _slip(call: Call, shape: CutShape, painter: Painter) -> Node:
    return face_in(call.name, call.called, shape.width, shape.height, painter)


def _entry(call: Call, shape: CutShape, painter: Painter) -> Node:
    """A box to tick, the call, and what it marks."""
    left, height = -shape.width / 2, shape.height - 1
    tick = Path(rectangle(left + 2, -_TICK_SIDE / 2, _TICK_SIDE, _TICK_SIDE, 0.6), stroke=BLACK)
    room = shape.width - _TICK_ROOM - 1
    answer_width = max(26, room * _answer_share(call, painter))
    call_width = room - answer_width
    question = face_in(call.name, call.called, call_width, height, painter)
    kind = painter.faces.named(call.name, call.called).face.kind
    if call.called != call.shown:
        answer = face_in(call.name, call.shown, answer_width, height, painter)
    elif kind in ("text", "caption", "math") or (kind == "picture" and is_camera_name(call.name)):
        answer = Path(())
    else:
        answer = name_in(call.name, Box(answer_width - 2, height, _LABEL_SIZE), painter).node
    x = left + _TICK_ROOM
    return place(
        tick, place(question, x=x + call_width / 2), place(answer, x=x + room - answer_width / 2)
    )


def _answer_share(call: Call, painter: Painter) -> float:
    """What fits a square of a card mostly needs less room than a clue."""
    faces = painter.faces.specs[painter.faces.number(call.name)].faces
    question, answer = faces[call.called], faces[call.shown]
    text = answer.value if answer.kind == "text" else ""
    if len(text) > max(_SHORT_ANSWER, len(question.value)):
        return 2 / 3
    return 1 / 2 if any(len(word) > _LONG_WORD for word in text.split()) else 1 / 3


def _setup(shape: CutShape, paper: Paper) -> PrintSetup:
    return PrintSetup(shape, paper.size, "shared", upright=True, margin=paper.margin)


def _sheets(nodes: Sequence[Node], shape: CutShape, note: str, paper: Paper) -> Iterator[Page]:
    plan = plan_sheet(_setup(shape, paper), paper.size)
    for sheet in in_sheets(list(map(Piece, nodes)), plan):
        yield from sheet_pages(sheet, plan, note, paper.credit)
