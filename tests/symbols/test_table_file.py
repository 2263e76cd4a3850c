import json
from pathlib import Path

import pytest

from playpress.symbols.options import SymbolOptions
from playpress.symbols.sources import open_table
from playpress.symbols.table_file import decode_table, encode_table
from support.lists import Reading
from support.remarks import Remarks, refused


def decoded(**fields):
    content = json.dumps({"format": "playpress.symbols", **fields}).encode()
    return decode_table(content, "symbols.json", Path())


def values(table):
    return [[cell.value for cell in row.cells] for row in table.rows]


@pytest.mark.parametrize("source", ["list", "times-tables"])
def test_a_table_comes_back_whole(source):
    if source == "list":
        table = Reading("English,German,Picture,Unit\ncat,,🐈,1\ndog,Hund,,1").table
    else:
        table = open_table(SymbolOptions(source=source), Remarks())
    again = decode_table(encode_table(table), "symbols.json", Path())
    for field in ("kind", "title", "columns", "usual_rows"):
        assert getattr(again, field) == getattr(table, field)
    assert [(r.id, r.name, r.cells) for r in again.rows] == [
        (r.id, r.name, r.cells) for r in table.rows
    ]


def test_a_script_may_leave_out_ids_and_last_cells():
    table = decoded(version=2, columns=[{}, {}], rows=[{"cells": ["a", "b"]}, {"cells": ["c"]}])
    assert values(table) == [["a", "b"], ["c", ""]]
    assert table.rows[0].id != table.rows[1].id


def test_version_1_keeps_its_pictures_in_one_column():
    def symbol(*faces):
        kinds = ["text" if face.isascii() else "emoji" for face in faces]
        return {
            "name": faces[0],
            "faces": [{"kind": k, "value": f} for k, f in zip(kinds, faces, strict=True)],
        }

    table = decoded(version=1, symbols=[symbol("cat", "🐈"), symbol("dog", "chien", "🐶")])
    assert values(table) == [["cat", "", "🐈"], ["dog", "chien", "🐶"]]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"version": 3}, "saved-too-new"),
        ({"version": 2, "columns": [{}], "rows": [{"cells": ["a", "b"]}]}, "typed-many-cells"),
        ({"version": 2, "columns": [{}], "rows": [{"id": "x", "cells": []}] * 2}, "typed-same-id"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(fields, code):
    with refused(code):
        decoded(**fields)
