import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.intake import tables
from support.remarks import refused
from support.workbooks import ods, xlsx


def test_cells_read_as_they_are_shown():
    content = xlsx(Empty=[], Words=[[], ["", " owl ", 7.0, 2.5]])
    assert tables.is_workbook(content)
    (sheet,) = tables.read_workbook(content, "a")
    assert (sheet.name, sheet.rows) == ("Words", [(2, ["", "owl", "7", "2.5"])])


def test_open_document():
    content = ods([["owl", "key"]])
    assert tables.is_workbook(content)
    assert tables.read_workbook(content, "a")[0].rows == [(3, ["owl", "key"])]


def test_a_stray_far_cell_is_refused_before_the_sheet_is_loaded():
    with refused("workbook-too-many-cells"):
        tables.read_workbook(xlsx(Sheet={"A1": "owl", "XFD1048576": "oops"}), "a")
    with refused("workbook-too-many-cells"):
        tables.read_workbook(ods([["owl"] * 50], repeated=1_000_000), "a")


def test_a_workbook_that_is_cut_short_is_refused():
    with refused("workbook-broken"):
        tables.read_workbook(xlsx(Sheet=[["owl"]])[:-40], "a")


@pytest.mark.parametrize(
    ("lines", "separator"),
    [
        (["a;b, c", "d;e, f"], ";"),
        (['"a;b",c', '"d;e",f'], ","),
        (["Animals, wild", "owl", "fox"], None),
    ],
)
def test_the_separator_is_the_one_on_most_lines(lines, separator):
    assert tables.find_separator(lines) == separator


def test_excel_names_its_separator():
    assert tables.declared_separator("sep=;") == ";"
    assert tables.declared_separator("september") is None


def test_quotes_span_lines_only_if_they_close():
    lines = ['a, "b,', 'c"', ",,", '"d,e', '"f",g', '5" nail,h']
    assert list(tables.split_rows(lines, ",")) == [
        (1, ["a", "b,\nc"]),
        (4, ["d,e"]),
        (5, ["f", "g"]),
        (6, ['5" nail', "h"]),
    ]


@given(
    st.lists(st.lists(st.text('aé猫 ,;:|"\t\n').map("<{}>".format), min_size=1), max_size=5),
    st.sampled_from(list(tables.SEPARATOR_NAMES)),
)
def test_what_a_csv_writer_wrote_comes_back(rows, name):
    text, separator = io.StringIO(), tables.named_separator(name.title())
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    assert [row.cells for row in tables.split_rows(text.getvalue().split("\n"), separator)] == rows
