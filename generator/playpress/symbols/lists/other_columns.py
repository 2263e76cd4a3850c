"""The other columns that may hold what the words mean. They are suggested, and never taken."""

from collections.abc import Iterator

from playpress.symbols.lists.bookkeeping import Sample
from playpress.symbols.lists.grid import with_pair
from playpress.symbols.lists.roles import weakness_of
from playpress.symbols.options import QuestionOptions, ReadingOptions
from playpress.symbols.table import OtherReading, Table

_MOST_OFFERS = 3
# The reasons of the columns that were nearly as good, and those that rival only a weak one.
_CLOSE = ("further", "long")
_FAR = ("gaps", "remarks")
_WEAK = ("sounds", "figures")


def other_columns(table: Table, options: ReadingOptions) -> Iterator[OtherReading]:
    """The better printed column with each that may take the place of the other, the best first."""
    is_asked = isinstance(options, QuestionOptions) and bool(options.ask or options.answer)
    faces = [at for at, column in enumerate(table.columns) if column.role == "face"]
    if options.columns or options.name_column or is_asked or len(faces) != 2:
        return
    sample = Sample(table)
    if any(map(sample.is_of_pictures, faces)):
        return
    rivals = _left_out_as(table, _CLOSE + _FAR)
    weak = [at for at in faces if weakness_of(sample, at, sorted([*faces, *rivals])) in _WEAK]
    first, is_weak = min(faces, key=weak.__contains__), bool(weak)
    for rival in (rivals if is_weak else _left_out_as(table, _CLOSE))[:_MOST_OFFERS]:
        pairs = ([row.cells[at].value for at in (first, rival)] for row in sample.rows)
        if pair := next(filter(all, pairs), None):
            label = with_pair("reading-column", pair, column=table.column_label(rival))
            yield OtherReading(label, {"columns": f"{first + 1},{rival + 1}"}, is_weak)


def _left_out_as(table: Table, reasons: tuple[str, ...]) -> list[int]:
    columns = list(enumerate(table.columns))
    return [at for reason in reasons for at, column in columns if column.reason == reason]
