import pytest

from support.lists import Reading
from support.remarks import refused
from support.workbooks import ods, xlsx

ANIMALS = [[name] for name in ("cat", "dog", "cow", "hen", "pig", "fox", "owl")]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (7.0, "7"),
        (0.1 + 0.2, "0.3"),
        ((0.25, "0%"), "25%"),
        ((0.125, "0%"), "13%"),
        ((0.125, "0.0%"), "12.5%"),
        ((2 / 3, "# ?/?"), "2/3"),
        ((1.5, "#\\ ?/?"), "1 1/2"),
        ((0.5, "?/8"), "4/8"),
        ((1234.5, '"£"#,##0.00'), "£1,234.50"),
        ((2.5, "0.00\\ [$€-407];[Red]\\-0.00"), "2.50 €"),
        ((-3, '0" °C"'), "-3 °C"),
        ((7, "000"), "007"),
        ((0.3125, "h:mm"), "7:30"),
        ((0.8125, "[$-409]h:mm\\ AM/PM;@"), "7:30 PM"),
        ((0.3125, "hh:mm:ss"), "07:30:00"),
        ((45651, "dd/mm/yyyy"), "25/12/2024"),
        ((45651, "d\\ mmmm"), "25 December"),
        ((1500, "0.0E+00"), "1500"),
    ],
)
def test_an_xlsx_cell_prints_as_it_is_shown(cell, shown):
    assert Reading(xlsx(Sums=[["it", cell]])).rows == [["it", shown]]


def test_an_ods_cell_prints_as_it_is_shown():
    reading = Reading(ods([["quarter", (0.25, "25 %")], ["half", (0.5, "0,5")]]))
    assert reading.rows == [["quarter", "25 %"], ["half", "0,5"]]
    assert reading.entries[0].origin.values == {"number": 3}


def test_a_cover_sheet_is_passed_over_and_named():
    book = xlsx(About=[["Made by 4b"]], Animals=ANIMALS, Food=[["egg"], *ANIMALS])
    reading = Reading(book)
    assert reading.rows == ANIMALS
    assert reading.told["list-other-sheets"]["sheets"] == ['"About"', '"Food"']
    assert (
        Reading(book, worksheet="food").names[0] == Reading(book, worksheet="3").names[0] == "egg"
    )
    with refused("workbook-no-sheet", wanted="Pets"):
        Reading(book, worksheet="Pets")


def test_an_empty_or_broken_workbook_is_refused():
    with refused("list-empty"):
        Reading(xlsx(Empty=[]))
    with refused("workbook-broken"):
        Reading(xlsx(Animals=ANIMALS)[:-60])
