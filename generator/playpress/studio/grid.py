"""What the page's grid shows about a table, besides its cells."""

from collections.abc import Mapping
from typing import Any

from playpress.cards.options import CardRecipe
from playpress.games import load_game
from playpress.model.errors import InputError
from playpress.pipeline.rules import CardRules
from playpress.symbols.choice import Needs, filter_values, rows_where, why_left_out
from playpress.symbols.choice.column_plan import with_answers
from playpress.symbols.choice.columns import is_of_pictures, printed_columns
from playpress.symbols.choice.questions import named_column, question_of
from playpress.symbols.choice.rows import filled_down
from playpress.symbols.options import QuestionOptions
from playpress.symbols.row_symbols import symbol_of
from playpress.symbols.specs import PICTURE_COLUMN, Question
from playpress.symbols.table import Row, Table

# A menu with more is of no use.
_MAX_FILTER_VALUES = 300


def grid_facts(table: Table, recipe: CardRecipe, shared: Mapping[str, Any]) -> dict[str, object]:
    """The `shared` options say which column asks, also while a game without questions is in view.

    A choice that cannot be used is the preview's to report. The grid is where it is put right.
    """
    try:
        rows = rows_where(table, recipe.where)
    except InputError:
        rows = list(table.rows)
    try:
        asked = QuestionOptions(ask=shared.get("ask"), answer=shared.get("answer"))
        question = _question(table, rows, recipe, asked)
    except InputError:
        question = None
    passing = {row.id for row in rows}
    columns = list(enumerate(table.columns))
    reasons = {at: why_left_out(table, at) for at, one in columns if one.reason}
    return {
        "hidden": [row.id for row in table.rows if row.id not in passing],
        "question": question and question.ask,
        "answer": question and question.answer,
        "reasons": {at: why for at, why in reasons.items() if why != table.column_label(at)},
        "filters": [_filter(table, at) for at, one in columns if one.role == "filter"],
    }


def _filter(table: Table, column: int) -> dict[str, object]:
    """`implied` is the unit of each row that leaves it to a row above."""
    units = zip(table.rows, filled_down(table, column), strict=True)
    return {
        "column": column,
        "values": filter_values(table, column)[:_MAX_FILTER_VALUES],
        "implied": {row.id: unit for row, unit in units if unit != row.cells[column].value},
    }


def _question(
    table: Table, rows: list[Row], recipe: CardRecipe, asked: QuestionOptions
) -> Question | None:
    game = load_game(recipe.game)
    needs = game.needs(recipe) if isinstance(game, CardRules) else Needs()
    faces = with_answers(table, printed_columns(table, rows, recipe), needs)
    pictures = next((at for at in faces if is_of_pictures(rows, at)), PICTURE_COLUMN)
    ask = named_column(table, "--ask", asked.ask, pictures)
    answer = named_column(table, "--answer", asked.answer, pictures)
    specs = [symbol_of(table, row, faces, None) for row in rows]
    return question_of(table, specs, faces, (ask, answer), long_answers=needs.long_answers)
