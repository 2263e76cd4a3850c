"""The steps from a table to the symbols that a game may use, each telling what it leaves out."""

import dataclasses
import re
import shlex
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from playpress.model.errors import InputError
from playpress.model.messages import Message, printed
from playpress.model.reporter import QUIET, Reporter
from playpress.symbols.catalog.sets import DEFAULT_SET
from playpress.symbols.choice.cells import usable_rows, warn_of_gaps, warn_of_stray_cells
from playpress.symbols.choice.columns import (
    find_column,
    is_filled,
    is_of_pictures,
    name_column,
    printed_columns,
    why_left_out,
)
from playpress.symbols.choice.han_forms import with_han_forms
from playpress.symbols.choice.own_pictures import own_pictures
from playpress.symbols.choice.questions import has_pictures_beside_words, named_column, question_of
from playpress.symbols.choice.repeats import faces_in, warn_of_repeats, without_repeats
from playpress.symbols.choice.rows import at_places, filter_values, rows_where, sampled
from playpress.symbols.maths import maths_warnings
from playpress.symbols.options import (
    MAX_CHARACTERS,
    MAX_CLUE_CHARACTERS,
    QuestionOptions,
    SymbolOptions,
)
from playpress.symbols.row_symbols import named_apart, numbered_apart, symbol_of
from playpress.symbols.specs import PICTURE_COLUMN, FaceSpec, Question, SymbolSet, SymbolSpec
from playpress.symbols.table import Row, Table

_FREE_SPACE = re.compile(r"[(\[]\s*free( (space|square|cent(er|re)))?\s*[)\]]$|^free space$", re.I)


@dataclass(frozen=True, slots=True)
class Needs:
    """What a game asks of a list."""

    # Whether it asks one column and answers with another.
    questions: bool = False
    # What no two rows may share. With "questions", two of them may have one answer.
    distinct: Literal["faces", "first face", "questions", "nothing"] = "faces"
    # Whether it cannot use a row that lacks its question or its answer.
    complete: bool = False
    # Whether answers have as much room as questions. If not, long clues are asked.
    long_answers: bool = False
    # Whether it has a free space, for a line that is marked as one.
    free_space: bool = False
    # The column of wrong answers that --decoys names. It gives the rows no face.
    decoy_column: str | None = None


@dataclass(frozen=True, slots=True)
class _Columns:
    """`faces` are the table's columns that the symbols have faces from, in their order."""

    faces: Sequence[int]
    naming: int | None
    question: Question | None
    # The one that found pictures count as.
    pictures: int
    finds_pictures: bool
    decoys: int | None


def choose(
    table: Table,
    options: SymbolOptions,
    needs: Needs,
    reporter: Reporter,
    prefer: Callable[[Sequence[SymbolSpec]], Collection[int]] | None = None,
) -> SymbolSet:
    """The symbols that a game may use, in the order of the table.

    `prefer` gives the indexes of those that a sample has to hold.
    """
    if not table.rows:
        raise InputError(Message("list-empty", file=table.label))
    is_own = table.kind in ("list", "typed")
    is_part = bool(options.where or options.rows or options.sample)
    rows = at_places(rows_where(table, options.where), options.rows)
    columns = _columns(table, rows, options, needs)
    if is_own and not (needs.questions or options.columns or options.strict_repeats):
        columns = _without_repeating_sides(table, rows, columns, needs, reporter)
    if is_own:
        _tell_columns(table, columns, options, reporter)
    rows = usable_rows(table, rows, columns.faces, _longest_cell(options, columns), reporter)
    specs = [symbol_of(table, row, columns.faces, columns.naming) for row in rows]
    specs, free_space = _without_free_space(specs) if needs.free_space else (specs, None)

    # What is wrong in the rows that a sample passes over does not matter.
    heard = QUIET if options.sample else reporter
    if columns.question and not _answers_by_row(options):
        specs = _with_questions(specs, columns, needs, table.label, heard)
    elif is_own:
        warn_of_gaps(table, rows, columns.faces, heard)
    warn_of_stray_cells(table, rows, columns.faces, heard)
    specs = _distinct(table, specs, columns, options, needs, heard)
    if not specs:
        raise InputError(Message("list-nothing-prints", file=table.label))
    if options.sample:
        specs = sampled(specs, options.sample, options.seed, set(prefer(specs) if prefer else ()))
    if table.kind == "list" and columns.naming is None:
        specs = named_apart(specs)
    specs = numbered_apart(specs)
    if is_part:
        ends = {"first": specs[0].name, "last": specs[-1].name}
        total = len(table.rows if options.where else table.rows[: table.usual_rows])
        reporter.note(Message("part-picked", count=len(specs), total=total, **ends))
    if is_own:
        for warning in maths_warnings(specs, may_repeat=needs.distinct in ("nothing", "questions")):
            reporter.warning(warning.at(table.label))
        specs = with_han_forms(specs, table.columns, options.lang, reporter)
    own = own_pictures(table, specs, options)
    return SymbolSet(
        table.label,
        # A set would be topped up to its usual size again.
        "lesson" if table.kind == "set" and is_part else table.kind,
        table.title or printed("untitled"),
        tuple(specs),
        _usual_faces(table, specs, columns, options),
        {**table.files, **{file.label: file for file in own.values()}},
        untitled=not table.title or table.label == DEFAULT_SET,
        question=columns.question,
        answer_by_row=_answers_by_row(options),
        finds_pictures=columns.finds_pictures,
        picture_column=columns.pictures,
        own_pictures={row: file.label for row, file in own.items()},
        free_space=free_space,
        decoys=_decoys(table, rows, columns.decoys),
        narrowing=_narrowing(table, options),
    )


def how_to_narrow(symbol_set: SymbolSet) -> Message:
    """A sentence that says how to choose the words of a long list."""
    if symbol_set.narrowing:
        return Message("narrow-by-unit", condition=symbol_set.narrowing)
    return Message("narrow-by-rows")


def _decoys(table: Table, rows: Sequence[Row], column: int | None) -> tuple[SymbolSpec, ...]:
    if column is None:
        return ()
    filled = (row for row in rows if is_filled([row], column))
    return tuple(symbol_of(table, row, [column], None) for row in filled)


def _columns(table: Table, rows: Sequence[Row], options: SymbolOptions, needs: Needs) -> _Columns:
    faces, naming = printed_columns(table, rows, options), name_column(table, options)
    decoys = find_column(table, "--decoys", needs.decoy_column) if needs.decoy_column else None
    faces = [column for column in faces if column != decoys]
    candidates = [*faces, *range(len(table.columns))] if _names_a_question(options) else faces
    pictures = next((at for at in candidates if is_of_pictures(rows, at)), PICTURE_COLUMN)
    if not needs.questions:
        return _Columns(faces, naming, None, pictures, options.finds_pictures, decoys)
    if needs.distinct == "questions" and len(faces) == 1 and not options.columns:
        # Answers such as der, die and das looked like a filter.
        faces += [at for at, one in enumerate(table.columns) if one.reason == "repetitive"][:1]
    ask = answer = None
    if isinstance(options, QuestionOptions):
        ask = named_column(table, "--ask", options.ask, pictures)
        answer = named_column(table, "--answer", options.answer, pictures)
    for column in (ask, answer):
        if column is not None and column not in (*faces, PICTURE_COLUMN):
            faces.append(column)
    if pictures not in faces:
        pictures = PICTURE_COLUMN
    specs = [symbol_of(table, row, faces, None) for row in rows]
    is_typed_in = has_pictures_beside_words(specs, faces)
    finds = options.finds_pictures or (PICTURE_COLUMN in (ask, answer) and not is_typed_in)
    columns = list(faces)
    if is_typed_in or PICTURE_COLUMN in (ask, answer) or (finds and pictures == PICTURE_COLUMN):
        columns.append(PICTURE_COLUMN)
    question = question_of(table, specs, columns, (ask, answer), long_answers=needs.long_answers)
    return _Columns(faces, naming, question, pictures, finds, decoys)


def _without_repeating_sides(
    table: Table, rows: Sequence[Row], columns: _Columns, needs: Needs, reporter: Reporter
) -> _Columns:
    """A column after the first two gives way, where it would cost a row."""
    kept, sides = list(columns.faces[:2]), columns.faces[2:]
    if not sides or needs.distinct != "faces":
        return columns
    specs = [symbol_of(table, row, columns.faces, None) for row in rows]
    specs, _ = without_repeats(specs, partial(faces_in, kept))
    for side in sides:
        _, repeats = without_repeats(specs, partial(faces_in, [*kept, side]))
        if repeats:
            label = table.column_label(side)
            message = Message("list-gives-way", column=label, **repeats[0].values())
            reporter.warning(message.at(table.label))
        else:
            kept.append(side)
    return dataclasses.replace(columns, faces=kept)


def _longest_cell(options: SymbolOptions, columns: _Columns) -> int:
    is_old = isinstance(options, QuestionOptions) and options.short_clues
    return MAX_CLUE_CHARACTERS if columns.question and not is_old else MAX_CHARACTERS


def _names_a_question(options: SymbolOptions) -> bool:
    return isinstance(options, QuestionOptions) and bool(options.ask or options.answer)


def _answers_by_row(options: SymbolOptions) -> bool:
    is_asked = isinstance(options, QuestionOptions) and options.answer_by_row
    return is_asked and not _names_a_question(options)


def _tell_columns(
    table: Table, columns: _Columns, options: SymbolOptions, reporter: Reporter
) -> None:
    filled = [at for at in range(len(table.columns)) if is_filled(table.rows, at)]
    if len(filled) < 2:
        return

    def label(column: int) -> Message | int:
        return Message("list-pictures") if column == PICTURE_COLUMN else table.column_label(column)

    used: Sequence[int] = columns.question or columns.faces
    if columns.question:
        told = [Message("list-asks", ask=label(used[0]), answer=label(used[1]))]
    else:
        told = [Message("list-prints", columns=list(map(label, used)))]
    if columns.naming is not None:
        told.append(Message("list-named-by", column=label(columns.naming)))
    taken = (*used, columns.naming, columns.decoys)
    left_out = [why_left_out(table, at) for at in filled if at not in taken]
    if left_out:
        flag = "--answer" if columns.question else "--columns"
        told.append(Message("list-left-out", columns=left_out, flag=flag))
    reporter.note(Message("list-chosen", sentences=told))


def _without_free_space(specs: list[SymbolSpec]) -> tuple[list[SymbolSpec], str | None]:
    """Several marked lines are a list about things that are free."""
    marked = [spec for spec in specs if _FREE_SPACE.search(spec.faces[0].value)]
    if len(marked) != 1 or len(marked[0].faces) > 1:
        return specs, None
    text = _FREE_SPACE.sub("", marked[0].faces[0].value).strip()
    return [spec for spec in specs if spec is not marked[0]], text


def _with_questions(
    specs: list[SymbolSpec], columns: _Columns, needs: Needs, label: str, reporter: Reporter
) -> list[SymbolSpec]:
    """Without the rows that have too little. A picture may still be found for a word."""
    wanted = [
        column
        for column in columns.question or ()
        if not (columns.finds_pictures and column == columns.pictures)
    ]
    kept, skipped = [], []
    for spec in specs:
        present = [spec.face_in(column) is not None for column in columns.question or ()]
        is_whole = all(spec.face_in(column) is not None for column in wanted)
        if any(present) and (is_whole or not needs.complete):
            kept.append(spec)
        else:
            skipped.append(spec.origin or spec.name)
    if skipped:
        reporter.warning(Message("question-skipped", names=skipped).at(label))
    return kept


def _distinct(
    table: Table,
    specs: list[SymbolSpec],
    columns: _Columns,
    options: SymbolOptions,
    needs: Needs,
    reporter: Reporter,
) -> list[SymbolSpec]:
    """Pictures differ whatever their files are called, and so do a lesson's usual rows."""
    is_usual = table.kind == "lesson" and not (options.where or options.columns)
    if needs.distinct == "nothing" or table.kind in ("set", "pictures") or is_usual:
        return specs
    question = columns.question

    def judged(spec: SymbolSpec) -> Sequence[FaceSpec]:
        if options.strict_repeats:
            return spec.faces
        if needs.distinct == "first face":
            return spec.faces[:1]
        if question is None:
            return spec.faces
        among = (question.ask,) if needs.distinct == "questions" else question
        return faces_in(among, spec)

    kept, repeats = without_repeats(specs, judged, by_value=needs.distinct != "questions")
    if table.kind != "lesson":
        warn_of_repeats(repeats, table.label, reporter)
    elif repeats:
        texts = [repeat.spec.faces[-1].value for repeat in repeats]
        reporter.note(Message("lesson-repeats", texts=texts))
    return kept


def _usual_faces(
    table: Table, specs: Sequence[SymbolSpec], columns: _Columns, options: SymbolOptions
) -> str:
    """The names of a set's or a folder's pictures print only when they are asked for."""
    if table.kind in ("set", "pictures") and not (options.columns or _names_a_question(options)):
        return "first"
    several = columns.finds_pictures or any(len(spec.faces) > 1 for spec in specs)
    return "mixed" if several else "first"


def _narrowing(table: Table, options: SymbolOptions) -> str:
    """The first value of the first column that sorts the rows into units."""
    filters = [at for at, column in enumerate(table.columns) if column.role == "filter"]
    # A column of genders or word classes would do too, if less well.
    for at in sorted(filters, key=lambda at: table.columns[at].reason == "repetitive"):
        values = filter_values(table, at)
        if len(values) > 1 and table.rows[0].cells[at].value and not options.where:
            return shlex.quote(f"{table.columns[at].name or at + 1}={values[0]}")
    return ""
