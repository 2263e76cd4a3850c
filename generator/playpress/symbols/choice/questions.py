"""Which column a game asks, and which one answers. It is decided once, for the whole list."""

from collections.abc import Mapping, Sequence
from statistics import fmean, median

from playpress.drawing.scripts import has_han
from playpress.model.errors import InputError, clipped
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.choice.columns import find_column, is_filled
from playpress.symbols.lists.headings import Heading, hint_of
from playpress.symbols.specs import PICTURE_COLUMN, FaceSpec, Question, SymbolSet, SymbolSpec
from playpress.symbols.table import Table

# What --ask and --answer call the pictures, whatever their column's header is.
PICTURE = "picture"
# A column holds clues if its texts have more characters than this, and so many times another's.
_CLUE_LENGTH, _CLUE_LEAD = 20, 1.5
# After a question mark, the answer is called only if it is too long for a square.
_LONG_ANSWER = 100
_QUOTED_LENGTH = 30

_Faces = Mapping[int, Sequence[FaceSpec]]


def named_column(table: Table, flag: str, name: str | None, picture_column: int) -> int | None:
    """The column that --ask or --answer names."""
    if name is None:
        return None
    headers = {c.name.casefold() for at, c in enumerate(table.columns) if is_filled(table.rows, at)}
    if name.strip().casefold() == PICTURE and PICTURE not in headers:
        return picture_column
    return find_column(table, flag, name)


def question_of(
    table: Table,
    specs: Sequence[SymbolSpec],
    columns: Sequence[int],
    given: tuple[int | None, int | None],
    *,
    long_answers: bool,
) -> Question | None:
    """What is not `given` by --ask and --answer is guessed. One column makes no questions."""
    ask, answer = given
    if ask is not None and ask == answer:
        raise InputError(Message("question-same-column"))
    if len(columns) < 2:
        return None
    faces = {c: [f for spec in specs for f in spec.faces if f.column == c] for c in columns}
    first, second, *rest = columns
    if answer is None and ask is None:
        answer = _picture_or_number(faces, [second, first, *rest])
        if answer is None:
            answer = first if _is_backward(table, faces, first, second, long_answers) else second
    elif answer is None:
        others = [column for column in columns if column != ask]
        answer = _picture_or_number(faces, others)
        if answer is None:
            answer = others[0]
    if ask is None:
        ask = next(column for column in columns if column != answer)
    return Question(ask, answer)


def _picture_or_number(faces: _Faces, columns: Sequence[int]) -> int | None:
    """A column without faces is that of the pictures that are still to be found."""
    fullest = max(map(len, faces.values()))
    # A few pictures only illustrate some of the rows.
    columns = [c for c in columns if not faces[c] or 2 * len(faces[c]) >= fullest]
    pictures = [c for c in columns if not faces[c] or _mostly([f.kind != "text" for f in faces[c]])]
    numbers = [c for c in columns if _mostly([face.value.isdecimal() for face in faces[c]])]
    return next(iter(pictures + numbers), None)


def _is_backward(table: Table, faces: _Faces, first: int, second: int, long_answers: bool) -> bool:
    """Whether the answers come first: by the headers, or as short terms before long clues."""
    headings = [hint_of(table.columns[column].name) for column in (first, second)]
    if headings[0] is Heading.ANSWER or headings[1] is Heading.QUESTION:
        return True
    asks = _mostly([face.value.endswith(("?", "？", "؟")) for face in faces[first]])
    if long_answers:
        return False
    least = _LONG_ANSWER if asks else _CLUE_LENGTH
    terms, clues = _lengths(faces[first]), _lengths(faces[second])
    # A few very long cells do not make a column of short ones the clues.
    return fmean(clues) > max(least, _CLUE_LEAD * fmean(terms)) and median(clues) > median(terms)


def _mostly(found: Sequence[bool]) -> bool:
    return 2 * sum(found) > len(found)


def _lengths(faces: Sequence[FaceSpec]) -> list[int]:
    """A formula prints shorter than it is written, and a Chinese character says more."""
    texts = ["" if "\\" in face.value else face.value for face in faces]
    return [2 * len(text) if has_han(text) else len(text) for text in texts]


def has_pictures_beside_words(specs: Sequence[SymbolSpec], columns: Sequence[int]) -> bool:
    """Whether the emoji that are typed beside words are enough to count as a column."""
    found = [spec.face_in(PICTURE_COLUMN) is not None for spec in specs]
    return _mostly(found) or (any(found) and len(columns) == 1)


def question_faces(
    symbol_set: SymbolSet, specs: Sequence[SymbolSpec], reporter: Reporter
) -> list[tuple[int, int]]:
    """The indexes of each symbol's question and answer. If one is missing, the other is both."""
    question = symbol_set.question
    if symbol_set.answer_by_row:
        return list(map(faces_by_row, specs))
    if question is None:
        return [(0, 0)] * len(specs)
    found, halves = [], []
    for spec in specs:
        present = [at for at in map(spec.face_in, question) if at is not None]
        found.append((present[0], present[-1]) if present else (0, 0))
        if len(present) < 2 and spec.id and symbol_set.kind != "lesson":
            halves.append(spec)
    if halves:
        names = list(map(_in_brief, halves))
        reporter.warning(Message("question-half", names=names).about(*(s.name for s in halves)))
    return found


def _in_brief(spec: SymbolSpec) -> str:
    """A short name, or else the row."""
    if spec.origin and len(spec.name) > _QUOTED_LENGTH:
        return spec.origin
    return clipped(spec.name, _QUOTED_LENGTH)


def faces_by_row(spec: SymbolSpec) -> tuple[int, int]:
    """The answer is the symbol's picture, or else its number, or else its second face."""
    merits = [(face.kind not in ("text", "math"), face.value.isdecimal()) for face in spec.faces]
    if len(merits) == 1:
        return 0, 0
    answer = 1 if merits[1] == max(merits) else merits.index(max(merits))
    return (1 if answer == 0 else 0), answer
