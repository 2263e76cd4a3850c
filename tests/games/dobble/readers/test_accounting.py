"""Whatever is in a file is a card, is known to be none, or is in a finding."""

import json
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playpress
from playpress.intake.read_as import ReadAs
from playpress.intake.tables import Row, Sheet, _with_xls_errors
from playpress.jobs.check import examine, mended_content
from support.checked_decks import codes, plane, worded
from support.deck_forms import FORMS, headed, text
from support.remarks import refused
from support.spoiled_decks import files, outcome
from support.workbooks import xlsx

WORDS, NUMBERS = worded(plane(3)), plane(3)
SHOP = worded(plane(7))[:55]


def report(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return examine(content, "a", read_as=ReadAs(**options)).report


def with_line(cards, at, line, separator=","):
    lines = text(cards, separator).splitlines()
    return "\n".join([*lines[:at], line, *lines[at:]])


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=4, deadline=None, derandomize=True)
@given(seed=st.integers(0, 10**6))
def test_a_spoiled_card_never_passes_and_a_whole_deck_always_does(form, seed):
    whole, spoiled, spoil = files(form, seed)
    assert outcome(whole) == "valid"
    assert outcome(spoiled) != "valid", spoil


@pytest.mark.parametrize("value", ["#REF!", "#NV", "#DIV/0!", "#¿NOMBRE?", "#Н/Д", "Err:502"])
@pytest.mark.parametrize("at", [0, 6, 12])
def test_a_failed_formula_is_no_comment(value, at):
    cards = [*WORDS[:at], [value] * 4, *WORDS[at + 1 :]]
    first = report(text(cards)).findings[0]
    assert (first.code, first.cards, first.line) == ("failed-formula", (at + 1,), at + 1)


def test_a_workbook_s_error_cells_are_read():
    assert report(xlsx(A=[*WORDS[:-1], ["#REF!"] * 4])).findings[0].symbols == ("#REF!",)


def test_a_sheet_that_lists_the_symbols_is_no_deck():
    names = sorted({name for card in WORDS for name in card})
    key = [[str(n), name, f"{name}.png"] for n, name in enumerate(names)]
    assert report(xlsx(Sheet1=WORDS, Sheet2=key)).findings == ()


def test_an_old_workbook_s_error_records_are_put_in_their_cells():
    value = struct.pack("<5H2B", 0x205, 8, 2, 1, 15, 23, 1)
    formula = struct.pack("<5H6BH", 6, 29, 0, 1, 15, 2, 0, 7, 0, 0, 0, 0xFFFF)
    sheet = _with_xls_errors(Sheet("a", [Row(1, ["owl", ""])]), value + formula)
    assert sheet.rows == [(1, ["owl", "#DIV/0!"]), (3, ["", "#REF!"])]


@pytest.mark.parametrize(("value", "code"), [("#N/A", "failed-formula"), ("undefined", "no-value")])
def test_a_lost_value_is_found_even_where_it_matches(value, code):
    assert codes(report(text(WORDS).replace(WORDS[0][0], value))) == {code}


@pytest.mark.parametrize("rest", [", , ,", "TODO", "", "ask Ana about this one", "# later"])
@pytest.mark.parametrize("at", [1, 7, 13])
def test_what_has_a_label_is_a_card(rest, at):
    lines = [f"Card {n}: {rest if n == at else ', '.join(c)}" for n, c in enumerate(NUMBERS, 1)]
    found = report("\n".join(lines))
    assert found.cards == 13
    assert ("uneven-cards", (at,)) in {(f.code, f.cards) for f in found.errors}


@pytest.mark.parametrize("line", ["ask Ana about this one", "TODO: fill in", ""])
def test_what_may_be_a_card_is_a_warning(line):
    found = report(with_line(NUMBERS[:-1], 6, line))
    assert found.valid
    assert [(f.code, f.line) for f in found.warnings] == [("left-out", 7)]


@pytest.mark.parametrize("cards", [SHOP, plane(7)[:55], worded(plane(5))[:30], NUMBERS])
@pytest.mark.parametrize(
    ("at", "line"),
    [
        (0, "Animals"),
        (0, "Dobble - forest edition"),
        (0, "Wald und Wiese\n"),
        (0, "Author: Ana\nDate: 2024-05-01\n"),
        (0, "### Our deck ###"),
        (0, "#####\n# TODO: more\n#####"),
        (5, "# TODO"),
        (5, "Note: these are the hard ones"),
        (5, "\nThe hard ones"),
        (99, "\nMade with love"),
        (99, "Printed for the school fair"),
        (99, "Have fun!"),
        (99, "\n---- ---- ----"),
        (99, "Total: 55 cards"),
    ],
)
def test_titles_notes_and_comments_pass_without_a_word(cards, at, line):
    found = report(with_line(cards, at, line))
    assert (found.cards, found.errors, found.warnings) == (len(cards), (), ())


def test_a_column_that_is_headed_as_symbols_is_read():
    cards = [[*card, f"extra{letter}"] for card, letter in zip(WORDS, "abcdefghijklm", strict=True)]
    found = report(text(row[1:] for row in headed(cards)))
    assert (found.symbols, "never-matches" in codes(found)) == (26, True)
    assert codes(report(text(cards))) == {"left-out"}


@pytest.mark.parametrize("item", [None, "TODO", 7, {}, []])
def test_each_item_of_a_json_list_is_a_card(item):
    for value in ([*WORDS[1:], item], [item, *({"symbols": card} for card in WORDS[1:])]):
        found = report(json.dumps(value))
        assert (found.cards, found.valid) == (13, False)


BROKEN = [*plane(2)[1:], ["1", "2", "4"]]


@pytest.mark.parametrize(
    "content",
    [json.dumps({"cards": WORDS, "junior": BROKEN}), xlsx(cards=WORDS, junior=BROKEN)],
    ids=["json", "xlsx"],
)
def test_each_deck_of_a_file_gets_a_verdict(content):
    found = report(content)
    assert [(deck.path, deck.valid) for deck in found.decks] == [("cards", True), ("junior", False)]
    assert found.errors[0].message.startswith("junior: card 7")
    assert report(content, worksheet="cards").valid
    assert len(report(content, expect_cards=13).decks[1].errors) == len(found.errors) + 1
    with refused("fix-several-decks"):
        mended_content(examine(content.encode() if isinstance(content, str) else content, "a"))


def test_a_list_that_matches_nowhere_is_named_and_other_data_is_not():
    cards = plane(7)[:55]
    index = {n: [at for at, card in enumerate(cards) if n in card] for n in map(str, range(1, 58))}
    other = {"colors": [[9, 8, 7], [1, 2, 3], [4, 5, 6]], "xy": [[0, 1], [0, 2]], "where": index}
    assert not report(json.dumps({"cards": cards} | other)).warnings
    found = report(json.dumps({"cards": cards, "junior": [list("abc"), list("def"), list("ghi")]}))
    assert [warning.message.values["name"] for warning in found.warnings] == ["junior"]


@pytest.mark.parametrize("joint", ["\n    ", " \\\n", "\n"])
def test_wrapped_cards_are_read_with_their_first_lines(joint):
    content = "".join(f"{' '.join(c[:4])}{joint}{' '.join(c[4:])}\n" for c in plane(5))
    assert (report(content).cards, report(content).findings) == (31, ())
    assert report(content.replace("31", "99", 1)).findings[0].line == 51


@pytest.mark.parametrize(("form", "card"), [("sizes first", ["-"]), ("printed data frame", [])])
def test_a_number_on_top_is_not_always_a_count_or_a_header(form, card):
    assert outcome(FORMS[form]([card, *WORDS[1:12]])) != "valid"


@pytest.mark.parametrize("top", ["lion,tiger,bear", "99,98,97,96", "s1,s2,s3,s4\nlion"])
def test_strange_words_where_the_first_card_is_missing_get_a_warning(tmp_path, top):
    names = "owl key sun cat dog fox pig bee ant car bus hat cup".split()  # noqa: SIM905
    rest = [",".join(names[symbol - 1] for symbol in card) for card in playpress.plane(3)[1:]]
    (tmp_path / "deck.csv").write_text("\n".join([top, *rest]))
    assert [found.code for found in playpress.validate(tmp_path / "deck.csv").warnings] == [
        "left-out"
    ]


@pytest.mark.parametrize("dashes", ["-", "- -"])
def test_a_dash_after_a_bare_label_is_a_card(dashes):
    cards = [*map(" ".join, WORDS[:-1]), dashes]
    found = report("\n".join(f"Card {number} {card}" for number, card in enumerate(cards, 1)))
    assert (found.cards, found.valid) == (13, False)
