"""The options that make today's reading and choice give what versions 1 and 2 gave."""

import dataclasses
from typing import Any

from playpress.intake.tables import SEPARATORS, named_separator
from playpress.jobs.migrations.old_columns import with_old_roles
from playpress.model.reporter import QUIET
from playpress.symbols.choice import Needs, choose, question_faces, rows_where
from playpress.symbols.choice.columns import printed_columns
from playpress.symbols.choice.questions import faces_by_row
from playpress.symbols.choice.rows import at_places
from playpress.symbols.maths import with_formulas
from playpress.symbols.options import MAX_CHARACTERS, STANDARD_INPUT, QuestionOptions, SymbolOptions
from playpress.symbols.sources import holds_pictures, open_table, title_of
from playpress.symbols.table import Table

Pins = dict[str, Any]

# A list of more rows may have given a deck with more than ten on a card.
_ROWS_OF_TEN_A_CARD = 91
# So many symbols fill that grid around its free center, and were one too few for it.
_SQUARES_OF_5X5 = 24
# These did nothing to a source that was no list.
_ONLY_OF_LISTS: Pins = {"columns": (), "name_column": None, "where": None}


def source_pins(options: SymbolOptions, version: int, game: str, piped: bytes | None) -> Pins:
    """Those for a recipe. Pictures are not opened, as nothing was guessed about them."""
    if holds_pictures(options):
        pins = _ONLY_OF_LISTS | _of_words(options, version) | {"first_pictures": True}
        if version == 1:
            pins |= {"skip_pdfs": True, "plain_maths": "faces" in options.chosen()}
        return pins
    table = open_table(options, QUIET, piped)
    if table.kind == "list":
        pins = _of_reading(options, table, version, piped)
        table = open_table(dataclasses.replace(options, **pins), QUIET, piped)
    else:
        pins = dict(_ONLY_OF_LISTS)
    return pins | table_pins(table, dataclasses.replace(options, **pins), version, game)


def table_pins(table: Table, options: SymbolOptions, version: int, game: str) -> Pins:
    """Those for the choice among a table's rows, and for its faces."""
    pins = _of_words(options, version)
    given = options.chosen()
    every = choose(table, options, Needs(distinct="nothing"), QUIET).specs
    if version == 1 and with_formulas(every, stacked=False) != list(every):
        pins["plain_maths"] = True
    if game == "bingo" and "free_center" in given and given.keys().isdisjoint(("grid", "fill")):
        distinct = choose(table, dataclasses.replace(options, strict_repeats=True), Needs(), QUIET)
        if len(distinct.specs) == _SQUARES_OF_5X5:
            pins["grid"] = "3x3"
    if not table.is_own:
        return pins
    longest = max(len(cell.value) for row in table.rows for cell in row.cells)
    if isinstance(options, QuestionOptions) and longest > MAX_CHARACTERS:
        pins["short_clues"] = True
    is_sized = not given.keys().isdisjoint(("order", "per_card", "all"))
    if game == "dobble" and not is_sized and len(every) > _ROWS_OF_TEN_A_CARD:
        pins["any_size"] = True
    # Of typed symbols, only the faces that printed were compared.
    compared_all = table.kind == "list" or given.get("faces") != "first"
    if compared_all and any(spec.faces[1:] for spec in every) and _has_repeats(table, options):
        pins["strict_repeats"] = True
    is_split = isinstance(options, QuestionOptions) and given.get("faces", "split") == "split"
    if is_split and _answers_differ(table, options):
        pins["answer_by_row"] = True
    return pins


def _of_words(options: SymbolOptions, version: int) -> Pins:
    if version > 1:
        return {}
    return {"whole_names": options.pictures, "plain_top_up": options.fill}


def _of_reading(options: SymbolOptions, table: Table, version: int, piped: bytes | None) -> Pins:
    """`table` is today's reading of the list."""

    def read(pins: Pins) -> Table:
        return open_table(dataclasses.replace(options, **pins), QUIET, piped)

    pins: Pins = {}
    if table.reading.separator == "aligned":
        pins["separator"] = "tab"
    if any(other.options == {"separator": "bar"} for other in table.reading.others):
        pins["separator"] = "bar"
    if options.separator is None and table.reading.separator == "sounds":
        pins["separator"] = "none"
    was_apart = table.reading.is_outline or (version == 1 and table.reading.pair_lines)
    if options.pair_lines is None and was_apart:
        pins["pair_lines"] = False
    if version == 1:
        separator = _old_separator(table.reading.separator)
        if separator and read(pins | {"separator": separator}).rows != read(pins).rows:
            pins["separator"] = separator
        title = title_of(options.locate(options.source))
        if options.source != STANDARD_INPUT and options.title is None and title != table.title:
            pins["title"] = title or None
    if options.columns:
        return pins
    # With --columns, lists that stand side by side are not read as one. Nor were they in version 1.
    table = read(pins) if pins else table
    as_written = read(pins | {"columns": ("1",)})
    old_columns = _printed(with_old_roles(as_written, options.name_column, version), options)
    if as_written.rows == table.rows:
        differs = old_columns != _printed(table, options)
    else:
        differs = version == 1
    return pins | {"columns": tuple(str(at + 1) for at in old_columns)} if differs else pins


def _old_separator(separator: str) -> str | None:
    """Given outright, a separator that people type splits nothing else, as in version 1."""
    if separator in ("signs", "scripts", "sounds", "bold"):
        return "none"
    never_typed = (*SEPARATORS, "definitions", "aligned")
    return None if named_separator(separator) in never_typed else separator


def _printed(table: Table, options: SymbolOptions) -> list[int]:
    rows = at_places(rows_where(table, options.where), options.rows)
    return printed_columns(table, rows, options)


def _has_repeats(table: Table, options: SymbolOptions) -> bool:
    whole = dataclasses.replace(options, sample=None, strict_repeats=True)
    distinct = choose(table, whole, Needs(), QUIET)
    return len(distinct.specs) < len(choose(table, whole, Needs(distinct="nothing"), QUIET).specs)


def _answers_differ(table: Table, options: SymbolOptions) -> bool:
    """Which words get a picture, and what the top-ups are, is not known yet."""
    chosen = choose(table, options, Needs(questions=True, distinct="nothing"), QUIET)
    if not any(spec.faces[1:] for spec in chosen.specs):
        return False
    specs = with_formulas(chosen.specs, stacked=False)
    by_column = question_faces(chosen, specs, QUIET)
    return options.pictures or options.fill or by_column != list(map(faces_by_row, specs))
