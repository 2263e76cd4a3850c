"""The steps from a table to the symbols that a game may use, each telling what it leaves out."""

import re
from collections.abc import Callable, Collection, Sequence

from playpress.model.errors import InputError
from playpress.model.messages import Message, printed
from playpress.model.reporter import QUIET, Reporter
from playpress.symbols.catalog.sets import DEFAULT_SET
from playpress.symbols.choice.cells import (
    checked_for_residue,
    usable_rows,
    warn_of_gaps,
    warn_of_stray_cells,
    with_clues_cut,
    without_long_answers,
    without_placeholders,
)
from playpress.symbols.choice.column_plan import ColumnPlan, plan_columns
from playpress.symbols.choice.han_forms import with_han_forms
from playpress.symbols.choice.needs import Needs
from playpress.symbols.choice.own_pictures import own_pictures
from playpress.symbols.choice.repeats import faces_in, warn_of_repeats, without_repeats
from playpress.symbols.choice.rows import at_places, narrowing, rows_where, sampled
from playpress.symbols.maths import maths_warnings
from playpress.symbols.options import SymbolOptions
from playpress.symbols.row_symbols import named_apart, numbered_apart, symbol_of
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec
from playpress.symbols.table import Row, Table

_FREE_PLACE = r"free (space|square|spot|cent(er|re))"
_FREE_SPACE = re.compile(rf"[(\[]\s*({_FREE_PLACE}|free)\s*[)\]]$|^\W*{_FREE_PLACE}\W*$", re.I)
_FREE = re.compile(r"\W*F(REE|ree)\W*")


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
    rows = at_places(rows_where(table, options.where), options.rows)
    plan = plan_columns(table, rows, options, needs, reporter)
    rows = without_placeholders(table, rows, plan.faces)
    rows = with_clues_cut(table, rows, plan, reporter)
    rows = usable_rows(table, rows, plan, reporter)
    if needs.short_answers and plan.question and plan.question.answer in plan.faces:
        rows = without_long_answers(table, rows, plan.question.answer, reporter)
    if table.kind == "list":
        rows = checked_for_residue(table, rows, plan, options.skip_odd_rows, reporter)
    specs = [symbol_of(table, row, plan.faces, plan.naming) for row in rows]
    specs, free_space = _without_free_space(specs, reporter) if needs.free_space else (specs, None)

    # What is wrong in the rows that a sample passes over does not matter.
    heard = QUIET if options.sample else reporter
    if plan.question and not plan.answer_by_row:
        specs = _with_questions(specs, plan, needs, table.label, heard)
    else:
        warn_of_gaps(table, rows, plan.faces, heard)
    warn_of_stray_cells(table, rows, plan.faces, heard)
    specs = _distinct(table, specs, plan, options, needs, heard)
    if not specs:
        raise InputError(Message("list-nothing-prints", file=table.label))
    if options.sample:
        specs = sampled(specs, options.sample, options.seed, set(prefer(specs) if prefer else ()))

    specs = _with_own_names(table, specs, plan)
    is_part = bool(options.where or options.rows or options.sample)
    if is_part:
        reporter.note(_part_note(table, specs, options))
    if table.is_own:
        may_repeat = needs.distinct in ("questions", "nothing")
        for warning in maths_warnings(specs, may_repeat=may_repeat):
            reporter.warning(warning.at(table.label))
        specs = with_han_forms(specs, table.columns, options.lang, reporter)
    own = own_pictures(table, specs, options)
    return SymbolSet(
        table.label,
        # A set would be topped up to its usual size again.
        "lesson" if table.kind == "set" and is_part else table.kind,
        table.title or printed("untitled"),
        tuple(specs),
        _usual_faces(table, specs, plan),
        {**table.files, **{file.label: file for file in own.values()}},
        untitled=not table.title or table.label == DEFAULT_SET,
        question=plan.question,
        answer_by_row=plan.answer_by_row,
        finds_pictures=plan.finds_pictures,
        picture_column=plan.pictures,
        own_pictures={row: file.label for row, file in own.items()},
        free_space=free_space,
        decoys=_decoys(table, rows, plan.decoys),
        narrowing="" if options.where else narrowing(table),
    )


def how_to_narrow(symbol_set: SymbolSet) -> Message:
    """A sentence that says how to choose the words of a long list."""
    if symbol_set.narrowing:
        return Message("narrow-by-unit", condition=symbol_set.narrowing)
    return Message("narrow-by-rows")


def _without_free_space(
    specs: list[SymbolSpec], reporter: Reporter
) -> tuple[list[SymbolSpec], str | None]:
    """Several marked lines are a list about things that are free."""
    marked = [spec for spec in specs if _FREE_SPACE.search(spec.faces[0].value)]
    # Among single words that are written alike, it is a word to learn.
    texts = [spec.faces[0].value for spec in specs]
    are_phrases = 2 * sum(" " in text for text in texts) > len(texts)
    in_capitals = [text for text in texts if text.isupper()]
    marked = marked or [
        spec
        for spec, text in zip(specs, texts, strict=True)
        if _FREE.fullmatch(text) and (are_phrases or in_capitals == [text])
    ]
    if len(marked) != 1 or len(marked[0].faces) > 1:
        return specs, None
    reporter.note(Message("list-free-center", text=marked[0].name))
    text = _FREE_SPACE.sub("", marked[0].faces[0].value).strip()
    return [spec for spec in specs if spec is not marked[0]], text


def _with_questions(
    specs: list[SymbolSpec], plan: ColumnPlan, needs: Needs, label: str, reporter: Reporter
) -> list[SymbolSpec]:
    """Without the rows that have too little. A picture may still be found for a word."""
    both = set(plan.question or ())
    needed = both - {plan.pictures} if plan.finds_pictures else both
    kept, skipped = [], []
    for spec in specs:
        present = both & {face.column for face in spec.faces}
        if present and (needed <= present or not needs.complete):
            kept.append(spec)
        else:
            skipped.append(spec.origin or spec.name)
    if skipped:
        reporter.warning(Message("question-skipped", names=skipped).at(label))
    return kept


def _distinct(
    table: Table,
    specs: list[SymbolSpec],
    plan: ColumnPlan,
    options: SymbolOptions,
    needs: Needs,
    reporter: Reporter,
) -> list[SymbolSpec]:
    """Pictures differ whatever their files are called, and so do a lesson's usual rows."""
    is_usual = table.kind == "lesson" and not (options.where or plan.is_given)
    if needs.distinct == "nothing" or table.kind in ("set", "pictures") or is_usual:
        return specs

    def judged(spec: SymbolSpec) -> Sequence[FaceSpec]:
        if options.strict_repeats:
            return spec.faces
        if needs.distinct == "first face":
            return spec.faces[:1]
        if plan.question is None:
            return spec.faces
        return faces_in(
            [plan.question.ask] if needs.distinct == "questions" else plan.question, spec
        )

    kept, repeats = without_repeats(specs, judged, by_value=needs.distinct != "questions")
    if table.is_own:
        warn_of_repeats(repeats, table.label, reporter)
    elif repeats:
        texts = [repeat.spec.faces[-1].value for repeat in repeats]
        reporter.note(Message("lesson-repeats", texts=texts))
    return kept


def _with_own_names(table: Table, specs: list[SymbolSpec], plan: ColumnPlan) -> list[SymbolSpec]:
    are_named_by_files = table.kind == "list" and plan.naming is None
    return numbered_apart(named_apart(specs) if are_named_by_files else specs)


def _part_note(table: Table, specs: Sequence[SymbolSpec], options: SymbolOptions) -> Message:
    total = len(table.rows if options.where else table.rows[: table.usual_rows])
    ends = {"first": specs[0].name, "last": specs[-1].name}
    return Message("part-picked", count=len(specs), total=total, **ends)


def _usual_faces(table: Table, specs: Sequence[SymbolSpec], plan: ColumnPlan) -> str:
    """The names of a set's or a folder's pictures print only when they are asked for."""
    if table.kind in ("set", "pictures") and not plan.is_given:
        return "first"
    several = plan.finds_pictures or any(len(spec.faces) > 1 for spec in specs)
    return "mixed" if several else "first"


def _decoys(table: Table, rows: Sequence[Row], column: int | None) -> tuple[SymbolSpec, ...]:
    if column is None:
        return ()
    return tuple(symbol_of(table, row, [column], None) for row in rows if row.cells[column].value)
