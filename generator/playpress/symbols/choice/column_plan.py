"""What each column of a table is to a game: a face, the question, the answer or the names."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.choice.columns import (
    find_column,
    is_filled,
    is_of_pictures,
    name_column,
    printed_columns,
    why_left_out,
)
from playpress.symbols.choice.needs import Needs
from playpress.symbols.choice.questions import has_pictures_beside_words, named_column, question_of
from playpress.symbols.choice.repeats import faces_in, without_repeats
from playpress.symbols.options import (
    MAX_CHARACTERS,
    MAX_CLUE_CHARACTERS,
    QuestionOptions,
    SymbolOptions,
)
from playpress.symbols.row_symbols import symbol_of
from playpress.symbols.specs import PICTURE_COLUMN, Question
from playpress.symbols.table import Row, Table


@dataclass(frozen=True, slots=True)
class ColumnPlan:
    """`faces` are the columns that the symbols have faces from, in their order."""

    faces: Sequence[int]
    naming: int | None
    decoys: int | None
    # The one that found pictures count as.
    pictures: int
    finds_pictures: bool
    # Whether options name the columns, so that even the names of a set's pictures print.
    is_given: bool
    question: Question | None = None
    answer_by_row: bool = False
    # In characters.
    longest_cell: int = MAX_CHARACTERS


def plan_columns(
    table: Table, rows: Sequence[Row], options: SymbolOptions, needs: Needs, reporter: Reporter
) -> ColumnPlan:
    """For a list of the user's own, it also tells which columns print and which do not."""
    decoys = find_column(table, "--decoys", needs.decoy_column) if needs.decoy_column else None
    faces = printed_columns(table, rows, options, decoys)
    is_guessed = table.is_own and not (options.columns or options.strict_repeats)
    if is_guessed and needs.distinct == "faces" and not needs.questions:
        faces = _without_repeating_sides(table, rows, faces, reporter)
    plan = ColumnPlan(
        faces,
        name_column(table, options),
        decoys,
        _picture_column(rows, faces),
        options.finds_pictures,
        is_given=bool(options.columns),
    )
    if needs.questions:
        asking = options if isinstance(options, QuestionOptions) else QuestionOptions()
        plan = _with_question(table, rows, plan, asking, needs)
    if table.is_own:
        _tell(table, plan, needs, reporter)
    return plan


def _picture_column(rows: Sequence[Row], columns: Sequence[int]) -> int:
    return next((column for column in columns if is_of_pictures(rows, column)), PICTURE_COLUMN)


def _without_repeating_sides(
    table: Table, rows: Sequence[Row], faces: list[int], reporter: Reporter
) -> list[int]:
    """A column after the first two gives way, where it would cost a row."""
    kept, sides = faces[:2], faces[2:]
    if not sides:
        return faces
    specs = [symbol_of(table, row, faces, None) for row in rows]
    specs, _ = without_repeats(specs, partial(faces_in, kept))
    for side in sides:
        _, repeats = without_repeats(specs, partial(faces_in, [*kept, side]))
        if repeats:
            label = table.column_label(side)
            message = Message("list-gives-way", column=label, **repeats[0].values())
            reporter.warning(message.at(table.label))
        else:
            kept.append(side)
    return kept


def with_answers(table: Table, faces: Sequence[int], needs: Needs) -> list[int]:
    """Answers such as der, die and das look like a filter, but some games let them repeat."""
    if not (needs.questions and needs.distinct in ("questions", "nothing") and len(faces) == 1):
        return list(faces)
    return [*faces, *[at for at, one in enumerate(table.columns) if one.reason == "repetitive"][:1]]


def _with_question(
    table: Table, rows: Sequence[Row], plan: ColumnPlan, options: QuestionOptions, needs: Needs
) -> ColumnPlan:
    """--ask and --answer may name a column that is no face, or pictures that are to be found."""
    faces = list(plan.faces) if plan.is_given else with_answers(table, plan.faces, needs)
    any_pictures = _picture_column(rows, [*faces, *range(len(table.columns))])
    ask = named_column(table, "--ask", options.ask, any_pictures)
    answer = named_column(table, "--answer", options.answer, any_pictures)
    named = [column for column in (ask, answer) if column is not None]
    faces += [column for column in named if column not in (*faces, PICTURE_COLUMN)]

    specs = [symbol_of(table, row, faces, None) for row in rows]
    pictures = _picture_column(rows, faces)
    are_typed = has_pictures_beside_words(specs, faces)
    are_found = plan.finds_pictures or (PICTURE_COLUMN in named and not are_typed)
    candidates = list(faces)
    if are_typed or (are_found and pictures == PICTURE_COLUMN):
        candidates.append(PICTURE_COLUMN)
    question = question_of(table, specs, candidates, (ask, answer), long_answers=needs.long_answers)
    return dataclasses.replace(
        plan,
        faces=faces,
        pictures=pictures,
        finds_pictures=are_found,
        is_given=plan.is_given or bool(named),
        question=question,
        answer_by_row=options.answer_by_row and not named,
        longest_cell=MAX_CLUE_CHARACTERS
        if question and not options.short_clues
        else MAX_CHARACTERS,
    )


def _tell(table: Table, plan: ColumnPlan, needs: Needs, reporter: Reporter) -> None:
    filled = [at for at in range(len(table.columns)) if is_filled(table.rows, at)]
    if len(filled) < 2:
        return

    def label(column: int) -> Message | int:
        return Message("list-pictures") if column == PICTURE_COLUMN else table.column_label(column)

    used: Sequence[int]
    if plan.question:
        used = plan.question
        told = [Message("list-asks", ask=label(used[0]), answer=label(used[1]))]
    else:
        used = plan.faces[:1] if needs.distinct == "first face" else plan.faces
        told = [Message("list-prints", columns=list(map(label, used)))]
    if plan.naming is not None:
        told.append(Message("list-named-by", column=label(plan.naming)))
    taken = (*used, plan.naming, plan.decoys)
    if left_out := [why_left_out(table, at) for at in filled if at not in taken]:
        flags = ["--ask", "--answer"] if plan.question else ["--columns"]
        told.append(Message("list-left-out", columns=left_out, flags=flags))
    reporter.note(Message("list-chosen", sentences=told))
