"""Symbols without columns, as the studio's editor keeps them."""

import dataclasses
from collections.abc import Collection, Sequence
from pathlib import Path

from playpress.model.reporter import Reporter
from playpress.symbols.choice import Needs, choose
from playpress.symbols.options import SymbolOptions
from playpress.symbols.pictures import picture_file
from playpress.symbols.row_symbols import symbol_of
from playpress.symbols.sources import read_table
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec
from playpress.symbols.table import Column, Row, Table, written_cell
from playpress.symbols.table_file import decode_table, encode_table, table_of_symbols

TYPED_FILE = "symbols.json"


def encode_typed(specs: Sequence[SymbolSpec], title: str = "") -> bytes:
    """The bytes of symbols.json."""
    return encode_table(table_of_symbols(specs, "", title))


def decode_typed(content: bytes, label: str) -> tuple[list[SymbolSpec], str]:
    """The symbols of a symbols.json, and its title."""
    table = decode_table(content, label, Path())
    every = range(len(table.columns))
    return [symbol_of(table, row, every, None) for row in table.rows], table.title


def open_typed(
    specs: Sequence[SymbolSpec],
    label: str,
    title: str,
    folder: Path,
    options: SymbolOptions,
    reporter: Reporter,
) -> SymbolSet:
    """Without those that repeat another."""
    is_first = options.chosen().get("faces") == "first"
    needs = Needs(distinct="first face" if is_first else "faces")
    return choose(table_of_symbols(specs, label, title, folder), options, needs, reporter)


def open_listed(
    content: bytes, label: str, options: SymbolOptions, names: Collection[str], reporter: Reporter
) -> tuple[SymbolSet, Table]:
    """An uploaded list's symbols."""
    pictures = {name: picture_file(Path(name), name) for name in names}
    table = read_table(content, label, options, reporter, pictures)
    return dataclasses.replace(choose(table, options, Needs(), reporter), title=table.title), table


def written_faces(text: str) -> tuple[FaceSpec, ...]:
    """One face, or two for a word with an emoji beside it."""
    row = Row("", (written_cell(text),))
    table = Table("", "typed", "", (Column(),), (row,))
    return symbol_of(table, row, [0], None).faces or (FaceSpec("text", text),)
